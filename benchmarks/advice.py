"""What following each kind of the coach's advice is worth: `python -m benchmarks.advice`."""

import argparse
import sys
from itertools import islice

from benchmarks.choosing import add_game_flag
from benchmarks.followers import Test, tests_for
from benchmarks.pairs import Edge, edges
from speedcards.protocol.setup import Setup

LEAST_POINTS = 2
DROPPED = {
    "speed": {"found_late", "longer_run"},
    "caffeine": {"found_late"},
    "spit": {"found_late", "unturned_rarely"},
    "snap": {"wrong_slap_rarely"},
    "ratslap": set(),
}
"""The kinds that a game's coach does not give. A test holds the coach to this."""
_BATCH_PAIRS = 100
_CLEAR_ERRORS = 1.5
"""Looking after every batch gives chance more tries, so the interval is widened to match."""


def worth(game: str, test: Test, most_games: int, seed: int) -> Edge:
    """It stops as soon as the figure is clearly on one side of the bar."""
    setup = Setup(game, options=test.options) if test.options else Setup(game)
    pairs, edge = edges(setup, test.follower, test.ignorer, seed), Edge()
    while edge.games < most_games:
        edge.pairs += islice(pairs, min(_BATCH_PAIRS, most_games // 2))
        if abs(edge.points - LEAST_POINTS) > _CLEAR_ERRORS * edge.error:
            break
    return edge


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_game_flag(parser)
    parser.add_argument("--kind", nargs="+", help="all by default")
    parser.add_argument("--games", type=int, default=6000, help="the most for one figure")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    print("| Game | Advice | Points | Games | Given |")
    print("| --- " * 5 + "|")
    wrong = []
    for game in arguments.game:
        title = Setup(game).kind.title
        for test in tests_for(game):
            if arguments.kind and test.kind not in arguments.kind:
                continue
            edge = worth(game, test, arguments.games, arguments.seed)
            given = test.kind not in DROPPED[game]
            cells = title, f"`{test.kind}`", edge, f"{edge.games:,}", "Yes" if given else "No"
            print(f"| {' | '.join(map(str, cells))} |", flush=True)
            if given and edge.points < LEAST_POINTS:
                wrong.append(f"{test.kind} in {title}")
    if wrong:
        sys.exit(f"Given, and worth under {LEAST_POINTS} points: {', '.join(wrong)}.")


if __name__ == "__main__":
    main()
