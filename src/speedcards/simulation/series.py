"""Many games between two bots, on every core.

Each game has its own seed, made from the series' seed and its number, so the result does not
depend on which process plays it.
"""

import math
import multiprocessing
import os
import random
import signal
import sys
import threading
from collections import Counter, deque
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass, field

from speedcards.bots.catalogue import NAMES
from speedcards.bots.loading import BotFailed, load_bot
from speedcards.protocol.setup import Setup
from speedcards.simulation.network import LOCAL, Line
from speedcards.simulation.world import play_game

_BATCH_GAMES = 25
_Z_95 = 1.96


@dataclass(frozen=True, slots=True)
class Series:
    setup: Setup
    bots: tuple[str, str]
    games: int
    seed: int
    lines: tuple[Line, Line] = (LOCAL, LOCAL)
    levelling: bool = True


@dataclass(slots=True)
class Tally:
    endings: Counter[tuple[str, int | None]] = field(default_factory=Counter)
    """How many games ended each way, with each winner."""
    reshuffled: int = 0

    @property
    def games(self) -> int:
        return self.endings.total()

    def wins(self, seat: int | None) -> int:
        """With None, the games that nobody won."""
        return sum(count for (_, winner), count in self.endings.items() if winner == seat)

    def ended_by(self, way: str) -> int:
        return sum(count for (by, _), count in self.endings.items() if by == way)

    def score(self, seat: int) -> float:
        return (self.wins(seat) + self.wins(None) / 2) / self.games

    def interval(self, seat: int) -> tuple[float, float]:
        """Wilson's 95% interval for the score. Draws make it a little too wide, never narrow."""
        score, pull = self.score(seat), _Z_95**2 / self.games
        spread = math.sqrt(pull * score * (1 - score) + pull**2 / 4)
        middle = score + pull / 2
        return max((middle - spread) / (1 + pull), 0), min((middle + spread) / (1 + pull), 1)


def play_series(series: Series, on_progress: Callable[[int], object] = lambda _: None) -> Tally:
    """Raises `BotFailed` for the first game in which a bot does."""
    starts = range(0, series.games, _BATCH_GAMES)
    workers = min(_cores(), len(starts))
    total = Tally()
    running: deque[Future[Tally]] = deque()

    def collect() -> None:
        batch = running.popleft().result()
        total.endings += batch.endings
        total.reshuffled += batch.reshuffled
        on_progress(total.games)

    # For the workers. Otherwise a bot that loops over a set of cards would never repeat itself.
    os.environ["PYTHONHASHSEED"] = "0"
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _become_worker)
    try:
        for start in starts:
            running.append(pool.submit(_play_batch, series, start))
            if len(running) > 4 * workers:
                collect()
        while running:
            collect()
    except BrokenProcessPool:
        suspects = " or ".join(dict.fromkeys(bot for bot in series.bots if bot not in NAMES))
        if not suspects:
            raise
        raise BotFailed(f"bot {suspects} failed: its process ended") from None
    finally:
        pool.shutdown(cancel_futures=True)
    return total


def _cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, 61)  # Windows can wait for no more processes


def _become_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C ends it without a traceback
    sys.stdout = sys.stderr  # what a bot prints must not spoil the result
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _play_batch(series: Series, start: int) -> Tally:
    tally = Tally()
    bots = (load_bot(series.bots[0]).make, load_bot(series.bots[1]).make)
    for number in range(start, min(start + _BATCH_GAMES, series.games)):
        seed = f"{series.seed}/{number}"
        random.seed(seed)  # for a bot that ignores its own generator
        try:
            game = play_game(series.setup, bots, seed, series.lines, levelling=series.levelling)
        except BotFailed as failure:
            raise BotFailed(f"{failure}, in game {number + 1} of seed {series.seed}") from None
        tally.endings[game.outcome.by, game.outcome.winner] += 1
        tally.reshuffled += any(action.sides for action in game.actions)
    return tally
