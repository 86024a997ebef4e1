"""Quick match, ratings, watching and the daily deal, from one end to the other."""

import re

from playwright.sync_api import expect

from speedcards.server.site.timing import SitePace
from tests.browser.pages.standards import assert_meets_the_standard, button, link
from tests.browser.table_page import TablePage, deal, play_out, until
from tests.support.site import hold_up_the_daily_bot, position

# Whoever sits first can play 5H and stop there, or play 5H, 6C and 7D and win.
RACE = position(("5H 6C 7D", "9C 9D"), sides=("2C", "2D"), centre=("4S", "KD"))


def seek(site, page):
    page.goto(site.url)
    page.get_by_role("link", name="Quick match").click()
    return TablePage(page)


def quick_match(site, pages):
    """Two strangers at `RACE`, in the order of their seats."""
    site.deal_next(RACE)
    tables = [seek(site, page) for page in pages]
    for page in pages:
        page.wait_for_url(re.compile("/t/"))
    deal(*tables)
    for table in tables:
        until(lambda table=table: table.look().hand[:1] in (["5H"], ["9C"]), table.page)
        table.settle()
    return sorted(tables, key=lambda table: table.look().hand[0])


def name_of(page, site):
    return page.request.get(f"{site.url}/api/me").json()["name"]


def test_a_quick_match_is_watched_rated_replayed_and_kept_through_a_restart(site, new_page):
    winner, loser = quick_match(site, [new_page(), new_page()])
    page, loser_name = winner.page, name_of(loser.page, site)

    watcher = new_page()
    watcher.goto(f"{site.url}/live")
    listed = watcher.get_by_role("link", name=loser_name)
    expect(listed).to_be_visible()
    assert_meets_the_standard(watcher)
    listed.click()
    winner.click(0)
    expect(TablePage(watcher).sprite("5H")).to_be_visible()
    expect(TablePage(watcher).sprite("6C")).to_have_count(0)
    watcher.close()

    play_out((winner, winner.click))
    expect(page.locator(".review-status")).to_have_text(re.compile(r"Saved.*1500 → 1\d+\+\d+"))
    expect(loser.page.locator(".review-status .site-loss")).to_be_visible()
    rating = page.locator(".review-status b").first.inner_text()
    loser.page.close()
    button(page, "Coach").click()
    analysis = page.get_by_role("dialog", name="Analysis")
    expect(analysis.locator("[data-name='Longest run']")).to_have_text(["3", "0"])
    expect(analysis.get_by_role("img", name="You: 3 to 0")).to_be_visible()
    assert_meets_the_standard(page)
    page.keyboard.press("Escape")
    button(page, "Replay").click()
    expect(page.get_by_role("heading", name="You won by 2 cards")).to_be_visible()
    replay_url = page.url
    link(page, "Back to the table").click()
    expect(page.locator(".review-status")).to_contain_text(rating)

    site.restart()
    page.goto(f"{site.url}/profile")
    expect(page.locator(".profile-totals")).to_contain_text("1 won, 0 lost")
    expect(page.get_by_role("img", name=f"Your rating went from 1500 to {rating}")).to_be_visible()
    assert_meets_the_standard(page)
    page.get_by_role("link", name=loser_name).click()
    expect(page).to_have_url(replay_url)
    expect(winner.sprite("9C")).to_be_visible()

    link(page, "Leaderboard").click()
    expect(page.locator(".site-big")).to_have_text(f"{rating}?")
    expect(page.get_by_text("Finish 9 more rated games.")).to_be_visible()
    assert_meets_the_standard(page)


def test_an_opponent_can_be_blocked_and_unblocked(site, new_page):
    winner, loser = quick_match(site, [new_page(), new_page()])
    play_out((winner, winner.click))
    page, name = loser.page, name_of(winner.page, site)
    expect(page.locator(".review-status")).to_contain_text("Saved")
    page.goto(f"{site.url}/profile")
    button(page, f"Block {name}").click()
    button(page.get_by_role("dialog"), "Block").click()
    expect(button(page, f"Unblock {name}")).to_be_visible()
    page.reload()
    button(page, f"Unblock {name}").click()
    expect(page.get_by_role("heading", name="Blocked players")).to_be_hidden()
    assert page.request.get(f"{site.url}/api/me/blocks").json() == {"blocks": []}


def test_a_lone_player_is_offered_a_bot_and_may_agree_to_meet_programs(start_site, new_page):
    site = start_site(site_pace=SitePace(bot_offer_ms=100))
    page = new_page()
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(text)))
    seek(site, page)
    expect(page.get_by_role("heading", name="Looking for an opponent")).to_be_visible()
    offer = page.get_by_role("button", name=re.compile("^Play "))
    expect(offer).to_be_visible()
    assert '"meet_bots":false' in sent[0]
    page.get_by_role("switch", name="bots too").check()
    until(lambda: '"meet_bots":true' in sent[-1], page)
    assert_meets_the_standard(page)
    bot = offer.inner_text().removeprefix("Play ")
    offer.click()
    expect(page.locator(".table-plate", has_text=bot)).to_be_visible()


def test_a_search_that_another_tab_took_over_says_so_and_can_start_again(site, new_page):
    first = new_page()
    seek(site, first)
    expect(first.get_by_text("Nobody else is looking")).to_be_visible()
    second = seek(site, first.context.new_page()).page
    first.bring_to_front()
    button(first, "Search again").click()
    expect(second.get_by_role("heading", name="The search has stopped")).to_be_visible()


def test_the_daily_deal_gives_a_result_to_share_and_hides_its_replay(site, new_page, monkeypatch):
    hold_up_the_daily_bot(monkeypatch)
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto(f"{site.url}/daily")
    page.get_by_role("button", name=re.compile("Play today.s deal")).click()
    page.get_by_role("button", name="Ready").click()
    until(lambda: TablePage(page).look().tops[0], page)
    for label in ("Menu", "Resign", "Resign: sure?"):
        button(page, label).click()
    expect(page.locator(".review-status")).to_contain_text("Saved")
    page.get_by_role("link", name=re.compile("Today.s board")).click()

    expect(page.get_by_text("The bot won today.")).to_be_visible()
    assert_meets_the_standard(page)
    button(page, "Copy to share").click()
    expect(button(page, "Copied")).to_be_visible()
    assert f"{site.url}/daily/speed" in page.evaluate("navigator.clipboard.readText()")

    stranger = new_page()
    stranger.goto(site.url + link(page, "Watch your replay").get_attribute("href"))
    expect(stranger.get_by_role("heading", name="No peeking")).to_be_visible()
