"""The moments of a game that a player can learn from, and which of them to tell."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from msgspec import Struct

from speedcards.core.cards import Card, Cards
from speedcards.core.coaching.trial import Trial
from speedcards.core.coaching.words import Words
from speedcards.core.play import Play
from speedcards.core.sentences import Value

MAX_MOMENTS = 3


class Spot(Struct, frozen=True, omit_defaults=True):
    """One pile or stack in a moment's picture."""

    cards: tuple[Card | None, ...]
    """Those that lie there, the top one last. None is face down."""
    coming: tuple[tuple[int, Card], ...] = ()
    """The cards that should go there, each after its place in the order of play, from 1."""
    faint: Cards = ()
    """Those of `cards` that do not matter."""
    count: int | None = None


class Moment(Struct, frozen=True):
    kind: str
    """Each game has its own kinds."""
    action: int
    """How many of the record's actions lead to its position, so 0 is the start."""
    t: int
    text: str
    plays: tuple[Play, ...]
    """What could have been played, in order."""
    key: str
    values: dict[str, Value]
    picture: tuple[Spot, ...]
    trial: Trial

    def __str__(self) -> str:
        line = f"Coach, at {self.t / 1000:.3f} s: {self.text}"
        if len(self.plays) < 2:
            return line
        tops, run = [spot.cards[-1:] for spot in self.picture], []
        for card, pile in self.plays:
            run.append(f"{card} on {tops[pile][0]}")
            tops[pile] = (card,)
        return f"{line} ({', '.join(run)})"


class Tip(NamedTuple):
    """What a moment says and shows."""

    words: Words
    picture: tuple[Spot, ...]
    trial: Trial
    plays: tuple[Play, ...] = ()


class Lesson(NamedTuple):
    """A moment that may be told. Most are not, so its tip is made only on request."""

    kind: str
    action: int
    t: int
    cost: float
    """In cards, roughly."""
    tip: Callable[[], Tip]

    def moment(self) -> Moment:
        said, picture, trial, plays = self.tip()
        return Moment(
            self.kind, self.action, self.t, said.text, plays, said.key, said.values, picture, trial
        )


def worth_telling(lessons: Iterable[Lesson]) -> list[Moment]:
    """The costliest, in the order of the game. No kind and no position is told twice."""
    told: list[Lesson] = []
    for lesson in sorted(lessons, key=lambda each: -each.cost):
        if all(lesson.kind != each.kind and lesson.action != each.action for each in told):
            told.append(lesson)
    return [each.moment() for each in sorted(told[:MAX_MOMENTS], key=lambda each: each.action)]


def going_to(tops: Sequence[Card | None], plays: Sequence[Play]) -> tuple[Spot, ...]:
    """A picture of the centre piles, with each card under the one that it goes to."""
    spots = []
    for pile, top in enumerate(tops):
        lying = (top,) if top else ()
        coming = tuple((n, play.card) for n, play in enumerate(plays, 1) if play.pile == pile)
        spots.append(Spot(lying, coming, faint=() if coming else lying))
    return tuple(spots)
