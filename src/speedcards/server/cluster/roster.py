"""This server's heartbeat: it lists itself and its tables, and learns who else is alive."""

import asyncio
import contextlib
import logging
from typing import NamedTuple

import msgspec
from sqlalchemy import Connection

from speedcards.core.sentences import Sentence
from speedcards.protocol.notices import Error
from speedcards.server.clock import now_ms
from speedcards.server.cluster.lease import Lease
from speedcards.server.codes import TableKeys, new_keys
from speedcards.server.freezes import Moment
from speedcards.server.lobby import Lobby
from speedcards.server.room import Room
from speedcards.server.site.live import LiveList
from speedcards.server.site.storage import Lane
from speedcards.store import Database, StoreError, cluster
from speedcards.store.cluster import FRESH_MS, Server

_BEAT_S = 1
_STOCK = 128
"""Codes are registered ahead, so that a table can open without waiting for the database."""
_RESTOCK_WAIT_S = 1

_GIVEN_UP = Error.of(
    "closed",
    Sentence(
        "server_froze",
        "The server stopped answering for too long, so this table has closed. "
        "A game that was not over counts for nobody.",
    )(),
)

_log = logging.getLogger(__name__)


class _Report(NamedTuple):
    me: Server
    live: str | None
    wanted: list[TableKeys]
    released: set[str]
    may_bury: bool
    lease: Lease
    sent: Moment


class _Reply(NamedTuple):
    known: bool
    steady: bool
    """Whether our last heartbeat was recent, by the database's clock."""
    granted: set[str]
    servers: list[Server]


class Roster:
    def __init__(self, me: Server, database: Database, lobby: Lobby, live: LiveList) -> None:
        self.me = me
        self.others: dict[str, Server] = {}
        """As last heard. It goes on serving while the database is away."""
        self.lease = Lease(me.id)
        self._database = database
        self._lobby = lobby
        self._live = live
        self._lane = Lane("heartbeat", max_waiting=2)
        self._stock: list[TableKeys] = []
        self._unlisted: set[TableKeys] = set()
        self._released: set[str] = set()
        self._published_live: str | None = None
        self._in_touch_since_ms: float | None = None
        self._hurry = asyncio.Event()
        self._beaten = asyncio.Event()
        lobby.next_keys = self._next_keys
        lobby.on_room_closed.append(self._unlist)
        # A closed table keeps its code for as long as this server can say what became of it.
        lobby.closed_tables.on_forgotten.append(self._released.add)

    async def run(self) -> None:
        while True:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_BEAT_S):
                    await self._hurry.wait()
            await self.beat()

    async def beat(self) -> None:
        self._hurry.clear()
        report = self._report()
        try:
            reply = await self._lane.run(self._database.write, _file, report)
        except StoreError as error:
            if self._in_touch_since_ms is not None:
                _log.warning("cannot reach the other servers", extra={"cause": str(error)})
            self._in_touch_since_ms = self._published_live = None
        else:
            self._note(report, reply)
        self._beaten.set()
        self._beaten.clear()

    async def wait_for_stock(self) -> None:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_RESTOCK_WAIT_S):
                while not self._stock and self._in_touch_since_ms is not None:
                    await self._beaten.wait()

    def close_tables(self) -> None:
        """Their players have been told that they are gone."""
        for listener in self._lobby.on_taken_for_dead:
            listener()
        rooms = list(self._lobby.rooms.values())
        if rooms:
            _log.warning("closing tables: silent for too long", extra={"tables": len(rooms)})
        for room in rooms:
            room.close(_GIVEN_UP)

    async def sign_off(self) -> None:
        with contextlib.suppress(StoreError):  # then the others notice the silence
            await self._lane.run(self._database.write, cluster.forget, [self.me.id])
        await self._lane.close()

    def _next_keys(self) -> TableKeys:
        if len(self._stock) <= _STOCK // 2 and self._in_touch_since_ms is not None:
            self._hurry.set()
        if self._stock:
            return self._stock.pop()
        keys = new_keys()
        self._unlisted.add(keys)
        return keys

    def _unlist(self, room: Room) -> None:
        self._unlisted.discard(TableKeys(room.code, room.watch_key))

    def _report(self) -> _Report:
        live = msgspec.json.encode(self._live.best()).decode()
        short = _STOCK - len(self._stock) if len(self._stock) <= _STOCK // 2 else 0
        # After an outage everyone looks dead. The others get their time to come back.
        since_ms = self._in_touch_since_ms
        return _Report(
            self.me._replace(dealing=self._lobby.dealing),
            None if live == self._published_live else live,
            [*self._unlisted, *(new_keys() for _ in range(short))],
            set(self._released),
            may_bury=since_ms is not None and now_ms() - since_ms > cluster.DEAD_AFTER_MS,
            lease=self.lease,
            sent=Moment.now(),
        )

    def _note(self, report: _Report, reply: _Reply) -> None:
        known, steady, granted, servers = reply
        if self._in_touch_since_ms is None or not steady:
            self._in_touch_since_ms = now_ms()
        if self.lease.lost:
            self.close_tables()
            self.lease, known = Lease(self.me.id), False
        self.lease.renewed = report.sent
        self.others = {server.id: server for server in servers if server.id != self.me.id}
        self._published_live = report.live or self._published_live
        if not known:
            self._stock, self._published_live = [], None
            rooms = self._lobby.rooms.values()
            self._unlisted.update(TableKeys(room.code, room.watch_key) for room in rooms)
            self._hurry.set()
        fresh = set(report.wanted) - self._unlisted
        self._stock += (k for k in fresh if k.code in granted and k.code not in self._released)
        self._unlisted.difference_update(report.wanted)
        self._released -= report.released


def _file(connection: Connection, report: _Report) -> _Reply:
    servers = cluster.known_servers(connection)
    # Judged here and not beforehand, as it may be the database that has just woken from a freeze.
    steady = any(each.id == report.me.id and each.silent_ms < FRESH_MS for each in servers)
    known = cluster.beat(connection, report.me, report.live)
    if not known and report.lease.renewed:
        report.lease.lost = True
    cluster.release(connection, report.me.id, report.released)
    granted = cluster.register(connection, report.me.id, report.wanted)
    if report.may_bury and steady and any(s.silent_ms > cluster.DEAD_AFTER_MS for s in servers):
        dead = cluster.bury_the_silent(connection)
        servers = [server for server in servers if server.id not in dead]
    return _Reply(known, steady, granted, servers)
