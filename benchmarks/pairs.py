"""One bot's score against another, from deals that are played once from each seat."""

import statistics
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count

from speedcards.core.bot import BotFactory
from speedcards.protocol.setup import Setup
from speedcards.simulation import play_game

_Z_95 = 1.96


@dataclass
class Edge:
    """How far a bot's score is above 50%, in points."""

    pairs: list[float] = field(default_factory=list)

    @property
    def games(self) -> int:
        return 2 * len(self.pairs)

    @property
    def points(self) -> float:
        return statistics.fmean(self.pairs)

    @property
    def error(self) -> float:
        """Half the width of the 95% interval."""
        return _Z_95 * statistics.stdev(self.pairs) / len(self.pairs) ** 0.5

    def __str__(self) -> str:
        return f"{self.points:+.1f} ± {self.error:.1f}"


def edges(setup: Setup, bot: BotFactory, other: BotFactory, seed: int) -> Iterator[float]:
    """The two games of a pair share all their chance, so most of a deal's luck cancels out."""
    for number in count():
        points = 0.0
        for seat, bots in enumerate(((bot, other), (other, bot))):
            winner = play_game(setup, bots, f"{seed}/{number}").outcome.winner
            points += 0 if winner is None else 25 if winner == seat else -25
        yield points
