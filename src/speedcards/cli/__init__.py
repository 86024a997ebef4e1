"""The `speedcards` command."""

from speedcards.cli.main import main

__all__ = ["main"]
