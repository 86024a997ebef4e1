"""Replays and their analysis, worked out in another process.

A thread would compete with the event loop for the interpreter, and so delay plays.
"""

import asyncio
import atexit
import gzip
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import partial
from typing import Any

import msgspec

from speedcards.core.errors import Malformed
from speedcards.core.replay import Replay
from speedcards.core.rules import State
from speedcards.games import KINDS
from speedcards.records import parse_record, replay
from speedcards.records.archive import Archive, is_archive

_SPARE_ACTIONS = 1000
"""Beyond what a table of the game allows."""
_MAX_FRAMES_BYTES = 32_000_000
"""A view may grow as a game goes on, so a limit on actions is not one on their frames."""
_MAX_WAITING = 100


class Busy(Exception):
    pass


class Reviewer:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._waiting = 0
        self._closed = False

    async def review(self, file: bytes, summary: object = None, number: int = 1) -> bytes:
        """The answer of the API, in gzip, for a record or for that game of a zip file.

        Raises `Malformed` if it is broken.
        """
        return await self._run(partial(_review, file, msgspec.json.encode(summary), number))

    async def list_games(self, archive: bytes) -> bytes:
        return await self._run(partial(_list_games, archive))

    async def _run(self, work: Callable[[], bytes]) -> bytes:
        if self._closed or self._waiting >= _MAX_WAITING:
            raise Busy
        if self._pool is None:
            self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _settle_in)
        pool, loop = self._pool, asyncio.get_running_loop()
        self._waiting += 1
        try:
            return await loop.run_in_executor(pool, work)
        except BrokenExecutor:
            if self._pool is pool:
                self._pool = None
            raise Busy from None
        finally:
            self._waiting -= 1

    async def close(self) -> None:
        self._closed = True
        if self._pool:
            await asyncio.to_thread(self._pool.shutdown, cancel_futures=True)


def _settle_in() -> None:
    # A terminal and systemd both signal every process of the server, which stops this one itself.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(10)
    atexit.register(os._exit, 0)  # it has nothing to tidy, and Ctrl+C is waiting for it
    threading.Thread(target=_exit_with_server, daemon=True).start()


def _exit_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


def _list_games(data: bytes) -> bytes:
    archive = Archive(data)
    games = [archive.entry(number) for number in archive.numbers]
    return gzip.compress(msgspec.json.encode({"games": games}), 6)


def _review(data: bytes, summary: bytes, number: int) -> bytes:
    record = Archive(data).record(number) if is_archive(data) else parse_record(data)
    most = record.kind.referee.begin.max_actions + _SPARE_ACTIONS
    if len(record.actions) > most:
        raise Malformed(f"the game has over {most:,} actions, the most that can be shown here")
    judged = replay(record)
    review = {
        "summary": msgspec.Raw(summary),
        "record": msgspec.Raw(record.to_json()),
        "result": judged.verdict(),
        "frames": list(_frames(judged)),
        "analysis": record.kind.coach.analyse(judged),
    }
    return gzip.compress(msgspec.json.encode(review), 6)


def _frames(judged: Replay[Any]) -> Iterator[msgspec.Raw]:
    yield msgspec.Raw(_frame(0, "ok", judged.start))
    size = 0
    for action, outcome, game in judged.steps:
        size += len(frame := _frame(action.t, outcome, game))
        if size > _MAX_FRAMES_BYTES:
            raise Malformed("the game is too long to be shown here")
        yield msgspec.Raw(frame)


def _frame(at_ms: int, outcome: str, game: State) -> bytes:
    revealed = KINDS[game.rules.name].listing.reveal(game)
    frame = {"t": at_ms, "outcome": outcome, "cards": game.view(None), **revealed}
    return msgspec.json.encode(frame)
