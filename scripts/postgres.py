"""Finds PostgreSQL's programs for the tests, and installs them where there are none."""

import shutil
import sys
from pathlib import Path

from scripts.unpacking import install_from_conda_forge, tools_folder, unpack_debian_packages

_SYSTEM_PLACES = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
)


def find_postgres() -> Path | None:
    """The folder that holds `initdb` and `postgres`."""
    on_path = shutil.which("initdb")
    folders = [
        *([Path(on_path).resolve().parent] if on_path else []),
        *(folder for place in _SYSTEM_PLACES for folder in sorted(Path("/").glob(place))[::-1]),
        *tools_folder().glob(f"postgresql/{_SYSTEM_PLACES[0]}"),
        tools_folder() / "conda-postgresql" / "bin",
    ]
    return next((folder for folder in folders if shutil.which("postgres", path=folder)), None)


def ensure_postgres() -> Path:
    """Needs no root, and leaves no service running."""
    if not find_postgres() and not unpack_debian_packages("postgresql"):
        install_from_conda_forge("postgresql")
    return find_postgres() or sys.exit("Could not install PostgreSQL. Put its initdb on PATH.")


if __name__ == "__main__":
    print(ensure_postgres())
