"""What a party costs a play: `python -m benchmarks.party`.

Two servers with the default limits run at once. At one, 100 bots play an arena in front of a big
screen. At the other, 100 play the same game at invited tables. All are saved to a profile, unrated.
"""

import asyncio
import contextlib
import json
import re
import statistics
import sys
import tempfile
from collections import defaultdict
from collections.abc import AsyncIterator
from typing import Any

import aiohttp
import psutil

from benchmarks.crowd import Crowd, TimedClient, in_background, new_session
from benchmarks.server import observe
from speedcards.client import Client
from speedcards.games import KINDS
from speedcards.server.running import run_on_fastest_loop
from speedcards.server.site.visitors import COOKIE
from speedcards.store.credentials import first_secret
from tests.support.command import ServerProcess
from tests.support.party import KNOWN

PLAYERS = 100
WARM_UP_S = 30
"""By then the first games are ending, and players are being paired again."""
SECONDS = 150
AIM = 1.5


def with_profile() -> aiohttp.ClientSession:
    session = new_session()
    session.headers["Cookie"] = f"{COOKIE}={first_secret()}"
    return session


class PartyCrowd(Crowd):
    def __init__(self, url: str, session: aiohttp.ClientSession) -> None:
        super().__init__((url, url), session)
        self.heard_bytes = 0
        self._url = url
        self._sent_s: defaultdict[str, dict[str, float]] = defaultdict(dict)

    async def hold(self) -> None:
        plan = {"game": next(iter(KINDS)), "minutes": 60}
        async with (
            self._dial(self._session, "host", plan=plan, plays=False) as host,
            asyncio.TaskGroup() as tasks,
        ):
            entered = await host.receive_json()
            tasks.create_task(self._show(entered["invite"]["watch_url"].rpartition("/")[2]))
            for number in range(PLAYERS):
                tasks.create_task(self._attend(entered["party"], f"Player {number}"))
            while len((await host.receive_json()).get("members", ())) <= PLAYERS:
                pass
            await host.send_json({"type": "start", "id": 1})
            async for _ in host:
                pass

    @contextlib.asynccontextmanager
    async def _dial(
        self, session: aiohttp.ClientSession, kind: str, **keys: object
    ) -> AsyncIterator[aiohttp.ClientWebSocketResponse]:
        async with session.ws_connect(f"{self._url}/ws") as socket:
            await socket.send_json({"type": kind, "protocol": 1, "understands": KNOWN, **keys})
            yield socket
            raise ConnectionError("the server closed a party's socket")

    async def _attend(self, code: str, name: str) -> None:
        async with (
            with_profile() as session,
            self._dial(session, "enter", party=code, name=name) as socket,
            asyncio.TaskGroup() as games,
        ):
            last = None
            async for message in socket:
                self.heard_bytes += len(message.data)
                # Parsing the standings a hundred times here would delay both crowds' plays.
                if message.data.startswith('{"type":"you"'):
                    ticket = json.loads(message.data).get("ticket")
                    if ticket and ticket != last:
                        games.create_task(self._play(session, last := ticket))

    async def _play(self, session: aiohttp.ClientSession, ticket: dict[str, Any]) -> None:
        table, secret = ticket["table"], ticket["secret"]
        async with TimedClient.join(
            self._url, table, secret=secret, understands=KNOWN, session=session
        ) as client:
            client.sent_s = self._sent_s[table]
            await self.play_seat(client, games=1)

    async def _show(self, key: str) -> None:
        async with (
            self._dial(self._session, "show", key=key) as socket,
            asyncio.TaskGroup() as tasks,
        ):
            featured = None
            async for message in socket:
                party = json.loads(message.data)
                for game in party.get("games", ()):
                    if game["number"] == party.get("featured") != featured:
                        featured = game["number"]
                        tasks.create_task(self._watch(game["watch_key"]))

    async def _watch(self, key: str) -> None:
        async with Client.watch(self._url, key, understands=KNOWN, session=self._session) as client:
            async for notice in client:
                if getattr(notice, "result", None):
                    return


async def measure(seconds: float) -> bool:
    with contextlib.ExitStack() as stack:
        folders = [stack.enter_context(tempfile.TemporaryDirectory()) for _ in range(2)]
        servers = [
            stack.enter_context(ServerProcess("serve", "--port", 0, "--data", folder))
            for folder in folders
        ]
        async with with_profile() as session:
            party, plain = (
                PartyCrowd(servers[0].url, session),
                Crowd((servers[1].url,) * 2, session),
            )
            async with in_background(party.hold()), in_background(plain.run(PLAYERS // 2, 5)):
                await asyncio.sleep(WARM_UP_S)
                party.heard_bytes = 0
                within, without = await asyncio.gather(
                    *(
                        observe(crowd, psutil.Process(server.process.pid), seconds)
                        for crowd, server in zip((party, plain), servers, strict=True)
                    )
                )
                async with session.get(f"{servers[0].url}/metrics") as response:
                    metrics = await response.text()
    refused = re.findall(r'^\w+(?:shortages_total|_total\{code="limit").*', metrics, re.MULTILINE)
    median = statistics.median(within.delays_ms) / statistics.median(without.delays_ms)
    p99 = within.p99_ms / without.p99_ms
    print(f"In a party: {within}\nWithout:    {without}")
    print(f"Ratio: median {median:.2f}, p99 {p99:.2f}. The aim is at most {AIM}.")
    print(f"Games in the party: {party.winners.total()}. Limits met: {refused or 'none'}.")
    print(f"A member's party socket: {party.heard_bytes / PLAYERS / seconds:.0f} bytes per second.")
    return max(median, p99) <= AIM and not refused


if __name__ == "__main__":
    sys.exit(not run_on_fastest_loop(measure(float(sys.argv[1]) if sys.argv[1:] else SECONDS)))
