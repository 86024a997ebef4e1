"""Who plays whom next, among those who are waiting. It changes nothing."""

import math
import random
from collections.abc import Callable, Sequence
from itertools import combinations
from typing import TypeAlias

from speedcards.party.member import Member
from speedcards.party.pace import PartyPace

Group: TypeAlias = list[Member]

_MOST_BETWEEN = 6
"""Two players are near if at most so many stand between them. A larger arena has more players
who are not, but it frees them faster, so one number costs about the same wait at any size."""
_SITTERS_TRIED = 3


def pair(
    waiting: Sequence[Member],
    busy: Sequence[Member],
    seats: int,
    now_ms: float,
    pace: PartyPace,
    rng: random.Random,
) -> list[Group]:
    """The tables to open now. The `busy` are in games, and will want another."""
    if len(waiting) < 2:
        return []
    ranked = sorted(waiting, key=lambda member: (-member.points, rng.random()))
    if not busy and len(ranked) <= seats:
        return [ranked]
    if not busy and len(ranked) == 3:
        return [_winner_stays_on(ranked)]

    def waited(member: Member, wait_ms: float) -> bool:
        return now_ms >= member.ready_ms + wait_ms

    def fresh(group: Group) -> bool:
        """Everybody meets somebody new, or has waited long enough for that."""
        return all(
            waited(member, pace.other_opponent_ms)
            or any(o is not member and o.number not in member.last_opponents for o in group)
            for member in group
        )

    def worth_starting(group: Group) -> bool:
        """Or is it better to see who finishes next?"""
        with_bot = any(member.level for member in group)  # it may have given way for this
        patience_ms = pace.bots_give_way_ms if with_bot else pace.other_opponent_ms
        if not busy or any(waited(member, patience_ms) for member in group):
            return True
        low, *_, high = sorted(member.points for member in group)
        between = sum(low < member.points < high for member in (*waiting, *busy))
        near = between <= _MOST_BETWEEN * (seats - 1)
        return near and all(waited(member, pace.gather_ms) for member in group)

    def seat(players: Group) -> list[Group]:
        groups = (
            _nearest_first(players, fresh) if busy and seats == 2 else _in_order(players, seats)
        )
        return _freshened(groups, fresh)

    choices = _even(ranked, now_ms, pace) if seats == 2 else [ranked]
    return [group for group in max(map(seat, choices), key=len) if worth_starting(group)]


def _even(ranked: Group, now_ms: float, pace: PartyPace) -> list[Group]:
    """Ways to an even number, the fairest first: a bot sits out, or whoever has waited least."""
    if len(ranked) % 2 == 0:
        return [ranked]

    def claim_to_play(member: Member) -> tuple[bool, bool, float]:
        waited_ms = now_ms - member.ready_ms
        return not member.level, waited_ms > pace.countdown_ms, member.waited_ms + waited_ms

    sitters = sorted(ranked, key=claim_to_play)[:_SITTERS_TRIED]
    return [[member for member in ranked if member is not sitter] for sitter in sitters]


def next_look_ms(waiting: Sequence[Member], now_ms: float, pace: PartyPace) -> float:
    """When those who wait may get a game, if nothing happens meanwhile."""
    waits = (pace.gather_ms, pace.for_fun_ms, pace.bots_give_way_ms, pace.other_opponent_ms)
    times = (member.ready_ms + wait_ms for member in waiting for wait_ms in waits)
    return min((at_ms for at_ms in times if at_ms > now_ms), default=math.inf)


def _winner_stays_on(three: Group) -> Group:
    """After a draw, whoever has waited less goes off. A lone person never watches two bots."""
    people = [member for member in three if not member.level]
    may_sit = [member for member in three if member.level] if len(people) == 1 else three
    sitter = min(may_sit, key=lambda m: (-m.last_game, m.gained or 0, not m.level, m.waited_ms))
    return [member for member in three if member is not sitter]


def _in_order(ranked: Group, seats: int) -> list[Group]:
    """Neighbours in the standings, at tables of nearly equal size."""
    count = math.ceil(len(ranked) / seats)
    edges = [len(ranked) * index // count for index in range(count + 1)]
    return [ranked[edges[index] : edges[index + 1]] for index in range(count)]


def _nearest_first(ranked: Group, fresh: Callable[[Group], bool]) -> list[Group]:
    """The last two may be far apart, so this is for when they can wait for others."""
    twos = sorted(
        map(list, combinations(ranked, 2)),
        key=lambda two: (not fresh(two), two[0].points - two[1].points),
    )
    groups: list[Group] = []
    seated: set[int] = set()
    for two in twos:
        if seated.isdisjoint(numbers := [member.number for member in two]):
            seated.update(numbers)
            groups.append(two)
    return sorted(groups, key=lambda two: -two[0].points)


def _freshened(groups: list[Group], fresh: Callable[[Group], bool]) -> list[Group]:
    """Those of the tables that are fresh, or can be made so by a swap."""
    count = len(groups)
    for index, group in enumerate(groups):
        if not fresh(group):
            for other in sorted(range(count), key=lambda other: abs(other - index))[1:]:
                if _swap(groups[min(index, other)], groups[max(index, other)], fresh):
                    break
    return [group for group in groups if fresh(group)]


def _swap(upper: Group, lower: Group, fresh: Callable[[Group], bool]) -> bool:
    """Exchange the nearest two players who make both tables fresh, if any do."""
    for high in reversed(range(len(upper))):
        for low in range(len(lower)):
            upper[high], lower[low] = lower[low], upper[high]
            if fresh(upper) and fresh(lower):
                return True
            upper[high], lower[low] = lower[low], upper[high]
    return False
