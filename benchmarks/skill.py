"""How well the skill figure places simulated players: `python -m benchmarks.skill`.

A simulated player is a bot of the ladder. Real games between each two levels are played once, into
a pool, and each of many players draws their games from those pools.
"""

import argparse
import math
import random
import statistics
import sys
from collections.abc import Callable, Iterable
from functools import cache
from itertools import count

from benchmarks.choosing import add_game_flag, kinds_for
from speedcards.core.kind import Kind
from speedcards.core.ladder import LEVEL_NAMES, LEVELS
from speedcards.protocol.setup import Setup
from speedcards.records import Record, replay
from speedcards.records.analysis import reflexes
from speedcards.simulation.world import play_game
from speedcards.skill import Estimate, Evidence, evidence_of, level_of, suggested_level, updated
from speedcards.table import FinishedGame

GAMES_TO_PLACE = 10
AIM = 0.9
PLAYERS = 400
DEFAULT_BOT = 3

Draw = Callable[[int, int], Evidence]
"""A game, from the player's level and the bot's."""


def timed(kind: Kind, level: int, bot: int, seed: str) -> tuple[FinishedGame, int | None]:
    """A game, and the player's reaction time in it."""
    setup = Setup(kind.name, "bot", str(bot))
    game = play_game(setup, [kind.bots.ladder[level - 1]], f"{seed} {level} {bot}", people=True)
    return game, reflexes(replay(Record(setup.rules, game.start, game.actions)), 0).reaction_ms


def play(kind: Kind, level: int, bot: int, seed: str) -> Evidence | None:
    game, reaction_ms = timed(kind, level, bot, seed)
    return evidence_of(game.setup, game.outcome.winner, game.outcome.by, reaction_ms)


def pooled(kind: Kind, size: int, seed: int) -> Draw:
    rng = random.Random(seed)

    @cache
    def game(level: int, bot: int, number: int) -> Evidence:
        tries = (play(kind, level, bot, f"{seed} {number} {again}") for again in count())
        return next(filter(None, tries))

    return lambda level, bot: game(level, bot, rng.randrange(size))


def placed(kind: Kind, draw: Draw, levels: Iterable[int], *, stays: bool = False) -> float:
    """Where a player ends up who plays one game at each of these levels of their own."""
    estimate: Estimate | None = None
    bot, beaten = DEFAULT_BOT, set()
    for level in levels:
        game = draw(level, bot)
        estimate = updated(kind, estimate, game)
        if game.score == 1:
            beaten.add(bot)
        if not stays:
            bot = suggested_level(kind, estimate.figure, beaten)
    assert estimate
    return level_of(kind, estimate.figure)


def misleading(kind: Kind, draw: Draw, by: int) -> Draw:
    """The same results, with the reactions of a player who is so many levels better."""
    usual_ms = kind.calibration.reactions_ms

    def distorted(level: int, bot: int) -> Evidence:
        game = draw(level, bot)
        step = min(max(level - 1 if by > 0 else level - 2, 0), len(usual_ms) - 2)
        factor = (usual_ms[step + 1] / usual_ms[step]) ** by
        return game._replace(reaction_ms=game.reaction_ms and round(game.reaction_ms * factor))

    return distorted


def placing(kind: Kind, draw: Draw) -> bool:
    def share(level: int, draw: Draw, before: Iterable[int] = (), stays: bool = False) -> float:
        career = [*before, *[level] * GAMES_TO_PLACE]
        ends = (placed(kind, draw, career, stays=stays) for _ in range(PLAYERS))
        return sum(abs(end - level) <= 1 for end in ends) / PLAYERS

    def no_reactions(level: int, bot: int) -> Evidence:
        return draw(level, bot)._replace(reaction_ms=None)

    rows = {
        "Takes the suggested bot": [share(level, draw) for level in LEVELS],
        "Stays with Hedgehog": [share(level, draw, stays=True) for level in LEVELS],
        "Was two levels lower for 30 games": [
            share(level, draw, [level - 2] * 30) if level > 2 else None for level in LEVELS
        ],
        "Reacts like the level above": [share(n, misleading(kind, draw, 1)) for n in LEVELS],
        "Reacts like the level below": [share(n, misleading(kind, draw, -1)) for n in LEVELS],
        "Results alone": [share(level, no_reactions) for level in LEVELS],
    }
    print(f"| Placed within one level | {' | '.join(LEVEL_NAMES)} |")
    print("| --- " * (1 + len(LEVELS)) + "|")
    for name, shares in rows.items():
        cells = ("" if each is None else f"{each:.1%}" for each in shares)
        print(f"| {name} | {' | '.join(cells)} |", flush=True)
    return all(each and each >= AIM for each in rows["Takes the suggested bot"])


def reactions(kind: Kind, games: int, seed: int) -> None:
    """The values for the game's `Calibration`."""
    usual_ms = []
    for level in LEVELS:
        played = (timed(kind, level, level, f"reactions {seed} {n}") for n in range(games))
        logs = [math.log(reaction_ms) for _, reaction_ms in played if reaction_ms]
        usual_ms.append(round(math.exp(statistics.mean(logs))))
    print(f"reactions_ms={tuple(usual_ms)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", nargs="?", choices=("placing", "reactions"), default="placing")
    add_game_flag(parser)
    parser.add_argument("--games", type=int, default=60, help="for each two levels")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    failed = []
    for kind in kinds_for(parser, arguments.game, 2):
        print(f"\n{kind.title}\n")
        if arguments.what == "reactions":
            reactions(kind, arguments.games, arguments.seed)
        elif not placing(kind, pooled(kind, arguments.games, arguments.seed)):
            failed.append(kind.title)
    if failed:
        sys.exit(f"A level is placed less than {AIM:.0%} of the time in {', '.join(failed)}.")


if __name__ == "__main__":
    main()
