"""Fits the weights of Speed's `planner` afresh: `python -m benchmarks.planner_weights`.

Two bots choose at random, so a play's features are independent of everything else that decides
the game. A regression of how the lead then changes on those features, each less its mean over the
plays on offer, shows what each is worth. It prints the weights, and plays both sets against
`random`. It changes nothing.
"""

import argparse
import random
import statistics
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from operator import mul

from benchmarks.pairs import Edge, edges
from speedcards.core.bot import Deed
from speedcards.games.speed.bots.strategy import WEIGHTS, Search, Weights
from speedcards.games.speed.bots.yardstick import Planner, RandomBot
from speedcards.games.speed.rules import Play, Rules, View
from speedcards.protocol.setup import Setup
from speedcards.simulation import play_game

GAMES = ("speed", "caffeine")
LONGEST_RUN = Weights(*[0.0] * len(WEIGHTS))._replace(card_in_run=1.0)
"""Where the fit starts. It decides only which run after a play is looked at."""
HORIZON_CARDS = 14
"""A choice is judged once so many more cards have landed. Waiting for the end only adds noise."""
_RIDGE = 1.0

Sample = tuple[list[float], float]
"""A choice's centred features, and the cards of lead that followed."""


class Explorer(Planner):
    """It chooses as `random` does, and notes what it chose."""

    def __init__(self, made: list["Explorer"], rules: Rules, rng: random.Random) -> None:
        super().__init__(rules, rng)
        made.append(self)
        self._leads: list[int] = []
        """After each card that landed."""
        self._choices: list[tuple[int, list[float]]] = []

    def see(self, view: View, now_ms: float) -> None:
        super().see(view, now_ms)
        seat = view.seat or 0
        own, other = (view.held[n] + view.draw[n] for n in (seat, 1 - seat))
        if self._leads[-1:] != [other - own]:
            self._leads.append(other - own)

    def _choose(self, view: View, options: Sequence[Deed]) -> Deed:
        chosen = self.rng.choice(options)
        if len(options) > 1 and isinstance(chosen, Play):
            search = Search(self._memory, view, LONGEST_RUN)
            offered = {play: search.features(play) for play in self.rules.plays(view)}
            means = map(statistics.fmean, zip(*offered.values(), strict=True))
            centred = [x - mean for x, mean in zip(offered[chosen], means, strict=True)]
            self._choices.append((len(self._leads) - 1, centred))
        return chosen

    def samples(self) -> Iterator[Sample]:
        leads = self._leads
        for at, features in self._choices:
            yield features, leads[min(at + HORIZON_CARDS, len(leads) - 1)] - leads[at]


def explore(games: int, seed: int) -> Iterator[Sample]:
    for number in range(games):
        made: list[Explorer] = []
        play_game(Setup(GAMES[number % 2]), [partial(Explorer, made)] * 2, f"fit {seed}/{number}")
        for bot in made:
            yield from bot.samples()


def least_squares(samples: Sequence[Sample]) -> list[float]:
    """Solves the normal equations by elimination. The ridge keeps a rare feature from ruling."""
    columns = list(zip(*(features for features, _ in samples), strict=True))
    mean = statistics.fmean(gain for _, gain in samples)
    gains = [gain - mean for _, gain in samples]
    rows = [[sum(map(mul, column, other)) for other in (*columns, gains)] for column in columns]
    for n, row in enumerate(rows):
        row[n] += _RIDGE
    for n in range(len(rows)):
        pivot = [x / rows[n][n] for x in rows[n]]
        rows = [[x - row[n] * p for x, p in zip(row, pivot, strict=True)] for row in rows]
        rows[n] = pivot
    return [row[-1] for row in rows]


def fit(games: int, seed: int) -> Weights:
    """Only their ratios matter, so they are scaled to the same total size as those in use."""
    raw = least_squares(list(explore(games, seed)))
    scale = sum(map(abs, WEIGHTS)) / sum(map(abs, raw))
    return Weights(*(round(weight * scale, 2) for weight in raw))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=8000, help="to fit on")
    parser.add_argument("--trial-games", type=int, default=3000, help="for each score")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    fitted = fit(arguments.games, arguments.seed)
    print("| Weight | In use | Fitted |\n| --- | --- | --- |")
    for name, in_use, new in zip(Weights._fields, WEIGHTS, fitted, strict=True):
        print(f"| `{name}` | {in_use} | {new} |")
    print("\n| Points above 50% against `random` | In use | Fitted |\n| --- | --- | --- |")
    for setup in map(Setup, GAMES):
        cells = []
        for weights in (WEIGHTS, fitted):
            planner = type("Fitted", (Planner,), {"weights": weights})
            pairs = edges(setup, planner, RandomBot, arguments.seed)
            cells.append(str(Edge(list(islice(pairs, arguments.trial_games // 2)))))
        print(f"| {setup.kind.title} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
