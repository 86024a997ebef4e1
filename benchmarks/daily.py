"""Whether the daily deal's clock measures the player: `python -m benchmarks.daily`.

`spread` gives one simulated player's middle 80%. `tricks` tries to beat the clock.
"""

import argparse
import random
import statistics
import sys
from collections.abc import Sequence
from functools import partial
from typing import Any

from benchmarks.people import Person, person
from benchmarks.tricks import TRICKS
from speedcards.core.kind import Kind
from speedcards.games import KINDS
from speedcards.protocol.notices import Outcome
from speedcards.protocol.setup import Setup
from speedcards.simulation import LOCAL, Line, World

GAMES = [name for name, kind in KINDS.items() if kind.listing.daily_bot]
WIDEST_SPREAD = 0.2
LARGEST_GAIN = 0.05
"""Of a trick. A median over a few hundred games is uncertain by about half of this."""
DEALS = 5


def attempts(
    kind: Kind,
    level: int,
    games: int,
    deal: int | None = None,
    manner: type[Person] = Person,
    line: Line = LOCAL,
) -> list[Outcome]:
    assert kind.listing.daily_bot
    setup = Setup(kind.name, "daily", kind.listing.daily_bot)
    dealer = None if deal is None else partial(_same_deal, deal)
    maker = person(kind, level, manner)
    worlds = (
        World(setup, [maker], f"{deal} {number}", [line], dealer=dealer, people=True)
        for number in range(games)
    )
    return [world.play().outcome for world in worlds]


def _same_deal(number: int, rules: Any) -> Any:
    return rules.deal(random.Random(number))


def clocks_s(outcomes: Sequence[Outcome]) -> list[float]:
    return [each.clock_ms / 1000 for each in outcomes if each.clock_ms is not None]


def shares_of_median(times: Sequence[float]) -> list[float]:
    median = statistics.median(times)
    return [time / median - 1 for time in times]


def middle(shares: Sequence[float]) -> tuple[float, float]:
    low, *_, high = statistics.quantiles(shares, n=10)
    return low, high


def spread(kind: Kind, levels: Sequence[int], games: int) -> bool:
    print("| Level | Median | Across deals | On one deal | The game's length, on one deal |")
    print("| --- " * 5 + "|")
    on_target = True
    for level in levels:
        across = clocks_s(attempts(kind, level, games))
        deals = [attempts(kind, level, games // DEALS, deal) for deal in range(DEALS)]
        lengths = [[each.duration_ms for each in deal] for deal in deals]
        ranges = (
            middle(shares_of_median(across)),
            middle([share for deal in deals for share in shares_of_median(clocks_s(deal))]),
            middle([share for deal in lengths for share in shares_of_median(deal)]),
        )
        cells = " | ".join(f"{low:+.0%} to {high:+.0%}" for low, high in ranges)
        print(
            f"| {kind.title}, {level} | {statistics.median(across):.0f} s | {cells} |", flush=True
        )
        on_target &= all(max(-low, high) <= WIDEST_SPREAD for low, high in ranges[:2])
    return on_target


def tricks(kind: Kind, levels: Sequence[int], games: int) -> bool:
    print(f"| {kind.title}, by level | {' | '.join(map(str, levels))} |")
    print("| --- " * (1 + len(levels)) + "|")
    honest = {level: statistics.median(clocks_s(attempts(kind, level, games))) for level in levels}
    ways = [(title, manner, LOCAL) for title, manner in TRICKS.items()]
    on_target = True
    for title, manner, line in (*ways, ("A round trip of 150 ms", Person, Line(150))):
        cells = []
        for level in levels:
            times = clocks_s(attempts(kind, level, games, manner=manner, line=line))
            change = statistics.median(times) / honest[level] - 1 if times else None
            cells.append("No time" if change is None else f"{change:+.0%}")
            on_target &= change is None or change >= -LARGEST_GAIN
        print(f"| {title} | {' | '.join(cells)} |", flush=True)
    return on_target


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("spread", "tricks"), nargs="?", default="spread")
    parser.add_argument("--game", nargs="+", choices=GAMES, default=GAMES)
    parser.add_argument("--level", nargs="+", type=int, choices=range(1, 9), default=(1, 3, 5, 8))
    parser.add_argument("--games", type=int, default=500)
    arguments = parser.parse_args()
    measure = spread if arguments.what == "spread" else tricks
    kinds = map(KINDS.__getitem__, arguments.game)
    failed = [kind.title for kind in kinds if not measure(kind, arguments.level, arguments.games)]
    if failed:
        sys.exit(f"A figure misses its target in {', '.join(failed)}.")


if __name__ == "__main__":
    main()
