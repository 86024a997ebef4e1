"""How often quick match repeats a pairing at once: `python -m benchmarks.meeting`."""

import argparse
import random
import sys
from bisect import bisect
from statistics import fmean

from speedcards.bots.catalogue import built_in
from speedcards.protocol.setup import Setup
from speedcards.records import Record, replay
from speedcards.simulation import play_game
from tests.support.regulars import evening

MOST_REPEATS = 0.1
MINUTES = 10


def fewest_cards(seed: int) -> list[int]:
    """In each second of a game between two bots."""
    rng = random.Random(seed)
    game = play_game(Setup("speed"), [built_in(rng.choice("23456")) for _ in range(2)], str(seed))
    judged = replay(Record(game.setup.rules, game.start, game.actions))
    states = [judged.start, *(step.game for step in judged.steps)]
    times = [action.t for action in game.actions]
    moments = (states[bisect(times, ms)] for ms in range(0, round(times[-1]), 1000))
    return [min(state.cards_left(0), state.cards_left(1)) for state in moments]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--evenings", type=int, default=50)
    evenings, games = parser.parse_args().evenings, [fewest_cards(seed) for seed in range(40)]
    print(f"A game takes {fmean(map(len, games)):.0f} s on average.\n")
    print("| Players | Repeats without the rule | Mean wait | Repeats with it | Mean wait |")
    print("| --- " * 5 + "|")
    for people in (2, 3, 4, 6, 12):
        cells = []
        for remembering in (False, True):
            runs = [
                evening(people, MINUTES, games, seed, remembering=remembering)
                for seed in range(evenings)
            ]
            share = sum(run.repeats for run in runs) / sum(run.follow_ups for run in runs)
            cells += [f"{share:.0%}", f"{fmean(run.mean_wait_s for run in runs):.1f} s"]
        print(f"| {people} | {' | '.join(cells)} |", flush=True)
    sys.exit(share > MOST_REPEATS)


if __name__ == "__main__":
    main()
