"""The yardstick: bare aiohttp, one message in and two out. Its clients are here too."""

import asyncio
import contextlib
import random
from collections import defaultdict, deque
from time import perf_counter

import aiohttp
from aiohttp import web

from speedcards.server.running import run_on_fastest_loop

_PLAY = '{"type":"play","id":123,"card":"5H","pile":0}'


async def serve() -> None:
    pairs: dict[str, list[web.WebSocketResponse]] = defaultdict(list)

    async def relay(request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        pair = pairs[request.match_info["pair"]]
        pair.append(socket)
        async for message in socket:
            for each in pair:
                await each.send_str(message.data)
        return socket

    app = web.Application()
    app.router.add_get("/{pair}", relay)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0, backlog=1024).start()
    print(f"http://127.0.0.1:{runner.addresses[0][1]}\nCtrl+C stops it.", flush=True)
    await asyncio.Event().wait()


class RelayCrowd:
    """Pairs of sockets that send at random moments, at a set rate in all."""

    def __init__(self, url: str, session: aiohttp.ClientSession, plays_per_s: float) -> None:
        self.plays = 0
        self.delays_ms: list[float] = []
        self._url, self._session, self._plays_per_s = url, session, plays_per_s

    async def run(self, pairs: int) -> None:
        async with asyncio.TaskGroup() as tasks:
            for number in range(pairs):
                sockets = [await self._session.ws_connect(f"{self._url}/{number}") for _ in "ab"]
                tasks.create_task(self._talk(*sockets, self._plays_per_s / pairs))

    async def _talk(
        self,
        sender: aiohttp.ClientWebSocketResponse,
        opponent: aiohttp.ClientWebSocketResponse,
        per_s: float,
    ) -> None:
        sent_s: deque[float] = deque()

        async def listen(socket: aiohttp.ClientWebSocketResponse) -> None:
            async for _ in socket:
                if socket is opponent:
                    self.plays += 1
                    self.delays_ms.append((perf_counter() - sent_s.popleft()) * 1000)

        async with sender, opponent, asyncio.TaskGroup() as tasks:
            tasks.create_task(listen(sender))
            tasks.create_task(listen(opponent))
            while True:
                await asyncio.sleep(random.expovariate(per_s))
                sent_s.append(perf_counter())
                await sender.send_str(_PLAY)


if __name__ == "__main__":
    with contextlib.suppress(KeyboardInterrupt):
        run_on_fastest_loop(serve())
