"""The ways into a party, and what keeps everybody else out."""

import asyncio
import dataclasses
import io
import json

import pytest
import segno

from speedcards.client import Client, Disconnected
from speedcards.party import MAX_GUESTS
from speedcards.protocol.codes import is_party_code
from speedcards.server import limits
from speedcards.server.app import PARTIES
from speedcards.server.codes import new_code, new_party_code
from speedcards.server.site import storage, visitors
from tests.support.party import BRISK, KNOWN, enter, gather, knock, make_party, show, sit_down
from tests.support.site import QUICK, ROOMY, wait_until
from tests.support.visitor import Visitor

PAGE = {"Accept": "text/html"}
LONG_S = 1000


@pytest.fixture
def site(start_site):
    return start_site(party_pace=BRISK)


def test_no_table_has_a_party_s_code():
    assert not any(is_party_code(new_code()) for _ in range(500))
    assert all(is_party_code(new_party_code()) for _ in range(100))


async def test_links_lead_to_the_party_and_say_nothing_of_it(site, arrive):
    (ada,) = await arrive(site, 1)
    host = await make_party(ada, name="Quill")
    code, key, invite = host.code, host.screen_key, host.welcome["invite"]
    assert (invite["url"], invite["watch_url"]) == (
        f"{site.url}/p/{code}",
        f"{site.url}/screen/{key}",
    )
    untidy = {f"/t/{code}": f"/p/{code}", f"/p/{code.lower()}.": f"/p/{code}"}
    untidy |= {"/p/K73WX": "/t/K73WX", f"/screen/{key}).": f"/screen/{key}"}
    for path, tidy in untidy.items():
        response = await ada.request("GET", path, PAGE, allow_redirects=False)
        assert response.headers["Location"] == tidy
    other = "K7M3P" if code != "K7M3P" else "K7M3Q"
    page, unknown = [(await ada.request("GET", f"/p/{c}")).content_bytes for c in (code, other)]
    assert page.replace(code.encode(), other.encode()) == unknown
    assert b"invited to a party" in page
    image = io.BytesIO()
    segno.make_qr(invite["url"], mask=2).save(image, "svg", light="#fff", border=3, omitsize=True)
    assert (await ada.request("GET", invite["qr"])).content_bytes == image.getvalue()


async def test_on_a_site_with_a_password_both_links_carry_a_pass(start_site, dialler):
    site = start_site(password="blue whale")
    teacher = Visitor(dialler, site)
    door = "/ws?pass=" + (await teacher.post("/api/password", {"password": "blue whale"}))["pass"]
    invite = (await make_party(teacher, path=door)).welcome["invite"]
    for link in (invite["url"], invite["watch_url"], invite["url"].replace("/p/", "/t/")):
        path = link.removeprefix(site.url)
        assert (await teacher.request("GET", path, PAGE)).status == 200
        assert (await teacher.request("GET", path.partition("?")[0], PAGE)).status == 401


async def test_older_programs_and_strangers_are_kept_from_its_tables(site, arrive):
    *people, stranger = await arrive(site, 3)
    ada, ben = await gather(people, "Ada", "Ben")
    with pytest.raises(Disconnected, match="the code of a party") as refusal:
        await Client.join(site.url, ada.welcome["invite"]["url"]).__aenter__()
    assert (refusal.value.code, refusal.value.reason) == ("no_table", "party")

    await ada.ask("start")
    table, _ = await sit_down(ada, ben)
    guess = (await stranger.join(table.seated["table"], understands=KNOWN)).answer
    assert guess == (await stranger.join("K73WX")).answer
    watch = await stranger.hello("watch", key=table.seated["invite"]["watch_url"].split("/")[-1])
    assert (watch.answer["code"], watch.answer["reason"]) == ("stale", "party")
    assert (await stranger.open(opponent="party")).answer["code"] == "bad_message"


async def test_only_the_host_is_given_the_big_screen(site, arrive):
    ada, ben = await gather(await arrive(site, 2), "Ada", "Ben")
    await ben.ask("sync")
    assert ada.screen_key not in json.dumps(ben.wire.heard)
    await ada.ask("hand_over", member=ben.number)
    await ben.sees(lambda party: party["host"] == ben.number)
    assert ben.screen_key == ada.screen_key
    assert (await ada.come_back()).screen_key == ""


async def test_nobody_is_told_of_a_new_game_that_they_do_not_know(site, arrive):
    ada, ben = await arrive(site, 2)
    host = await make_party(ada)
    guest = await ben.hello("enter", party=host.code, understands=["party"])
    screen = await ben.hello("show", key=host.screen_key, understands=["party"])
    await host.ask("plan", plan={"game": "spit"})
    for wire in (guest, screen):
        await wire.until(type="error", code="stale", reason="spit")
        assert {each["plan"]["game"] for each in wire.heard if "plan" in each} <= {"speed"}
    await host.sees(lambda party: party["members"][1]["status"] == "away")


async def test_bad_messages_close_one_socket_and_change_nothing(site, arrive, caplog):
    ada, ben, eve = await arrive(site, 3)
    host, guest = await gather([ada, ben], "Ada", "Ben")
    party_id = host.welcome["secret"].partition(".")[0]
    first_messages = [
        ("host", {"plan": {"game": "chess"}}, "bad_message"),
        ("host", {"plan": {"game": "speed", "minutes": 10**30}}, "bad_message"),
        ("host", {"plan": {"game": "spit", "seats": 4}}, "bad_message"),
        ("host", {"plan": {"game": "speed", "options": [1]}}, "bad_message"),
        ("enter", {"party": host.code, "name": "x" * 25}, "bad_message"),
        ("enter", {"party": "\0'; --"}, "no_table"),
        ("enter", {"party": host.code, "pin": "٣²\0"}, "no_table"),
        ("enter", {"party": host.code, "secret": ""}, "closed"),
        ("enter", {"party": host.code, "secret": "\0.\0"}, "closed"),
        ("enter", {"party": host.code, "secret": host.screen_key}, "closed"),
        ("enter", {"party": host.code, "secret": f"{party_id}.wrong"}, "no_table"),
        ("enter", {"party": host.code, "secret": party_id}, "closed"),
        ("show", {"key": host.code}, "closed"),
        ("show", {"key": "\0" * 16}, "closed"),
    ]
    for kind, keys, code in first_messages:
        assert (await eve.hello(kind, understands=KNOWN, **keys)).answer.get("code") == code, keys

    screen = await show(eve, host.screen_key)
    await screen.wire.fire("start")
    await screen.wire.until(type="error", code="bad_message")
    for kind, keys in [("start", {}), ("remove", {"member": 1}), ("pin", {"member": 1})]:
        assert (await guest.wire.act(kind, **keys))["type"] == "denied"
    for text in ('{"type":"play","id":9}', '{"type":"rename","id":9,"member":"2"}', "[" * 99, ""):
        guest = await guest.come_back()
        await guest.wire.socket.send_str(text)
        await guest.wire.until(type="error", code="bad_message")
    await host.ask("sync")
    assert (host.party["phase"], len(host.party["members"])) == ("lobby", 2)
    assert caplog.messages == []


async def test_guessing_codes_is_limited_and_never_keeps_a_member_out(start_site, arrive):
    strict = dataclasses.replace(ROOMY, wrong_guess_burst=2, wrong_guesses_per_s=1e-9)
    ada, eve = await arrive(start_site(limits=strict), 2)
    host = await make_party(ada)
    wrong = [code for code in (f"K7M3{last}" for last in "ABCDEF") if code != host.code]
    guesses = await asyncio.gather(*(eve.hello("glance", party=code) for code in wrong))
    assert [wire.answer["code"] for wire in guesses].count("no_table") == 2
    assert (await knock(eve, host.code)).answer["code"] == "limit"
    assert (await host.come_back()).number == 1


async def test_a_deserted_party_makes_room_and_can_be_returned_to(start_site, arrive):
    few = dataclasses.replace(
        ROOMY, parties_per_address=1, new_party_burst=2, new_parties_per_s=1e-9
    )
    site = start_site(limits=few)
    (ada,) = await arrive(site, 1)

    async def refusal():
        return (await ada.hello("host", plan={"game": "speed"}, understands=KNOWN)).answer["key"]

    async def desert(host):
        await host.ask("add_bot")
        await host.wire.close()
        (venue,) = site.server.app[PARTIES].venues
        await asyncio.to_thread(wait_until, lambda: site.call(lambda: venue.deserted))

    first = await make_party(ada)
    assert await refusal() == "too_many_parties"
    await desert(first)
    await desert(await make_party(ada))
    assert await refusal() == "parties_too_often"
    party = await (await first.come_back()).sees(lambda party: True)
    assert len(party["members"]) == 2


@pytest.mark.timeout(900)
async def test_a_full_party_at_one_address_fits_the_default_limits(
    start_site, dialler, arrive, monkeypatch, caplog
):
    # No allowance refills, so three rounds happen in one instant however slow this machine is.
    monkeypatch.setattr(limits.TokenBucket, "available", lambda bucket, _: bucket._tokens)
    monkeypatch.setattr(storage, "READ_WAIT_S", LONG_S)
    monkeypatch.setattr(visitors, "_LOOKUP_S", LONG_S)
    unhurried = limits.Limits(first_message_s=LONG_S, first_request_s=LONG_S, idle_s=LONG_S)
    patient = dataclasses.replace(QUICK, silent_link_ms=10**6, ping_every_ms=10_000)
    site = start_site(limits=unhurried, pace=patient, party_pace=BRISK)
    teacher, latecomer, *pupils = await arrive(site, MAX_GUESTS + 2)
    host = await make_party(teacher, plays=False, minutes=120)
    await show(teacher, host.screen_key)

    async def come_in(number, pupil):
        slip = next(c for c in iter(new_party_code, None) if c != host.code)
        assert (await pupil.hello("glance", party=slip)).answer["reason"] == "no_party"
        await pupil.hello("glance", party=host.code, understands=KNOWN)
        return await enter(pupil, host.code, f"Pupil number {number}")

    async def play(guest):
        table = await guest.sit()
        await table.until(type="table", game_number=1)
        if table.seated["seat"]:
            await table.fire("resign")
        await table.until(type="saved", status="saved")
        await table.close()

    guests = await asyncio.gather(*map(come_in, range(MAX_GUESTS), pupils))
    assert (await knock(latecomer, host.code)).answer["reason"] == "party_full"
    await host.ask("start")
    for _ in range(3):
        await asyncio.gather(*map(play, guests))
    await host.sees(lambda party: sum(each.get("games", 0) for each in party["members"]) == 300)
    assert len((await pupils[-1].get("/api/me/games"))["games"]) == 3
    assert not any(each.get("code") == "limit" for wire in dialler._wires for each in wire.heard)
    assert caplog.messages == []
