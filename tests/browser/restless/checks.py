"""What must soon be true after every step. Each check yields what is wrong."""

import sqlite3
from collections import Counter
from contextlib import closing, suppress
from functools import partial

from playwright.sync_api import Error

from tests.browser.drivers import DRIVERS
from tests.browser.table_page import until

_SIGHT = """() => {
  const front = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
  const usable = [...front.querySelectorAll("a[href], button")]
    .filter((each) => !each.disabled && each.checkVisibility());
  return {
    ours: Boolean(document.querySelector("script[type=module]")),
    hidden: document.hidden,
    ways: usable.length,
    waysOffSheet: usable.filter((each) => each.closest("dialog, .table-sheet")).length,
    sheet: document.querySelector(".table-sheets")?.dataset.sheet ?? null,
    party: Boolean(document.querySelector(".party-corner")),
    heading: document.querySelector(".table-sheet h2")?.textContent ?? "",
    faces: [...document.querySelectorAll(".board [data-card]")].map((each) => each.dataset.card),
    text: document.body.innerText,
  };
}"""
_SHOW_ALL_SEATS = "() => document.querySelector('.way-back > button:not([hidden])')?.click()"
_WAITING = ("connecting", "reconnecting")
_NEED_A_WAY_OUT = (*_WAITING, "failed", "lobby", "result", "sidelines", "unloaded")
_REMOTE = ("friend", "stranger")
_SLIPS = ("undefined", "NaN", "[object", "null")


def sights(world):
    """Each tab that a person is looking at, on a page of the site."""
    for person in world.people:
        sight = person.tab.ask(_SIGHT)
        if person.tab.path and sight and sight["ours"] and not sight["hidden"]:
            yield person, sight


def every_screen_has_a_way_on(world):
    for person, sight in sights(world):
        online = not person.tab.browser.proxy.refusing
        # At a party's table these sheets give way by themselves.
        needs_a_way_out = sight["sheet"] in _NEED_A_WAY_OUT and not sight["party"]
        if not sight["ways"] or (needs_a_way_out and not sight["waysOffSheet"]):
            yield f"{person.name} has no way on from {person.tab.path}: {sight['text']!r}"
        elif online and sight["sheet"] in _WAITING:
            yield f"{person.name} is online, and still {sight['sheet']}"
        if any(slip in sight["text"] for slip in _SLIPS):
            yield f"{person.name} reads {sight['text']!r}"


def screens_agree_with_the_table(world):
    for person, sight in sights(world):
        tab = person.tab
        at_table = tab.seated and tab.path == f"/t/{tab.seated['table']}"
        if not at_table or sight["sheet"] in (None, "failed", *_WAITING):
            continue
        if tab.lost_a_file and sight["heading"] == "Part of this page did not load":
            continue
        room = world.site.server.lobby.rooms.get(tab.seated["table"])
        if not room:
            yield f"{person.name} still sees a table that has closed: {sight['text']!r}"
        elif room.table.setup.opponent != "shared":
            for fault in _disagreements(world, tab, sight, room):
                yield f"{person.name} {fault}"


def _disagreements(world, tab, sight, room):
    seat = tab.seated["seat"]
    table, view = world.site.call(partial(_as_it_stands, room, seat))
    if not table:
        yield f"still sits in seat {seat}, which has been taken from them"
        return
    sheets = {"over": "result", "lobby": "lobby", "picking": "picking"}
    expected = "paused" if table.paused else sheets.get(table.phase, "")
    me = table.players[seat]
    if sight["sheet"] == "sidelines" and me.out and table.phase != "over":
        return
    if sight["sheet"] == "lobby" and table.phase == "over" and seat == table.host:
        return  # the host has gone to change the players
    if sight["sheet"] != expected:
        yield f"sees the sheet {sight['sheet']!r}, and the table calls for {expected!r}"
    elif expected == "result":
        winner = table.result.winner if table.match_winner is None else table.match_winner
        if sight["heading"].startswith("You win") != (winner == seat):
            yield f"in seat {seat} reads {sight['heading']!r} of {table}"
    elif not expected and not me.out:
        driver = DRIVERS[table.setup.game]
        if missing := driver.faces(view) - {*sight["faces"]}:
            yield f"does not see {missing}, and the table has {view}"
        with suppress(Error):
            if seen := driver.misreads and driver.misreads(tab.page, view):
                yield f"sees {seen}, and the table has {view}"


def _as_it_stands(room, seat):
    """The table and the cards at one instant. The host may have freed the seat, or removed it."""
    if seat >= len(room.table.seats):
        return None, None
    table, game = room._hosted.glance(seat, room._now_ms).table, room.table.game
    return table.players[seat] and table, game and table.phase != "lobby" and game.view(seat)


def held_seats_are_reached_from_home(world, patience_s=20):
    """Those of a game in progress or an open invitation, while no tab is sitting in them."""

    def empty_seats():
        return [
            (room.code, secret, room.table.in_game)
            for room in world.site.server.lobby.rooms.values()
            if room.table.in_game or room.table.phase == "lobby"
            if room.table.setup.opponent not in ("practice", "party")
            for seat, secret in room.secrets.items()
            if not room.connections[seat] and not room.table.seats[seat].left
        ]

    def shown_or_gone(link, held):
        link.page.evaluate(_SHOW_ALL_SEATS)
        return link.count() or held not in world.site.call(empty_seats)

    for held in set(world.site.call(empty_seats)) - world.found_from_home:
        code, secret, _ = held
        for browser in world.browsers:
            if secret in browser.secrets and not browser.proxy.refusing:
                home = browser.new_tab()
                home.go("/")
                try:
                    link = home.page.locator(f'.way-back a[href="/t/{code}"]')
                    until(partial(shown_or_gone, link, held), home.page, patience_s)
                    world.found_from_home.add(held)
                except (AssertionError, Error):
                    yield f"Home does not lead back to {code}"
                finally:
                    home.page.close()


def the_database_agrees(world):
    with closing(sqlite3.connect(world.site.config.data / "speedcards.db")) as database:
        rows = database.execute("SELECT id, opponent, winner FROM games").fetchall()
    for browser in world.browsers:
        if missing := browser.saved_ids - {row[0] for row in rows}:
            yield f"a page was told that {missing} is saved"
    decided = [game for game in world.finished if game.outcome.winner is not None]
    endings = ((game.setup.opponent, game.outcome.winner) for game in decided)
    played = Counter(ending for ending in endings if ending[0] in _REMOTE)
    stored = Counter(row[1:] for row in rows if row[1] in _REMOTE and row[2] is not None)
    if stored != played:
        yield f"the tables ended {played}, and the database has {stored}"


CHECKS = (
    every_screen_has_a_way_on,
    screens_agree_with_the_table,
    held_seats_are_reached_from_home,
    the_database_agrees,
)
