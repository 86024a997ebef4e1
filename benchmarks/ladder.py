"""Plays each level against the one below, and prints the tables: `python -m benchmarks.ladder`."""

import argparse
import sys
from collections.abc import Sequence

from benchmarks.choosing import add_game_flag, kinds_for
from speedcards.core.kind import Kind
from speedcards.core.ladder import LEVEL_NAMES, LEVELS
from speedcards.protocol.setup import Setup
from speedcards.simulation.series import Series, play_series
from speedcards.simulation.tally import Tally

LOWEST_SCORE, HIGHEST_SCORE = 0.65, 0.88
LOWEST_SCORE_OF_FOUR = 0.40


def play(kind: Kind, levels: Sequence[int], games: int, seed: int) -> Tally:
    setup = Setup(kind.name, seats=len(levels))
    return play_series(Series(setup, tuple(map(str, levels)), games, seed))


def length(tally: Tally) -> str:
    return f"{tally.mean_duration_ms / 1000:.0f} s"


def two_seats(kind: Kind, levels: Sequence[int], games: int, seed: int) -> bool:
    print("| Level | Against the level below | 95% interval | Mean length of those games |")
    print("| --- " * 4 + "|")
    on_target = True
    for level in (level for level in levels if level > 1):
        tally = play(kind, (level, level - 1), games, seed)
        score, (low, high) = tally.score(0), tally.interval(0)
        cells = [f"{score:.1%}", f"{100 * low:.1f} to {high:.1%}", length(tally)]
        print(f"| {level} {LEVEL_NAMES[level - 1]} | {' | '.join(cells)} |", flush=True)
        on_target &= LOWEST_SCORE <= score <= HIGHEST_SCORE
    return on_target


def four_seats(kind: Kind, levels: Sequence[int], games: int, seed: int) -> bool:
    sizes = " | ".join(f"Game for {seats}" for seats in kind.seats)
    print(f"| Level | Against three of the level below | {sizes} |")
    print("| --- " * (2 + len(kind.seats)) + "|")
    on_target = True
    for level in levels:
        cells = [""]
        if level > 1:
            score = play(kind, (level, *[level - 1] * 3), games, seed).score(0)
            cells = [f"{score:.1%}"]
            on_target &= score >= LOWEST_SCORE_OF_FOUR
        for seats in kind.seats:
            cells.append(length(play(kind, [level] * seats, max(games // 4, 1), seed)))
        print(f"| {level} {LEVEL_NAMES[level - 1]} | {' | '.join(cells)} |", flush=True)
    return on_target


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_game_flag(parser)
    parser.add_argument("--level", nargs="+", type=int, choices=LEVELS, default=LEVELS)
    parser.add_argument("--seats", type=int, choices=(2, 4), default=2)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    measure, fault = {
        2: (two_seats, f"outside {LOWEST_SCORE:.0%} to {HIGHEST_SCORE:.0%}"),
        4: (four_seats, f"under {LOWEST_SCORE_OF_FOUR:.0%}"),
    }[arguments.seats]
    failed = []
    for kind in kinds_for(parser, arguments.game, arguments.seats):
        print(f"\n{kind.title}\n")
        if not measure(kind, arguments.level, arguments.games, arguments.seed):
            failed.append(kind.title)
    if failed:
        sys.exit(f"A step is {fault} in {', '.join(failed)}.")


if __name__ == "__main__":
    main()
