"""Installs what is needed and starts the game. Arguments go to `speedcards`."""

import sys

from scripts.environment import run_in_project

if __name__ == "__main__":
    run_in_project(["--no-dev"], ["speedcards", *sys.argv[1:]])
