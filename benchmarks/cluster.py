"""One server and two on a PostgreSQL: `python -m benchmarks.cluster`.

Every player has a profile, arrives at a random server and finds each game by quick match, which
asks the most of the database.
"""

import argparse
import asyncio
import contextlib
import random
from collections import Counter
from time import perf_counter

import aiohttp
import psutil
import psycopg

from benchmarks.crowd import NO_ADDRESS_LIMITS, in_background
from speedcards.bots.catalogue import built_in
from speedcards.client import Client, play
from speedcards.protocol.notices import TableState, Viewed
from speedcards.protocol.requests import Leave
from speedcards.server.running import run_on_fastest_loop
from speedcards.store.credentials import first_secret
from tests.support.command import ServerProcess
from tests.support.postgres import Postgres

RAMP_S = 30
IDLE_S = 12

_COUNTERS = """
SELECT (SELECT count(*) FROM games) AS games, xact_commit + xact_rollback AS transactions,
       tup_inserted + tup_updated + tup_deleted AS rows,
       (pg_current_wal_lsn() - '0/0')::bigint AS wal_bytes
FROM pg_stat_database WHERE datname = current_database()
"""


async def keep_playing(urls: list[str], plays: Counter[str]) -> None:
    await asyncio.sleep(random.uniform(0, RAMP_S))
    async with aiohttp.ClientSession(headers={"Cookie": f"speedcards={first_secret()}"}) as session:
        while True:
            async with Client.seek(
                random.choice(urls), "speed", bot=False, session=session
            ) as seat:
                async for notice in play(seat, built_in("random")):
                    if type(notice) is Viewed and notice.ack and notice.cause == "play":
                        plays["plays"] += 1
                    elif type(notice) is TableState and notice.result:
                        break
                await seat.send(Leave(seat.next_id()))


async def crowd(games: int, urls: list[str], plays: Counter[str]) -> None:
    async with asyncio.TaskGroup() as tasks:
        for _ in range(2 * games):
            tasks.create_task(keep_playing(urls, plays))


def cpu_s(pid: int) -> float:
    """With its children, living or not: PostgreSQL has a process a connection."""
    process = psutil.Process(pid)
    total_s = sum(process.cpu_times()[:4])
    for child in process.children():
        with contextlib.suppress(psutil.NoSuchProcess):
            total_s += sum(child.cpu_times()[:2])
    return total_s


def loop_cpu_s(pid: int) -> float:
    main = next(thread for thread in psutil.Process(pid).threads() if thread.id == pid)
    return main.user_time + main.system_time


async def measure(postgres: Postgres, count: int, games: int, seconds: float) -> None:
    url, plays = postgres.new_database(), Counter[str]()
    with contextlib.ExitStack() as cleanup:
        command = ("serve", "--port", 0, "--database", url, *NO_ADDRESS_LIMITS)
        servers = [cleanup.enter_context(ServerProcess(*command)) for _ in range(count)]
        database = cleanup.enter_context(psycopg.connect(url, autocommit=True))

        def totals() -> dict[str, float]:
            cursor = database.cursor(row_factory=psycopg.rows.dict_row)
            return {
                **cursor.execute(_COUNTERS).fetchall()[0],
                "plays": plays["plays"],
                "server_s": sum(cpu_s(server.process.pid) for server in servers),
                "loop_s": sum(loop_cpu_s(server.process.pid) for server in servers),
                "postgres_s": cpu_s(postgres.process.pid),
                "s": perf_counter(),
            }

        async def during(span_s: float) -> dict[str, float]:
            before = totals()
            await asyncio.sleep(span_s)
            return {name: value - before[name] for name, value in totals().items()}

        await asyncio.sleep(3)
        idle = await during(IDLE_S)
        async with in_background(crowd(games, [server.url for server in servers], plays)):
            await asyncio.sleep(RAMP_S + 30)
            used = await during(seconds)
    each = {name: value / used["games"] for name, value in used.items()}
    print(
        f"{count} server(s), {games} games at once: {used['plays'] / used['s']:.0f} plays/s, "
        f"{used['games'] / used['s']:.2f} games/s of {each['plays']:.0f} plays\n"
        f"  a play: {used['server_s'] / used['plays'] * 1e6:.0f} µs of the servers' CPU, "
        f"{used['loop_s'] / used['plays'] * 1e6:.0f} µs of it on the event loop\n"
        f"  a game: {each['transactions']:.1f} transactions, {each['rows']:.1f} rows written, "
        f"{each['wal_bytes'] / 1000:.1f} KB of log, {each['postgres_s'] * 1000:.1f} ms of its CPU\n"
        f"  idle: {idle['transactions'] / idle['s']:.1f} transactions/s, "
        f"{idle['postgres_s'] / idle['s']:.1%} of a core",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=60)
    arguments = parser.parse_args()
    with Postgres(fsync="on") as postgres:
        for count in (1, 2):
            run_on_fastest_loop(measure(postgres, count, arguments.games, arguments.seconds))


if __name__ == "__main__":
    main()
