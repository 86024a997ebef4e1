import asyncio

import pytest

from speedcards.rules import Rules
from speedcards.server.site import timing
from tests.support.site import position
from tests.support.visitor import Visitor, concede

NOON_MS = 1_777_896_000_000  # 4 May 2026


@pytest.fixture(autouse=True)
def _noon(monkeypatch):
    monkeypatch.setattr(timing, "epoch_ms", lambda: NOON_MS)


async def start(visitor, game="speed"):
    ticket = await visitor.post(f"/api/daily/{game}")
    wire = await visitor.join(ticket["table"], secret=ticket["secret"])
    wire.counts = ticket["counts"]
    await wire.until(type="view", cause="deal")
    return wire


@pytest.mark.parametrize("game", ["speed", "caffeine"])
async def test_one_deal_a_day_for_a_site_and_no_other(start_site, arrive, monkeypatch, game):
    site = start_site()
    (ada, ben), (elsewhere,) = await arrive(site, 2), await arrive(start_site(), 1)

    async def dealt(visitor):
        wire = await start(visitor, game)
        return visitor.site.game(wire.seated["table"]).position, wire.table["setup"]["bot"]

    today = await dealt(ada)
    await asyncio.to_thread(site.restart)
    assert await dealt(ben) == today != await dealt(elsewhere)
    monkeypatch.setattr(timing, "epoch_ms", lambda: NOON_MS + 86_400_000)
    assert await dealt(ada) != today


async def test_a_win_goes_on_the_board_with_a_text_to_share(site, arrive, monkeypatch):
    easy = position(("5H", "9C 9D"), sides=("4S 2C", "JD 2D"))
    monkeypatch.setattr(Rules, "deal", lambda *_: easy)
    ada, ben = await arrive(site, 2)
    ids = []
    for counts in (True, False):
        wire = await start(ada)
        await wire.fire("ready")
        await wire.until(type="view", cause="flip")
        await wire.fire("play", card="5H", pile=0)
        ids.append((await wire.until(type="saved", status="saved"))["id"])
        assert wire.counts is counts
    await concede(await start(ben))

    daily = await ada.get("/api/daily/speed")
    attempt, (row,) = daily["attempt"], daily["board"]
    assert (daily["day"], daily["next_in_ms"], daily["players"]) == ("2026-05-04", 43_200_000, 2)
    assert (attempt["outcome"], attempt["rank"], attempt["id"]) == ("won", 1, ids[0])
    assert (row["name"], row["time_ms"], row["you"]) == (ada.name, attempt["time_ms"], True)
    assert attempt["share"].splitlines()[::2] == [
        "Speed daily deal 2026-05-04",
        f"{site.url}/daily/speed",
    ]
    assert (await ben.get("/api/daily/speed"))["attempt"]["outcome"] == "lost"
    assert (await ada.get("/api/daily/caffeine"))["attempt"] is None


async def test_walking_away_spends_the_first_attempt(site, arrive):
    (ada,) = await arrive(site, 1)
    first = await start(ada)
    second = await start(ada)
    await concede(second)
    await concede(first)
    assert (first.counts, second.counts) == (True, False)
    assert (await ada.get("/api/daily/speed"))["attempt"]["outcome"] == "abandoned"


async def test_todays_cards_are_closed_to_those_yet_to_play(site, dialler, arrive, monkeypatch):
    ada, ben, cy = await arrive(site, 3)
    wire = await start(ada)
    key = wire.seated["invite"]["watch_url"].split("/")[-1]
    link = f"/api/games/{(await concede(wire))['id']}"
    await concede(await start(ben, "caffeine"))
    playing = await start(ben)
    for outsider in (ben, cy, Visitor(dialler, site)):
        for path in (link, f"{link}/record"):
            assert (await outsider.get(path, 403))["error"] == "daily_closed"
        assert (await outsider.hello("watch", key=key)).answer["code"] == "closed"

    await concede(playing)
    await ben.get(f"{link}/record")
    assert (await ben.hello("watch", key=key)).answer["type"] == "watching"
    monkeypatch.setattr(timing, "epoch_ms", lambda: NOON_MS + 86_400_000)
    await cy.get(f"{link}/record")
