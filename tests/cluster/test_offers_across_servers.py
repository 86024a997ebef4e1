"""A busy seeker and a newcomer, on one server and on two."""

import asyncio
import dataclasses
from functools import partial

import pytest

from speedcards.server.app import SITE
from speedcards.server.site import nearness, pairing, quick_match
from speedcards.server.site.timing import SitePace
from speedcards.store import cluster
from tests.support.site import QUICK
from tests.support.visitor import concede, deal, eventually

LONG_MS = 10**6
SETTINGS = {
    "pace": dataclasses.replace(QUICK, ping_every_ms=200),
    "site_pace": SitePace(offer_ms=LONG_MS, no_show_ms=LONG_MS, no_deal_ms=LONG_MS),
}


@pytest.fixture
async def people(start_site, database_url, arrive, monkeypatch):
    """Ada is at one server. With PostgreSQL, the others are at another."""
    monkeypatch.setattr(cluster, "FRESH_MS", LONG_MS)  # however late a heartbeat is
    monkeypatch.setattr(cluster, "DEAD_AFTER_MS", 2 * LONG_MS)
    first = start_site(database=database_url, **SETTINGS)
    alone = database_url.startswith("sqlite")
    second = first if alone else start_site(database=database_url, **SETTINGS)
    return *await arrive(first, 1), *await arrive(second, 3)


async def answer(search, status, **keys):
    await search.send("seek", protocol=1, game="speed", status=status, **keys)


async def test_a_busy_player_is_shown_asked_and_matched_only_once_they_agree(people):
    ada, ben, cy, _ = people
    busy = await ada.seek(status="busy", waited_ms=60_000)
    assert busy.answer["waited_ms"] >= 60_000
    await eventually(lambda: ben.get("/api/waiting"), lambda seen: seen["waiting"] == {"speed": 1})
    await eventually(lambda: ada.get("/api/live"), lambda live: live["seeking"]["speed"])
    assert await ada.get("/api/waiting") == {"waiting": {}}

    declined = await cy.seek()
    offer = await busy.until(type="offer")
    await declined.until(type="searching", why="asked")
    await answer(busy, "busy", declined=[offer["id"]])
    await busy.until(type="offer", id=None)
    assert (await declined.until(lambda word: "why" not in word, type="searching"))["others"] == 0
    await declined.close()

    newcomer = await ben.seek("speed", status="busy")
    assert (await busy.until(type="offer"))["id"] not in (None, offer["id"])
    await answer(busy, "finishing")
    await answer(newcomer, "free")
    await newcomer.until(type="searching", why="finishing")
    await answer(busy, "free")
    seats = [await ada.sit_when_matched(busy), await ben.sit_when_matched(newcomer)]
    assert seats[0].seated["table"] == seats[1].seated["table"]
    assert {word["type"] for word in declined.heard} <= {"searching", "bot_offer"}


async def test_two_who_have_just_met_wait_only_for_a_table_that_is_done(people, monkeypatch):
    monkeypatch.setattr(pairing, "REPEAT_WAIT_MS", LONG_MS)
    monkeypatch.setattr(nearness, "READING_MS", LONG_MS)
    monkeypatch.setattr(quick_match, "_LOOKUP_S", 60)
    ada, ben, cy, di = people

    async def match(*two):
        searches = [await each.seek() for each in two]
        seats = [await each.sit_when_matched(s) for each, s in zip(two, searches, strict=True)]
        await deal(*seats)
        return seats

    others = await match(cy, di)
    for _ in range(2):  # neither a game just begun nor their own last table holds them up
        await concede(*await match(ada, ben))

    await concede(*others)

    database, last = ada.site.server.app[SITE].storage.database, (await di.get("/api/me"))["id"]
    if database.shared:  # until a heartbeat has told of it
        listed = partial(asyncio.to_thread, database.read, cluster.live_lists, but="")
        await eventually(listed, lambda lists: last in "".join(lists))
    assert {*(await ada.get("/api/live"))["tables"][0]} == {"key", "game", "players"}
    searches = [await ada.seek(), await ben.seek()]
    for search in searches:
        await search.until(type="searching", why="repeat")
    for seat in others:
        await seat.close()
    await searches[0].until(type="matched")
