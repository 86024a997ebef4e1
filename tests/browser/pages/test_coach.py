"""The coach's verdict and pictures, and "Try it" by touch and by keys."""

import re

from playwright.sync_api import expect

from tests.browser.pages.standards import SMALL_PHONE, assert_meets_the_standard, button
from tests.browser.pages.test_replay import choose
from tests.slap.support import start
from tests.slap.test_coach import record as slap_record
from tests.slap.test_coach import turn
from tests.support.scripted import record

# Seat 0 passes over a run of three, and loses to a head start.
CAFFEINE = record(
    "RC2 RH2 GS4 GC1 | GT1",
    "RC1 | BS4",
    "900 0 GC1 0, 1000 0 draw, 2500 1 GT1 0",
    game="caffeine",
    draw="YT3 | ",
    sides="YH3 | YS2",
)
SANDWICH = slap_record(
    start("7H 2H", "QS 2S", pile="3S 7C"), turn(0, 0), turn(1000, 1), sandwich=True
)


def open_replay(page, site, played):
    page.goto(f"{site.url}/replay")
    choose(page, played.to_json())


def test_a_tip_is_drawn_and_can_be_tried_by_touch_and_by_keys(site, new_page):
    page = new_page(viewport=SMALL_PHONE, has_touch=True)
    open_replay(page, site, CAFFEINE)
    expect(page.locator(".review-verdict").first).to_contain_text("You started with 4 more cards")
    tip = page.get_by_role("group", name="A longer run")
    drawn = "red circle 2 on red circle 1, red heart 2 on red circle 2, green square 4 on blue"
    expect(tip.get_by_role("img", name=drawn)).to_be_visible()
    button(tip, "Try it").tap()
    trial = page.get_by_role("dialog", name="Try it")
    status = trial.get_by_role("status")
    expect(trial).to_contain_text("Play 3 cards in a row.")
    expect(trial.locator("[data-card]")).to_have_count(6)  # four in hand, and the two tops

    button(trial, "red heart 2").tap()
    expect(status).to_have_text("That does not work here. Look again.")
    button(trial, "green circle 1").tap()
    button(trial, "green square 4").tap()
    expect(status).to_have_text("That was 2 cards, and nothing else fits. You can get to 3.")

    page.keyboard.press("Enter")
    page.keyboard.press("a")
    page.keyboard.press("s")
    button(trial, "green square 4").drag_to(trial.get_by_role("button", name="Right"))
    expect(status).to_have_text("Yes! That is 3 cards in a row.")
    assert_meets_the_standard(page)
    button(trial, "Back").click()
    expect(trial).to_have_count(0)
    button(tip, "Show me").press("Enter")
    expect(page.locator(".replay-caption")).to_contain_text("3 cards in a row")
    expect(page.locator(".board-card.hint")).to_have_count(3)

    open_replay(page, site, SANDWICH)
    button(page.get_by_role("group", name="One that got away").first, "Try it").click()
    expect(status).to_have_text("The time to beat is 1.00 s.")
    expect(trial.locator("[data-card]")).to_have_count(0)
    page.clock.install(time=0)
    page.clock.pause_at(600_000)
    for waited_ms, said in [
        (1500, "That was not one to slap"),
        (3200, "You took 1.20 s. Can you beat 1.00 s?"),
        (2400, "Yes! That pile is yours. You took 0.40 s, and beat 1.00 s!"),
        (5500, "it got away"),
    ]:
        trial.get_by_role("button", name=re.compile("Start|Try again")).press("Enter")
        page.clock.run_for(waited_ms)
        page.keyboard.press("Space")
        expect(status).to_contain_text(said)
