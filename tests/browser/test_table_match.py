"""Around the game: the invitation, the deal, the clocks, the result and watching."""

import dataclasses
import re

import pytest
from playwright.sync_api import expect

from tests.browser.page_time import stop_the_clock
from tests.browser.table_page import LAN_NAME, MANUAL, TablePage, deal, duel, remember, until
from tests.support.site import QUICK, position

LAST_CARD = position(("5H", "9C 9D KS"), centre=("4S", "JD"))
MIDGAME = position(("5H 9C", "TC 2D"), sides=("7S", "7D"), centre=("4S", "JD"))


def test_the_invitation_is_copied_over_plain_http(site, new_page):
    host = TablePage(new_page()).open(f"http://{LAN_NAME}:{site.port}", game="speed")
    assert host.page.evaluate("navigator.clipboard") is None
    expect(host.sheet).to_contain_text(host.code)
    until(lambda: host.sheet.get_by_role("img").evaluate("(qr) => qr.naturalWidth"), host.page)
    host.button("Copy").click()
    expect(host.button("Copied")).to_be_visible()
    name = host.page.get_by_label("Your name")
    name.evaluate("(field) => field.removeAttribute('maxlength')")
    name.press("ControlOrMeta+v")
    expect(name).to_have_value(host.page.url)


def test_both_see_the_terms_before_the_deal_and_nobody_else_gets_a_seat(site, new_page):
    host = TablePage(new_page())
    host.open(site.url, game="speed", best_of=3, handicap=-2, options={"doubles": True})
    expect(host.sheet).to_contain_text("speedcards serve --lan")
    guest = TablePage(new_page())
    guest.page.goto(f"{site.url}/t/{host.code.lower()}")
    for table in (host, guest):
        terms = table.sheet.get_by_role("list", name="Setup").get_by_role("listitem")
        expect(terms).to_have_text(
            ["Best of 3", "Doubles", re.compile("Handicap: .* takes 2 cards")]
        )
        expect(table.sheet).to_contain_text("This game is not rated: it has")
        expect(table.sheet.get_by_text(re.compile(r"\d+ ms"))).to_have_count(2)
    TablePage(new_page()).join(site.url, host).expect_result("This table is full")


def test_a_name_stays_text_and_typing_it_does_not_lose_the_click_on_deal(site, new_page):
    name = "<img src=x> ليلى 李"
    site.deal_next(LAST_CARD)
    host = TablePage(new_page()).open(site.url, game="speed", options={"jokers": True})
    guest = TablePage(new_page()).join(site.url, host)
    host.page.get_by_label("Your name").fill(name)
    deal(host, guest)
    host.dealt(["5H"]).press(0)
    expect(guest.sheet.get_by_role("heading")).to_contain_text(name)
    expect(guest.page.locator(".table-plate").first).to_contain_text(name)
    expect(guest.page.locator("img")).to_have_count(0)


@pytest.mark.parametrize(("pile", "hand"), [("Left", ["RC1"]), ("Right", ["BS4"])])
def test_the_non_dealer_picks_a_pile_with_one_tap(start_site, new_page, pile, hand):
    site = start_site(pace=dataclasses.replace(QUICK, pick_ms=60_000))
    site.deal_next(position(("RC1", "BS4"), sides=("GT2", "YH3")))
    host = TablePage(new_page()).open(site.url, game="caffeine")
    guest = TablePage(new_page()).join(site.url, host)
    deal(host, guest)
    host.expect_result(" is picking")
    guest.button(f"{pile} pile").click()
    guest.dealt(hand)


def test_a_countdown_runs_once_both_are_ready(start_site, new_page):
    site = start_site(pace=dataclasses.replace(QUICK, start_ms=60_000))
    fresh = position(("5H", "9C"), sides=("4S 2C", "JD 2D"))
    host, guest = duel([new_page(), new_page()], site, fresh)
    stop_the_clock(host.page)
    host.press(0)
    expect(host.prompt).to_have_text("Wait for the cards to turn over.")
    host.button("Ready").click()
    expect(guest.page.locator(".table-plate").first).to_contain_text("Ready")
    guest.button("Ready").click()
    for table in (host, guest):
        expect(table.page.locator(".table-countdown")).to_have_text(re.compile(r"\d+"))
        assert table.look().tops == [None, None]


def test_a_reshuffle_is_shown_and_a_player_without_assists_calls_it(start_site, new_page):
    site = start_site(pace=dataclasses.replace(QUICK, reshuffle_ms=60_000))
    pages = [new_page(), new_page()]
    remember(pages[0], assists=MANUAL)
    stuck = position(("9C", "9D"), centre=("4S 8H 2C", "JD 8S"))
    host, guest = duel(pages, site, stuck)
    expect(host.prompt).to_contain_text("is stuck")
    host.button("I’m stuck").click()
    for table in (host, guest):
        expect(table.prompt).to_have_text("Both stuck. Shuffling…")
        expect(table.page.locator(".board-pile.side b")).to_have_text(["3", "2"])


def test_a_staller_is_warned_before_and_after_the_table_acts(start_site, new_page):
    site = start_site(pace=dataclasses.replace(QUICK, stall_ms=60_000, stall_warning_ms=60_000))
    pages = [new_page(), new_page()]
    holding = position(("5H 9C", "2C 2D"), sides=("7S", "7D"), centre=("4S", "JD"))
    host, guest = duel(pages, site, holding)
    expect(host.prompt).to_have_text(re.compile(r"Play a card, or the piles flip in \d+"))
    expect(guest.prompt).to_have_text(re.compile(r"The piles flip in \d+"))
    host.page.keyboard.press("KeyR")
    expect(host.spoken).to_contain_text("Play one, or you lose in 4 more flips.")


def test_a_manual_shout_is_the_players_own_action(site, new_page):
    host, guest = duel([new_page(), new_page()], site, LAST_CARD, options={"shout": "manual"})
    stop_the_clock(host.page)
    host.page.keyboard.press("KeyE")
    expect(host.prompt).to_have_text("Play all your cards first.")
    host.press(0)
    guest.expect_cards(tops=["5H", "JD"], sheet="")
    host.button("Speed!").click()
    expect(guest.page.locator(".result-shout")).to_have_text("Speed!")
    host.expect_result("You win!", "Won by 3 cards")


def test_a_caffeine_game_that_sticks_is_won_on_the_count(site, new_page):
    stuck = position(("GT2", "GT3 YH2 YH3"), centre=("RC1", "BS4"))
    site.deal_next(stuck)
    table = TablePage(new_page()).open(site.url, game="caffeine", opponent="shared")
    table.expect_result("Player 1 wins", "Won on the count, by 2 cards")


def test_a_reload_returns_to_the_seat_and_the_game(site, new_page):
    host, guest = duel([new_page(), new_page()], site, MIDGAME)
    guest.page.reload()
    guest.expect_cards(hand=["TC", "2D", None, None, None], sheet="")
    guest.settle()
    guest.press(0)
    host.expect_cards(tops=["4S", "TC"])


def test_a_reload_returns_a_shared_device_to_both_seats(site, new_page):
    site.deal_next(MIDGAME)
    page = new_page()
    TablePage(page, 1).open(site.url, game="speed", opponent="shared").dealt(MIDGAME.hands[1])
    page.reload()
    for seat in (0, 1):
        TablePage(page, seat).dealt(MIDGAME.hands[seat])


def test_a_late_tap_asks_for_no_rematch(site, new_page):
    site.deal_next(LAST_CARD)
    page = new_page()
    page.clock.install()  # first, because it sets performance.now() back to nought
    table = TablePage(page).open(site.url, game="speed", opponent="shared")
    TablePage(table.page, 0).dealt(["5H"])
    now_s = table.page.evaluate("Math.floor(Date.now() / 1000)")
    table.page.clock.set_fixed_time(now_s)  # or the time to pause at may have passed
    table.page.clock.pause_at(now_s + 1)
    table.page.keyboard.press("KeyQ")
    rematch = table.page.locator(".result-next .primary")
    expect(rematch).to_contain_text("Rematch")
    box = rematch.bounding_box()
    for _ in range(5):
        table.page.mouse.click(box["x"] + 40, box["y"] + 20)
        table.page.keyboard.press("KeyF")
        table.page.clock.run_for(400)
    table.page.clock.resume()
    expect(table.page.locator(".result-more")).not_to_have_attribute("inert", "")
    assert site.call(lambda: site.room(table.code).table.phase) == "over"
    rematch.click()
    expect(table.button("Ready")).to_have_count(2)


def test_a_match_keeps_score_and_the_next_game_needs_both(site, new_page):
    pages = [new_page(), new_page()]
    remember(pages[0], name="Ben")
    host, guest = duel(pages, site, LAST_CARD, best_of=3)
    site.deal_next(MIDGAME)
    host.press(0)
    until(lambda: guest.page.evaluate("localStorage['speedcards.names']"), guest.page)
    guest.expect_result(" wins", "Out first in .* Won by 3 cards")
    expect(guest.sheet).to_contain_text("0 – 1")
    host.button("Next game").click(trial=True)
    host.page.keyboard.press("KeyR")
    expect(guest.sheet).to_contain_text("wants to play again")
    assert host.look().sheet == "result"
    guest.button("Next game").click()

    guest.dealt(MIDGAME.hands[1]).button("Menu").click()
    guest.button("Resign").click()
    guest.button("Resign: sure?").click()
    host.expect_result("You win the match!", " resigned")
    guest.button("Home").click()
    expect(host.sheet).to_contain_text("has left")
    expect(host.button("Rematch")).to_have_count(0)

    # The server has only his generated name.
    guest.page.goto(f"{site.url}/profile")
    guest.page.locator(".profile-games a", has_text="Ben").last.click()
    expect(guest.page.locator(".replay-plate", has_text="Ben")).to_be_visible()


def test_the_result_suggests_a_level_and_match_me_takes_it(site, new_page):
    bot_is_stuck = position(("5H", "9C 9D"), sides=("2C", "2D"), centre=("4S", "JD"))
    site.deal_next(bot_is_stuck, bot_is_stuck, bot_is_stuck)
    table = TablePage(new_page()).open(site.url, game="speed", opponent="bot", bot="3")
    opponent = table.page.locator(".table-plate").last
    table.dealt(["5H"]).press(0)
    table.button("Harder: Rabbit").click()
    expect(opponent).to_contain_text("Rabbit")
    kept = table.page.evaluate("JSON.parse(localStorage['speedcards.settings'])")
    assert kept["botLevel"] == kept["offeredLevel"] == 4  # so Home will lead on from here

    table.dealt(["5H"]).button("Menu").click()
    table.button("Resign").click()
    table.button("Resign: sure?").click()
    expect(table.button("Easier: Hedgehog")).to_be_visible()
    table.page.get_by_label("Match me").check()
    table.button("Play Hedgehog").click()
    expect(opponent).to_contain_text("Hedgehog")


def test_a_watcher_sees_only_what_is_face_up(site, new_page):
    host, guest = duel([new_page(), new_page()], site, MIDGAME)
    host.button("Menu").click()
    watcher = TablePage(new_page())
    watcher.page.goto(host.page.get_by_label("Watching link", exact=True).input_value())
    expect(watcher.sprite("JD")).to_be_visible()
    guest.press(0)
    expect(watcher.sprite("TC")).to_be_visible()
    expect(watcher.page.locator(".board-card[data-card]")).to_have_count(3)
    expect(watcher.controls).to_have_count(0)
    host.button("Resign").click()
    host.button("Resign: sure?").click()
    watcher.expect_result(" wins", " resigned")
    expect(watcher.button("Rematch")).to_have_count(0)
