"""How long a person has nothing to play against bots: `python -m benchmarks.waiting`.

Each figure is given without hurrying and with it. For the first, the table is told that the same
simulated person is a program.
"""

import argparse
import statistics
import sys
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import Any, NamedTuple

from benchmarks.people import Person, Unassisted, person
from speedcards.core.kind import Kind
from speedcards.games import KINDS
from speedcards.protocol.setup import Setup
from speedcards.records import Record, replay
from speedcards.simulation import LOCAL, Line, play_game
from speedcards.table import FinishedGame

GAMES = ("speed", "caffeine", "spit")
LONGEST_WAIT_S = {"speed": 12, "caffeine": 12}
LARGEST_CHANGE = 3
PERSON_LEVEL = 5


class Scene(NamedTuple):
    title: str
    seats: int = 2
    manner: type[Person] = Person
    line: Line = LOCAL


SCENES = {
    "usual": Scene("assists on"),
    "lag": Scene("round trip of 50 ms", line=Line(50)),
    "unassisted": Scene("assists off", manner=Unassisted),
    "three": Scene("three seats", seats=3),
    "four": Scene("four seats", seats=4),
}


class Times(NamedTuple):
    game_s: float
    idle_s: float
    """With nothing to play or to move."""
    declared_s: float
    """Having said so, until a card lands or is flipped."""
    for_bots_s: float
    """The same, less the countdowns."""


def times_of(game: FinishedGame) -> Times:
    steps = replay(Record(game.setup.rules, game.start, game.actions)).steps
    start_ms = next(step.action.t for step in steps if step.action.do == "flip")
    idle_ms = declared_ms = for_bots_ms = 0
    for step, following in pairwise(step for step in steps if step.action.t >= start_ms):
        state: Any = step.game
        span_ms = following.action.t - step.action.t
        if not _has_a_move(state):
            idle_ms += span_ms
            declared_ms += span_ms * state.declared[0]
            for_bots_ms += span_ms * (state.declared[0] and not state.flip_due)
    all_ms = game.outcome.duration_ms, idle_ms, declared_ms, for_bots_ms
    return Times(*(each / 1000 for each in all_ms))


def _has_a_move(state: Any) -> bool:
    return bool(state.plays(0) or (hasattr(state, "useful_shifts") and state.useful_shifts(0)))


def play(
    kind: Kind, scene: Scene, levels: tuple[int, int], games: int, *, hurried: bool
) -> Iterator[FinishedGame]:
    bot: Any = str(levels[1])
    setup = Setup(kind.name, "bot", bot, seats=scene.seats)
    makers = [person(kind, levels[0], scene.manner)]
    seeds = (f"{levels} {number}" for number in range(games))
    return (play_game(setup, makers, seed, [scene.line], people=hurried) for seed in seeds)


def waits(kind: Kind, scenes: Sequence[Scene], games: int) -> bool:
    print("| | Game | Nothing to play | Of that, having said so | Of that, waiting for a bot |")
    print("| --- " * 5 + "|")
    levels, on_target = (PERSON_LEVEL, int(Setup(kind.name).bot)), True
    for scene in scenes:
        before, after = (
            _means([times_of(game) for game in play(kind, scene, levels, games, hurried=hurried)])
            for hurried in (False, True)
        )
        cells = (f"{old:.0f} → {new:.1f} s" for old, new in zip(before, after, strict=True))
        print(f"| {kind.title}, {scene.title} | {' | '.join(cells)} |", flush=True)
        # Without the assist, a person is still looking for a play until they declare.
        wait_s = after.declared_s if scene.manner is Unassisted else after.idle_s
        on_target &= wait_s <= LONGEST_WAIT_S.get(kind.name, wait_s)
    return on_target


def _means(rows: Sequence[Times]) -> Times:
    return Times(*map(statistics.fmean, zip(*rows, strict=True)))


def strengths(kind: Kind, scenes: Sequence[Scene], levels: Sequence[int], games: int) -> bool:
    print("| Against bots of the same level | Score | Change | 95% interval |")
    print("| --- " * 4 + "|")
    on_target = True
    for scene, level in product(scenes, levels):
        before, after = (
            [_points(game) for game in play(kind, scene, (level, level), games, hurried=hurried)]
            for hurried in (False, True)
        )
        changes = [new - old for old, new in zip(before, after, strict=True)]
        change, error = statistics.fmean(changes), 1.96 * statistics.stdev(changes) / games**0.5
        cells = f"{statistics.fmean(before):.1f} → {statistics.fmean(after):.1f}% | {change:+.1f}"
        print(
            f"| {kind.title}, level {level}, {scene.title} | {cells} | ±{error:.1f} |", flush=True
        )
        on_target &= abs(change) <= LARGEST_CHANGE
    return on_target


def _points(game: FinishedGame) -> float:
    return {0: 100, None: 100 / game.setup.seats}.get(game.outcome.winner, 0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("waits", "strengths"), nargs="?", default="waits")
    parser.add_argument("--game", nargs="+", choices=GAMES, default=GAMES)
    parser.add_argument("--scene", nargs="+", choices=SCENES, default=list(SCENES))
    parser.add_argument("--level", nargs="+", type=int, choices=range(1, 9), default=(1, 3, 5, 8))
    parser.add_argument("--games", type=int, default=300)
    arguments = parser.parse_args()
    failed = []
    for kind in map(KINDS.__getitem__, arguments.game):
        scenes = [SCENES[name] for name in arguments.scene if SCENES[name].seats in kind.seats]
        if arguments.what == "waits":
            on_target = waits(kind, scenes, arguments.games)
        else:
            on_target = strengths(kind, scenes, arguments.level, arguments.games)
        if not on_target:
            failed.append(kind.title)
    if failed:
        sys.exit(f"A figure misses its target in {', '.join(failed)}.")


if __name__ == "__main__":
    main()
