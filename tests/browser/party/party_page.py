"""A guest or a host on a party's page, using only its controls."""

import re
from dataclasses import replace

from playwright.sync_api import expect

from tests.browser.page_time import pass_time
from tests.browser.pages.standards import button
from tests.browser.party.pace import UNHURRIED

SELF_STARTING = UNHURRIED | {"pace": replace(UNHURRIED["pace"], party_start_ms=50)}
"""For `start_site`. Nobody has to press Ready, as at a real party."""


def let_the_result_go(page):
    """After `stop_the_clock`, which keeps a result on show."""
    pass_time(page, 60_000)
    page.evaluate("() => document.dispatchEvent(new Event('visibilitychange'))")


class PartyPage:
    def __init__(self, page):
        self.page = page
        self.title = page.locator(".party h1")
        self.dialog = page.get_by_role("dialog").last
        self.own = page.locator(".party-own")

    @property
    def code(self):
        return self.page.url.rsplit("/", 1)[1]

    def make(self, url):
        self.page.goto(f"{url}/party")
        button(self.page, "Make the party").click()
        self.page.wait_for_url(re.compile("/p/"))
        return self.says("Your party is open")

    def join(self, name):
        self.page.locator("#party-name").fill(name)
        self.page.keyboard.press("Enter")
        return self

    def says(self, title):
        expect(self.title).to_have_text(title)
        return self

    def press(self, name):
        """By the keyboard, which the guard against double taps lets through."""
        within = self.dialog if self.dialog.count() else self.page
        button(within, name).press("Enter")

    def confirm(self, title, verb):
        question = self.page.get_by_role("dialog", name=title)
        button(question, verb).press("Enter")
        expect(question).to_have_count(0)

    def expect_a_game(self):
        expect(self.page.locator(".table.racing")).to_be_visible()
