"""A streak of days on which somebody has finished a daily deal."""

from collections.abc import Iterable

from msgspec import Struct


class Streak(Struct, frozen=True):
    days: int = 0
    """In a row, up to today. One that reached yesterday stands until today is over."""
    best: int = 0
    today: tuple[str, ...] = ()
    """The games whose deal has been finished today."""


def streak_of(finished: Iterable[tuple[int, str]], today: int) -> Streak:
    """From the day and the game of each finished attempt. Days are numbered from any origin."""
    attempts = {(day, game) for day, game in finished if day <= today}
    run = best = 0
    last = None
    for day in sorted({day for day, _ in attempts}):
        run, last = run + 1 if day - 1 == last else 1, day
        best = max(best, run)
    stands = last in (today, today - 1)
    games = sorted(game for day, game in attempts if day == today)
    return Streak(run if stands else 0, best, tuple(games))
