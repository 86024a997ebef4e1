"""The drill, and keeping a place in quick match behind it or behind a bot."""

import re
from itertools import count

import pytest
from playwright.sync_api import expect

from speedcards.server.site.timing import SitePace
from tests.browser.axe import assert_accessible
from tests.browser.drill_page import DrillPage, set_sprints
from tests.browser.pages.standards import button, link
from tests.browser.table_page import PHONE, SOLO_KEYS, TablePage, until
from tests.support.site import position

LONG_MS = 10**6
_HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
_FORBID_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""
# Whether Again could be pressed in the very task that put it on the screen.
_WATCH_AGAIN = """() => new MutationObserver(() => {
  const again = document.querySelector(".drill-result .primary");
  if (again) window.guarded ??= Boolean(again.closest("[inert]"));
}).observe(document.body, { subtree: true, childList: true })"""
_NEARLY_LAPSED = """async () => {
  const main = document.querySelector("script[src$='main.js']").src;
  const { search } = await import(new URL("queue/search.js", main));
  if (search.offer) search.offer.endsAt = Date.now() + 5000;
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Shift", bubbles: true }));
  return search.stage;
}"""


@pytest.fixture(autouse=True)
def _endless(monkeypatch):
    set_sprints(monkeypatch, count())


def fetching_a_sprint(page, action):
    with page.expect_response(re.compile("/api/drill/")) as fetched:
        action()
    return fetched.value.json()["questions"]


def test_sprints_by_every_input_keep_a_best_and_a_chart_without_storage(site, new_page):
    page = new_page(**PHONE, reduced_motion="reduce")
    page.context.add_init_script(_FORBID_STORAGE)
    drill, cards = DrillPage(page), page.locator(".table-place")
    score, heard = page.locator(".drill-score b"), page.get_by_role("log")
    questions = fetching_a_sprint(page, lambda: page.goto(f"{site.url}/drill/speed"))
    drill.wait_for("ready")
    expect(heard).to_contain_text(re.compile(r"Left \w+\. Right \w+\. Card 1: .* Card 5: "))
    page.context.set_offline(True)
    answers = (
        lambda place: cards.nth(place).tap(),
        lambda place: cards.nth(place).click(),
        lambda place: page.keyboard.press(SOLO_KEYS[place]),
        lambda place: drill.press((place + 1) % 5),
    )
    for number, answer in enumerate(answers):
        drill.asks(number)
        answer(questions[number]["answer"])
        expect(score).to_have_text("1232"[number])
    expect(heard).to_contain_text("It was ")
    page.context.set_offline(False)

    fetching_a_sprint(page, lambda: page.evaluate(_HIDE, True))
    drill.wait_for("paused")
    expect(page.locator(".board [data-card]")).to_have_count(0)
    drill.skip(10**8)
    page.evaluate(_HIDE, False)
    button(page, "Resume").click()
    drill.wait_for("running")

    page.evaluate(_WATCH_AGAIN)
    questions = fetching_a_sprint(page, drill.finish)
    expect(page.get_by_text("That is your first score")).to_be_visible()
    assert page.evaluate("guarded")
    button(page, "Again").tap()
    for number in range(3):
        drill.asks(number)
        drill.press(questions[number]["answer"])
    fetching_a_sprint(page, drill.finish)
    expect(page.get_by_text("New best!")).to_be_visible()
    expect(page.locator(".result-next:not([inert])")).to_be_visible()
    assert_accessible(page)

    page.goto(f"{site.url}/profile")
    expect(page.get_by_role("img", name="from 2 to 3 over 2 sprints")).to_be_visible()

    questions = fetching_a_sprint(page, lambda: page.goto(f"{site.url}/drill/ratslap"))
    drill.wait_for("ready")
    for question in questions:
        button(page, "Slap" if question["answer"] else "Turn a card").tap()
        if question["answer"]:
            break
    expect(score).to_have_text("1")
    in_another_tab = {"id": 1, "answers": [[question["topic"], True, 900]] * 4}
    assert page.request.post(f"{site.url}/api/me/drills/ratslap", data=in_another_tab).ok
    drill.finish()
    expect(page.get_by_text("Your best is 4.")).to_be_visible()


def test_a_person_is_offered_during_a_bot_game_which_is_kept(start_site, new_page):
    patient = SitePace(bot_offer_ms=0, offer_ms=LONG_MS, no_show_ms=LONG_MS, no_deal_ms=LONG_MS)
    site = start_site(site_pace=patient)
    ada, ben = new_page(**PHONE), new_page()
    bar = ada.get_by_role("complementary", name="Quick match")
    ada.goto(f"{site.url}/match/speed")
    link(ada, "Try the drill while you wait").click()
    DrillPage(ada).wait_for("ready")
    ada.reload()
    expect(bar).to_contain_text("still looking")
    ada.go_back()

    # Only Ada can play, so the game waits for her.
    site.deal_next(position(("5H 6C", "9C 9D"), sides=("2C", "2D"), centre=("4S", "KD")))
    ada.get_by_role("button", name=re.compile("^Play ")).click()
    card = TablePage(ada).sprite("5H")
    expect(ada.locator(".table.racing")).to_be_visible()
    bot_game, table = ada.url, ada.locator(".table").bounding_box()

    ben.goto(f"{site.url}/match/speed")
    expect(bar).to_contain_text("A player is waiting")
    until(lambda: ada.evaluate(_NEARLY_LAPSED) == "later", ada)  # she plays on, and says nothing
    link(ben, "Stop looking").click()
    expect(bar).to_contain_text("still looking")
    ben.goto(f"{site.url}/match/speed")
    expect(bar).to_contain_text("A player is waiting")
    expect(ben.get_by_text("has been asked to play you")).to_be_visible()
    assert ada.locator(".table").bounding_box() == table
    assert table["y"] >= bar.bounding_box()["height"]
    assert_accessible(ada)
    button(bar, "After this").click()
    expect(ben.get_by_text("wants to finish their game first")).to_be_visible()
    button(bar, "Play now").click()

    def seated_together():
        if button(bar, "Play now").is_visible():  # a slow server makes the page ask again
            ada.evaluate("document.querySelector('.queue-bar .primary')?.click()")
        return ada.url == ben.url

    until(seated_together, ada, seconds=60)
    expect(bar).to_have_count(0)
    ada.go_back()
    expect(ada).to_have_url(bot_game)
    button(ada, "Resume").click()
    expect(card).to_be_visible()
    expect(bar).to_have_count(0)
