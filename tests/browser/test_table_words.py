"""Watchers, strangers and daily players are told where they stand, and what they can do next."""

import dataclasses
import re

import pytest
from playwright.sync_api import expect

from tests.browser.table_page import PHONE, TablePage, duel, until, wait_for_stillness
from tests.support.site import QUICK, hold_up_the_daily_bot, position

LAST_CARD = position(("5H", "9C 9D KS"), centre=("4S", "JD"))
SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}}


@pytest.fixture
def site(start_site):
    return start_site(pace=dataclasses.replace(QUICK, away_ms=600_000, pause_budget_ms=600_000))


def watch(table, page):
    table.button("Menu").click()
    page.goto(table.page.get_by_label("Watching link", exact=True).input_value())
    table.button("Close").click()
    return TablePage(page)


def test_a_watcher_is_told_what_comes_next_and_keeps_the_result_of_a_closed_table(site, new_page):
    host, guest = duel([new_page(), new_page()], site, LAST_CARD, best_of=3)
    watcher = watch(host, new_page())
    expect(watcher.sprite("JD")).to_be_visible()
    host.click(0)
    expect(watcher.sheet).to_contain_text("Stay to watch the next game.")
    guest.button("Home").click()
    guest.button("Home: sure?").click()
    expect(watcher.sheet).to_contain_text("has left.")
    site.call(site.room(host.code).close)
    expect(watcher.sheet).to_contain_text("This table has closed.")
    watcher.expect_result(" wins the match")
    expect(watcher.sheet.get_by_role("link", name="Other games")).to_have_attribute("href", "/live")


def test_a_watcher_of_the_waiting_room_is_told_that_they_are_watching(site, new_page):
    host = TablePage(new_page()).open(site.url, game="speed")
    expect(host.sheet).to_contain_text("Waiting for a friend")
    expect(watch(host, new_page()).sheet).to_contain_text("You are watching.")


def test_strangers_see_which_name_is_theirs(site, new_page):
    pages = [new_page(), new_page()]
    for page in pages:
        page.goto(f"{site.url}/match/speed")
    for page in pages:
        mine = page.locator(".lobby-seats li", has_text="You · ")
        expect(mine).to_have_count(1)
        expect(mine).to_contain_text(page.request.get(f"{site.url}/api/me").json()["name"])


def test_one_who_waits_is_told_what_the_clock_leads_to(site, new_page):
    me, opponent = duel([new_page(), new_page()], site, LAST_CARD)
    opponent.page.close()
    expect(me.sheet).to_contain_text("They lose the game in:")


def test_a_refused_rematch_is_not_offered_again(site, new_page):
    site.deal_next(LAST_CARD)
    table = TablePage(new_page()).open(site.url, game="speed", opponent="bot", bot="1")
    table.dealt(["5H"]).click(0)
    table.expect_result("You win!")
    site.call(lambda: setattr(site.room(table.code).table, "dealing", False))
    table.button("Rematch").click()
    expect(table.sheet).to_contain_text("cannot deal another game")
    expect(table.sheet.get_by_role("button", name=re.compile("Rematch|Harder"))).to_have_count(0)


def test_a_daily_player_is_warned_of_the_only_try_and_of_time_that_runs(
    site, new_page, monkeypatch
):
    hold_up_the_daily_bot(monkeypatch)
    table = TablePage(page := new_page(**PHONE))
    page.goto(f"{site.url}/daily/speed")
    table.button("Play today’s deal").click()
    page.get_by_role("button", name="Ready").click()
    until(lambda: table.look().tops[0], page)
    for words in ("This pause adds 3 seconds.", "the last that stops it"):
        page.keyboard.press("Escape")
        expect(table.sheet).to_contain_text(words)
        page.keyboard.press("Escape")
        table.expect_cards(sheet="")
    table.button("Menu").click()
    menu = page.get_by_role("dialog")
    expect(menu).to_contain_text("your time is still running")
    expect(menu.get_by_text("read out")).to_be_hidden()
    table.button("Leave").click()
    expect(menu).to_contain_text("your only try that counts")
    page.goto(site.url)
    expect(page.locator(".way-back")).to_contain_text("your time is still running")


def test_the_menu_button_does_not_lie_on_a_shared_phones_result(site, new_page):
    site.deal_next(position(("GT2 X1 X2", "YH3"), centre=("RC1", "BS4")))
    table = TablePage(new_page(**SMALL_PHONE))
    table.open(site.url, game="caffeine", opponent="shared", options={"jokers": True})
    expect(table.button("Coach")).to_be_enabled()
    wait_for_stillness(table.page)
    sheet, menu = table.sheet.bounding_box(), table.button("Menu").bounding_box()
    assert sheet["y"] + sheet["height"] <= menu["y"]


def test_a_broken_records_fault_is_in_view_on_a_small_phone(site, new_page):
    page = new_page(**SMALL_PHONE)
    page.goto(f"{site.url}/replay")
    broken = {"name": "mine.json", "mimeType": "application/json", "buffer": b"hello"}
    page.locator("input[type=file]").set_input_files(broken)
    fault = page.get_by_role("alert")
    expect(fault).to_contain_text("not a speedcards game record")
    expect(fault).to_be_in_viewport(ratio=0.95)
