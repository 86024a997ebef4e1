"""Who is about to come back to quick match from a table. No clock and no I/O."""

from collections.abc import Iterable
from typing import NamedTuple

READING_MS = 15_000
"""Whoever stays longer at a result is not coming."""

_SOON_MS = 20_000
_LINGER_MS = 3000


class Coming(NamedTuple):
    game: str
    profile: str | None


def ends_soon(dealt: int, left: int, played_ms: float) -> bool:
    """From the cards of whoever has fewest, if they go on at the same pace."""
    return 2 * left <= dealt and left * played_ms <= _SOON_MS * (dealt - left)


class Lingering:
    """Keeps people in sight for the moment that they take to get from a table to a search."""

    def __init__(self) -> None:
        self._seen_ms: dict[Coming, float] = {}

    def including(self, coming: Iterable[Coming], now_ms: float) -> set[Coming]:
        seen_ms = self._seen_ms | dict.fromkeys(coming, now_ms)
        self._seen_ms = {each: ms for each, ms in seen_ms.items() if now_ms - ms < _LINGER_MS}
        return set(self._seen_ms)
