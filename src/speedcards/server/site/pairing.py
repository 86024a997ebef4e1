"""Who meets whom in quick match. No clock and no I/O."""

import hashlib
from collections.abc import Collection, Container, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from msgspec import Struct

from speedcards.protocol.requests import SeekStatus
from speedcards.protocol.setup import Assists
from speedcards.server.site.nearness import Coming
from speedcards.server.site.seeding import rating_of
from speedcards.table import Player

# Each gap is what is accepted at first. It doubles every so often.
_RATING_GAP, _RATING_DOUBLES_MS = 100, 2000
_PING_GAP_MS, _PING_DOUBLES_MS = 50, 3000
_ANY_GAP_AFTER_MS = 20_000

REPEAT_WAIT_MS = 30_000
"""How long two who have just played each other wait for somebody else, if anybody is near."""

_BUSY_WAIT_MS = 10_000
"""The same, if the only one near is busy, and may never answer."""

MAX_CONSIDERED = 200
"""The work is quadratic, so a round takes only those who have waited longest."""


class Seeker(Struct, frozen=True):
    id: str
    game: str
    player: Player
    assists: Assists
    meet_bots: bool
    ping_ms: float
    waited_ms: float
    last_opponent: str | None = None
    """The profile that they have just played in quick match."""
    status: SeekStatus = "free"
    tag: str = ""
    """What an offer calls them."""
    offered: str | None = None
    """The tag of whoever is on offer to them."""
    declined: tuple[str, ...] = ()


Pair: TypeAlias = tuple[Seeker, Seeker]
Blocks: TypeAlias = Container[tuple[str, str]]


@dataclass(frozen=True, slots=True)
class Pool:
    seekers: Sequence[Seeker]
    blocks: Blocks
    coming: Collection[Coming]

    def distance(self, one: Seeker, other: Seeker) -> tuple[bool, bool, float] | None:
        """Less is a better match. None if these two are not to meet, or not yet."""
        if not _may_meet(one, other, self.blocks):
            return None
        mixed = one.player.bot != other.player.bot
        rating_gap = 0 if mixed else abs(rating_of(one.player) - rating_of(other.player))
        ping_gap_ms = abs(one.ping_ms - other.ping_ms)
        waited_ms = max(one.waited_ms, other.waited_ms)
        if waited_ms < _ANY_GAP_AFTER_MS and (
            rating_gap > _RATING_GAP * 2 ** (waited_ms / _RATING_DOUBLES_MS)
            or ping_gap_ms > _PING_GAP_MS * 2 ** (waited_ms / _PING_DOUBLES_MS)
        ):
            return None
        if self.keeps_apart(one, other):
            return None
        return mixed, _is_repeat(one, other), rating_gap / _RATING_GAP + ping_gap_ms / _PING_GAP_MS

    def keeps_apart(self, one: Seeker, other: Seeker) -> bool:
        """Whether these two have just played each other, and another opponent is near."""
        waited_ms = max(one.waited_ms, other.waited_ms)
        if not _is_repeat(one, other) or waited_ms >= REPEAT_WAIT_MS:
            return False
        these = one.player.profile, other.player.profile
        if any(game == one.game and profile not in these for game, profile in self.coming):
            return True
        return any(
            _may_meet(one, third, self.blocks) or _may_meet(other, third, self.blocks)
            for third in self.seekers
            if third.player.profile not in these and not third.player.bot
            if third.status == "free" or (third.status == "busy" and waited_ms < _BUSY_WAIT_MS)
            if not (declined(one, third) or declined(other, third))
        )


def longest_waiting(seekers: Iterable[Seeker]) -> list[Seeker]:
    """Those who are free come first, so that no crowd of busy players can keep them waiting."""
    in_order = sorted(seekers, key=lambda seeker: (seeker.status != "free", -seeker.waited_ms))
    return in_order[:MAX_CONSIDERED]


def profiles_of(seekers: Iterable[Seeker]) -> set[str]:
    return {seeker.player.profile for seeker in seekers if seeker.player.profile}


def tag_of(profile_or_search_id: str) -> str:
    """It is the same after a reload and on every server, and does not give the profile away."""
    return hashlib.sha256(f"offer {profile_or_search_id}".encode()).hexdigest()[:12]


def pair_up(
    seekers: Iterable[Seeker], blocks: Blocks, coming: Collection[Coming] = ()
) -> list[Pair]:
    """Whoever has waited longest gets the closest opponent within their reach, and so on."""
    pool, pairs = Pool(longest_waiting(seekers), blocks, coming), []
    waiting = [seeker for seeker in pool.seekers if seeker.status == "free"]
    while waiting:
        first = waiting.pop(0)
        choices = [
            (distance, place)
            for place, other in enumerate(waiting)
            if (distance := pool.distance(first, other))
        ]
        if choices:
            pairs.append((first, waiting.pop(min(choices)[-1])))
    return pairs


def declined(one: Seeker, other: Seeker) -> bool:
    return one.tag in other.declined or other.tag in one.declined


def _is_repeat(one: Seeker, other: Seeker) -> bool:
    mine, theirs = one.player.profile, other.player.profile
    return bool(mine and theirs) and (one.last_opponent == theirs or other.last_opponent == mine)


def _may_meet(one: Seeker, other: Seeker, blocks: Blocks) -> bool:
    if one.game != other.game:
        return False
    if one.player.bot != other.player.bot and not (other if one.player.bot else one).meet_bots:
        return False
    mine, theirs = one.player.profile, other.player.profile
    return not (mine and theirs and (mine == theirs or (mine, theirs) in blocks))
