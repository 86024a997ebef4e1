"""What a table hands over when a game has ended."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

from speedcards.core.action import Action
from speedcards.core.rules import Position
from speedcards.protocol.notices import Outcome
from speedcards.protocol.setup import Setup
from speedcards.table.seat import Player

if TYPE_CHECKING:
    from speedcards.table.round import Round
    from speedcards.table.table import Table


@dataclass(frozen=True, slots=True)
class FinishedGame:
    setup: Setup
    players: tuple[Player, ...]
    game_number: int
    rated: bool
    start: Position
    actions: Sequence[Action]
    outcome: Outcome
    doubted: tuple[int, ...] = ()
    """The seats whose distance was in doubt."""

    @classmethod
    def at(cls, table: "Table", round_: "Round", outcome: Outcome) -> Self:
        return cls(
            table.setup,
            tuple(seat.player for seat in table.seats),
            table.score.games_dealt,
            table.unrated is None,
            round_.referee.start,
            round_.referee.log,
            outcome,
            tuple(number for number, seat in enumerate(table.seats) if seat.doubt),
        )
