import pytest

from speedcards.games import KINDS
from tests.browser.restless import checks, party_checks
from tests.browser.restless.party_steps import get_the_first_party
from tests.browser.restless.people import World
from tests.browser.restless.run import run_seed
from tests.browser.table_page import TablePage, until


@pytest.mark.parametrize(("seed", "game"), list(enumerate(KINDS)))
def test_two_restless_people_are_never_stranded(seed, game, new_page):
    assert game in run_seed(seed, new_page, [], length=15).played_together


def test_nor_in_a_party_where_they_keep_their_places_and_points(new_page):
    assert run_seed(0, new_page, [], length=15, party=True).partied_together


def test_the_checks_notice_a_lost_seat_and_a_dead_end(new_page):
    with World(0, new_page, []) as world:
        tab = world.people[0].tab
        code = TablePage(tab.page).open(tab.browser.proxy.url, game="speed").code
        until(lambda: tab.ask("() => localStorage['speedcards.seats']"), tab.page)
        tab.go("/healthz")
        tab.ask("() => localStorage.clear()")
        tab.go("/rules/speed")
        until(lambda: not any(world.site.room(code).connections), tab.page)
        lost = list(checks.held_seats_are_reached_from_home(world, patience_s=2))
        assert lost == [f"Home does not lead back to {code}"]

        tab.ask("() => document.body.replaceChildren('Oops')")
        assert "no way on from /rules/speed" in next(checks.every_screen_has_a_way_on(world))


def test_the_checks_notice_lost_points_and_a_lost_party(new_page):
    with World(0, new_page, []) as world:
        host = world.people[0]
        code, _ = get_the_first_party(world, host)
        world.most_points[code, 1, 1] = 99
        assert "had 99 points" in next(party_checks.places_and_points_are_kept(world))

        host.tab.browser.parties_shown.add(code)
        host.tab.go("/healthz")
        host.tab.ask("() => localStorage.clear()")
        lost = list(party_checks.places_are_reached_from_home(world, patience_s=1))
        assert lost == [f"Home does not lead back to the party {code}"]
