"""The analysis, in the shape of its JSON.

Everywhere, `action` counts the record's actions that lead to a position, so 0 is the start, and
`t` is that position's time on the record's clock.
"""

from msgspec import Struct

from speedcards.core.coaching.cards_left import CardsLeft
from speedcards.core.coaching.moments import Moment
from speedcards.core.coaching.sight import Race
from speedcards.core.coaching.verdict import Verdict


class PlayerAnalysis(Struct, frozen=True):
    cards_played: int
    reaction_ms: int | None
    cards_per_minute: float | None
    longest_run: int
    races_won: list[Race]
    races_lost: list[Race]
    moments: list[Moment]
    verdict: Verdict | None
    """None while the player is in a game with no result."""


class Analysis(Struct, frozen=True):
    duration_ms: int
    cards_left: list[CardsLeft]
    players: tuple[PlayerAnalysis, ...]
