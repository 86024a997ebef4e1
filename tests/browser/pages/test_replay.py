import io
import json
import re
import zipfile

import pytest
from playwright.sync_api import expect

from speedcards.store import credentials, open_database
from speedcards.store.retention import Pruner
from tests.browser.pages.standards import assert_meets_the_standard, button, link
from tests.browser.table_page import TablePage
from tests.support.games import packed, save

# Ada calls herself stuck while her 5 of hearts fits, and then wins a race by 40 ms.
RECORD = {
    "format": 1,
    "game": "speed",
    "players": ["<i>Ada</i>", "Bo"],
    "start": {
        "hands": [["5H", "6C"], ["3D", "9D"]],
        "draw": [[], []],
        "sides": [["4S", "8C"], ["KD", "8S"]],
        "centre": [[], []],
    },
    "actions": [
        {"t": 0, "seat": 0, "do": "ready"},
        {"t": 0, "seat": 1, "do": "ready"},
        {"t": 1000, "do": "flip"},
        {"t": 2000, "seat": 0, "do": "ready"},
        {"t": 2500, "seat": 0, "do": "play", "card": "5H", "pile": 0},
        {"t": 2540, "seat": 1, "do": "play", "card": "3D", "pile": 0},
        {"t": 3000, "seat": 0, "do": "play", "card": "6C", "pile": 0},
    ],
}


def choose(page, contents, name="game.json"):
    with page.expect_file_chooser() as chooser:
        button(page, "Choose a record").click()
    chooser.value.set_files({"name": name, "mimeType": "application/json", "buffer": contents})


@pytest.fixture
def picker(site, new_page):
    page = new_page()
    page.goto(f"{site.url}/replay")
    return page


@pytest.fixture
def replay(picker):
    choose(picker, json.dumps(RECORD).encode("utf-16"))
    expect(picker.get_by_role("heading", level=1)).to_have_text("<i>Ada</i> won by 2 cards.")
    return picker


def expect_left_pile(page, card):
    expect(page.get_by_role("img", name=f"Left pile: {card}.")).to_be_visible()


def test_a_replay_shows_both_hands_and_steps_scrubs_and_plays(replay):
    caption = replay.locator(".replay-caption")
    for card in ("5H", "6C", "3D", "9D"):
        expect(TablePage(replay).sprite(card)).to_be_visible()
    button(replay, "Step forward").click()
    replay.keyboard.press("ArrowRight")
    expect_left_pile(replay, "5 of hearts")
    replay.keyboard.press("ArrowRight")
    expect(caption).to_have_text("Bo tried the 3 of diamonds, and it went back.")
    button(replay, "Step back").click()
    expect(caption).to_have_text("<i>Ada</i> played the 5 of hearts on the 4 of spades.")

    replay.get_by_role("slider").fill("0")
    expect_left_pile(replay, "4 of spades")
    button(replay, "Play").click()
    expect_left_pile(replay, "6 of clubs")
    expect(button(replay, "Play")).to_be_visible()


def test_a_replay_keeps_the_games_time_at_any_speed_and_pauses(replay):
    replay.clock.install(time=0)
    replay.clock.pause_at(60)
    step = replay.get_by_role("slider")
    button(replay, "Play").click()
    replay.clock.run_for(1499)
    expect(step).to_have_value("1")
    button(replay, "Pause").click()
    replay.clock.run_for(5000)
    expect(step).to_have_value("1")
    replay.get_by_role("button", name="Playback speed: 1").click()
    button(replay, "Play").click()
    replay.clock.run_for(250)
    expect(step).to_have_value("2")


def test_a_race_jumps_to_its_moment(replay):
    replay.get_by_role("button", name=re.compile("won by 40 ms")).click()
    expect_left_pile(replay, "5 of hearts")
    expect(replay.locator(".review-verdict").last).to_contain_text("against you")
    assert_meets_the_standard(replay)


def test_a_broken_file_is_named_with_its_fault_and_another_can_follow(picker):
    unknown_card = json.dumps(RECORD).replace("9D", "9Z").encode()
    for contents, fault in [
        (b"", "empty"),
        (b"hello", "not a speedcards game record"),
        (unknown_card, "9Z"),
        (b" " * 5_000_001, "5 MB"),
    ]:
        choose(picker, contents, "mine.json")
        expect(picker.get_by_role("alert")).to_have_text(
            re.compile(f"^mine.json: The [^:]*{fault}")
        )
    assert_meets_the_standard(picker)
    choose(picker, json.dumps(RECORD | {"actions": []}).encode())
    expect(picker.get_by_role("heading", level=1)).to_contain_text("stops before the end")
    button(picker, "Play").click()
    expect(TablePage(picker).sprite("9D")).to_be_visible()


def test_a_game_is_chosen_from_a_zip_and_back_leads_to_the_list(picker):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("empty.json", "")
        for number in range(21):
            archive.writestr(
                f"{number}.json", json.dumps(RECORD | {"players": [f"P{number}", "Bo"]})
            )
    choose(picker, file.getvalue(), "games.zip")
    picker.get_by_role("button", name="empty.json").click()
    expect(picker.get_by_text("The file is empty.")).to_be_visible()
    assert_meets_the_standard(picker)
    button(picker, "Show more games").click()
    for name, leave in (("P20", picker.go_back), ("P3", link(picker, "Open another game").click)):
        picker.get_by_role("button", name=name).click()
        expect(picker.get_by_role("heading", level=1)).to_have_text(f"{name} won by 2 cards.")
        leave()
    expect(picker.get_by_role("heading", name="Choose a game")).to_be_visible()


def test_a_link_to_no_game_says_so(site, new_page):
    page = new_page()
    page.goto(f"{site.url}/g/aaaaaaaaaa")
    expect(page.get_by_role("heading", name="No such game")).to_be_visible()


def test_a_removed_game_is_explained_on_its_link_and_its_profile(start_site, new_page, tmp_path):
    secret = credentials.first_secret()
    game = packed(credentials.own_profile_id(secret), "ben")
    with open_database(tmp_path) as database:
        save(database, game)
        Pruner(database, keep_days=1, max_bytes=None).step(now_ms=2**42)
    site, page = start_site(data=tmp_path), new_page()
    page.context.add_cookies([{"name": "speedcards", "value": secret, "url": site.url}])
    page.goto(f"{site.url}/g/{game.id}")
    expect(page.get_by_role("heading", name="This replay is gone")).to_be_visible()
    expect(page.get_by_text("keeps games only for a while")).to_be_visible()
    link(page, "See your games").click()
    expect(page.get_by_text("no longer has your earlier games")).to_be_visible()
    expect(page.get_by_text("starts a new chart")).to_be_visible()
