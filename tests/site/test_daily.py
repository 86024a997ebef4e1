import asyncio
from dataclasses import replace

import pytest

from speedcards.games.speed.rules import Rules
from speedcards.server.app import SITE
from speedcards.server.site import timing
from speedcards.server.site.attempts import Attempts
from speedcards.store import running_attempts
from tests.support.site import QUICK, ROOMY, position, wait_until
from tests.support.visitor import Visitor, concede, eventually

NOON_MS = 1_777_896_000_000  # 4 May 2026
EASY = position(("5H", "9C 9D"), sides=("4S 2C", "JD 2D"))


@pytest.fixture(autouse=True)
def _noon(monkeypatch):
    monkeypatch.setattr(timing, "epoch_ms", lambda: NOON_MS)


async def start(visitor, game="speed"):
    ticket = await visitor.post(f"/api/daily/{game}")
    wire = await visitor.join(ticket["table"], secret=ticket["secret"])
    wire.counts = ticket["counts"]
    await wire.until(type="view", cause="deal")
    return wire


async def win(wire):
    """Returns the id of the saved game."""
    await wire.fire("ready")
    await wire.until(type="view", cause="flip")
    await wire.fire("play", card="5H", pile=0)
    return (await wire.until(type="saved", status="saved"))["id"]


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
    monkeypatch.setattr(Rules, "deal", lambda *_: EASY)
    ada, ben = await arrive(site, 2)
    ids = []
    for counts in (True, False):
        wire = await start(ada)
        ids.append(await win(wire))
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
    mine = {"rank": 1, "name": ada.name, "clock_ms": attempt["clock_ms"], "id": ids[0], "you": True}
    assert (daily["ranked_by"], daily["clock_board"]) == ("clock_ms", [mine])
    assert attempt["share"].splitlines()[1] == f"{attempt['clock_ms'] / 1000:.1f} s on the clock"
    assert daily["streak"] == {"days": 1, "best": 1, "today": ["speed"]}
    resigned = await attempt_of(ben)
    assert (resigned["outcome"], resigned["note"]) == ("lost", "unfinished")
    assert (await ada.get("/api/daily/caffeine"))["attempt"] is None


async def attempt_of(visitor):
    return (await visitor.get("/api/daily/speed"))["attempt"]


async def test_asking_again_leads_to_the_running_attempt(site, arrive):
    (ada,) = await arrive(site, 1)
    first, second = await asyncio.gather(*(ada.post("/api/daily/speed") for _ in range(2)))
    assert first == second
    assert list(site.server.lobby.rooms) == [first["table"]]
    playing = await start(ada)
    assert (playing.seated["table"], playing.counts) == (first["table"], True)
    assert (await attempt_of(ada))["running"]
    assert "practice" not in playing.table

    await concede(playing)
    again = await start(ada)
    assert (again.counts, again.table["practice"]) == (False, True)


@pytest.mark.parametrize("how", ["staying away", "opening other tables"])
async def test_walking_away_spends_the_attempt_even_if_a_restart_follows(start_site, arrive, how):
    if how == "staying away":
        site = start_site(pace=replace(QUICK, patient_away_ms=1))
    else:
        site = start_site(limits=replace(ROOMY, tables_per_address=1))
    (ada,) = await arrive(site, 1)
    wire = await start(ada)
    room = site.room(wire.seated["table"])
    await wire.close()
    if how == "opening other tables":
        await asyncio.to_thread(wait_until, lambda: not any(room.connections))
        await ada.open()
    await eventually(lambda: attempt_of(ada), lambda attempt: attempt["outcome"] == "abandoned")
    await asyncio.to_thread(site.restart)
    assert not (await start(ada)).counts


@pytest.mark.parametrize("how", ["restart", "crash"])
async def test_an_attempt_that_the_server_cuts_off_is_given_back(site, arrive, monkeypatch, how):
    (ada,) = await arrive(site, 1)
    await start(ada)
    with monkeypatch.context() as patch:
        if how == "crash":  # which leaves no time to write anything
            patch.setattr(Attempts, "_write", lambda *_: None)
        await asyncio.to_thread(site.restart)
    assert await attempt_of(ada) is None
    again = await start(ada)
    await concede(again)
    assert (again.counts, (await attempt_of(ada))["outcome"]) == (True, "lost")


@pytest.mark.parametrize("how", ["restart", "crash"])
async def test_an_attempt_kept_paused_until_a_restart_gets_no_second_try(
    start_site, arrive, monkeypatch, how
):
    site = start_site(site_pace=timing.SitePace(second_try_ms=0))
    (ada,) = await arrive(site, 1)
    await (await start(ada)).act("pause", paused=True)
    entry = running_attempts.Entry(timing.today(), "speed", (await ada.get("/api/me"))["id"])
    database = site.server.app[SITE].storage.database
    await asyncio.to_thread(wait_until, lambda: database.read(running_attempts.is_overdue, entry))
    assert (await attempt_of(ada))["running"]
    with monkeypatch.context() as patch:
        if how == "crash":
            patch.setattr(Attempts, "_write", lambda *_: None)
        await asyncio.to_thread(site.restart)
    assert (await attempt_of(ada))["outcome"] == "abandoned"
    assert not (await start(ada)).counts


async def test_an_attempt_whose_cards_were_never_shown_is_given_back(site, arrive):
    (ada,) = await arrive(site, 1)
    ticket = await ada.post("/api/daily/speed")
    await ada.join(ticket["table"], secret=ticket["secret"], leave=True)
    await eventually(lambda: attempt_of(ada), lambda attempt: attempt is None)
    assert (await start(ada)).counts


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


async def test_a_game_that_ends_after_midnight_has_its_place_on_the_day_before(
    site, arrive, monkeypatch
):
    monkeypatch.setattr(Rules, "deal", lambda *_: EASY)
    (ada,) = await arrive(site, 1)
    wire = await start(ada)
    monkeypatch.setattr(timing, "epoch_ms", lambda: NOON_MS + 86_400_000)
    await win(wire)
    today = await ada.get("/api/daily/speed")
    assert (today["attempt"], today["streak"]) == (None, {"days": 1, "best": 1, "today": []})
    before = await ada.get("/api/daily/speed?day=2026-05-04")
    assert (before["day"], before["attempt"]["clock_rank"]) == ("2026-05-04", 1)
    for day in ("2026-05-06", "2026-02-30", "yesterday", ""):
        assert (await ada.get(f"/api/daily/speed?day={day}", 400))["key"] == "bad_day"
