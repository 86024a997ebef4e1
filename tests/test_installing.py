"""Installed away from the checkout, with no Node on the path, the package serves the game."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from scripts.environment import find_uv
from scripts.system import ROOT
from speedcards.server.assets import bundled_assets
from tests.support.command import ServerProcess


def call(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


def as_wheel(folder):
    call(find_uv(), "build", "--wheel", "--out-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def as_git_url(folder):
    """A repository of the files as they are now, committed or not."""
    listed = call("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in filter(lambda name: (ROOT / name).is_file(), listed.split("\0")):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    author = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
    for arguments in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "test"]):
        call("git", *arguments, cwd=folder)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("package", [as_wheel, as_git_url])
async def test_an_installed_package_serves_a_playable_game(package, tmp_path, dialler):
    home = tmp_path / "home"
    call(find_uv(), "venv", "--python", sys.executable, home)
    call(find_uv(), "pip", "install", "--python", home, package(tmp_path / "source"), cwd=tmp_path)
    options = {"cwd": tmp_path, "env": os.environ | {"PATH": str(home / "bin")}}
    assert not list(home.rglob("psycopg*/__init__.py"))

    with ServerProcess("serve", "--port", 0, command=["speedcards"], **options) as server:
        async with dialler.http.get(server.url) as page:
            # The prefix is a hash of every file of the client.
            assert re.search(r"/static/\w+", await page.text())[0] == bundled_assets().prefix
        player = await dialler.open(server, opponent="bot")
        await player.until(type="view", cause="deal")
        await player.fire("ready")
        await player.until(type="view", cause="flip")
        await player.act("resign")
        await player.until(type="saved", status="saved")
