"""Parties on a real server."""

import asyncio
import dataclasses
import json
import logging
import zlib

import pytest

from speedcards.server.app import PARTIES, SITE
from speedcards.server.party import custody
from speedcards.store.schema import metadata
from tests.support.party import (
    BRISK,
    KNOWN,
    SURE_TO_SAVE,
    beat,
    enter,
    gather,
    knock,
    make_party,
    show,
    sit_down,
)
from tests.support.site import position, wait_until
from tests.support.visitor import eventually


@pytest.fixture
def site(start_site):
    return start_site(party_pace=BRISK, site_pace=SURE_TO_SAVE)


def rows_of(site, name):
    with site.server.app[SITE].storage.database.connect() as connection:
        return connection.execute(metadata.tables[name].select()).all()


def all_that_is_stored(site):
    values = [value for name in metadata.tables for row in rows_of(site, name) for value in row]
    return " ".join(
        zlib.decompress(each).decode() if isinstance(each, bytes) else str(each) for each in values
    )


def scores(party):
    return [(each["name"], each.get("points", 0)) for each in party["members"] if "place" in each]


def names_at(table):
    return sorted(player["name"] for player in table["players"])


async def test_an_arena_from_the_code_to_the_results(site, arrive, caplog):
    caplog.set_level(logging.DEBUG, "speedcards")
    *people, projector = await arrive(site, 4)
    host, ada, ben = await gather(people, "Mrs Quill", "Adaxq", "Benxq", plays=False)
    screen = await show(projector, host.screen_key)
    await host.ask("rename", member=ben.number, name="Benjyxq")
    await host.ask("start")
    promised = (await ada.ticket())["game_id"]
    game_id = await beat(ada, ben)
    assert game_id == promised != (await ada.ticket())["game_id"]

    site.deal_next(position(("5H 9C", "9D 9H"), sides=("4C", "KD")))
    table, _ = await sit_down(ada, ben)
    assert (names_at(table.table), table.table["unrated"]) == (["Adaxq", "Benjyxq"], "party")
    await screen.sees(lambda party: any(points for _, points in scores(party)))
    party = await screen.sees(lambda party: any(game.get("dealt") for game in party["games"]))
    watch = await projector.hello("watch", key=party["games"][0]["watch_key"], understands=KNOWN)
    await watch.until(type="view")
    assert names_at(watch.table) == ["Adaxq", "Benjyxq"]
    assert not any(card in json.dumps(watch.cards) for card in ("5H", "9C", "9D", "9H"))
    assert (await projector.get("/api/live"))["tables"] == []

    await host.ask("end", now=True)
    assert (await table.until(type="table", phase="over"))["result"]["why"] == "time"
    party = await screen.sees(lambda party: party["phase"] == "over")
    assert scores(party) == [("Adaxq", 3), ("Benjyxq", 1)]
    assert "Benjyxq" in (await host.ask("results"))["csv"]
    assert (await ada.wire.act("results"))["key"] == "party_host_only"
    assert "secret" not in json.dumps(screen.wire.heard)

    for player in (ada, ben):
        (game,) = (await player.visitor.get("/api/me/games"))["games"]
        assert (game["id"], game["opponent"], game["rated"]) == (game_id, "party", False)
    await asyncio.to_thread(wait_until, lambda: '"over"' in all_that_is_stored(site))
    stored = all_that_is_stored(site)
    logged = " ".join(str(vars(record)) for record in caplog.records)
    assert ada.visitor.name in stored
    assert "party made" in logged
    for private in ("Quill", "Adaxq", "Benxq", "Benjyxq", ada.welcome["secret"].partition(".")[2]):
        assert private not in stored + logged
    assert host.code not in logged


async def test_a_knockout_runs_to_its_champion(site, arrive):
    players = await gather(await arrive(site, 4), *"ABCD", format="knockout", best_of=3)
    by_number, host = {player.number: player for player in players}, players[0]
    await host.ask("start")
    finalists = []
    for match in host.party["bracket"][0]:
        winner, loser = (by_number[number] for number in match["members"])
        await beat(winner, loser)
        await beat(winner, loser)
        await loser.ask("rest")
        finalists.append(winner)
    for pair in (finalists, finalists[::-1], finalists):
        await beat(*pair)
    party = await host.sees(lambda party: party["phase"] == "over")
    (final,) = party["bracket"][-1]
    assert (final["winner"], final["wins"]) == (finalists[0].number, [2, 1])


async def test_bots_play_each_other_and_nothing_of_it_is_stored(site, arrive):
    host = await make_party(*await arrive(site, 1), plays=False, format="knockout")
    for level in ("7", "8"):
        await host.ask("add_bot", level=level)
    site.deal_next(position(("5H", "5D"), sides=("4C", "KD")))
    await host.ask("start")
    party = await host.sees(lambda party: party["phase"] == "over")
    assert [points for _, points in scores(party)] == [2, 0]
    assert site.call(lambda: site.server.app[SITE].saver.unsaved) == 0
    assert rows_of(site, "games") == []


async def test_the_host_pauses_moves_and_removes_in_the_middle_of_a_game(site, arrive):
    *people, tablet = await arrive(site, 4)
    host, ada, ben = await gather(people, "Host", "Ada", "Ben", plays=False)
    await host.ask("start")
    adas, bens = await sit_down(ada, ben)
    await host.ask("pause")
    await adas.until(type="table", paused=True, held=True)

    pin = (await host.ask("pin", member=ben.number))["pin"]
    moved = await enter(tablet, host.code, pin=pin)
    assert moved.number == ben.number
    for wire in (ben.wire, bens):
        await wire.until(type="error", code="replaced")
    stale = await ben.visitor.join(bens.seated["table"], secret=bens.seated["secret"])
    assert stale.answer["code"] == "no_table"
    await moved.sit(name="Not my name")
    await host.ask("pause", paused=False)
    assert names_at(await adas.until(type="table", paused=False)) == ["Ada", "Ben"]

    await host.ask("remove", member=ben.number)
    await moved.wire.until(type="error", reason="removed")
    await ada.sees(lambda you: you["member"].get("points") == 2, "you")


async def test_somebody_who_does_not_sit_down_is_not_paired_again(start_site, arrive):
    site = start_site(party_pace=dataclasses.replace(BRISK, no_show_ms=20))
    host = await make_party(*await arrive(site, 1))
    await host.ask("add_bot")
    await host.ask("start")
    you = await host.sees(lambda you: you.get("missed"), "you")
    assert (you["member"]["status"], you.get("ticket")) == ("resting", None)


async def test_a_restart_loses_only_the_game_in_progress(start_site, database_url, arrive):
    site = start_site(database=database_url, party_pace=BRISK, site_pace=SURE_TO_SAVE)
    *people, projector = await arrive(site, 3)
    ada, ben = await gather(people, "Ada", "Ben")
    await ada.ask("start")
    await beat(ada, ben)
    table, _ = await sit_down(ada, ben)

    await asyncio.to_thread(site.restart)
    await table.until(type="error", reason="called_off")
    assert "error" not in [message["type"] for message in ada.wire.heard]
    screen = await show(projector, ada.screen_key)
    party = await screen.sees(lambda party: True)
    assert scores(party) == [("Guest", 2), ("Guest", 0)]
    ada, ben = await asyncio.gather(ada.come_back(name="Ada"), ben.come_back(name="Ben"))
    await beat(ben, ada)
    await screen.sees(lambda party: sorted(scores(party)) == [("Ada", 2), ("Ben", 2)])


async def test_its_row_has_nothing_of_a_profile_and_a_cookie_still_finds_its_place(site, arrive):
    people = await arrive(site, 2)
    ada, _ = await gather(people, "", "")
    await asyncio.to_thread(site.restart)
    (row,) = rows_of(site, "parties")
    state = zlib.decompress(row.state).decode()
    for person in people:
        me = await person.get("/api/me")
        assert not any(private in state for private in (me["id"], me["name"]))
    ben = await enter(people[1], ada.code)
    party = await ben.sees(lambda party: True)
    assert (ben.number, [each["name"] for each in party["members"]]) == (2, ["Guest", me["name"]])


async def test_a_party_goes_on_while_the_database_is_away(site, arrive, monkeypatch):
    monkeypatch.setattr(custody, "_RETRY_S", 0.05)
    people, file = await arrive(site, 2), site.config.data / "speedcards.db"
    file.rename(aside := file.with_name("aside"))
    ada, ben = await gather(people, "Ada", "Ben")
    aside.rename(file)
    await asyncio.to_thread(wait_until, lambda: '"number":2' in all_that_is_stored(site))
    await asyncio.to_thread(site.restart)
    assert [(await each.come_back()).number for each in (ada, ben)] == [1, 2]


async def test_a_party_that_is_over_leaves_nothing_behind(site, arrive, monkeypatch):
    (ada,) = await arrive(site, 1)
    left, forgotten = await make_party(ada), await make_party(ada)
    await asyncio.to_thread(wait_until, lambda: len(rows_of(site, "parties")) == 2)
    await left.wire.fire("leave")
    await asyncio.to_thread(wait_until, lambda: len(rows_of(site, "parties")) == 1)
    assert (await knock(ada, left.code)).answer["reason"] == "no_party"
    assert (await knock(ada, left.code, secret=left.welcome["secret"])).answer["code"] == "closed"

    monkeypatch.setattr(custody, "_FIRST_SWEEP_S", 0)
    monkeypatch.setattr(custody, "KEPT_HOURS", -1)
    assert [row.code for row in rows_of(site, "parties")] == [forgotten.code]
    await asyncio.to_thread(site.restart)
    await asyncio.to_thread(wait_until, lambda: not rows_of(site, "parties"))


async def test_a_fault_stops_one_party_which_can_be_opened_again(site, arrive, caplog):
    (ada,) = await arrive(site, 1)
    broken, sound = await make_party(ada), await make_party(ada)
    await broken.ask("sync")
    (venue,) = [each for each in site.server.app[PARTIES].venues if each.keys.code == broken.code]
    venue.party.receive = None
    await broken.wire.fire("sync")
    await broken.wire.until(type="error", code="crashed")
    await sound.ask("sync")
    assert (await broken.come_back()).number == 1
    assert caplog.messages == ["party crashed"]


async def test_a_fault_at_opening_a_table_leaves_no_game_hanging(site, arrive, monkeypatch):
    ada, _ = await gather(await arrive(site, 2), "Ada", "Ben")
    monkeypatch.setattr(site.server.lobby, "open_room", None)
    await ada.wire.fire("start")
    await ada.wire.until(type="error", code="crashed")


async def test_metrics_count_parties_and_their_members(site, arrive):
    people = await arrive(site, 2)
    await gather(people, "Ada", "Ben")
    await eventually(
        lambda: people[0].request("GET", "/metrics"),
        lambda page: (
            b"_parties 1.0" in page.content_bytes and b"_party_members 2.0" in page.content_bytes
        ),
    )
