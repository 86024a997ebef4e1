import re
import sqlite3
import zipfile
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.pages.standards import assert_meets_the_standard, button, link
from tests.browser.table_page import TablePage
from tests.support.site import position


def beat_the_snail(site, page):
    site.deal_next(position(("5H", "9C 9D"), sides=("2C", "2D"), centre=("4S", "KD")))
    table = TablePage(page).open(site.url, game="speed", opponent="bot", bot="1").dealt(["5H"])
    table.click(0)
    return page.locator(".review-status")


def test_a_profile_climbs_the_ladder_moves_to_another_device_and_is_deleted(site, new_page):
    page = new_page()
    expect(beat_the_snail(site, page)).to_contain_text("Saved")
    page.goto(f"{site.url}/profile")
    snail = re.compile(r"Play Snail \d+\.\d s 1 of 1 won")
    expect(page.get_by_role("button", name=snail)).to_be_visible()
    expect(page.locator(".profile-skill .display")).to_be_visible()
    name = page.get_by_role("heading", level=1).inner_text()

    with page.expect_download() as download:
        link(page, "Download").click()
    assert len(zipfile.ZipFile(download.value.path()).namelist()) == 1

    button(page, "Get a code").click()
    code = page.locator(".profile-code p").inner_text()
    assert_meets_the_standard(page)

    tablet = new_page()
    tablet.goto(f"{site.url}/profile")
    expect(tablet.get_by_text("Next, beat Snail.")).to_be_visible()
    assert_meets_the_standard(tablet)
    button(tablet, "Use a code").click()
    field = tablet.get_by_role("textbox", name="Recovery code")
    field.fill("AAAA-AAAA-AAAA-AAAA")
    field.press("Enter")
    expect(tablet.get_by_role("dialog").get_by_role("alert")).to_contain_text("code")
    field.fill(code.lower())
    field.press("Enter")
    expect(tablet.get_by_role("heading", level=1)).to_have_text(name)
    expect(tablet.get_by_role("button", name=snail)).to_be_visible()

    button(tablet, "Delete").click()
    button(tablet, "Delete for good").click()
    expect(tablet.get_by_text("Next, beat Snail.")).to_be_visible()
    page.reload()
    expect(page.get_by_text("Next, beat Snail.")).to_be_visible()


def test_a_tab_that_shows_an_old_profile_cannot_delete_the_new_one(site, new_page):
    laptop, stale = new_page(), new_page()
    laptop.goto(f"{site.url}/profile")
    button(laptop, "Get a code").dblclick()
    code = laptop.locator(".profile-code p").inner_text()
    name = laptop.locator("h1").inner_text()
    stale.goto(f"{site.url}/profile")
    expect(button(stale, "Delete")).to_be_visible()
    assert stale.request.post(f"{site.url}/api/me/recover", data={"code": code}).ok

    button(stale, "Delete").dblclick()
    expect(stale.get_by_role("dialog")).to_have_count(1)
    button(stale, "Delete for good").click()
    expect(stale.get_by_role("status").filter(has_text="nothing was done")).to_be_visible()
    expect(stale.get_by_role("heading", level=1)).to_have_text(name)
    assert laptop.request.get(f"{site.url}/api/me").json()["has_recovery_code"]


def test_after_a_delete_elsewhere_a_game_is_not_called_saved_and_the_daily_starts(site, new_page):
    page, elsewhere = new_page(), new_page()

    def delete_elsewhere():
        elsewhere.context.add_cookies(page.context.cookies())
        assert elsewhere.request.delete(f"{site.url}/api/me").ok

    page.goto(f"{site.url}/daily/speed")
    start = page.get_by_role("button", name=re.compile("Play today.s deal"))
    expect(start).to_be_visible()
    delete_elsewhere()
    start.click()
    expect(button(page, "Ready")).to_be_visible()

    site.deal_next(position(("5H", "9C 9D"), sides=("2C", "2D"), centre=("4S", "KD")))
    table = TablePage(page).open(site.url, game="speed", opponent="bot", bot="1").dealt(["5H"])
    delete_elsewhere()
    table.click(0)
    expect(page.locator(".review-after")).to_contain_text("in your history")
    expect(page.locator(".review-after")).not_to_contain_text("Saved")


def test_a_player_is_told_while_a_locked_database_keeps_their_game_unsaved(site, new_page):
    (database,) = site.config.data.glob("*.db")
    with closing(sqlite3.connect(database)) as lock:
        lock.execute("BEGIN IMMEDIATE")
        status = beat_the_snail(site, new_page())
        expect(status).to_contain_text("This game is not saved yet")
    expect(status).to_contain_text("Saved")
    expect(button(status.page, "Replay")).to_be_enabled()


def test_a_page_that_cannot_reach_the_server_says_so_and_tries_again(site, new_page):
    page = new_page()
    page.goto(f"{site.url}/leaderboard")
    expect(page.get_by_role("heading", name="Top Speed players")).to_be_visible()
    site.stop()
    page.get_by_role("radio", name="Caffeine").check()
    expect(page.get_by_role("alert")).to_contain_text("be reached")
    site.start()
    button(page, "Try again").click()
    expect(page.get_by_role("heading", name="Top Caffeine players")).to_be_visible()
