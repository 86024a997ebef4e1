"""Many real games at once, between bots on the public client."""

import asyncio
import contextlib
import random
from collections import Counter
from collections.abc import AsyncIterator, Coroutine
from time import perf_counter

import aiohttp

from speedcards.bots.catalogue import built_in
from speedcards.client import Client, Setup, play
from speedcards.games import KINDS
from speedcards.protocol.notices import TableState, Viewed
from speedcards.protocol.requests import Leave, Request

NO_ADDRESS_LIMITS = ("--connections-per-address", 10**6, "--tables-per-address", 10**6)
"""A crowd comes from one address."""


def new_session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))


@contextlib.asynccontextmanager
async def in_background(work: Coroutine[object, object, object]) -> AsyncIterator[None]:
    task = asyncio.create_task(work)
    try:
        yield
    finally:
        task.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await task


class TimedClient(Client):
    sent_s: dict[str, float]

    async def send(self, request: Request) -> None:
        if card := getattr(request, "card", None):
            self.sent_s[card] = perf_counter()
        await super().send(request)


class Crowd:
    """Seat 0 connects to the first URL and seat 1 to the second."""

    def __init__(
        self,
        urls: tuple[str, str],
        session: aiohttp.ClientSession,
        game: str = next(iter(KINDS)),
        bot: str = "random",
    ) -> None:
        self.plays = 0
        self.delays_ms: list[float] = []
        """From sending a play to the opponent's reading it."""
        self.winners: Counter[int | None] = Counter()
        self.watch_keys: list[str] = []
        self._urls, self._session, self._setup = urls, session, Setup(game)
        self._bot = built_in(bot)

    async def run(self, tables: int, ramp_s: float, games_each: int | None = None) -> None:
        """Tables open over `ramp_s`, and play on until cancelled or until `games_each`."""
        async with asyncio.TaskGroup() as tasks:
            for _ in range(tables):
                tasks.create_task(self.play_table(games_each, random.uniform(0, ramp_s)))

    async def play_table(self, games: int | None, after_s: float = 0) -> None:
        await asyncio.sleep(after_s)
        session, (first_url, second_url) = self._session, self._urls
        async with (
            TimedClient.open(first_url, self._setup, session=session) as host,
            TimedClient.join(
                second_url, host.seated.table, understands=self._setup.rules.needs, session=session
            ) as guest,
        ):
            self.watch_keys.append(host.seated.invite.watch_url.rpartition("/")[2])
            host.sent_s = guest.sent_s = {}
            await asyncio.gather(self.play_seat(host, games), self.play_seat(guest, games))

    async def play_seat(self, client: TimedClient, games: int | None) -> None:
        seat, counted = client.seated.seat, 0
        async for notice in play(client, self._bot):
            if type(notice) is Viewed:
                if notice.cause == "play" and notice.pile is not None and notice.by != seat:
                    sent_s = client.sent_s[str(notice.cards.tops[notice.pile])]
                    self.delays_ms.append((perf_counter() - sent_s) * 1000)
                    self.plays += 1
            elif type(notice) is TableState and notice.result and notice.game_number > counted:
                counted = notice.game_number
                if seat == 0:
                    self.winners[notice.result.winner] += 1
                if counted == games:
                    break
        await client.send(Leave(client.next_id()))
