"""`/ws`: from the handshake, through the first message, to a seat or the gallery."""

import asyncio
import dataclasses
import logging
from collections.abc import Callable

from aiohttp import WSMsgType, web

from speedcards.protocol.codec import (
    MAX_MESSAGE_BYTES,
    Rejected,
    decode_first_message,
    decode_request,
)
from speedcards.protocol.names import clean_name
from speedcards.protocol.notices import Invite, Moved
from speedcards.protocol.requests import FirstMessage, Join, Open, Seek, Watch
from speedcards.server.addresses import (
    client_address,
    is_local_only,
    is_same_origin,
    shareable_origin,
)
from speedcards.server.clock import now_ms
from speedcards.server.codes import normal_code
from speedcards.server.config import Config
from speedcards.server.connection import CLOSE_WAIT_S, Connection
from speedcards.server.limits import AddressLedger
from speedcards.server.lobby import Lobby
from speedcards.server.room import Room
from speedcards.server.site.site import Site
from speedcards.server.site.visitors import as_player
from speedcards.store import Unavailable
from speedcards.store.profiles import Profile
from speedcards.table import Player

_log = logging.getLogger(__name__)

# Up to here an oversized message is read, so that its sender can be told the limit.
_MAX_READ_BYTES = 8 * MAX_MESSAGE_BYTES


class Sockets:
    def __init__(self, config: Config, lobby: Lobby, site: Site) -> None:
        self.ledger = AddressLedger(config.limits)
        self.connections: set[Connection] = set()
        self._config = config
        self._lobby = lobby
        self._site = site

    async def handle(self, request: web.Request) -> web.WebSocketResponse:
        if not is_same_origin(request, self._config):
            raise web.HTTPForbidden(text="This socket is only for the site's own pages.")
        socket = web.WebSocketResponse(
            autoping=False, compress=False, max_msg_size=_MAX_READ_BYTES, timeout=CLOSE_WAIT_S
        )
        await socket.prepare(request)
        if request.transport is None:
            return socket
        address = client_address(request, self._config)
        connection = Connection(socket, request.transport, address, self._config.limits, now_ms())
        self.connections.add(connection)
        try:
            self.ledger.connect(address, now_ms())
            try:
                await self._serve(request, connection)
            finally:
                self.ledger.disconnect(address)
        except Rejected as rejection:
            self._lobby.metrics.rejections.labels(rejection.error.code).inc()
            _log.debug("connection rejected", extra={"code": rejection.error.code})
            connection.close(rejection.error)
        finally:
            self.connections.discard(connection)
            await connection.wait_closed()
        return socket

    async def _serve(self, request: web.Request, connection: Connection) -> None:
        hello = await self._first_message(connection)
        if hello is None or await self._sent_elsewhere(hello, connection):
            return
        if isinstance(hello, Watch):
            await self._watch(request, hello, connection)
            return
        if isinstance(hello, Seek):
            await self._seek(hello, await self._site.visitors.admit(request), connection)
            return
        room, seat = await self._find_seat(request, hello, connection)
        try:
            room.attach(seat, connection, self._invite(request, room))
            self._site.saver.remind(room, seat)
            await listen(
                connection,
                lambda text, at_ms: room.receive(seat, decode_request(text), at_ms),
                lambda token: room.pong(seat, token),
            )
        finally:
            room.detach(seat, connection)

    async def _first_message(self, connection: Connection) -> FirstMessage | None:
        try:
            async with asyncio.timeout(self._config.limits.first_message_s):
                text = await listen(connection)
        except TimeoutError:
            raise Rejected("limit", "No first message arrived in time.") from None
        return None if text is None else decode_first_message(text)

    async def _sent_elsewhere(self, hello: FirstMessage, connection: Connection) -> bool:
        if isinstance(hello, Join) and hello.secret is None:
            self.ledger.check_may_guess(connection.address, now_ms())
        try:
            url = await self._site.other_server_for(hello)
        except Unavailable:
            return True  # a socket that closes without an error is tried again
        if url:
            connection.send(Moved(url))
        return url is not None

    async def _find_seat(
        self, request: web.Request, hello: Open | Join, connection: Connection
    ) -> tuple[Room, int]:
        if isinstance(hello, Join) and hello.secret is not None:
            room = self._lobby.rooms.get(normal_code(hello.table))
            return _return_to_seat(hello, hello.secret, room)
        profile = await self._site.visitors.admit(request)
        if isinstance(hello, Join):
            return self._join(hello, profile, connection)
        await self._site.peers.prepare_to_open()
        return self._open(hello, profile, connection)

    def _open(
        self, hello: Open, profile: Profile | None, connection: Connection
    ) -> tuple[Room, int]:
        layout = hello.setup.position
        room = self._lobby.open_room(
            hello.setup.to_setup(),
            connection.address,
            dealer=(lambda _: layout.to_position()) if layout else None,
        )
        seat = room.sit(_player(hello, profile, room), hello.assists)
        if hello.setup.opponent == "shared":
            room.sit(Player("Player 2", "Player 2"), hello.assists)
        return room, seat

    def _join(
        self, hello: Join, profile: Profile | None, connection: Connection
    ) -> tuple[Room, int]:
        room = self._lobby.rooms.get(normal_code(hello.table))
        self.ledger.check_may_guess(connection.address, now_ms())
        try:
            if room is None:
                raise Rejected("no_table", "No table has that code. Check it and try again.")
            if any(seat.left for seat in room.table.seats):
                raise Rejected("closed", "This table has closed.")
            return room, room.sit(_player(hello, profile, room), hello.assists)
        except Rejected:
            self.ledger.guessed_wrong(connection.address, now_ms())
            raise

    async def _seek(self, hello: Seek, profile: Profile | None, connection: Connection) -> None:
        search = self._site.quick_match.enter(hello, profile, connection)
        try:
            await listen(connection, search.receive, search.pong)
        finally:
            self._site.quick_match.leave(search)

    async def _watch(self, request: web.Request, hello: Watch, connection: Connection) -> None:
        await self._site.check_may_watch(request, hello.key)
        room = self._lobby.rooms_by_watch_key.get(hello.key)
        if room is None:
            raise Rejected("no_table", "This table has closed.")
        if room.watcher_count >= self._config.limits.watchers_per_table:
            raise Rejected("limit", "This table has as many watchers as it can take.")
        room.watch(connection)
        try:
            if await listen(connection) is not None:
                raise Rejected("bad_message", "A watcher cannot act.")
        finally:
            room.unwatch(connection)

    def _invite(self, request: web.Request, room: Room) -> Invite:
        origin = shareable_origin(request, self._config)
        return Invite(
            f"{origin}/t/{room.code}",
            f"{origin}/w/{room.watch_key}",
            f"/t/{room.code}/qr.svg",
            is_local_only(self._config),
        )


async def listen(
    connection: Connection,
    on_text: Callable[[str, float], None] | None = None,
    on_pong: Callable[[int], None] | None = None,
) -> str | None:
    """Read until the socket closes or, without `on_text`, until the first text, and return that."""
    socket, allowance = connection.socket, connection.allowance
    while True:
        kind, data, _ = await socket.receive()
        if not connection.open:
            return None
        at_ms = connection.heard_ms = now_ms()
        if not allowance.take(at_ms):
            raise Rejected("limit", "Too many messages, too quickly.")
        if kind is WSMsgType.TEXT:
            if on_text is None:
                return str(data)
            on_text(data, at_ms)
        elif kind is WSMsgType.PONG:
            if on_pong:
                on_pong(int.from_bytes(data))
        elif kind is WSMsgType.PING:
            connection.pong(data)
        elif kind is WSMsgType.BINARY:
            raise Rejected("bad_message", "Messages are JSON text, not binary.")
        else:
            return None


def _return_to_seat(hello: Join, secret: str, room: Room | None) -> tuple[Room, int]:
    # One answer for a wrong secret and for a missing table, so this is no way to find tables.
    # That lets it skip the limit on guesses, which must never keep a player from their seat.
    seat = room.seat_with(secret) if room else None
    if room is None or seat is None:
        raise Rejected("no_table", "This table has closed, or the server has restarted.")
    sitting = room.table.seats[seat]
    sitting.assists = hello.assists
    if hello.name is not None:
        name = clean_name(hello.name) or sitting.player.public_name
        if name != sitting.player.name:
            room.replace_player(seat, dataclasses.replace(sitting.player, name=name))
    return room, seat


def _player(hello: Open | Join, profile: Profile | None, room: Room) -> Player:
    guest_name = f"Player {len(room.table.seats) + 1}"
    return as_player(
        profile, room.table.setup.game, guest_name, typed=hello.name or "", bot=hello.bot
    )
