"""The advice that each game gives. benchmarks/advice.py shows which kinds are worth giving."""

from collections.abc import Iterator, Sequence

from speedcards.core.coaching.chances import LostChance
from speedcards.core.coaching.choices import choices, longer_runs
from speedcards.core.coaching.moments import Lesson
from speedcards.core.coaching.overlooked import overlooked
from speedcards.core.coaching.sight import Sight
from speedcards.games.speed.coach.blocking import blocks
from speedcards.games.speed.coach.drawing import slow_draws
from speedcards.games.speed.coach.reading import reading_of
from speedcards.games.speed.rules import Caffeine, Game


def lessons(seen: list[Sight[Game]], lost: Sequence[LostChance]) -> Iterator[Lesson]:
    rules = seen[0].game.rules
    reading = reading_of(rules)
    yield from overlooked(lost, seen, reading)
    yield from slow_draws(seen)
    # Whether a Caffeine joker stays open depends on cards that the player cannot see.
    made = [c for c in choices(seen, reading) if rules.dead_cards.isdisjoint(c.outlook.tops)]
    if rules.seats == 2:
        yield from blocks(made, seen, reading)
    if rules.name == Caffeine.name:
        yield from longer_runs(made, seen, reading)
