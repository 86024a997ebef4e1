"""The analysis, in the shape of its JSON.

Everywhere, `action` counts the record's actions that lead to a position, so 0 is the start, and
`t` is that position's time on the record's clock.
"""

from msgspec import Struct

from speedcards.core.coaching.cards_left import CardsLeft
from speedcards.core.coaching.moments import Moment
from speedcards.core.coaching.sight import Race
from speedcards.core.coaching.verdict import Verdict


class Round(Struct, frozen=True):
    """The position is the one in which the piles have just been taken."""

    action: int
    t: int
    cleared: int | None
    """None if the round was blocked."""
    slapper: int | None
    """None if there was no slap, or the table made it."""
    piles: tuple[int, ...]
    taken: tuple[int, ...]


class PlayerAnalysis(Struct, frozen=True):
    cards_played: int
    reaction_ms: int | None
    longest_run: int
    plays_missed: int
    rounds_cleared: int
    slaps_won: int
    right_piles: int
    """The slaps won that did not take the larger pile."""
    slap_ms: int | None
    races_won: list[Race]
    races_lost: list[Race]
    moments: list[Moment]
    verdict: Verdict | None
    """None until the game has a result."""


class Analysis(Struct, frozen=True):
    duration_ms: int
    cards_left: list[CardsLeft]
    rounds: list[Round]
    players: tuple[PlayerAnalysis, ...]
