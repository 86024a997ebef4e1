"""An arena in which bots stand in for people, and play every game at a real table."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import combinations
from statistics import fmean

from speedcards.core.assists import Assists
from speedcards.core.ladder import BotName
from speedcards.party import CallTime, OpenTable, Output, Person
from speedcards.protocol.notices import Outcome
from speedcards.protocol.party import Plan, Start
from speedcards.protocol.setup import Setup
from speedcards.simulation.parties.world import PartyWorld
from speedcards.table import NEVER, FinishedGame, HostedTable, Pace, Player


def play_table(
    setup: Setup, levels: Sequence[BotName], seed: str, countdown_ms: int = 0
) -> tuple[Outcome, float]:
    """The result of a party's table, and how long after its opening that came."""
    hosted = HostedTable(
        setup,
        0,
        pace=Pace(),
        rng=random.Random(f"{seed} table"),
        coin=random.Random(f"{seed} coin"),
        bot_rng=lambda seat: random.Random(f"{seed} seat {seat}"),
    )
    for seat, level in enumerate(levels):
        hosted.sit(Player(level, level, bot=True, level=level), Assists(), seat, 0)
    hosted.count_down(countdown_ms, countdown_ms, 0)
    while (now_ms := hosted.deadline_ms) != NEVER:
        for _, output in hosted.advance(now_ms):
            if isinstance(output, FinishedGame):
                return output.outcome, now_ms
    raise RuntimeError("the table closed without a result")


@dataclass(slots=True)
class Played:
    table: OpenTable
    outcome: Outcome
    waits_ms: list[float]
    """For each player who had a game before, from its end to this pairing."""
    repeat: bool
    """Whether somebody met nobody but the opponents of their last game."""
    points_apart: int
    field_apart: float
    """The same between any two players at that moment, on average."""


@dataclass(slots=True)
class Arena:
    games: list[Played] = field(default_factory=list)
    unfinished: int = 0


_TIME_CALLED = Outcome(None, "abandoned", None, None, (), 0, why="time")


def play_arena(plan: Plan, levels: Sequence[BotName], seed: int | str) -> Arena:
    """Member `n` plays as `levels[n - 1]`. The party takes them all for people."""
    arena = Arena()
    last_company: dict[int, tuple[int, ...]] = {}
    free_since_ms: dict[int, float] = {}

    def hear(output: Output) -> None:
        if isinstance(output, OpenTable):
            begin(output)
        elif isinstance(output, CallTime):
            arena.unfinished += 1
            party.finished(output.game, _TIME_CALLED, world.now_ms)

    def begin(table: OpenTable) -> None:
        members = table.members
        seated = [levels[member - 1] for member in members]
        outcome, lasts_ms = play_table(
            table.setup, seated, f"{seed} {table.game}", table.countdown_ms
        )
        waits_ms = [world.now_ms - free_since_ms[each] for each in members if each in free_since_ms]
        repeat = any(set(members) <= set(last_company.get(each, ())) for each in members)
        points = {row.number: row.points for row in party.state(world.now_ms).members}
        apart = max(points[each] for each in members) - min(points[each] for each in members)
        field_apart = fmean(abs(one - other) for one, other in combinations(points.values(), 2))
        arena.games.append(Played(table, outcome, waits_ms, repeat, apart, field_apart))
        for member in members:
            last_company[member], free_since_ms[member] = members, world.now_ms + lasts_ms
        world.open(table)
        world.after(table.countdown_ms, lambda: party.dealt(table.game, world.now_ms))
        world.after(lasts_ms, partial(party.finished, table.game, outcome, world.now_ms + lasts_ms))

    world = PartyWorld(plan, seed, hear)
    party = world.party
    for number in range(len(levels)):
        party.enter(Person(None, f"Player {number + 1}"), 0)
    party.receive(1, Start(1), 0)
    while party.state(world.now_ms).phase != "over":
        world.step()
    return arena
