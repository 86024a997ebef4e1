"""A guest's phone, with the host and the opponent on bare sockets."""

import json

from playwright.sync_api import expect

from tests.browser.drivers import DRIVERS
from tests.browser.page_time import stop_the_clock
from tests.browser.pages.standards import button, link
from tests.browser.party.party_page import SELF_STARTING, PartyPage, let_the_result_go
from tests.browser.party.sockets import Company
from tests.browser.table_page import LAN_NAME, PHONE, until
from tests.browser.test_table_pausing import SET_VISIBILITY

_WATCH_THE_LOCK = """window.locks = [];
navigator.wakeLock.request = async () => {
  const lock = { released: false, release: () => (lock.released = true) };
  return locks[locks.push(lock) - 1];
};"""

# As iOS leaves it after a reload or a locked screen.
_SILENCE = """async () => {
  const main = document.querySelector("script[type=module]").src;
  await (await import(new URL("sound.js", main))).soundDevice().suspend();
}"""


def test_a_guest_plays_with_no_button_and_keeps_place_points_and_names(start_site, new_page):
    site = start_site(**SELF_STARTING)
    site.deal_next(DRIVERS["speed"].short_deal(2))
    page = new_page(**PHONE)
    page.add_init_script(_WATCH_THE_LOCK)
    me = PartyPage(page)
    with Company(site) as company:
        company.gather("Ben")
        code = company.host.code

        def expect_status(status):
            until(lambda: company.host.member(3)["status"] == status, page)

        page.goto(site.url)
        page.get_by_label("Table or party code").fill(code.lower())
        page.keyboard.press("Enter")
        me.says("Speed party").join("Ben").says("You’re in!")
        expect(me.own).to_contain_text("Ben #3")

        company.run(company.host.sees(lambda party: len(party["members"]) == 3))
        page.evaluate(SET_VISIBILITY, "hidden")
        expect_status("away")
        page.evaluate(SET_VISIBILITY, "visible")
        expect_status("ready")

        company.ask("start")
        expect(page.locator(".party-next")).to_contain_text("Ben #2")
        [rival] = company.sit_down()
        me.expect_a_game()
        page.reload()
        me.expect_a_game()

        company.ask("pause", paused=True)
        expect(page.locator(".table-sheet")).to_contain_text("The host has paused the party")
        expect(button(page, "Resume")).to_be_hidden()
        company.ask("pause", paused=False)
        me.expect_a_game()

        page.locator(".party-corner").press("Enter")
        me.dialog.get_by_role("switch", name="Take a break after this game").check()
        page.keyboard.press("Escape")
        expect(page.get_by_role("application")).to_be_focused()
        company.run(company.guests[0].ask("rest"))
        stop_the_clock(page)
        company.run(rival.act("resign"))
        expect(page.locator(".party-gain")).to_have_text("+2 1st of 2 · 2 points")
        until(lambda: '"Ben #2"' in page.evaluate("localStorage['speedcards.names']"), page)
        let_the_result_go(page)
        me.says("You are on a break")
        expect(me.own).to_contain_text("You beat Ben #2.")
        expect(me.own).to_contain_text("1st of 2 · 2 points")
        assert page.evaluate("locks.map((lock) => lock.released)") == [False]

    site.restart()
    tab = PartyPage(page.context.new_page())
    page.reload()
    expect(me.own).to_contain_text("1st of 2 · 2 points")
    expect(me.own.locator("bdi")).to_have_text("Ben")

    page.evaluate(_SILENCE)
    button(page, "Tap for sound").click()
    expect(button(page, "Tap for sound")).to_be_hidden()

    tab.page.goto(site.url)
    link(tab.page, "Back to the party").click()
    tab.says("You are on a break")
    me.says("You are in this party somewhere else")

    page.goto(f"{site.url}/profile")
    expect(page.locator(".profile-games a")).to_contain_text("Ben #2 Party")
    button(page, "Delete").click()
    button(page, "Delete for good").click()
    until(lambda: "Ben #2" not in page.evaluate("JSON.stringify(localStorage)"), page)


def test_on_classroom_wifi_a_phone_stays_awake_a_touch_counts_and_a_game_can_be_left(
    start_site, new_page
):
    site, page = start_site(**SELF_STARTING), new_page(reduced_motion="reduce", **PHONE)
    site.deal_next(DRIVERS["speed"].short_deal(3))
    me, video, sent = PartyPage(page), page.locator("video"), []
    page.on("websocket", lambda link: link.on("framesent", lambda text: sent.append(text)))

    def expect_it_to_stay_awake():
        expect(video).to_be_in_viewport(ratio=1)
        until(lambda: video.evaluate("(video) => !video.paused && video.videoWidth"), page)

    def signs_of_life():
        return [each["hidden"] for each in map(json.loads, sent) if each["type"] == "hide"]

    with Company(site) as company:
        company.gather("Ada", "Ben", seats=3)
        page.goto(f"http://{LAN_NAME}:{site.port}/p/{company.host.code}")
        me.says("Speed party").join("Cy").says("You’re in!")
        expect_it_to_stay_awake()

        company.ask("start")
        rivals = company.sit_down()
        me.expect_a_game()
        expect(video).to_have_count(0)
        assert signs_of_life() == []
        page.locator(".table-menu").tap()
        until(lambda: signs_of_life() == [False], page)

        button(page, "Leave").press("Enter")
        button(page, "Leave: sure?").dispatch_event("click")  # a real press this soon is ignored
        me.says("You have left your game")
        page.reload()
        me.says("You have left your game")
        expect_it_to_stay_awake()

        company.run(rivals[0].act("resign"))
        company.run(rivals[1].until(type="saved", status="saved"))
        page.goto(f"http://{LAN_NAME}:{site.port}/profile")
        for name in ("Ada", "Ben"):
            expect(page.locator(".profile-games a")).to_contain_text(name)
