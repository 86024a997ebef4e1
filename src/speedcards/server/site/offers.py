"""Who is offered to the seekers who are busy with a bot or a drill. No clock and no I/O.

An offer reserves nobody. It only asks the busy player to become free, and the two are then paired
like any others. So whoever is on offer can meanwhile meet anybody else, and each server can work
out its own seekers' offers from the list that all of them share.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from speedcards.protocol.site import Why
from speedcards.server.site.nearness import Coming
from speedcards.server.site.pairing import (
    Blocks,
    Pair,
    Pool,
    Seeker,
    declined,
    longest_waiting,
    pair_up,
    tag_of,
)

ASKED_AT_ONCE = 3
"""For one opponent. Fewer would keep that opponent waiting, and more would disturb for nothing."""


class Plan(NamedTuple):
    pairs: list[Pair]
    offers: dict[str, Seeker]
    """By the id of the seeker who is to be asked."""
    reasons: dict[str, Why]
    """Why a free seeker is still waiting, where there is more to say than that nobody has come."""


def plan_round(seekers: Iterable[Seeker], blocks: Blocks, coming: Collection[Coming]) -> Plan:
    pool = Pool(longest_waiting(seekers), blocks, coming)
    pairs = pair_up(pool.seekers, blocks, coming)
    paired = {seeker.id for pair in pairs for seeker in pair}
    by_game: dict[str, list[Seeker]] = {}
    for seeker in pool.seekers:
        if seeker.id not in paired and not seeker.player.bot:
            by_game.setdefault(seeker.game, []).append(seeker)
    plan = Plan(pairs, {}, {})
    for people in by_game.values():
        _make_offers(pool, people, plan.offers)
        _give_reasons(pool, people, plan)
    return plan


def people_waiting(seekers: Iterable[Seeker], viewer: str | None, blocks: Blocks) -> Counter[str]:
    """By game, those whom this profile could meet."""
    tag = tag_of(viewer) if viewer else ""
    people = {
        (seeker.game, seeker.tag or seeker.id)
        for seeker in seekers
        if not seeker.player.bot and tag not in seeker.declined
        if not (viewer and (theirs := seeker.player.profile))
        or (viewer != theirs and (viewer, theirs) not in blocks)
    }
    return Counter(game for game, _ in people)


def _make_offers(pool: Pool, people: Sequence[Seeker], offers: dict[str, Seeker]) -> None:
    free = [each for each in people if each.status == "free"]
    busy = [each for each in people if each.status == "busy"]
    asked: Counter[str] = Counter()
    # An offer that stands is kept, unless it is of somebody busy and somebody free has come.
    for seeker in sorted(people[len(free) :], key=lambda each: each.offered is None):
        for others in (free, busy):
            standing = [other for other in others if other.tag == seeker.offered]
            choices = (
                other
                for other in (*standing, *others)
                if other is not seeker and asked[other.id] < ASKED_AT_ONCE
                if not declined(seeker, other) and pool.distance(seeker, other)
            )
            if choice := next(choices, None):
                offers[seeker.id] = choice
                asked[choice.id] += 1
                break


def _give_reasons(pool: Pool, people: Sequence[Seeker], plan: Plan) -> None:
    by_profile = {each.player.profile: each for each in people if each.player.profile}
    for seeker in people:
        last = by_profile.get(seeker.last_opponent or "")
        if last and pool.keeps_apart(seeker, last):
            plan.reasons[seeker.id] = plan.reasons[last.id] = "repeat"
    for seeker in sorted(people, key=lambda each: each.status == "busy"):
        if other := plan.offers.get(seeker.id):
            plan.reasons[other.id] = "asked" if seeker.status == "busy" else "finishing"
