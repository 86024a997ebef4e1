"""The analysis, in the shape of its JSON.

Everywhere, `action` counts the record's actions that lead to a position, so 0 is the start, and
`t` is that position's time on the record's clock.
"""

from msgspec import Struct

from speedcards.core.coaching.cards_left import CardsLeft
from speedcards.core.coaching.moments import Moment
from speedcards.core.coaching.verdict import Verdict
from speedcards.games.slap.rules import Pattern


class Contest(Struct, frozen=True):
    """The position is the one in which the winning slap has just landed."""

    action: int
    t: int
    margin_ms: int


class PatternFigures(Struct, frozen=True):
    pattern: Pattern
    shown: int
    won: int
    missed: int
    reaction_ms: int | None


class PlayerAnalysis(Struct, frozen=True):
    reaction_ms: int | None
    fastest_ms: int | None
    piles_won: int
    piles_slapped: int
    cards_won: int
    patterns_missed: int
    wrong_slaps: int
    patterns: list[PatternFigures]
    slow_pattern: Pattern | None
    races_won: list[Contest]
    races_lost: list[Contest]
    moments: list[Moment]
    verdict: Verdict | None
    """None while the player is in a game with no result."""


class Analysis(Struct, frozen=True):
    duration_ms: int
    cards_left: list[CardsLeft]
    players: tuple[PlayerAnalysis, ...]
