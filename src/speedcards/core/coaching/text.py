"""Figures as `speedcards replay` prints them."""

import statistics
from collections.abc import Iterator, Sequence

from speedcards.core.coaching.verdict import Verdict


def opening(name: str, verdict: Verdict | None) -> Iterator[str]:
    """The first lines about a player."""
    yield ""
    yield name
    if verdict:
        yield f"  {verdict}"


def in_ms(time_ms: int | None) -> str:
    return "-" if time_ms is None else f"{time_ms} ms"


def tell_races(margins_ms: Sequence[int]) -> str:
    """For a game that may have too many to list."""
    if not margins_ms:
        return "0"
    if len(margins_ms) == 1:
        return f"1, by {margins_ms[0]} ms"
    median_ms = round(statistics.median(margins_ms))
    return f"{len(margins_ms)}, by a median of {median_ms} ms, the closest by {min(margins_ms)} ms"
