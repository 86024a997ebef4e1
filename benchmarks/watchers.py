"""What 200 watchers cost the two players: `python -m benchmarks.watchers`."""

import asyncio
import contextlib
import sys
import tempfile

import psutil

from benchmarks.crowd import Crowd, in_background, new_session
from benchmarks.server import observe
from speedcards.client import Client
from speedcards.server.running import run_on_fastest_loop
from tests.support.command import ServerProcess

WATCHERS = 200
SECONDS = 120


async def watch(url: str, key: str) -> None:
    """In a process of its own, so that the players' clients are not kept busy by it."""

    async def one() -> None:
        async with Client.watch(url, key, session=session) as client:
            async for _ in client:
                pass

    async with new_session() as session:
        print(f"{url}\nCtrl+C stops it.", flush=True)
        await asyncio.gather(*(one() for _ in range(WATCHERS)))


async def measure(watched: bool) -> None:
    with contextlib.ExitStack() as stack:
        data = stack.enter_context(tempfile.TemporaryDirectory())
        server = stack.enter_context(ServerProcess("serve", "--port", 0, "--data", data))
        async with new_session() as session:
            crowd = Crowd((server.url, server.url), session)
            async with in_background(crowd.run(1, 0)):
                await asyncio.sleep(2)
                if watched:
                    command = [sys.executable, "-m", "benchmarks.watchers", server.url]
                    stack.enter_context(ServerProcess(crowd.watch_keys[0], command=command))
                await asyncio.sleep(3)
                window = await observe(crowd, psutil.Process(server.process.pid), SECONDS)
    print(f"{WATCHERS if watched else 0:3} watchers: {window}", flush=True)


if __name__ == "__main__":
    if sys.argv[1:]:
        run_on_fastest_loop(watch(*sys.argv[1:]))
    else:
        for with_watchers in (False, True):
            run_on_fastest_loop(measure(with_watchers))
