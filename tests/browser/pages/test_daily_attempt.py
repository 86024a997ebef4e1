"""The daily deal's page, and the one try that counts."""

import re

from playwright.sync_api import expect

from tests.browser.pages.standards import button
from tests.browser.table_page import TablePage, remember, until
from tests.support.site import hold_up_the_daily_bot


def test_two_taps_and_back_spend_nothing_and_a_replay_says_that_it_is_practice(site, new_page):
    page, slow = new_page(), []
    ready = page.get_by_role("button", name="Ready")
    page.route("**/table/page.js", lambda route: slow.append(route))
    page.goto(f"{site.url}/daily/speed")
    for _ in range(2):
        button(page, "Play today’s deal").click()
        until(lambda: slow, page)
    slow[0].continue_()
    expect(ready).to_be_visible()
    code = TablePage(page).code
    assert list(site.server.lobby.rooms) == [code]
    expect(page.get_by_text("Practice")).to_have_count(0)

    page.go_back()
    button(page, "Resume the deal").click()
    expect(ready).to_be_visible()
    assert TablePage(page).code == code

    page.go_back()
    button(page, "Give up").click()
    button(page, "Yes, give up").click()
    expect(page.get_by_text("The bot won today.")).to_be_visible()
    button(page, "Play it again, for practice").click()
    expect(page.locator(".table-plate[data-seat='0']")).to_contain_text("Practice")
    room = site.room(TablePage(page).code)
    site.call(lambda: room.receive(0, '{"type": "resign", "id": 1000000}', 0))
    expect(page.get_by_text("This was practice.")).to_be_visible()


def test_the_clock_at_the_table_becomes_the_time_on_the_board(site, new_page, monkeypatch):
    hold_up_the_daily_bot(monkeypatch)
    table = TablePage(page := new_page())
    remember(page, hints=True)
    page.goto(f"{site.url}/daily/speed")
    button(page, "Play today’s deal").click()
    clock = page.get_by_role("timer")
    expect(clock).to_have_text("0 s")
    expect(page.locator(".table-hud")).not_to_contain_text(" ms")
    page.get_by_role("button", name="Ready").click()
    table.expect_cards(tops=["4S", "JD"])
    table.settle()
    expect(page.locator(".board-card.hint")).to_have_count(0)
    table.press(table.look().hand.index("9C"))
    expect(clock).to_have_class(re.compile("running"))
    until(lambda: table.take_turn(table.press), page)

    time = page.locator(".daily-result b").inner_text()
    assert float(time.split()[0]) >= 1  # for the wrong card
    expect(page.locator(".table-stopwatch")).to_have_text(time)
    expect(page.locator(".daily-standing")).to_have_text("Number 1 so far Streak: 1 day")
    page.get_by_role("link", name="Today’s board").click()
    expect(page.locator(".site-ranking .you")).to_contain_text(time)
    expect(page.locator(".daily-challenge")).to_contain_text(time)
