"""Runs many seeds of the party simulation: `python -m benchmarks.party_chaos --seeds 5000`."""

import argparse
import sys
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from speedcards.simulation.parties.chaos import run_party_chaos


def happenings(players: int | None, seed: int) -> Counter[str]:
    try:
        return run_party_chaos(seed, players)
    except Exception:
        print(f"seed {seed} failed:\n{traceback.format_exc(limit=-3)}", file=sys.stderr)
        return Counter(["failed seeds"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=1000)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--players", type=int, help="by default each seed picks from 2 to 100")
    parser.add_argument("--processes", type=int)
    arguments = parser.parse_args()
    seeds = range(arguments.first, arguments.first + arguments.seeds)
    with ProcessPoolExecutor(arguments.processes) as pool:
        runs = pool.map(partial(happenings, arguments.players), seeds, chunksize=20)
        tally: Counter[str] = sum(runs, Counter())
    failures = tally.pop("failed seeds", 0)
    print(f"{len(seeds)} seeds, {failures} failed. {dict(tally.most_common())}")
    sys.exit(1 if failures else 0)


if __name__ == "__main__":
    main()
