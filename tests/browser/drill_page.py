"""A player at a drill, who knows each answer from the sprint that the page was sent."""

from playwright.sync_api import expect

from speedcards.core.drilling import sprint
from tests.browser.table_page import until

_PRESS = """(choice) => {
  const buttons = [...document.querySelectorAll(".table-controls button")];
  (buttons.length === 2 ? buttons.reverse() : buttons)[choice].click();
}"""


def make_sprints_endless(monkeypatch):
    """Only `DrillPage.finish` ends one, however slow the machine is."""
    monkeypatch.setattr(sprint, "SPRINT_MS", 3_540_000)


class DrillPage:
    def __init__(self, page):
        self.page = page

    def wait_for(self, state):
        found = "(state) => document.querySelector('.drill')?.dataset.state === state"
        until(lambda: self.page.evaluate(found, state), self.page, seconds=60)

    def press(self, choice):
        self.page.evaluate(_PRESS, choice)

    def skip(self, ms):
        """Moves the page's clock on."""
        skip = """(ms) => {
          const now = performance.now.bind(performance);
          performance.now = () => now() + ms;
        }"""
        self.page.evaluate(skip, ms)

    def finish(self):
        self.skip(sprint.SPRINT_MS + 600_000)
        self.wait_for("over")

    def asks(self, number):
        expect(self.page.locator(".table-play")).to_have_attribute("data-question", str(number))
