"""Installs what is needed, a browser included, and runs every test. Arguments go to pytest."""

import sys

from scripts.environment import run_in_project

if __name__ == "__main__":
    run_in_project(["--all-extras"], ["python", "-m", "scripts.suite", *sys.argv[1:]])
