"""Whatever the site does for one game, it does for every registered game."""

import io
import itertools
import json
import zipfile
from functools import cache
from types import SimpleNamespace
from unittest.mock import Mock

import msgspec
import pytest

from speedcards.bots.catalogue import built_in
from speedcards.games import KINDS
from speedcards.protocol.setup import Setup
from speedcards.protocol.understanding import everything
from speedcards.records import MAX_RECORD_BYTES, Record, parse_record
from speedcards.records.analysis import analyse
from speedcards.server.app import SITE
from speedcards.server.limits import Limits
from speedcards.server.site.live import LISTED, LiveList, best_of
from speedcards.server.site.quota import ACTION_BYTES, SEAT_BYTES
from speedcards.simulation import play_game
from speedcards.store.retention import Pruner
from speedcards.table import Player
from tests.support.command import command
from tests.support.games import assert_consistent, packed, save
from tests.support.visitor import concede, deal, eventually

KNOWN = sorted(everything())
UNDERSTANDS = f"understands={','.join(KNOWN)}"
FIRST_RELEASE = ["speed", "caffeine"]
every_game = pytest.mark.parametrize("game", KINDS)


@cache
def won(game):
    """A whole game at a person's pace, which seat 0 won."""
    games = (play_game(Setup(game), (built_in("6"), built_in("4")), seed) for seed in range(20))
    return next(each for each in games if each.outcome.winner == 0)


def database_of(site):
    return site.server.app[SITE].storage.database


async def profile_of(visitor):
    return (await visitor.get("/api/me"))["id"]


@every_game
async def test_strangers_meet_are_watched_and_gain_nothing_from_no_play(site, arrive, game):
    ada, ben, cy = await arrive(site, 3)
    searches = [await each.seek(game, understands=KNOWN) for each in (ada, ben)]
    winner, loser = [
        await each.sit_when_matched(search, understands=KNOWN)
        for each, search in zip((ada, ben), searches, strict=True)
    ]
    await deal(winner, loser)
    live = await eventually(lambda: cy.get(f"/api/live?{UNDERSTANDS}"), lambda it: it["tables"])
    (table,) = live["tables"]
    assert (table["game"], list(live["seeking"])) == (game, list(KINDS))
    watcher = await cy.hello("watch", key=table["key"], understands=KNOWN)
    assert (await watcher.until(type="view"))["cards"]["seat"] is None

    is_old = game in FIRST_RELEASE
    old_live = await cy.get("/api/live")
    assert (bool(old_live["tables"]), list(old_live["seeking"])) == (is_old, FIRST_RELEASE)
    for old in (await cy.hello("watch", key=table["key"]), await cy.seek(game)):
        assert (old.answer.get("code") == "stale") != is_old

    saved, seat = await concede(loser, winner), winner.seated["seat"]
    assert (saved["ratings"][seat]["after"], saved["notes"][seat]) == (1500, "no_play")
    assert saved["ratings"][1 - seat]["after"] < 1500


@every_game
async def test_it_has_its_own_history_figures_ladder_rating_and_leaderboard(site, arrive, game):
    (ada,) = await arrive(site, 1)
    club = [await profile_of(ada), "ben", "cy", "di"]
    duels = [
        packed(*pair, game=game, like=won(game))
        for pair in 4 * list(itertools.combinations(club, 2))
    ]
    climb = packed(club[0], game=game, like=won(game), bot="4")
    save(database_of(site), *duels, climb)
    assert_consistent(database_of(site))

    stats = await ada.get(f"/api/me/stats/{game}")
    assert (stats["played"], stats["won"], stats["next_level"]) == (13, 13, 5)
    assert (len(stats["rating_chart"]), len(stats["reaction_chart"])) == (12, 13)
    assert 250 < stats["reaction_chart"][0]["value"] < 3000
    assert stats["ladder"][3]["best_id"] == (climb.id if climb.outcome.by == "out" else None)
    ratings = (await ada.get(f"/api/me?{UNDERSTANDS}"))["ratings"]
    assert ratings == dict.fromkeys(KINDS) | {game: stats["rating"]}
    assert stats["rating"]["rating"] > 1700
    for other in KINDS:
        board = (await ada.get(f"/api/leaderboard/{other}"))["players"]
        assert [row["you"] for row in board] == ([True, False, False, False] * (other == game))
    for query in (UNDERSTANDS, f"game={game}"):
        history = (await ada.get(f"/api/me/games?{query}"))["games"]
        assert (len(history), history[0]["id"], history[0]["game"]) == (13, climb.id, game)
    await ada.get(f"/api/daily/{game}", 200 if KINDS[game].listing.daily_bot else 404)

    assert list((await ada.get("/api/me"))["ratings"]) == FIRST_RELEASE
    if game not in FIRST_RELEASE:
        assert (await ada.get("/api/me/games"))["games"] == []
        assert (await ada.get(f"/api/games/{climb.id}", 409))["needs"] == [game]


async def test_a_game_of_each_is_reviewed_downloaded_exported_checked_and_removed(
    site, arrive, tmp_path
):
    (ada,) = await arrive(site, 1)
    profile, database = await profile_of(ada), database_of(site)
    stored = {game: packed(profile, game=game, like=won(game)) for game in KINDS}
    save(database, *stored.values())

    for game, saved in stored.items():
        review = await ada.get(f"/api/games/{saved.id}?{UNDERSTANDS}")
        record = parse_record(
            (await ada.request("GET", f"/api/games/{saved.id}/record")).content_bytes
        )
        assert list(record.actions) == list(won(game).actions), game
        assert (len(review["frames"]), review["result"]["winner"]) == (len(record.actions) + 1, 0)
        assert review["analysis"] == json.loads(msgspec.json.encode(analyse(record)))
        assert review["analysis"]["players"][0]["reaction_ms"], game

    archive = (await ada.request("GET", "/api/me/games.zip")).content_bytes
    listed = (await ada.call("POST", "/api/review/games", data=archive))["games"]
    assert [each["game"] for each in listed] == list(reversed(KINDS))
    opened = await ada.call("POST", "/api/review?game=1", data=archive)
    assert opened["record"]["game"] == listed[0]["game"]

    data = ("--data", site.config.data)
    assert f"is sound, with {len(KINDS)} games" in command("check", *data)
    command("export", tmp_path / "out", *data)
    files = sorted((tmp_path / "out").iterdir())
    assert [file.name for file in files] == sorted(zipfile.ZipFile(io.BytesIO(archive)).namelist())
    for line in command("replay", "--json", *files).splitlines():
        assert json.loads(line)["result"]["winner"] == 0

    Pruner(database, keep_days=1, max_bytes=None).step(now_ms=2**42)
    for game, saved in stored.items():
        assert (await ada.get(f"/api/games/{saved.id}?{UNDERSTANDS}", 404))["gone"] == "age"
        assert (await ada.get(f"/api/me/stats/{game}"))["won"] == 1


@every_game
def test_the_quota_covers_what_is_stored_and_the_longest_game_can_be_saved_and_opened(game):
    finished, most = won(game), KINDS[game].referee.begin.max_actions
    count = len(finished.actions)
    assert len(packed("ada", game=game, like=finished).record) < ACTION_BYTES * count
    assert 4 * SEAT_BYTES + ACTION_BYTES * most < Limits().stored_bytes_per_day / 100
    file = Record(finished.setup.rules, finished.start, finished.actions).to_json()
    assert len(file) / count * most < MAX_RECORD_BYTES / 2


def test_one_games_tables_do_not_crowd_anothers_off_the_live_list():
    def room(number, game, rating):
        seats = [SimpleNamespace(player=Player("", "", rating=rating))] * 2
        table = SimpleNamespace(setup=Setup(game), seats=seats, in_game=True)
        return Mock(number=number, watch_key=str(number), table=table)

    (first, *_, last), live = KINDS, LiveList()
    live.add(room(0, first, 1400))
    for number in range(1, LISTED + 9):
        live.add(room(number, last, 1500 + number))
    assert [table.key for table in best_of(live.best(), [first])] == ["0"]
    strongest = [str(number) for number in range(LISTED + 8, 8, -1)]
    assert [table.key for table in best_of(live.best(), KINDS)] == strongest
