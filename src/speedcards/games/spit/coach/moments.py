"""The advice that Spit gives. benchmarks/advice.py shows which kinds are worth giving."""

from collections.abc import Iterator, Sequence

from speedcards.core.coaching.chances import LostChance
from speedcards.core.coaching.choices import choices, longer_runs
from speedcards.core.coaching.moments import Lesson
from speedcards.core.coaching.overlooked import overlooked
from speedcards.core.coaching.sight import Sight
from speedcards.games.spit.coach.blocking import blocks
from speedcards.games.spit.coach.reading import reading_of
from speedcards.games.spit.coach.report import Round
from speedcards.games.spit.coach.slaps import slap_lessons
from speedcards.games.spit.coach.turning import unturned
from speedcards.games.spit.rules import Game


def lessons(
    seen: list[Sight[Game]], lost: Sequence[LostChance], rounds: Sequence[Round]
) -> Iterator[Lesson]:
    reading = reading_of(seen[0].game.rules)
    made = list(choices(seen, reading))
    yield from overlooked(lost, seen, reading)
    yield from blocks(made, seen)
    yield from longer_runs(made, seen, reading)
    yield from unturned(seen)
    yield from slap_lessons(seen, rounds)
