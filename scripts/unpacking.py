"""Debian's packages, unpacked into a cache folder, which needs no root. Standard library only."""

from __future__ import annotations  # `scripts.play` loads this before it checks Python's version

import os
import shutil
import subprocess
import tempfile
from pathlib import Path


def tools_folder() -> Path:
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        return Path("/var/cache/speedcards-tests")  # root's home is closed to a server's user
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "speedcards-tests")


def unpack_debian_packages(name: str) -> Path | None:
    """The package and whatever it needs that the system lacks, under one root."""
    if not shutil.which("apt-get"):
        return None
    print(f"Unpacking {name} into {tools_folder()}…", flush=True)
    tools_folder().mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=tools_folder()) as scratch:
        lists, archives, root = (Path(scratch, part) for part in ("lists", "archives", "root"))
        for folder in (lists / "partial", archives / "partial", root):
            folder.mkdir(parents=True)
        apt = ["apt-get", "-qq", "-o", f"Dir::State::Lists={lists}", "-o", f"Dir::Cache={scratch}"]
        apt += ["-o", "Debug::NoLocking=1", "-o", "APT::Sandbox::User=root"]
        subprocess.run([*apt, "update"], check=False)  # a source that fails may not be ours
        fetch = [*apt, "install", "-y", "--download-only", "--no-install-recommends", name]
        if subprocess.run(fetch, check=False).returncode or not any(archives.glob("*.deb")):
            return None
        for package in archives.glob("*.deb"):
            subprocess.run(["dpkg-deb", "-x", package, root], check=True)
        shutil.rmtree(tools_folder() / name, ignore_errors=True)
        return root.rename(tools_folder() / name)


def environment_for(program: Path) -> dict[str, str]:
    """Lets an unpacked program find the libraries that were unpacked with it."""
    if not program.is_relative_to(tools_folder()):
        return dict(os.environ)
    root = tools_folder() / program.relative_to(tools_folder()).parts[0]
    libraries = [*root.glob("usr/lib/*-linux-*"), *root.glob("lib/*-linux-*")]
    return os.environ | {"LD_LIBRARY_PATH": os.pathsep.join(map(str, libraries))}


def install_from_conda_forge(package: str) -> None:
    """Into `conda-PACKAGE` in the tools folder, if there is a conda to do it."""
    if conda := next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None):
        prefix = str(tools_folder() / f"conda-{package}")
        command = [conda, "create", "-y", "-q", "-p", prefix, "-c", "conda-forge", package]
        subprocess.run(command, check=False)
