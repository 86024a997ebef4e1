"""A server's life: listening, and stopping gently or at once."""

import asyncio
import contextlib
import dataclasses
import errno
import logging
import signal
import sys
from collections.abc import Callable, Coroutine
from typing import TypeVar

from aiohttp import web

from speedcards.server.app import LOBBY, PARTIES, SITE, create_app
from speedcards.server.clock import now_ms
from speedcards.server.config import Config
from speedcards.server.connection import CLOSE_WAIT_S
from speedcards.server.door.hall import Hall
from speedcards.server.freezes import FreezeWatch
from speedcards.server.garbage import collect_in_small_steps
from speedcards.server.lobby import STOPPING, Lobby
from speedcards.server.room import Room
from speedcards.server.stopping import exit_timer

_T = TypeVar("_T")
_log = logging.getLogger(__name__)

_DRAIN_POLL_S = 0.1
_RESULT_SHOWN_MS = 2000
"""How long a table outlives its last game, so that its players hear that it was saved."""
_TIDY_UP_S = 5
"""After the last attempt to save."""


class CannotListen(Exception):
    """Its text is a sentence for the host."""


class Server:
    def __init__(self, config: Config) -> None:
        config = dataclasses.replace(config, limits=config.limits.within(_file_limit()))
        self.config = config
        self.app = create_app(config)
        self.port = config.port
        self._hall = Hall(config, self.lobby.metrics.shortages)
        self._runner = web.AppRunner(self.app, shutdown_timeout=CLOSE_WAIT_S)

    @property
    def lobby(self) -> Lobby:
        return self.app[LOBBY]

    async def start(self) -> None:
        host, port = self.config.host, self.config.port
        await self._runner.setup()
        assert self._runner.server
        try:
            self.port = await self._hall.open(self._runner.server)
        except (OSError, UnicodeError) as error:
            await self._runner.cleanup()
            raise CannotListen(_explain(error, host, port)) from error
        await self.app[SITE].start(self.port)

    async def drain(self) -> None:
        """Deal no more, and wait for running games, up to the deadline."""
        self.lobby.stop_dealing()
        within_ms = self.config.drain_s * 1000
        parties_ms = min(within_ms, self.config.site_pace.hand_over_ms)
        await asyncio.gather(
            self.app[PARTIES].hand_over(parties_ms), self._finish_games(now_ms() + within_ms)
        )

    async def _finish_games(self, deadline_ms: float) -> None:
        playing_ms: dict[Room, float] = {}
        while self.lobby.rooms and now_ms() < deadline_ms:
            for room in list(self.lobby.rooms.values()):
                # Nobody is waiting to finish a tutorial's game, or a bot's that they have left.
                table = room.table
                awaited = table.terms.remote or any(room.connections)
                if table.in_game and awaited and not table.terms.lesson:
                    playing_ms[room] = now_ms()
                elif room not in playing_ms or now_ms() - playing_ms[room] > _RESULT_SHOWN_MS:
                    room.close(STOPPING)
            await asyncio.sleep(_DRAIN_POLL_S)
        saver = self.app[SITE].saver
        await saver.flush(min(deadline_ms - now_ms(), self.config.site_pace.last_save_ms))
        if saver.unsaved and now_ms() < deadline_ms:
            facts = {"games": saver.unsaved, "seconds": round((deadline_ms - now_ms()) / 1000)}
            _log.warning("waiting for the database to save games. Ctrl+C gives up", extra=facts)
            await saver.flush(deadline_ms - now_ms())

    def woke(self, frozen_ms: float) -> None:
        _log.info("running again after a freeze", extra={"seconds": round(frozen_ms / 1000)})
        self.app[SITE].peers.woke(frozen_ms)
        for room in self.lobby.rooms.values():
            room.excuse_absences()

    async def stop(self) -> None:
        await self._hall.close()
        await self._runner.cleanup()


def serve(config: Config, on_ready: Callable[[int], None]) -> None:
    """Serve until SIGTERM, which lets games finish, or Ctrl+C, which does not."""
    _allow_many_sockets()
    # The longest that a thread which is saving a game can keep a play waiting.
    sys.setswitchinterval(0.0005)
    with contextlib.suppress(KeyboardInterrupt):
        run_on_fastest_loop(_serve(config, on_ready))


def run_on_fastest_loop(main: Coroutine[object, object, _T]) -> _T:
    if sys.platform == "win32":
        return asyncio.run(main)
    else:  # noqa: RET505 - the type checker needs the `else` to skip this branch on Windows
        import uvloop

        return uvloop.run(main)


async def _serve(config: Config, on_ready: Callable[[int], None]) -> None:
    terminated = asyncio.Event()
    if sys.platform != "win32":
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, terminated.set)
    server = Server(config)
    await server.start()
    collector = asyncio.create_task(collect_in_small_steps())
    freezes = FreezeWatch(server.woke)
    try:
        on_ready(server.port)
        _log.info("listening", extra={"host": config.host, "port": server.port})
        await terminated.wait()
        _log.info("draining", extra={"tables": len(server.lobby.rooms)})
        await server.drain()
    finally:
        collector.cancel()
        last_resort = exit_timer(config.site_pace.last_save_ms / 1000 + _TIDY_UP_S)
        if server.app[SITE].storage.database.shared:
            last_resort.start()
        await server.stop()
        last_resort.cancel()
        freezes.stop()
        _log.info("stopped")


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with contextlib.suppress(ValueError, OSError):
            wanted = 65536 if hard == resource.RLIM_INFINITY else min(hard, 65536)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def _file_limit() -> int:
    if sys.platform != "win32":
        import resource

        soft, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
        if soft != resource.RLIM_INFINITY:
            return soft
    return sys.maxsize


def _explain(error: OSError | UnicodeError, host: str, port: int) -> str:
    code = error.errno if isinstance(error, OSError) else None
    if code == errno.EADDRINUSE:
        other = port + 1 if port < 65535 else port - 1
        return (
            f"port {port} is in use, perhaps by another speedcards. "
            f"Stop that, or choose another port: --port {other}"
        )
    if code == errno.EACCES:
        return f"this user may not listen on port {port}. Choose one above 1023 with --port"
    return f"cannot listen on {host!r}: it is not an address of this machine"
