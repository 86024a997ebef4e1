"""An arena in which bots stand in for people, and play every game at a real table."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import combinations
from statistics import fmean
from typing import NamedTuple

from speedcards.core.assists import Assists
from speedcards.core.ladder import BotName
from speedcards.core.pace import MINUTE_MS
from speedcards.party import OpenTable, Output, Person
from speedcards.protocol.notices import Outcome
from speedcards.protocol.party import MemberState, Plan, Start
from speedcards.protocol.setup import Setup
from speedcards.simulation.parties.world import PACE, PartyWorld
from speedcards.table import NEVER, FinishedGame, HostedTable, Pace, Player


def play_table(
    setup: Setup, levels: Sequence[BotName], seed: str, countdown_ms: int, time_called_ms: float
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
        if now_ms > time_called_ms:
            hosted.call_time(now_ms := time_called_ms)
        for _, output in hosted.advance(now_ms):
            if isinstance(output, FinishedGame):
                return output.outcome, now_ms
    raise RuntimeError("the table closed without a result")


class Apart(NamedTuple):
    """How far, in the standings."""

    opponents: int
    any_two: float
    """At the same moment, on average."""


@dataclass(slots=True)
class Played:
    table: OpenTable
    outcome: Outcome
    waits_ms: list[float]
    """For each player who had a game before, from its end to this deal."""
    repeat: bool
    """Whether somebody met nobody but the opponents of their last game."""
    points: Apart
    places: Apart


def _apart(
    rows: Sequence[MemberState], seated: Sequence[int], measure: Callable[[MemberState], int]
) -> Apart:
    theirs = [measure(row) for row in rows if row.number in seated]
    gaps = (abs(one - other) for one, other in combinations(map(measure, rows), 2))
    return Apart(max(theirs) - min(theirs), fmean(gaps))


def play_arena(plan: Plan, levels: Sequence[BotName], seed: int | str) -> list[Played]:
    """Member `n` plays as `levels[n - 1]`. The party takes them all for people."""
    games: list[Played] = []
    last_company: dict[int, tuple[int, ...]] = {}
    free_since_ms: dict[int, float] = {}
    time_called_ms = plan.minutes * MINUTE_MS + PACE.finish_ms

    def hear(output: Output) -> None:
        if isinstance(output, OpenTable):
            begin(output)

    def begin(table: OpenTable) -> None:
        members = table.members
        seated = [levels[member - 1] for member in members]
        left_ms, deal_ms = time_called_ms - world.now_ms, world.now_ms + table.countdown_ms
        outcome, lasts_ms = play_table(
            table.setup, seated, f"{seed} {table.game}", table.countdown_ms, left_ms
        )
        waits_ms = [deal_ms - free_since_ms[each] for each in members if each in free_since_ms]
        repeat = any(set(members) <= set(last_company.get(each, ())) for each in members)
        rows = party.state(world.now_ms).members
        points = _apart(rows, members, lambda row: row.points)
        places = _apart(rows, members, lambda row: row.place or 0)
        games.append(Played(table, outcome, waits_ms, repeat, points, places))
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
    return games
