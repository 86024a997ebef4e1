"""A party's sockets, written to a few at a time so that no play waits for a hundred of them."""

import asyncio
from collections import deque
from collections.abc import Iterable

from msgspec.structs import replace

from speedcards.party import SCREENS
from speedcards.protocol.codec import Rejected
from speedcards.protocol.notices import Error, Moved, Pings
from speedcards.protocol.party import Entered, PartyNotice
from speedcards.protocol.setup import Setup
from speedcards.protocol.understanding import check_understood
from speedcards.server.clock import now_ms
from speedcards.server.connection import Connection, ping_frame, text_frame
from speedcards.table import Pace

_WRITES_AT_A_TIME = 4
_BREATH_S = 0.001
_HEARTBEAT = ping_frame(0) + text_frame(Pings((), True))


class Audience:
    def __init__(self, pace: Pace) -> None:
        self.members: dict[int, Connection] = {}
        self.screens: set[Connection] = set()
        self._welcomes: dict[int, Entered] = {}
        self._pace = pace
        self._queue: deque[tuple[Connection, bytes | Error]] = deque()
        """One for all, so that each socket gets its messages in order."""
        self._loop = asyncio.get_running_loop()
        self._writing: asyncio.Handle | None = None
        self._beating = self._loop.call_later(pace.ping_every_ms / 1000, self._beat)

    @property
    def everybody(self) -> list[Connection]:
        return [*self.members.values(), *self.screens]

    def admit(self, connection: Connection, welcome: Entered, *, is_host: bool) -> None:
        """Only the host has the big screen's link, or a guest could watch after being removed."""
        self.members[welcome.member], self._welcomes[welcome.member] = connection, welcome
        guests = replace(welcome, invite=replace(welcome.invite, watch_url=""))
        connection.send(welcome if is_host else guests)

    def welcome_as_host(self, member: int) -> None:
        if welcome := self._welcomes.get(member):
            self.tell([member], welcome)

    def forget(self, member: int) -> Connection | None:
        self._welcomes.pop(member, None)
        return self.members.pop(member, None)

    def keep_those_who_understand(self, setup: Setup) -> None:
        for connection in self.everybody:
            try:
                if connection.hello:
                    check_understood(connection.hello, setup)
            except Rejected as rejection:
                connection.close(rejection.error)

    def tell(self, addresses: Iterable[int], notice: PartyNotice) -> None:
        frame = text_frame(notice)
        for address in addresses:
            if address == SCREENS:
                self._post(self.screens, frame)
            elif connection := self.members.get(address):
                self._post([connection], frame)

    def dismiss(self, member: int, error: Error) -> None:
        if connection := self.forget(member):
            self._post([connection], error)

    def close(self, last_word: Error | Moved | None) -> None:
        """With no error, clients connect again."""
        self._beating.cancel()
        self._write(len(self._queue))
        for connection in self.everybody:
            if last_word:
                connection.send(last_word)
            connection.close()
        self.members.clear()
        self.screens.clear()

    def _post(self, connections: Iterable[Connection], item: bytes | Error) -> None:
        self._queue.extend((connection, item) for connection in connections)
        if self._queue and not self._writing:
            self._writing = self._loop.call_soon(self._write_some)

    def _write_some(self) -> None:
        self._write(_WRITES_AT_A_TIME)
        self._writing = self._loop.call_later(_BREATH_S, self._write_some) if self._queue else None

    def _write(self, most: int) -> None:
        for _ in range(min(most, len(self._queue))):
            connection, item = self._queue.popleft()
            if isinstance(item, bytes):
                connection.write(item)
            else:
                connection.close(item)

    def _beat(self) -> None:
        self._beating = self._loop.call_later(self._pace.ping_every_ms / 1000, self._beat)
        for connection in self.everybody:
            if now_ms() - connection.heard_ms > self._pace.silent_link_ms:
                connection.abort()
        self._post(self.everybody, _HEARTBEAT)
