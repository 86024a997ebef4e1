import asyncio
import contextlib
import random
import signal
import sqlite3
import threading

import aiohttp
import psutil
import pytest

from speedcards.server.site import saver, storage
from speedcards.server.site.timing import SitePace
from speedcards.store import Database, open_database, saving
from tests.support.command import RATING_ANY_PINGS, ServerProcess
from tests.support.games import assert_consistent, contents
from tests.support.visitor import concede, deal, eventually, meet, play_one

IMPATIENT = SitePace(slow_save_ms=100, last_save_ms=100)


@contextlib.contextmanager
def locked(folder):
    with contextlib.closing(sqlite3.connect(folder / "speedcards.db", timeout=30)) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield


async def finish_unsaved(*visitors):
    wires = await meet(*visitors)
    await deal(*wires)
    await wires[1].fire("resign")
    for wire in wires:
        assert (await wire.until(type="saved"))["status"] == "retrying"
    return wires


async def test_what_was_shown_as_saved_survives_kill_after_kill(tmp_path, arrive):
    rng, shown, visitors, old_seat = random.Random(1), {}, [], None

    async def play_on(host, guest):
        with contextlib.suppress(AssertionError, aiohttp.ClientError, ConnectionError):
            while True:
                await deal(host, guest)
                saved = await concede(rng.choice((host, guest)))
                shown[saved["id"]] = [change["after"] for change in saved.get("ratings", ())]

    for _ in range(4):
        options = "--port", 0, "--data", tmp_path
        with ServerProcess("serve", *options, command=RATING_ANY_PINGS) as server:
            visitors = visitors or await arrive(server, 12)
            for visitor in visitors:
                visitor.site = server
            if old_seat:
                lost = await visitors[0].join(old_seat["table"], secret=old_seat["secret"])
                assert lost.answer["code"] == "no_table"
            tables = [await meet(*rng.sample(visitors, 2)) for _ in range(20)]
            old_seat, enough = tables[0][0].seated, len(shown) + 60
            load = asyncio.gather(*(play_on(*wires) for wires in tables))
            await eventually(lambda: asyncio.sleep(0), lambda _, n=enough: len(shown) >= n)
            await asyncio.sleep(rng.uniform(0, 0.1))  # to land anywhere in the cycle of saving
            server.process.kill()
            await load

    with open_database(tmp_path) as database:
        assert_consistent(database)
        stored = {}
        for seat in contents(database)["seats"]:
            rated = [] if seat.rating_after is None else [seat.rating_after]  # it can be 0
            stored.setdefault(seat.game_id, []).extend(rated)
    assert shown == {game: stored.get(game) for game in shown}
    assert sum(map(bool, shown.values())) > 100


async def test_play_goes_on_while_the_database_is_locked(start_site, tmp_path, arrive):
    site = start_site(data=tmp_path, site_pace=IMPATIENT)
    with locked(tmp_path):
        ada, ben = await arrive(site, 2)
        first, second = await finish_unsaved(ada, ben), await finish_unsaved(ada, ben)
        assert (await ada.get("/api/me"))["unsaved"] == 2
        metrics = await ada.request("GET", "/metrics")
        assert b"speedcards_unsaved_games 2" in metrics.content_bytes
        await ada.post("/api/daily/speed", status=503)
    earlier, later = [await wires[0].until(type="saved") for wires in (first, second)]
    assert later["ratings"][0]["before"] == earlier["ratings"][0]["after"]
    assert (await ada.get("/api/me"))["unsaved"] == 0
    assert (await ada.post("/api/daily/speed"))["counts"]


async def test_play_goes_on_while_no_file_can_grow_and_sigterm_waits_to_save(tmp_path, arrive):
    with ServerProcess("serve", "--port", 0, "--data", tmp_path) as server:
        ada, ben = await arrive(server, 2)
        await play_one(ada, ben)
        process = psutil.Process(server.process.pid)
        usual = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (2000, usual[1]))  # room for the log alone
        wires = await finish_unsaved(ada, ben)
        assert len((await ada.get("/api/me/games"))["games"]) == 1
        process.send_signal(signal.SIGTERM)
        await wires[0].until(type="error", code="stopping")
        process.rlimit(psutil.RLIMIT_FSIZE, usual)
        status, log = await asyncio.to_thread(server.wait)
    assert (status, log.count("cannot save games")) == (0, 1)
    with open_database(tmp_path) as database:
        assert len(contents(database)["games"]) == 2
        assert_consistent(database)


async def test_players_hear_when_the_server_gives_up(start_site, tmp_path, arrive, monkeypatch):
    monkeypatch.setattr(saver, "MAX_UNSAVED", 1)
    site = start_site(data=tmp_path, site_pace=IMPATIENT)
    with locked(tmp_path):
        host, guest = await finish_unsaved(*await arrive(site, 2))
        await deal(host, guest)
        await host.fire("resign")
        await host.until(type="saved", game_number=2, status="lost")
        await asyncio.to_thread(site.stop)
        await host.until(type="saved", game_number=1, status="lost")


@pytest.mark.parametrize("game", ["speed", "caffeine"])
async def test_one_game_that_cannot_be_stored_costs_no_other(
    start_site, tmp_path, arrive, monkeypatch, game
):
    pack = saving.pack
    monkeypatch.setattr(saving, "pack", lambda g, *a: pack(g if g.setup.game != game else None, *a))
    site = start_site(data=tmp_path)
    (ada,) = await arrive(site, 1)
    wires = [await ada.open(each, opponent="bot") for each in 2 * ("speed", "caffeine")]
    for wire in wires:
        await wire.until(type="table", game_number=1)
    for wire in wires:
        await wire.fire("resign")
    for wire in wires:
        word = await wire.until(lambda message: message["status"] != "retrying", type="saved")
        assert word["status"] == ("lost" if wire.table["setup"]["game"] == game else "saved")


async def test_a_database_that_never_answers_stops_no_table(site, arrive, monkeypatch):
    ada, ben = await arrive(site, 2)
    monkeypatch.setattr(storage, "READ_WAIT_S", 0.1)
    answering = threading.Event()
    monkeypatch.setattr(Database, "read", lambda *_, **__: answering.wait())
    try:
        host, guest = await meet(ada, ben)
        await deal(host, guest)
        assert [player["name"] for player in host.table["players"]] == [ada.name, ben.name]
        await ada.get("/api/me/games", status=503)
    finally:
        answering.set()


async def test_a_late_save_reaches_its_own_players_and_not_who_has_their_seat(start_site, arrive):
    site = start_site(site_pace=IMPATIENT)
    *players, newcomer = await arrive(site, 3)
    knowing = {"understands": ["seats"]}
    host = await players[0].hello("open", setup={"game": "speed"}, **knowing)
    guest = await players[1].join(code := host.seated["table"], **knowing)
    await deal(host, guest)
    rated = host.table["unrated"] is None  # unless this machine is very slow
    with locked(site.config.data):
        await guest.fire("resign")
        await host.until(type="saved", status="retrying")
        await host.act("resize", seats=3)
        await host.act("free", seat=1)
        await host.act("resize", seats=2)
        third = await newcomer.join(code)
        before = (await third.until(type="table"))["players"][1]["rating"]
        await deal(host, third)
    saved = await host.until(type="saved", status="saved")
    assert ("ratings" in saved) == rated
    await third.act("sync")
    assert (await third.until(type="table"))["players"][1]["rating"] == before
    assert "saved" not in {message["type"] for message in third.heard}
