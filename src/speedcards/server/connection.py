"""One client's socket, written to without ever waiting for it.

aiohttp's `send_str` waits when the peer reads slowly, which would let one player hold up the
other. So frames, which a server neither masks nor (here) compresses, go straight to the
transport, and a peer that lets too many pile up is cut off.
"""

import asyncio
import contextlib
import socket

from aiohttp import web

from speedcards.protocol.codec import encode
from speedcards.protocol.notices import Error, Notice
from speedcards.protocol.party import PartyNotice
from speedcards.protocol.requests import Hello
from speedcards.server.limits import Limits, TokenBucket
from speedcards.server.pacing import Pacer

CLOSE_WAIT_S = 2

_TEXT = 0x81
_PING = 0x89
_PONG = 0x8A
_SHORT_HEADERS = [bytes((_TEXT, size)) for size in range(126)]
_MEDIUM_HEADER = bytes((_TEXT, 126))
_LONG_HEADER = bytes((_TEXT, 127))
_TOKEN_BYTES = 4


def text_frame(message: Notice | PartyNotice) -> bytes:
    payload = encode(message)
    size = len(payload)
    if size < 126:
        return _SHORT_HEADERS[size] + payload
    if size < 2**16:
        return _MEDIUM_HEADER + size.to_bytes(2) + payload
    return _LONG_HEADER + size.to_bytes(8) + payload


def ping_frame(token: int) -> bytes:
    return bytes((_PING, _TOKEN_BYTES)) + token.to_bytes(_TOKEN_BYTES)


class Connection:
    __slots__ = (
        "_closing",
        "_max_unsent",
        "_transport",
        "address",
        "allowance",
        "heard_ms",
        "hello",
        "open",
        "pacer",
        "socket",
    )

    def __init__(
        self,
        websocket: web.WebSocketResponse,
        transport: asyncio.Transport,
        address: str,
        limits: Limits,
        now_ms: float,
    ) -> None:
        self.socket = websocket
        self.address = address
        self.open = True
        self.allowance = TokenBucket(limits.messages_per_s, limits.message_burst, now_ms)
        self.pacer = Pacer(limits, now_ms)
        self.heard_ms = now_ms
        self.hello: Hello | None = None
        self._transport = transport
        self._max_unsent = limits.unsent_bytes
        self._closing: asyncio.Task[None] | None = None
        # Left alone, the kernel would keep megabytes more for a peer that has stopped reading.
        with contextlib.suppress(OSError):
            if tcp := transport.get_extra_info("socket"):
                tcp.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, limits.unsent_bytes // 2)

    def send(self, message: Notice | PartyNotice) -> None:
        self.write(text_frame(message))

    def pong(self, payload: bytes) -> None:
        self.write(bytes((_PONG, len(payload))) + payload)

    def write(self, frames: bytes) -> None:
        transport = self._transport
        if not self.open or transport.is_closing():
            return
        transport.write(frames)
        if transport.get_write_buffer_size() > self._max_unsent:
            self.abort()

    async def rest(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
        if self._transport.is_closing():
            self.abort()  # or what it sent ahead would be served long after it had gone

    def close(self, last_word: Error | None = None) -> None:
        if last_word:
            self.send(last_word)
        if self.open:
            self.open = False
            self._closing = asyncio.create_task(self._close_politely())

    def abort(self) -> None:
        self.open = False
        self._transport.abort()

    async def wait_closed(self) -> None:
        self.close()
        if self._closing:
            await self._closing
            self._closing = None

    async def _close_politely(self) -> None:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(CLOSE_WAIT_S):
                await self.socket.close()
        if not self._transport.is_closing() or self._transport.get_write_buffer_size():
            self._transport.abort()
