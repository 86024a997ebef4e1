"""What must soon be true of every party. Each check yields what is wrong."""

from functools import partial

from playwright.sync_api import Error

from speedcards.server.app import PARTIES
from speedcards.server.clock import now_ms
from tests.browser.restless.checks import sights
from tests.browser.table_page import until

_SIGHT = """() => ({
  phase: document.querySelector(".party[data-phase], .screen[data-phase]")?.dataset.phase ?? null,
  title: document.querySelector(".party h1")?.textContent ?? "",
  watching: Boolean(document.querySelector(".party-corner[aria-label='Stop watching']")),
})"""
_HIDDEN_BY_CHOICE = """(code) => JSON.parse(localStorage["speedcards.seats"] ?? "[]")
  .some((seat) => seat.code === code && seat.settled)"""
_PASSING = ("Finding the party", "Reconnecting")
_GONE = ("left", "removed")


def _parties(world):
    """The state of each party that the server holds, by its code and by its big screen's path."""

    def read():
        venues = world.site.server.app[PARTIES].venues
        return [(venue.keys, venue.party.state(now_ms())) for venue in venues]

    states = world.site.call(read)
    return {keys.code: state for keys, state in states}, {
        f"/screen/{keys.screen_key}": state for keys, state in states
    }


def _members(party, numbers):
    return [each for each in party.members if each.number in numbers and each.status not in _GONE]


def places_and_points_are_kept(world):
    for code, party in _parties(world)[0].items():
        for browser in world.browsers:
            if len(held := _members(party, browser.places[code])) > 1:
                yield f"one browser has two places in {code}: {held}"
        for member in party.members:
            key = code, party.edition, member.number
            most = world.most_points[key] = max(member.points, world.most_points[key])
            if member.points < most:
                yield f"{member} had {most} points in {code}"


def screens_agree_with_the_party(world):
    by_code, by_screen = _parties(world)
    for person, table_sight in sights(world):
        tab, sight = person.tab, person.tab.ask(_SIGHT)
        if not sight or tab.browser.proxy.refusing or tab.lost_a_file:
            continue
        path = tab.path or ""
        party = by_screen.get(path) or by_code.get(path.removeprefix("/p/"))
        entered = tab.entered and path == f"/p/{tab.entered['party']}"
        is_inside = entered and (sight["phase"] or table_sight["party"])
        if sight["title"] in _PASSING:
            yield f"{person.name} is online, and still reads {sight['title']!r}"
        elif party and sight["phase"] not in (None, party.phase):
            yield f"{person.name} sees the phase {sight['phase']!r} of {party}"
        elif party and is_inside:
            tab.browser.parties_shown.add(tab.entered["party"])
            for fault in _disagreements(world, tab, party, sight | table_sight):
                yield f"{person.name} {fault}: {sight | table_sight}, {party}"


def _disagreements(world, tab, party, sight):
    number = tab.entered["member"]
    game = next((game for game in party.games if number in game.members), None)
    if [member.status for member in _members(party, {number})] in ([], ["away"]):
        yield "is looking at the party, and does not count as there"
    seated = sight["party"] and not sight["watching"]
    room = seated and tab.seated and world.site.server.lobby.rooms.get(tab.seated["table"])
    if seated and sight["sheet"] == "result":
        return  # it stays for a few seconds, whatever comes next
    if game and not (room and room.watch_key == game.watch_key):
        yield "has not been taken to their game"
    if seated and not game:
        yield "still sits at a game that is over"


def places_are_reached_from_home(world, patience_s=20):
    """While none of that browser's tabs is in the party."""

    def away(browser, code):
        party = _parties(world)[0].get(code)
        in_it = any(tab.path == f"/p/{code}" for tab in browser.tabs)
        return party and not in_it and _members(party, browser.places[code])

    def shown_or_gone(browser, home, code):
        link = home.page.locator(f'.way-back a[href="/p/{code}"]')
        return link.count() or home.ask(_HIDDEN_BY_CHOICE, code) or not away(browser, code)

    for browser in world.browsers:
        for code in browser.parties_shown:
            found = (id(browser), code)
            if found in world.found_from_home or browser.proxy.refusing or not away(browser, code):
                continue
            home = browser.new_tab()
            home.go("/")
            try:
                until(partial(shown_or_gone, browser, home, code), home.page, patience_s)
                world.found_from_home.add(found)
            except (AssertionError, Error):
                yield f"Home does not lead back to the party {code}"
            finally:
                home.page.close()


PARTY_CHECKS = (
    places_and_points_are_kept,
    screens_agree_with_the_party,
    places_are_reached_from_home,
)
