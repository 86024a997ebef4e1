"""Who plays whom next, among those who are waiting. It changes nothing."""

import math
import random
from collections.abc import Callable, Sequence
from typing import TypeAlias

from speedcards.party.member import Member
from speedcards.party.pace import PartyPace

Group: TypeAlias = list[Member]

_GATHERED_SHARE = 1 / 6
"""A large arena pairs once so many of its players are waiting, or one has waited a while."""
_NEAR_SHARE = 1 / 5
"""Two players are near if at most this share of the others stand between them."""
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
    few = len(waiting) < (len(waiting) + len(busy)) * _GATHERED_SHARE
    if few and now_ms < min(member.ready_ms for member in waiting) + pace.gather_ms:
        return []
    ranked = sorted(waiting, key=lambda member: (-member.points, rng.random()))
    if not busy and len(ranked) <= seats:
        return [ranked]
    if not busy and len(ranked) == 3:
        return [_winner_stays_on(ranked)]

    def fresh(group: Group) -> bool:
        """Everybody meets somebody new, or has waited long enough for that."""
        return all(
            now_ms >= member.ready_ms + pace.other_opponent_ms
            or any(o is not member and o.number not in member.last_opponents for o in group)
            for member in group
        )

    def near_enough(two: Group) -> bool:
        if not busy or now_ms >= min(member.ready_ms for member in two) + pace.nearer_opponent_ms:
            return True
        low, high = sorted(member.points for member in two)
        between = sum(low < member.points < high for member in (*waiting, *busy))
        return between <= (len(waiting) + len(busy)) * _NEAR_SHARE

    if seats > 2:
        return _tables(ranked, seats, fresh)
    choices = (_tables(players, seats, fresh) for players in _even(ranked, now_ms, pace))
    return [two for two in max(choices, key=len) if near_enough(two)]


def _even(ranked: Group, now_ms: float, pace: PartyPace) -> list[Group]:
    """Ways to an even number, the fairest first: a bot sits out, or whoever has waited least."""
    if len(ranked) % 2 == 0:
        return [ranked]

    def claim_to_play(member: Member) -> tuple[bool, bool, float]:
        waited_ms = now_ms - member.ready_ms
        return not member.level, waited_ms > pace.gather_ms, member.waited_ms + waited_ms

    sitters = sorted(ranked, key=claim_to_play)[:_SITTERS_TRIED]
    return [[member for member in ranked if member is not sitter] for sitter in sitters]


def next_look_ms(waiting: Sequence[Member], now_ms: float, pace: PartyPace) -> float:
    """When `pair` may give another answer, if nothing happens meanwhile."""
    waits = (pace.gather_ms, pace.nearer_opponent_ms, pace.other_opponent_ms)
    times = (member.ready_ms + wait_ms for member in waiting for wait_ms in waits)
    return min((at_ms for at_ms in times if at_ms > now_ms), default=math.inf)


def _winner_stays_on(three: Group) -> Group:
    """After a draw, whoever has waited less goes off. A lone person never watches two bots."""
    people = [member for member in three if not member.level]
    may_sit = [member for member in three if member.level] if len(people) == 1 else three
    sitter = min(may_sit, key=lambda m: (-m.last_game, m.gained or 0, not m.level, m.waited_ms))
    return [member for member in three if member is not sitter]


def _tables(ranked: Group, seats: int, fresh: Callable[[Group], bool]) -> list[Group]:
    """Neighbours in the standings, at tables of nearly equal size."""
    count = math.ceil(len(ranked) / seats)
    edges = [len(ranked) * index // count for index in range(count + 1)]
    groups = [ranked[edges[index] : edges[index + 1]] for index in range(count)]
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
