"""What a game provides for its drill: questions, with their answers worked out by its rules."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec import Struct

from speedcards.core.cards import Cards
from speedcards.core.sentences import Sentence


class Question(Struct, frozen=True, omit_defaults=True):
    """A moment at the table, with one right thing to do. The next follows on from that."""

    tops: Cards
    """The cards in the middle."""
    answer: int
    """The number of the right choice. The game says what its choices are."""
    topic: str = ""
    """Without one, it only leads up to the next question, and the right answer scores nothing."""
    hand: Cards = ()
    pile: int = 0
    """Where the right card goes."""
    partner: int | None = None
    """A choice that is as right as `answer`. The card of either goes onto that of the other."""
    bonus_ms: int = 0
    """What the right answer adds to the clock."""


@dataclass(frozen=True, slots=True)
class Topic:
    """One sort of question, at which a player may be slower than at the others."""

    name: str
    """It is stored, so it never changes its meaning."""
    share: int
    """How often it comes in a sprint that leans nowhere, as against the other topics."""
    leaning: Sentence
    """Tells the player that a sprint has more of it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Drill:
    topics: tuple[Topic, ...]
    pose: Callable[[Any, Sequence[str], random.Random], list[Question]]
    """From the standard rules, a question for each of these topics, as nearly as the cards let."""
    right_ms: int
    """How long a point is shown before the next question."""
    most_points: int
    """More than anybody can score in a sprint."""
