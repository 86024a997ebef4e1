"""What a server asks of the others on its site, answered here for a server that is alone."""

import secrets
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from sqlalchemy import Connection

from speedcards.protocol.site import Matched
from speedcards.server.clock import now_ms
from speedcards.server.site.live import Listed
from speedcards.server.site.nearness import Coming, Lingering
from speedcards.server.site.offers import Plan, plan_round
from speedcards.server.site.pairing import Seeker, longest_waiting, profiles_of
from speedcards.server.site.storage import Storage
from speedcards.store.blocking import blocks_among

Doubt: TypeAlias = Callable[[Connection], None]


class Pairings(NamedTuple):
    plan: Plan
    """Its pairs are for this server to seat. One of a pair may be waiting at another."""
    placed: dict[str, Matched]
    """Our seekers whom another server has seated."""
    elsewhere: list[Seeker]


class Elsewhere(NamedTuple):
    tables: list[Listed]
    seekers: list[Seeker]


class Peers:
    def __init__(self, storage: Storage) -> None:
        self.on_placed: Callable[[], None] = lambda: None
        """Called when another server has seated one of our seekers."""
        self.server_id = secrets.token_hex(6)
        self._storage = storage
        self._lingering = Lingering()

    async def start(self, port: int) -> None:
        pass

    async def stop(self) -> None:
        pass

    def woke(self, frozen_ms: float) -> None:
        """The server is running again after a freeze."""

    def doubt(self) -> Doubt | None:
        """If the others may have given up on this server, a query that raises if they have."""
        return None

    async def prepare_to_open(self) -> None:
        """Wait until the next table that opens here can be found from any server."""

    async def locate_table(self, code_or_watch_key: str) -> str | None:
        """The socket URL of the other server that has this table."""
        return None

    async def locate_seat(self, secret: str) -> str | None:
        """The socket URL of the other server that gave out this secret."""
        return None

    def unless_ours(self, url: str | None) -> str | None:
        """The same socket URL, if it is another server's."""
        return None

    def stand_in(self) -> str | None:
        """The socket URL of another server that is dealing."""
        return None

    async def elsewhere(self) -> Elsewhere:
        return Elsewhere([], [])

    async def pair(self, ours: Sequence[Seeker], coming: set[Coming]) -> Pairings:
        plan, coming = Plan([], {}, {}), self._lingering.including(coming, now_ms())
        if len(ours) > 1:
            first = longest_waiting(ours)
            # Read afresh each round: a block holds from the moment that it is made.
            blocks = await self._storage.read(blocks_among, profiles_of(first))
            plan = await self._storage.reading.run(plan_round, first, blocks, coming)
        return Pairings(plan, {}, [])

    async def send_matched(self, seeker_id: str, matched: Matched) -> None:
        """Pass the news to a seeker who is waiting at another server."""
