import dataclasses

import pytest

from speedcards.server.app import SITE
from speedcards.server.site.timing import SitePace
from tests.support.games import packed, save
from tests.support.site import QUICK, ROOMY
from tests.support.visitor import Visitor, concede, deal, eventually, meet, play_a_card

CHATTY = dataclasses.replace(QUICK, ping_every_ms=200)
PATIENT = SitePace(no_show_ms=1_000_000, no_deal_ms=2_000_000)


@pytest.fixture
def site(start_site, database_url):
    return start_site(database=database_url, pace=CHATTY, site_pace=PATIENT)


async def stays_unmatched(*searches):
    """Several rounds go by with all of them in the pool. Gives the last one's latest word."""
    since_ms = (await searches[-1].until(type="searching"))["waited_ms"]
    word = await searches[-1].until(lambda m: m["waited_ms"] > since_ms + 800, type="searching")
    assert not any(message["type"] == "matched" for each in searches for message in each.heard)
    return word


async def test_strangers_meet_are_listed_and_watched_and_play_for_rating(site, arrive):
    ada, ben, cy = await arrive(site, 3)
    other_game = await cy.seek("caffeine")
    first = await ada.seek()
    assert (first.answer["type"], first.answer["others"]) == ("searching", 0)
    second = await ben.seek()
    seats = [await ada.sit_when_matched(first, name="Typed"), await ben.sit_when_matched(second)]
    await deal(*seats)
    assert {player["name"] for player in seats[1].table["players"]} == {ada.name, ben.name}

    # The tables and the seekers are published separately.
    live = await eventually(
        lambda: cy.get("/api/live"),
        lambda live: live["tables"] and live["seeking"] == {"speed": 0, "caffeine": 1},
    )
    (table,) = live["tables"]
    assert {player["name"] for player in table["players"]} == {ada.name, ben.name}
    assert seats[0].seated["table"] not in str(live)
    watcher = await cy.hello("watch", key=table["key"])
    assert (await watcher.until(type="view"))["cards"]["hand"] == []

    assert (await concede(*seats))["ratings"]
    await seats[0].fire("leave")
    await eventually(lambda: cy.get("/api/live"), lambda live: not live["tables"])
    assert other_game.heard[-1]["type"] != "matched"


async def test_a_profile_never_meets_itself(site, arrive):
    (ada,) = await arrive(site, 1)
    first, second = await ada.seek(), await ada.seek()
    assert (await first.until(type="error"))["code"] == "replaced"
    assert (await stays_unmatched(second))["others"] == 0


async def test_a_block_keeps_two_apart_until_it_is_lifted(site, arrive):
    ada, ben = await arrive(site, 2)
    wires = [await ada.open(options={"jokers": True})]
    wires.append(await ben.join(wires[0].seated["table"]))
    await deal(*wires)
    (blocked,) = (await ben.post("/api/me/blocks", {"game": (await concede(*wires))["id"]}))[
        "blocks"
    ]
    assert blocked["name"] == ada.name
    searches = await ada.seek(), await ben.seek()
    await stays_unmatched(*searches)
    assert await ben.call("DELETE", f"/api/me/blocks/{blocked['id']}") == {"blocks": []}
    for search in searches:
        await search.until(type="matched")


async def test_bots_meet_each_other_and_a_person_only_who_agrees(site, dialler, arrive):
    (ada,), program = await arrive(site, 1), Visitor(dialler, site)
    person = await ada.seek()
    for bot in (await program.seek(bot=True), await program.seek(bot=True)):
        table = await (await program.sit_when_matched(bot)).until(type="table")
        assert [player["name"] for player in table["players"]] == [
            "Visiting bot 1",
            "Visiting bot 2",
        ]
    bot = await program.seek(bot=True)
    await stays_unmatched(person, bot)

    await person.send("seek", protocol=1, game="speed", meet_bots=True)
    await program.sit_when_matched(bot)
    table = await (await ada.sit_when_matched(person)).until(type="table")
    assert sorted(player["bot"] for player in table["players"]) == [False, True]
    assert table["unrated"] == "opponent"


async def test_the_offered_bot_suits_the_skill_figure(start_site, arrive):
    site = start_site(site_pace=SitePace(bot_offer_ms=0))
    (ada,) = await arrive(site, 1)
    me = (await ada.get("/api/me"))["id"]
    save(site.server.app[SITE].storage.database, *(packed(me, bot="8") for _ in range(3)))
    assert (await (await ada.seek()).until(type="bot_offer"))["level"] == "8"


async def test_a_bot_is_offered_and_the_search_goes_on(start_site, arrive):
    site = start_site(site_pace=SitePace(bot_offer_ms=300))
    ada, ben = await arrive(site, 2)
    winner, loser = await meet(ada, ben)
    await play_a_card(site, winner, loser)
    await concede(loser, winner)
    search = await ada.seek()
    assert (await search.until(type="bot_offer"))["level"] == "4"
    await ben.seek()
    await search.until(type="matched")


def shorten_the_wait(site, seat, within_ms, no_show_ms):
    def shorten():
        room = site.room(seat.seated["table"])
        room.table.expect_deal(within_ms, no_show_ms)
        room.catch_up()

    site.call(shorten)


async def test_a_table_closes_when_the_opponent_never_comes(start_site, arrive):
    site = start_site(site_pace=PATIENT)
    ada, ben = await arrive(site, 2)
    search, _ = await ada.seek(), await ben.seek()
    seat = await ada.sit_when_matched(search)
    closes_ms = (await seat.until(type="table"))["closes_ms"]
    assert PATIENT.no_show_ms / 2 < closes_ms <= PATIENT.no_show_ms
    shorten_the_wait(site, seat, PATIENT.no_deal_ms, no_show_ms=50)
    assert "did not arrive" in (await seat.until(type="error", code="closed"))["message"]


async def test_a_table_closes_when_the_opponent_comes_but_never_asks_to_deal(start_site, arrive):
    site = start_site(site_pace=PATIENT)
    ada, ben = await arrive(site, 2)
    searches = await ada.seek(), await ben.seek()
    seat, last = await ada.sit_when_matched(searches[0]), await ben.sit_when_matched(searches[1])
    closes_ms = (await last.until(type="table"))["closes_ms"]
    assert PATIENT.no_show_ms < closes_ms <= PATIENT.no_deal_ms
    await seat.act("deal")
    shorten_the_wait(site, seat, 50, PATIENT.no_show_ms)
    error = await seat.until(type="error", code="closed")
    assert "not started in time: your opponent" in error["message"]


async def test_a_search_ends_with_its_socket_a_wrong_message_or_the_server(start_site, arrive):
    site = start_site(pace=CHATTY)
    ada, ben, cy = await arrive(site, 3)
    await (await ada.seek()).close()
    confused = await ben.seek("caffeine")
    await confused.fire("deal")
    await confused.until(type="error", code="bad_message")
    search = await cy.seek()
    await stays_unmatched(search)
    site.call(site.server.lobby.stop_dealing)
    await search.until(type="error", code="stopping")


async def test_a_matched_table_counts_against_an_address(start_site, arrive):
    ada, ben = await arrive(start_site(limits=dataclasses.replace(ROOMY, tables_per_address=1)), 2)
    await ada.open()
    first, _ = await ada.seek(), await ben.seek()
    await first.until(type="error", code="limit")
