"""This server's parties in the database: saved in the background, and taken up from others."""

import asyncio
import contextlib
import logging
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from sqlalchemy import Connection

from speedcards.server.codes import new_party_code
from speedcards.server.site import timing
from speedcards.server.site.peers import Peers
from speedcards.server.site.storage import Lane, Storage
from speedcards.store import StoreError, Unavailable, parties
from speedcards.store.parties import Label, PartyKeys, Stored

KEPT_HOURS = 24
"""After its last change. It is longer than any party lasts."""

_GATHER_S = 0.25
_RETRY_S = 1
_LISTING_WAIT_S = 2
_FIRST_SWEEP_S = 60
_SWEEP_EVERY_S = 3600

_Then: TypeAlias = Literal["keep", "let_go", "remove"]

_log = logging.getLogger(__name__)


@dataclass(slots=True, eq=False)
class Hold:
    """This server's right to one party."""

    keys: PartyKeys
    tenure: int = 0
    listed: bool = False
    """Whether it has a row yet."""
    on_lost: Callable[[], None] = lambda: None


class TakenUp(NamedTuple):
    hold: Hold
    state: bytes


class _Write(NamedTuple):
    state: bytes
    then: _Then


class Custody:
    def __init__(self, storage: Storage, peers: Peers) -> None:
        self._storage = storage
        self._peers = peers
        self._lane = Lane("parties")
        self._unwritten: dict[Hold, _Write] = {}
        """Only a party's latest state waits."""
        self._work = asyncio.Event()
        self._idle = asyncio.Event()
        self._idle.set()

    @property
    def unsaved(self) -> int:
        return len(self._unwritten)

    async def begin(self) -> Hold:
        """Keys that no other party has. If the database is away, they very probably are."""
        while True:
            keys = PartyKeys(secrets.token_hex(8), new_party_code(), secrets.token_urlsafe(12))
            adding = self._storage.write(
                parties.add, keys, self._peers.server_id, b"", timing.epoch_ms()
            )
            try:
                if await asyncio.wait_for(adding, _LISTING_WAIT_S):
                    return Hold(keys, listed=True)
            except (StoreError, TimeoutError):
                return Hold(keys)

    async def find(self, label: Label, value: str) -> Stored | None:
        return await self._storage.read(parties.find, label, value)

    async def take_up(self, found: Stored) -> TakenUp | None:
        """None if another server was first."""
        if any(hold.keys == found.keys for hold in self._unwritten):
            raise Unavailable("its last state is still being written")
        state = await self._storage.write(parties.take_up, found, self._peers.server_id)
        hold = Hold(found.keys, found.tenure + 1, listed=True)
        return None if state is None else TakenUp(hold, state)

    def write(self, hold: Hold, state: bytes, then: _Then = "keep") -> None:
        self._unwritten[hold] = _Write(state, then)
        self._idle.clear()
        self._work.set()

    async def flush(self, within_ms: float) -> None:
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self._idle.wait(), within_ms / 1000)

    async def run(self) -> None:
        failing = False
        while await self._work.wait():
            batch = dict(self._unwritten)
            try:
                held = await self._lane.run(self._storage.database.write, self._file, batch)
            except StoreError as error:
                if not failing:
                    _log.warning("cannot save parties, and will retry", extra={"cause": str(error)})
                failing = True
                await asyncio.sleep(_RETRY_S)
            else:
                failing = False
                self._settle(batch, held)
                await asyncio.sleep(_GATHER_S)

    async def sweep(self) -> None:
        """Remove the parties that nobody came back to, until cancelled."""
        await asyncio.sleep(_FIRST_SWEEP_S)
        while True:
            before_ms = timing.epoch_ms() - KEPT_HOURS * 3_600_000
            with contextlib.suppress(StoreError):
                await self._storage.write(parties.remove_saved_before, before_ms)
            await asyncio.sleep(_SWEEP_EVERY_S)

    async def close(self) -> None:
        await self._lane.close()

    def _file(self, connection: Connection, batch: dict[Hold, _Write]) -> set[Hold]:
        """Returns those that are still this server's."""
        held, at_ms = set(), timing.epoch_ms()
        for hold, (state, then) in batch.items():
            party_id, tenure = hold.keys.id, hold.tenure
            if not hold.listed:
                parties.add(connection, hold.keys, self._peers.server_id, state, at_ms)
            if parties.save(connection, party_id, tenure, state, at_ms):
                held.add(hold)
            if then == "let_go":
                parties.let_go(connection, party_id, tenure)
            elif then == "remove":
                parties.remove(connection, party_id, tenure)
        return held

    def _settle(self, batch: dict[Hold, _Write], held: set[Hold]) -> None:
        for hold, write in batch.items():
            if self._unwritten[hold] is write:
                del self._unwritten[hold]
            if hold in held:
                hold.listed = True
            elif hold.listed:  # or else its code was in use, and it can live only in memory
                hold.on_lost()
        if not self._unwritten:
            self._work.clear()
            self._idle.set()
