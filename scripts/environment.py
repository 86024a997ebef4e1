"""Gets uv, which then installs everything else. Needs only the standard library."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from scripts.system import ROOT, TOOLS, can_use_apt, install_debian_packages

_UV_HOME = TOOLS / "uv"
_PROGRAMS = "Scripts" if os.name == "nt" else "bin"


def run_in_project(uv_options: list[str], command: list[str]) -> None:
    """Install the locked packages into .venv, and hand this process over to a command there."""
    if sys.version_info < (3, 11):  # noqa: UP036 - this runs before anything is installed
        sys.exit("speedcards needs Python 3.11 or later.")
    if not (ROOT / ".venv").exists():
        uv_options = [*uv_options, "--python", sys.executable]
    options = ["--frozen", "--compile-bytecode", "--project", str(ROOT), *uv_options]
    line = [find_uv() or _install_uv(), "run", *options, *command]
    os.environ.pop("VIRTUAL_ENV", None)
    if os.name == "nt":
        sys.exit(subprocess.run(line, check=False).returncode)
    os.execv(line[0], line)


def find_uv() -> str | None:
    places = (None, _UV_HOME / _PROGRAMS, _UV_HOME / "bin")
    for place in places:
        # A version manager's stand-in can be on the path without being able to run.
        if (uv := shutil.which("uv", path=place)) and _succeeds(uv, "--version"):
            return uv
    return None


def _install_uv() -> str:
    print(f"Installing uv into {_UV_HOME.relative_to(ROOT)}…", flush=True)
    if _succeeds(sys.executable, "-m", "pip", "--version"):
        pip = [sys.executable, "-m", "pip", "install", "--upgrade", "--target", str(_UV_HOME)]
    else:
        _make_environment_with_pip()
        pip = [str(_UV_HOME / _PROGRAMS / "python"), "-m", "pip", "install"]
    quietly = os.environ | {"PIP_ROOT_USER_ACTION": "ignore", "PIP_REQUIRE_VIRTUALENV": "false"}
    subprocess.run([*pip, "--quiet", "uv"], env=quietly, check=False)
    return find_uv() or sys.exit("Could not install uv. Is this machine online?")


def _make_environment_with_pip() -> None:
    create = (sys.executable, "-m", "venv", "--clear", str(_UV_HOME))
    if _succeeds(*create):
        return
    # Debian and Ubuntu keep pip out of their Python.
    if can_use_apt():
        install_debian_packages("python3-venv")
    if not _succeeds(*create):
        sys.exit("This Python has no pip. Install it (sudo apt install python3-venv), or uv.")


def _succeeds(*command: str | Path) -> bool:
    return subprocess.run(command, capture_output=True, check=False).returncode == 0
