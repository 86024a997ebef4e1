"""`random`, which others are measured against, and `planner`, which differs only in its choices."""

import random
from collections.abc import Sequence

from speedcards.core.bot import Deed, Move
from speedcards.core.modelling.steady import steady_move
from speedcards.games.speed.bots.base import Bot
from speedcards.games.speed.bots.memory import Memory
from speedcards.games.speed.bots.strategy import WEIGHTS, best_play, wins_the_count
from speedcards.games.speed.rules import Rules, View


class RandomBot(Bot):
    max_seats = 4

    def decide(self, view: View, now_ms: float, waiting: Move | None) -> Move | None:
        options = self._options(view)
        return steady_move(options, lambda: self._choose(view, options), self.rng, now_ms, waiting)

    def _options(self, view: View) -> Sequence[Deed]:
        return self.rules.plays(view)

    def _choose(self, view: View, options: Sequence[Deed]) -> Deed:
        return self.rng.choice(options)


class Planner(RandomBot):
    weights = WEIGHTS

    def __init__(self, rules: Rules, rng: random.Random) -> None:
        super().__init__(rules, rng)
        self._memory = Memory(rules)

    def see(self, view: View, now_ms: float) -> None:
        self._memory.see(view)

    def _options(self, view: View) -> Sequence[Deed]:
        return ["ready"] if wins_the_count(self._memory, view) else self.rules.plays(view)

    def _choose(self, view: View, options: Sequence[Deed]) -> Deed:
        if len(options) == 1:
            return options[0]
        return best_play(self._memory, view, self.rules.plays(view), self.weights)
