"""Whether finished games leave anything behind: `python -m benchmarks.memory`.

Each game has a table and two sockets of its own, and is played to its end and saved. Only the
waiting is taken out: the countdowns are a millisecond, and the clients play at once.
"""

import argparse
import asyncio
import sys
import tempfile
from pathlib import Path

import aiohttp
import psutil

from benchmarks.crowd import new_session
from speedcards.client import Client, Setup
from speedcards.protocol.notices import Refusal, TableState, Viewed
from speedcards.protocol.requests import Deal, Leave, PlayCard, Ready
from speedcards.server.config import Config
from speedcards.server.limits import Limits
from speedcards.server.running import run_on_fastest_loop, serve
from speedcards.table import Pace
from tests.support.command import ServerProcess

TABLES_AT_ONCE = 50
SETUP = Setup("speed")


async def rush(client: Client) -> None:
    await client.send(Deal(client.next_id()))
    awaited = view = None
    async for notice in client:
        if type(notice) is TableState and notice.result:
            break
        if type(notice) is Viewed:
            view, awaited = notice.cards, None if notice.ack == awaited else awaited
            if notice.cause == "deal":
                await client.send(Ready(client.next_id()))
        elif type(notice) is Refusal:
            awaited = None
        if view and not awaited and (plays := SETUP.rules.plays(view)):
            awaited = client.next_id()
            await client.send(PlayCard(awaited, plays[0].card, 1 if plays[0].pile else 0))
    await client.send(Leave(client.next_id()))


async def play_games(url: str, session: aiohttp.ClientSession, games: int) -> None:
    for _ in range(games):
        async with (
            Client.open(url, SETUP, session=session) as host,
            Client.join(url, host.seated.table, session=session) as guest,
        ):
            await asyncio.gather(rush(host), rush(guest))


async def measure(games: int) -> None:
    command = [sys.executable, "-m", "benchmarks.memory", "--serve"]
    with tempfile.TemporaryDirectory() as data, ServerProcess(data, command=command) as server:
        process, each = psutil.Process(server.process.pid), games // 10 // TABLES_AT_ONCE
        async with new_session() as session:
            for tenth in range(1, 11):
                players = [play_games(server.url, session, each) for _ in range(TABLES_AT_ONCE)]
                await asyncio.gather(*players)
                megabytes = process.memory_info().rss / 1e6
                print(f"{tenth * each * TABLES_AT_ONCE:6} games: {megabytes:.1f} MB", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--serve", type=Path, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.serve:
        pace = Pace(start_ms=1, flip_ms=1, reshuffle_ms=1)
        limits = Limits(connects_per_s=10**6, messages_per_s=10**6)
        config = Config(port=0, data=arguments.serve, pace=pace, limits=limits)
        serve(config, lambda port: print(f"http://127.0.0.1:{port}\nCtrl+C stops it.", flush=True))
    else:
        run_on_fastest_loop(measure(arguments.games))


if __name__ == "__main__":
    main()
