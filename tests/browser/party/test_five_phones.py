"""A whole party in real browsers: a host, a big screen and five phones, through both formats."""

import csv
import io
import json
import re
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest
from playwright.sync_api import expect

from speedcards.server.app import PARTIES
from tests.browser.party.pace import PARTY_PACE, UNHURRIED
from tests.browser.party.party_page import PartyPage
from tests.browser.table_page import PHONE, TablePage, remember, until
from tests.support.site import position

# The second seat plays its 5, and then the first goes out with its 6. Nothing else ever fits.
_DEAL = position(("6C", "5H 2C 2D"), sides=("QC", "QD"), centre=("4S", "9D"))
_NEVER_FACE_UP = ("2C", "2D", "QC", "QD")
_TYPED = ("Ada", "Ben", "Ben", "Chloé", "=1+1")
_SHOWN = ("Ada", "Ben #3", "Ben #4", "Chloé", "=1+1")
_SMALL = PHONE | {"viewport": {"width": 360, "height": 640}}


class Listener:
    """What a page's sockets have been told."""

    def __init__(self, page):
        self.heard = []
        self.won = {}
        """By table, for each game that it has played to the end."""
        page.on("websocket", self._listen)

    def all(self, kind):
        return [message for message in self.heard if message["type"] == kind]

    def _listen(self, socket):
        seated = {}

        def hear(text):
            self.heard.append(message := json.loads(text))
            if message["type"] == "seated":
                seated.update(message)
            elif seated and message["type"] == "table" and message["result"]:
                self.won[seated["table"]] = message["result"]["winner"] == seated["seat"]

        socket.on("framereceived", hear)


class Phone(PartyPage):
    def __init__(self, page, name):
        super().__init__(page)
        remember(page, sound=False)
        self.name, self.listener, self.table = name, Listener(page), TablePage(page)

    @property
    def wins(self):
        return sum(self.listener.won.values())

    def play_if_able(self):
        sight = self.table.look()
        if not sight.sheet and not sight.locked and (places := sight.playable()):
            self.table.tap(places[0])


def play_until(done, phones):
    """Nobody presses anything but a card."""
    until(lambda: done() or any(phone.play_if_able() for phone in phones), phones[0].page, 240)


def games_ended(phones):
    """Once both players have heard."""
    tables = Counter(table for phone in phones for table in phone.listener.won)
    return len(tables) if set(tables.values()) <= {2} else 0


def standings_on(screen):
    rows = """(rows) => rows.map((row) =>
      [".show-name", ".show-points"].map((part) => row.querySelector(part).textContent))"""
    return {name: int(points) for name, points in screen.locator(".show-row").evaluate_all(rows)}


@pytest.mark.timeout(600)
def test_a_host_a_big_screen_and_five_phones_play_an_arena_and_a_knockout(start_site, new_page):
    # Nobody plays for fun, so every game that ends is one that counts.
    party_pace = replace(PARTY_PACE, for_fun_ms=PARTY_PACE.no_show_ms)
    site = start_site(**UNHURRIED | {"party_pace": party_pace, "dealer": lambda _: _DEAL})
    host, screen = PartyPage(new_page(reduced_motion="reduce")), new_page(reduced_motion="reduce")
    phones = [Phone(new_page(reduced_motion="reduce", **_SMALL), name) for name in _SHOWN]
    showing = Listener(screen)

    host.page.goto(f"{site.url}/party")
    host.page.get_by_role("switch", name="I play too").uncheck()
    host.press("Make the party")
    screen.goto(site.url + host.page.get_by_role("link", name="Big screen").get_attribute("href"))
    code = screen.locator(".screen-code").inner_text()

    def join(phone, typed):
        phone.page.goto(f"{site.url}/p/{code}")
        phone.says("Speed party").join(typed)
        until(lambda: phone.listener.all("you"), phone.page)

    for phone, typed in zip(phones[:4], _TYPED, strict=False):
        join(phone, typed)
    expect(screen.locator(".show-crowd .show-name")).to_have_text(list(_SHOWN[:4]))

    # An arena, which the fifth joins late.
    host.press("Start the party")
    for phone in phones[:4]:
        phone.expect_a_game()
    expect(screen.locator('.screen-stage [data-card="4S"]')).to_be_visible()
    expect(screen.get_by_role("timer")).to_contain_text("Time left")
    join(phones[4], _TYPED[4])
    phones[0].page.reload()
    phones[0].expect_a_game()
    play_until(lambda: all(phone.listener.won for phone in phones), phones)
    host.press("End early")
    host.confirm("End the party early?", "End early")
    play_until(screen.locator(".finale").count, phones)

    until(lambda: 2 * games_ended(phones) >= sum(standings_on(screen).values()), screen)
    points = {phone.name: 2 * phone.wins for phone in phones}
    assert standings_on(screen) == points
    leaders = [name for name in points if points[name] == max(points.values())]
    top_step = screen.locator('.show-podium [data-medal="1"]')
    assert set() < set(top_step.locator(".show-name").all_text_contents()) <= set(leaders)
    for phone in phones:
        expect(phone.own).to_contain_text(f"of 5 · {points[phone.name]} points")
    with host.page.expect_download() as download:
        host.press("Download results")
    rows = csv.DictReader(io.StringIO(Path(download.value.path()).read_text("utf-8-sig")))
    by_number = {int(row["Number"]): (row["Name"], int(row["Points"])) for row in rows}
    in_the_file = zip([*_TYPED[:4], "'=1+1"], points.values(), strict=True)
    assert by_number == dict(enumerate(in_the_file, 2))

    # The same people play a knockout, on a server that has restarted meanwhile.
    host.press("Change the game")
    host.dialog.get_by_role("radio", name="Knockout").check()
    host.press("Change the game")
    expect(screen.get_by_role("heading", level=1)).to_have_text("Speed knockout")
    site.restart()
    for phone in phones:
        phone.listener.won.clear()
    venues = site.server.app[PARTIES].venues

    def connected():
        return [(len(each.audience.members), len(each.audience.screens)) for each in venues]

    until(lambda: site.call(connected) == [(6, 1)], screen, 120)
    screen.reload()
    expect(screen.locator(".show-crowd .show-name")).to_have_text(list(_SHOWN))
    host.says("Your party is open").press("Start the party")
    expect(screen.get_by_role("timer")).to_have_text("Quarter-finals")
    play_until(screen.locator(".finale").count, phones)

    until(lambda: games_ended(phones) == 4, screen)
    [champion] = [phone for phone in phones if all(phone.listener.won.values())]
    expect(screen.locator(".finale h2")).to_have_text(f"{champion.name} wins!")
    expect(screen.locator(".show-round").last.locator(".show-won:visible")).to_have_count(1)
    for phone in phones:
        phone.says("You win!" if phone is champion else f"{champion.name} wins!")

    # Only `watching` names every card, in its table of which fits which.
    told = json.dumps([each for each in showing.heard if each["type"] != "watching"])
    assert '"4S"' in told
    assert not re.findall("|".join(f'"{word}"' for word in ("secret", *_NEVER_FACE_UP)), told)
    expect(screen.get_by_role("button")).to_have_accessible_name("Full screen")
