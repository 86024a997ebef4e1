"""How often quick match repeats a pairing at once: `python -m benchmarks.meeting`."""

import argparse
import random
import sys
from statistics import fmean

from speedcards.bots.catalogue import built_in
from speedcards.protocol.setup import Setup
from speedcards.simulation import play_game
from tests.support.regulars import evening

MOST_REPEATS = 0.1
MINUTES = 10


def game_lengths_ms(count: int) -> list[float]:
    rng = random.Random(1)
    tables = ([built_in(rng.choice("23456")) for _ in range(2)] for _ in range(count))
    games = (play_game(Setup("speed"), bots, str(seed)) for seed, bots in enumerate(tables))
    return [game.actions[-1].t for game in games]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--evenings", type=int, default=50)
    evenings, lengths_ms = parser.parse_args().evenings, game_lengths_ms(40)
    print(f"A game takes {fmean(lengths_ms) / 1000:.0f} s on average.\n")
    print("| Players | Repeats without the rule | Mean wait | Repeats with it | Mean wait |")
    print("| --- " * 5 + "|")
    for people in (2, 3, 4, 6, 12):
        cells = []
        for remembering in (False, True):
            runs = [
                evening(people, MINUTES, lengths_ms, seed, remembering=remembering)
                for seed in range(evenings)
            ]
            share = sum(run.repeats for run in runs) / sum(run.follow_ups for run in runs)
            cells += [f"{share:.0%}", f"{fmean(run.mean_wait_s for run in runs):.1f} s"]
        print(f"| {people} | {' | '.join(cells)} |", flush=True)
    sys.exit(share > MOST_REPEATS)


if __name__ == "__main__":
    main()
