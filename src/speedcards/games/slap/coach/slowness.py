"""The pattern that a player is slowest to see."""

import math
import statistics
from collections.abc import Sequence

from speedcards.games.slap.coach.showings import Showing
from speedcards.games.slap.rules import Pattern

_FEWEST_SHOWINGS = 3
_SLOWER_BY = 1.15


def time_taken_ms(showing: Showing, seat: int) -> float | None:
    """A pattern that was missed took for ever. One that went too soon tells nothing."""
    attempt = showing.attempt_by(seat)
    if attempt and showing.pattern:
        return attempt.reaction_ms if attempt.reaction_ms > 0 else None
    return math.inf if showing.missed_by(seat) else None


def slow_pattern(shown: Sequence[Showing], seat: int) -> Pattern | None:
    """The one with the longest median time, if that is clearly longer than for the others."""
    times: dict[Pattern, list[float]] = {}
    for each in shown:
        if each.pattern and (time_ms := time_taken_ms(each, seat)):
            times.setdefault(each.pattern, []).append(time_ms)
    known = [pattern for pattern in times if len(times[pattern]) >= _FEWEST_SHOWINGS]
    if not known:
        return None
    slowest = max(known, key=lambda pattern: statistics.median(times[pattern]))
    others = [time_ms for pattern in times if pattern != slowest for time_ms in times[pattern]]
    if len(others) < _FEWEST_SHOWINGS:
        return None
    is_clear = statistics.median(times[slowest]) > _SLOWER_BY * statistics.median(others)
    return slowest if is_clear else None
