"""A party among servers that share a PostgreSQL, when its own stops, dies or is cut off."""

import asyncio
import contextlib
import copy
import json
import zlib
from urllib.parse import urlsplit

import psycopg
import pytest

from speedcards.server.app import PARTIES
from speedcards.store import open_database, parties
from tests.support.command import ServerProcess
from tests.support.party import BRISK, SURE_TO_SAVE, beat, enter, gather, make_party, show, sit_down
from tests.support.site import wait_until


@pytest.fixture
def url(postgres):
    return postgres.new_database()


def at(site, goer):
    """The same browser, which a proxy has sent to another server."""
    moved = copy.copy(goer)
    moved.visitor = copy.copy(goer.visitor)
    moved.visitor.site = site
    return moved


def held(*sites):
    return [len(site.server.app[PARTIES].venues) for site in sites]


def saved_members(url):
    with psycopg.connect(url) as connection:
        (state,) = connection.execute("SELECT state FROM parties").fetchone()
    return json.loads(zlib.decompress(state) or "{}").get("members", [])


async def until_saved(url, wanted):
    await asyncio.to_thread(wait_until, lambda: wanted(saved_members(url)))


async def points_of(goer):
    return (await goer.sees(lambda you: True, "you"))["member"].get("points", 0)


def test_of_two_servers_one_takes_a_party_up_and_the_last_holder_can_write_nothing(database_url):
    keys = parties.PartyKeys("id", "K7M3P", "key")
    with open_database(None, database_url) as database:
        assert database.write(parties.add, keys, "a", b"first", 0)
        assert not database.write(parties.add, keys._replace(id="2", screen_key="2"), "b", b"", 0)
        found = database.read(parties.find, "code", "K7M3P")
        assert [database.write(parties.take_up, found, each) for each in "bc"] == [b"first", None]
        assert not database.write(parties.save, "id", found.tenure, b"stale", 0)
        database.write(parties.remove, "id", found.tenure)
        assert database.write(parties.save, "id", found.tenure + 1, b"second", 0)


async def test_a_server_that_stops_finishes_the_game_and_one_other_takes_over(
    start_site, url, arrive
):
    settings = {"database": url, "party_pace": BRISK, "site_pace": SURE_TO_SAVE}
    first, *others = [start_site(**settings) for _ in range(3)]
    ada = await make_party(*await arrive(first, 1))
    ben = await enter(*await arrive(others[0], 1), ada.code.lower())
    await show(*await arrive(others[1], 1), ada.screen_key)
    assert held(first, *others) == [1, 0, 0]
    await ada.ask("start")
    tables = await sit_down(ada, ben)

    draining = first.call(lambda: asyncio.ensure_future(first.server.drain()))
    await tables[1].fire("resign")
    await asyncio.to_thread(wait_until, draining.done)
    await until_saved(url, lambda members: members[0].get("points"))
    ada, ben = await asyncio.gather(
        *(at(*each).come_back() for each in zip(others, (ada, ben), strict=True))
    )
    assert sorted(held(*others)) == [0, 1]
    assert held(first) == [0]
    assert await points_of(ada) == 2
    await beat(ben, ada)


async def test_a_party_outlives_a_server_that_is_killed(start_site, url, arrive, monkeypatch):
    with ServerProcess("serve", "--port", 0, "--database", url) as doomed:
        ada, ben = await gather(await arrive(doomed, 2), "Ada", "Ben")
        other = start_site(database=url, party_pace=BRISK)
        await ada.ask("start")
        await beat(ada, ben)
        await until_saved(url, lambda members: members[0].get("points"))
    with monkeypatch.context() as impatient:
        impatient.setattr("speedcards.store.cluster.DEAD_AFTER_MS", 1000)
        ada = await come_back_at_last(at(other, ada))
    assert await points_of(ada) == 2
    await beat(await at(other, ben).come_back(), ada)


async def test_a_server_that_was_taken_for_dead_does_not_fight_for_its_party(
    start_site, start_proxy, postgres, url, arrive, monkeypatch
):
    cable = start_proxy(postgres)
    cut_off = start_site(database=url.replace(f":{urlsplit(url).port}/", f":{cable.port}/"))
    other = start_site(database=url)
    ada, ben = await gather(await arrive(cut_off, 2), "Ada", "Ben")
    await until_saved(url, lambda members: len(members) == 2)
    await asyncio.to_thread(wait_until, lambda: not cut_off.server.app[PARTIES].custody.unsaved)
    cable.hold()
    with monkeypatch.context() as impatient:
        impatient.setattr("speedcards.store.cluster.DEAD_AFTER_MS", 1000)
        while held(other) == [0]:  # until then, it is sent to the server that is cut off
            wire = await ben.visitor.dialler.dial(other)
            await wire.hello("show", key=ada.screen_key)
            await asyncio.sleep(0.1)
    await ada.ask("add_bot")
    cable.release()

    await asyncio.to_thread(wait_until, lambda: not cut_off.server.app[PARTIES].custody.unsaved)
    while await ada.wire.next():
        pass
    party = await (await ada.come_back()).sees(lambda party: True)
    assert held(cut_off, other) == [0, 1]
    assert len(party["members"]) == len(saved_members(url)) == 2


async def come_back_at_last(goer):
    """It is sent to the dead server until the living one has given up on that."""
    async with asyncio.timeout(60):
        while True:
            with contextlib.suppress(OSError):
                return await goer.come_back()
            await asyncio.sleep(0.1)
