"""Finds nginx for the tests, and installs it where there is none."""

import shutil
import sys

from scripts.unpacking import install_from_conda_forge, tools_folder, unpack_debian_packages


def find_nginx() -> str | None:
    folders = (
        None,
        "/usr/sbin",
        tools_folder() / "nginx" / "usr" / "sbin",
        tools_folder() / "conda-nginx" / "bin",
    )
    return next(filter(None, (shutil.which("nginx", path=folder) for folder in folders)), None)


def ensure_nginx() -> str:
    """Needs no root, and leaves no service running."""
    if not find_nginx() and not unpack_debian_packages("nginx"):
        install_from_conda_forge("nginx")
    return find_nginx() or sys.exit("Could not install nginx. Put it on PATH.")
