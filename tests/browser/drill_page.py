"""A player at a drill, who knows each answer from the sprint that the page was sent."""

import random
from types import SimpleNamespace

from playwright.sync_api import expect

from speedcards.core.drilling import sprint
from speedcards.server.site.api import drills
from tests.browser.table_page import until

_PRESS = """(choice) => {
  const buttons = [...document.querySelectorAll(".table-controls button")];
  (buttons.length === 2 ? buttons.reverse() : buttons)[choice].click();
}"""


def set_sprints(monkeypatch, seeds):
    """Their cards follow from `seeds`, and only `DrillPage.finish` ends one."""
    monkeypatch.setattr(sprint, "SPRINT_MS", 3_540_000)
    seeded = SimpleNamespace(Random=lambda: random.Random(next(seeds)))
    monkeypatch.setattr(drills, "random", seeded)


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
