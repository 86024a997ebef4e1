"""The coach's verdicts on losses whose cause is known: `python -m benchmarks.verdicts`."""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import get_args

from benchmarks.choosing import add_game_flag
from benchmarks.followers import RACERS, SLAPPER, SlapBot
from speedcards.bots.catalogue import built_in
from speedcards.core.bot import BotFactory
from speedcards.core.coaching.verdict import Cause
from speedcards.protocol.setup import Setup
from speedcards.records import Record
from speedcards.records.analysis import analyse
from speedcards.simulation import play_game

CAUSES = [cause for cause in get_args(Cause) if cause != "ended_early"]
SLOWER = 1.5


def pairings(game: str) -> Iterator[tuple[str, BotFactory, BotFactory]]:
    """A name, the player whose losses are read, and their opponent."""
    yield "Level 5, to level 6", built_in("5"), built_in("6")
    yield "Equal", built_in("5"), built_in("5")
    if game in RACERS:
        bot, level = RACERS[game]
        slow = replace(level, look_ms=level.look_ms * SLOWER, run_ms=level.run_ms * SLOWER)
        faults = {"Slower": slow, "Overlooks plays": replace(level, overlooks=0.5)}
        if hasattr(level, "blur"):
            faults["Slaps either pile"] = replace(level, blur=5)
    else:
        bot, level = SlapBot, SLAPPER
        faults = {
            "Slower": replace(level, double_ms=level.double_ms * SLOWER),
            "Overlooks patterns": replace(level, misses=0.5),
            "Slaps near misses": replace(level, flinches=0.6),
        }
    for name, faulty in faults.items():
        yield name, partial(bot, faulty), partial(bot, level)
    if game in RACERS:
        yield "`random`, to `planner`", built_in("random"), built_in("planner")


def causes(game: str, bot: BotFactory, other: BotFactory, losses: int, seed: int) -> Counter[str]:
    """A loss with no verdict counts as `silent`."""
    found: Counter[str] = Counter()
    number = 0
    while found.total() < losses:
        number += 1
        seat = number % 2
        played = play_game(Setup(game), (other, bot) if seat else (bot, other), f"{seed}/{number}")
        if played.outcome.winner == 1 - seat:
            analysis = analyse(Record(played.setup.rules, played.start, played.actions))
            verdict = analysis.players[seat].verdict
            found[verdict.cause if verdict else "silent"] += 1
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_game_flag(parser)
    parser.add_argument("--losses", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    print(f"| Game | The loser | {' | '.join(f'`{cause}`' for cause in CAUSES)} | Silent |")
    print("| --- " * (3 + len(CAUSES)) + "|")
    silent = 0
    for game in arguments.game:
        for name, bot, other in pairings(game):
            found = causes(game, bot, other, arguments.losses, arguments.seed)
            shares = " | ".join(f"{found[cause] / found.total():.0%}" for cause in CAUSES)
            print(
                f"| {Setup(game).kind.title} | {name} | {shares} | {found['silent']} |", flush=True
            )
            silent += found["silent"]
    if silent:
        sys.exit(f"{silent} losses had no verdict.")


if __name__ == "__main__":
    main()
