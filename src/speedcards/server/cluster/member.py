"""What a server asks of the others on its site, answered through PostgreSQL."""

import asyncio
import logging
import random
import threading
from collections.abc import Iterable, Sequence

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection

from speedcards.protocol.site import Matched
from speedcards.server.addresses import own_url
from speedcards.server.clock import now_ms
from speedcards.server.cluster.roster import Roster
from speedcards.server.config import Config
from speedcards.server.lobby import Lobby
from speedcards.server.site.live import Listed, LiveList
from speedcards.server.site.nearness import Coming
from speedcards.server.site.offers import plan_round
from speedcards.server.site.pairing import Seeker, longest_waiting, profiles_of
from speedcards.server.site.peers import Doubt, Elsewhere, Pairings, Peers
from speedcards.server.site.storage import Lane, Storage
from speedcards.store import StoreError, Unavailable, cluster
from speedcards.store.blocking import blocks_among

_log = logging.getLogger(__name__)


class Member(Peers):
    def __init__(self, config: Config, lobby: Lobby, storage: Storage, live: LiveList) -> None:
        super().__init__(storage)
        self._config = config
        self._database = storage.database
        me = cluster.Server(self.server_id, config.node_url or "", dealing=True)
        self._roster = Roster(me, self._database, lobby, live)
        self._matching = Lane("matching")
        self._listening = Lane("listening")
        self._stop_listening = threading.Event()
        self._tasks: list[asyncio.Task[None]] = []
        lobby.secret_prefix = f"{self.server_id}."

    async def start(self, port: int) -> None:
        roster, loop = self._roster, asyncio.get_running_loop()
        if not roster.me.url:
            direct = own_url(self._config.host, port).replace("http", "ws", 1)
            roster.me = roster.me._replace(url=f"{direct}/ws")
        await roster.beat()
        if not self._config.node_url and self.stand_in():
            _log.warning("browsers at the other servers cannot reach this one: set --node-url")
        listening = self._listening.run(
            cluster.listen,
            self._database,
            self.server_id,
            lambda: loop.call_soon_threadsafe(self.on_placed),
            self._stop_listening,
        )
        self._tasks = [asyncio.create_task(chore) for chore in (roster.run(), listening)]

    async def stop(self) -> None:
        self._stop_listening.set()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self._matching.close()
        await self._roster.sign_off()
        await self._listening.close()

    def woke(self, frozen_ms: float) -> None:
        # Without waiting to hear it from the database, or the tables would come back for a moment.
        roster, long = self._roster, frozen_ms > cluster.DEAD_AFTER_MS - cluster.FRESH_MS
        if long and roster.others and not roster.lease.certain:
            roster.close_tables()

    def doubt(self) -> Doubt | None:
        lease = self._roster.lease
        return None if lease.certain else lease.confirm

    async def prepare_to_open(self) -> None:
        await self._roster.wait_for_stock()

    async def locate_table(self, code_or_watch_key: str) -> str | None:
        return self.unless_ours(await self._storage.read(cluster.url_of_table, code_or_watch_key))

    async def locate_seat(self, secret: str) -> str | None:
        server_id, dot, _ = secret.partition(".")
        if not dot or server_id == self.server_id:
            return None
        server = self._roster.others.get(server_id)
        if server is None:  # it may have started within the last second
            servers = await self._storage.read(cluster.known_servers)
            server = next((each for each in servers if each.id == server_id), None)
        return self.unless_ours(server.url) if server else None

    def stand_in(self) -> str | None:
        urls = [
            server.url
            for server in self._roster.others.values()
            if server.dealing and server.silent_ms < cluster.FRESH_MS
            if self.unless_ours(server.url)
        ]
        return random.choice(urls) if urls else None

    async def elsewhere(self) -> Elsewhere:
        try:
            return await self._storage.read(self._look_around)
        except Unavailable:
            return await super().elsewhere()

    async def pair(self, ours: Sequence[Seeker], coming: set[Coming]) -> Pairings:
        first = longest_waiting(ours)
        try:
            return await self._matching.run(self._database.write, self._pair, first, coming)
        except StoreError as error:
            # Also when this server was taken for dead. Its next heartbeat puts that right.
            raise Unavailable(str(error)) from error

    async def send_matched(self, seeker_id: str, matched: Matched) -> None:
        message = msgspec.json.encode(matched).decode()
        await self._matching.run(self._database.write, cluster.leave_message, seeker_id, message)

    def unless_ours(self, url: str | None) -> str | None:
        """The process that had our URL before us is gone, and so are its tables."""
        return None if url == self._roster.me.url else url

    def _pair(self, connection: Connection, ours: list[Seeker], coming: set[Coming]) -> Pairings:
        written = {seeker.id: msgspec.json.encode(seeker).decode() for seeker in ours}
        cluster.publish_seekers(connection, self.server_id, written)
        rows = cluster.waiting(connection)
        free = longest_waiting(_seeker(row) for row in rows if row.free and not row.matched)
        blocks = blocks_among(connection, profiles_of(free)) if len(free) > 1 else set()
        if any(seeker.last_opponent for seeker in free):
            tables = self._tables_elsewhere(connection)
            coming = coming.union(*(table.coming for table in tables))
        plan = plan_round(free, blocks, self._lingering.including(coming, now_ms()))
        # A pair that is all another server's is left to it, so that tables spread as players do.
        pairs = [pair for pair in plan.pairs if any(s.id in written for s in pair)]
        cluster.take(connection, [seeker.id for pair in pairs for seeker in pair])
        placed = {
            row.id: msgspec.json.decode(row.matched, type=Matched)
            for row in rows
            if row.matched and row.id in written
        }
        return Pairings(plan._replace(pairs=pairs), placed, self._seekers_elsewhere(rows))

    def _look_around(self, connection: Connection) -> Elsewhere:
        seekers = self._seekers_elsewhere(cluster.waiting(connection))
        return Elsewhere(self._tables_elsewhere(connection), seekers)

    def _tables_elsewhere(self, connection: Connection) -> list[Listed]:
        return [
            table
            for listed in cluster.live_lists(connection, but=self.server_id)
            for table in msgspec.json.decode(listed, type=list[Listed])
        ]

    def _seekers_elsewhere(self, rows: Iterable[cluster.Waiting]) -> list[Seeker]:
        return [_seeker(row) for row in rows if row.server_id != self.server_id and row.free]


def _seeker(row: cluster.Waiting) -> Seeker:
    seeker = msgspec.json.decode(row.seeker, type=Seeker)
    return replace(seeker, waited_ms=seeker.waited_ms + row.age_ms)
