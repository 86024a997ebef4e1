"""The codes of tables and parties, which people read out and type, and watching keys."""

import re
import secrets
from collections.abc import Callable
from typing import NamedTuple

from speedcards.protocol.codes import ALPHABET, LENGTH, is_party_code, read_code

_WATCH_KEY = re.compile(r"[A-Za-z0-9_-]{16}")


class TableKeys(NamedTuple):
    """What a table's two links end in."""

    code: str
    watch_key: str


def new_keys() -> TableKeys:
    return TableKeys(new_code(), secrets.token_urlsafe(12))


def new_code() -> str:
    # Children read these aloud. With a digit in the middle, none spells a word.
    return _random_code(lambda code: code[LENGTH // 2].isdigit())


def new_party_code() -> str:
    return _random_code(is_party_code)


def _random_code(suits: Callable[[str], bool]) -> str:
    while True:
        code = "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))
        if suits(code):
            return code


def is_watch_key(text: str) -> bool:
    return _WATCH_KEY.fullmatch(text) is not None


def path_of(code: str) -> str:
    """The page that a code leads to."""
    return f"/p/{code}" if is_party_code(code) else f"/t/{code}"


def normal_code(typed: str) -> str:
    return read_code(typed) or typed
