"""The world of a restless run: one site, and two people with their browsers and tabs."""

import dataclasses
import json
import logging
import random
from collections import Counter, defaultdict
from contextlib import suppress
from urllib.parse import urlsplit

from playwright.sync_api import Error

from speedcards.games import KINDS
from speedcards.party import PartyPace
from tests.browser.drivers import DRIVERS
from tests.browser.table_page import PHONE
from tests.support.party import SURE_TO_SAVE
from tests.support.proxy import Proxy
from tests.support.site import QUICK, Site

# A headless browser shows every tab, so hiding one is acted out.
_HIDEABLE = """{
  let hidden = false;
  const configurable = true; // a tab that a link opens runs this twice
  Object.defineProperty(document, "hidden", { get: () => hidden, configurable });
  const state = () => (hidden ? "hidden" : "visible");
  Object.defineProperty(document, "visibilityState", { get: state, configurable });
  window.setHidden = (now) => {
    if (hidden === now) return;
    hidden = now;
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  };
}"""
_IMPATIENT = dataclasses.replace(QUICK, away_ms=2500, pause_budget_ms=2500, party_away_ms=2500)
_PARTY_PACE = PartyPace(
    countdown_ms=300,
    no_show_ms=120_000,
    other_opponent_ms=1000,
    gather_ms=100,
    for_fun_ms=500,
    retry_ms=500,
)


class Tab:
    def __init__(self, browser, page):
        self.browser, self.page = browser, page
        self.seated = None
        """The last `seated` that it was sent."""
        self.entered = None
        """The same, of a party."""
        self.dealt_in = None
        """The code of the last party that has dealt it a game."""
        self.lost_a_file = False
        page.on("websocket", lambda socket: socket.on("framereceived", self._hear))
        page.on("requestfailed", self._lose)

    @property
    def path(self):
        """None where the tab shows something other than the site."""
        on_site = self.page.url.startswith(self.browser.proxy.url)
        return urlsplit(self.page.url).path if on_site else None

    def go(self, path):
        self.navigate(self.page.goto, self.browser.proxy.url + path)

    def navigate(self, how, *arguments):
        with suppress(Error):  # with no network the browser shows its own page
            how(*arguments, wait_until="domcontentloaded")

    def ask(self, script, argument=None):
        """None if the page was being replaced."""
        with suppress(Error):
            return self.page.evaluate(script, argument)

    def set_hidden(self, hidden):
        self.ask("(hidden) => window.setHidden?.(hidden)", hidden)

    def _lose(self, request):
        self.lost_a_file |= request.url.endswith(".js")

    def _hear(self, text):
        message = json.loads(text)
        if message["type"] == "seated":
            self.seated = message
            self.browser.secrets.add(message["secret"])
        elif message["type"] == "entered":
            self.entered = message
            self.browser.places[message["party"]].add(message["member"])
        elif message["type"] == "view" and self.entered and self.seated:
            self.dealt_in = self.entered["party"]
        elif message["type"] == "saved" and message["status"] == "saved":
            self.browser.saved_ids.add(message["id"])


class Browser:
    """One browser profile, on a connection of its own."""

    def __init__(self, world):
        options = world.dice.choice([PHONE, {}])
        page = world.new_page(reduced_motion="reduce", accept_downloads=False, **options)
        page.context.add_init_script(_HIDEABLE)
        self.proxy = Proxy(world.site.port).start()
        self.secrets, self.saved_ids = set(), set()
        self.places = defaultdict(set)
        """The members that it has been, by party."""
        self.parties_shown = set()
        """A page that is left the moment that it is let in may not have noted its place."""
        self.context = page.context
        self.tabs = [Tab(self, page)]

    def new_tab(self):
        return Tab(self, self.context.new_page())


class Person:
    def __init__(self, world, name):
        self.name = name
        self.browsers = [Browser(world)]
        self.tab = self.browsers[0].tabs[0]
        self.tab.go("/")

    def turn_to(self, tab):
        if not self.tab.page.is_closed():
            self.tab.set_hidden(True)
        self.tab = tab
        tab.set_hidden(False)


class World(logging.Handler):
    """Use it in a `with`. It also collects what the server logs as an error."""

    def __init__(self, seed, new_page, page_errors):
        super().__init__(logging.ERROR)
        self.dice, self._shuffler = random.Random(seed), random.Random(seed)
        self.new_page, self.errors = new_page, page_errors
        self.favourite = list(KINDS)[seed % len(KINDS)]
        self.played_together = set()
        """The games at which both have been dealt in."""
        self.partied_together = False
        self.most_points = Counter()
        self.finished = []
        self.found_from_home = set()
        pace = self.dice.choice([QUICK, QUICK, _IMPATIENT])
        self.site = Site(
            pace=pace, party_pace=_PARTY_PACE, site_pace=SURE_TO_SAVE, dealer=self._short_deal
        )
        self.people = []

    def __enter__(self):
        logging.getLogger().addHandler(self)
        self.start_server()
        self.people += [Person(self, name) for name in ("Ada", "Ben")]
        return self

    def __exit__(self, *_):
        for browser in self.browsers:
            browser.context.close()
            browser.proxy.stop()
        self.site.stop()
        logging.getLogger().removeHandler(self)

    @property
    def browsers(self):
        return [browser for person in self.people for browser in person.browsers]

    def other(self, person):
        return self.people[person is self.people[0]]

    def start_server(self):
        lobby = self.site.start().server.lobby
        lobby.on_game_finished.append(lambda _, game: self.finished.append(game))

    def emit(self, record):
        self.errors.append(self.format(record))

    def _short_deal(self, rules):
        """So that games end."""
        driver = DRIVERS[rules.name]
        if driver.cut_short:
            return driver.cut_short(rules.deal(self._shuffler))
        return driver.short_deal(rules.seats)
