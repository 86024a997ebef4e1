"""`random`, the bot that others are measured against."""

import math

from speedcards.bots.bot import Bot, Move
from speedcards.rules import Play, View

MEDIAN_DELAY_MS = 700
DELAY_SIGMA = 0.35


class RandomBot(Bot):
    """Picks a play, then takes a while to make it. If the play is gone by then, starts again."""

    median_ms: float = MEDIAN_DELAY_MS

    def decide(self, view: View, now_ms: float, waiting: Move | None) -> Move | None:
        plays = self.rules.plays(view)
        if not plays:
            return None
        if waiting and waiting.action in plays:
            return waiting
        # The choice comes first, so that it cannot depend on the delay.
        play = self.choose(view, plays)
        return Move(play, now_ms + self.median_ms * math.exp(self.rng.gauss(0, DELAY_SIGMA)))

    def choose(self, view: View, plays: list[Play]) -> Play:
        return self.rng.choice(plays)
