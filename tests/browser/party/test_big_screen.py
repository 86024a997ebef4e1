"""The big screen, with crowds of every size and with each game."""

import json

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from speedcards.games import KINDS
from speedcards.protocol.notices import Error
from tests.browser.drivers import DRIVERS
from tests.browser.layout import LAYOUT_FAULTS
from tests.browser.page_time import resize
from tests.browser.party import staged
from tests.browser.party.pace import UNHURRIED
from tests.browser.party.sockets import Company
from tests.browser.party.staged import LONGEST, StagedScreen, arena, knockout, lobby, members
from tests.browser.table_page import until

PROJECTORS = ((1024, 768), (1280, 720))
"""A larger one of either shape shows the same, since everything scales with the screen."""

# The layout's own check passes over names, which may end in an ellipsis.
_NAMES = """() => [...document.querySelectorAll(".screen-side .show-name")]
  .filter((name) => name.checkVisibility({ visibilityProperty: true }))
  .map((name) => {
    const { top, bottom, left, right } = name.getBoundingClientRect();
    return {
      text: name.textContent,
      whole: top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth,
      share: Number.parseFloat(getComputedStyle(name).fontSize) / innerHeight,
    };
  })"""
_SMALLEST_SHARE = 1 / 46
"""Of the screen's height, for a name."""


@pytest.fixture
def screen(new_page, site):
    return StagedScreen(new_page(reduced_motion="reduce"), site)


def names_on(page):
    return [name["text"] for name in page.evaluate(_NAMES)]


def test_the_longest_names_fit_from_two_people_to_a_hundred(screen):
    page = screen.page
    for size in PROJECTORS:
        resize(page, *size)
        for count in (2, 8, 100):
            people = members(count, LONGEST)
            all_tied = arena(people, [2] * count, phase="over")
            none_tied = arena(people, range(count), phase="over")
            for party in (lobby(people), arena(people), knockout(people), all_tied, none_tied):
                screen.show(party)
                where = (size, count, party.phase, party.plan.format)
                assert page.evaluate(LAYOUT_FAULTS) == [], where
                names = page.evaluate(_NAMES)
                assert all(name["whole"] for name in names), where
                assert min(name["share"] for name in names) >= _SMALLEST_SHARE, where


def test_everybody_comes_into_sight_and_every_word_is_true(screen):
    page, people = screen.page, members(100, "Ben")
    resize(page, 1280, 720)
    everybody = {f"Ben #{number}" for number in range(1, 101)}
    leaders = {"Ben #1", "Ben #2", "Ben #3"}
    screen.show(lobby(people))
    assert "Ben #100" in names_on(page)
    for party, always in ((lobby(people), ()), (arena(people), leaders), (knockout(people), ())):
        screen.show(party)
        pages = []
        for _ in range(page.locator(".show-pages i").count()):
            pages.append(set(names_on(page)))
            screen.turn_the_page()
        assert set.union(*pages) == everybody
        assert all(each.issuperset(always) for each in pages)
    screen.show(knockout(people, played=4))
    expect(page.locator(".show-round > p")).to_have_text(["Quarter-finals", "Semi-finals", "Final"])
    expect(page.locator(".show-pages i")).to_have_count(0)

    few, clock = members(4), page.get_by_role("timer")
    screen.show(arena(few, [0, 6, 2, 4]))
    assert names_on(page) == ["Ben", "Dev", "Chloe", "Ada"]
    expect(clock).to_have_text("Time left 9:41")
    screen.show(arena(few, phase="finishing", left_ms=44_001))
    expect(clock).to_have_text("Time to finish 0:45")

    steps, heading = page.locator(".show-podium li"), page.locator(".finale h2")
    screen.show(arena(few, [6, 6, 2, 0], phase="over"))
    expect(heading).to_have_text("Ada and Ben tie for first")
    expect(steps).to_have_text(["Ada Ben 1st 6 points", "Chloe 3rd 2 points"], use_inner_text=True)
    screen.show(knockout(few, played=2))
    expect(steps).to_have_text(["Ada 1st", "Ben 2nd", "Chloe Dev 3rd"], use_inner_text=True)
    unplayed = tuple(replace(each, place=1) for each in few)
    screen.show(replace(lobby(unplayed), phase="over"))
    expect(heading).to_have_text("It ended with no winner")

    way_in = page.get_by_role("region", name="How to join")
    screen.show(lobby(few))
    expect(way_in).to_have_text(f"Scan, or go to 192.168.1.23:7733 and type the code {staged.CODE}")
    screen.show(lobby(few), staged.invite("https://cards.example.org/p/W4W4W?pass=x"))
    expect(way_in).to_contain_text("cards.example.org and type the password")
    screen.show(lobby(few), staged.invite("http://localhost:7733/p/W4W4W", local_only=True))
    expect(way_in).to_contain_text("Only this computer can join")
    expect(way_in.locator("img")).to_have_count(0)
    screen.show(arena(few, locked=True))
    expect(way_in).to_have_text("The party is locked")
    screen.tell(Error(code="closed", message="It has closed.", key="closed"))
    expect(page.get_by_role("heading", name="This party is not here")).to_be_visible()


def test_it_features_each_game_as_a_watcher_sees_it(start_site, new_page):
    site, page = start_site(**UNHURRIED), new_page(reduced_motion="reduce")
    page.add_init_script("navigator.wakeLock.request = async () => { window.awake = true }")
    sent = []
    page.on("websocket", lambda link: link.on("framesent", lambda text: sent.append(text)))
    stage = page.get_by_role("region", name="Featured game")
    with Company(site) as company:
        page.goto(site.url + company.gather("Ada", "Ben"))
        for game in KINDS:
            driver = DRIVERS[game]
            company.ask("plan", plan={"game": game, "options": dict(driver.options)})
            site.deal_next(driver.short_deal(2))
            company.ask("start")
            wires = company.sit_down()
            expect(stage.locator(f".table[data-game={game}] .table-plate:visible")).to_have_count(2)
            expect(stage.locator(".show-name")).to_have_count(2)

            def shows_the_watchers_cards(code=wires[0].seated["table"], driver=driver):
                faces = "(cards) => cards.map((each) => each.dataset.card)"
                seen = set(stage.locator("[data-card]").evaluate_all(faces))
                return seen == driver.faces(site.game(code).view(None))

            until(shows_the_watchers_cards, page)
            company.ask("pause", paused=True)
            expect(stage.get_by_role("heading")).to_have_text("Paused")
            expect(stage.locator(".board")).to_be_hidden()
            company.ask("end", now=True)
            expect(page.locator(".finale")).to_be_visible()
    assert {json.loads(text)["type"] for text in sent} == {"show", "watch"}
    assert page.evaluate("window.awake")
    page.get_by_role("button", name="Full screen").click()
    expect(page.get_by_role("button", name="Full screen", pressed=True)).to_have_count(1)
