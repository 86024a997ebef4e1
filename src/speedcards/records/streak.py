"""A streak of days on which somebody has finished a daily deal."""

from collections.abc import Iterable
from datetime import date

from msgspec import Struct


class Streak(Struct, frozen=True):
    days: int = 0
    """In a row, up to today. One that reached yesterday stands until today is over."""
    best: int = 0
    today: tuple[str, ...] = ()
    """The games whose deal has been finished today."""


def streak_of(finished: Iterable[tuple[date, str]], today: date) -> Streak:
    """From the day and the game of each finished attempt, in any order."""
    attempts = {(day, game) for day, game in finished if day <= today}
    run = best = last = 0
    for day in sorted({day.toordinal() for day, _ in attempts}):
        run, last = run + 1 if day == last + 1 else 1, day
        best = max(best, run)
    stands = last >= today.toordinal() - 1
    games = sorted(game for day, game in attempts if day == today)
    return Streak(run if stands else 0, best, tuple(games))
