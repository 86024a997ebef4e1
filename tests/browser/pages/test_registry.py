"""The client's list of games agrees with the server's, and the pages follow it."""

from playwright.sync_api import expect

from speedcards.games import KINDS
from tests.browser.pages.standards import button, link

_GAMES = """async () => {
  const registry = new URL("games/registry.js", document.querySelector("script").src);
  const games = Object.entries((await import(registry)).GAMES);
  return Object.fromEntries(games.map(([id, { seats, listed }]) => [id, [seats, listed]]));
}"""


def _offered(kind):
    listing = kind.listing
    places = {
        "match": listing.quick_match,
        "daily": listing.daily_bot,
        "leaderboard": listing.rated,
    }
    return [list(kind.seats), [place for place, there in places.items() if there]]


def test_a_game_is_offered_only_where_the_server_has_it(site, new_page):
    def unlist_speed(route):
        source = route.fetch().text().replace('["match","daily","leaderboard"]', "[]", 1)
        route.fulfill(body=source, content_type="text/javascript")

    page = new_page()
    page.goto(f"{site.url}/nowhere")
    assert page.evaluate(_GAMES) == {name: _offered(kind) for name, kind in KINDS.items()}

    page.route("**/games/speed/about.js", unlist_speed)
    page.goto(site.url)
    expect(button(page, "Play Speed")).to_be_visible()
    expect(page.locator("a.home-way:visible b")).to_have_text(["Host a party", "Drill"])
    link(page, "Leaderboard").click()
    expect(page.get_by_role("heading", name="Top Caffeine players")).to_be_visible()
    expect(page.get_by_role("radio", name="Speed")).to_have_count(0)
    page.goto(f"{site.url}/daily")
    expect(page).to_have_url(f"{site.url}/daily/caffeine")
