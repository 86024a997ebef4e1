"""The table turns the cards, so only a slap shows that anybody played."""

import dataclasses

import pytest
from msgspec.structs import replace

from speedcards.bots.catalogue import built_in
from speedcards.protocol.setup import Setup
from speedcards.simulation import play_game
from speedcards.store import open_database, profiles, saving
from speedcards.store.opening import FILE_NAME
from speedcards.store.retention import Pruner, size_bytes
from tests.slap.support import start
from tests.support.command import command
from tests.support.damage import zero_first_page_of
from tests.support.games import contents, packed, save
from tests.support.site import QUICK
from tests.support.slappers import Idler, Script
from tests.support.visitor import concede, deal

KNOWN = ["snap", "ratslap"]


async def dealt(site, arrive, game, position):
    ada, ben = await arrive(site, 2)
    first = await ada.hello("open", setup={"game": game}, understands=KNOWN)
    second = await ben.join(first.seated["table"], understands=KNOWN)
    site.deal_next(position)
    await deal(first, second)
    return first, second


async def test_a_game_that_the_table_wins_for_a_player_gives_no_points(start_site, arrive):
    site = start_site(pace=dataclasses.replace(QUICK, look_ms=0, last_look_ms=0, beat_ms=0))
    winner, _ = await dealt(site, arrive, "ratslap", start("JH 2H", "4S"))
    saved = await winner.until(type="saved", status="saved")
    assert (winner.table["result"]["winner"], winner.table["result"]["by"]) == (0, "out")
    assert (saved["ratings"][0]["after"], saved["notes"]) == (1500, ["no_play", None])


@pytest.mark.parametrize(("pile", "gains"), [("7H 7S", True), ("7H 8S", False)])
async def test_a_right_slap_is_play_and_a_wrong_one_is_not(start_site, arrive, pile, gains):
    site = start_site(pace=dataclasses.replace(QUICK, beat_ms=10**7, take_ms=10**7))
    winner, loser = await dealt(site, arrive, "snap", start("2C 3C", "2D 3D", pile=pile))
    await winner.until(type="view", cause="start")
    assert (await winner.act("slap", card="7H"))["cause"] == "slap"
    assert ((await concede(loser, winner))["ratings"][0]["after"] > 1500) == gains


def first_game(game, bots, winner):
    games = (play_game(Setup(game), bots, seed) for seed in range(20))
    return next(each for each in games if each.outcome.winner == winner)


def test_idle_games_move_nobody_up_and_never_count_as_full(tmp_path):
    real = first_game("ratslap", (built_in("6"),) * 2, winner=0)
    lucky = first_game("ratslap", (Idler, Idler), winner=1)
    idle = [dataclasses.replace(lucky, outcome=replace(lucky.outcome, winner=None)), lucky]
    with open_database(tmp_path / "site") as database:
        save(database, packed("ada", "ben", game="ratslap", like=real))
        games = [packed("ada", "ben", game="ratslap", like=each) for each in idle]
        drawn, lost = database.write(saving.save, games)
        assert (drawn.notes, lost.notes) == (("no_play", "no_play"), (None, "no_play"))
        assert all(each.after == each.before for each in (*drawn.ratings, lost.ratings[1]))
        assert database.read(profiles.load, "ben").ratings["ratslap"].to_settle.short_games == 2

    zero_first_page_of(tmp_path / "site" / FILE_NAME, "standings")
    command("check", tmp_path / "site" / FILE_NAME, "--rescue", tmp_path / "rescued")
    command("restore", tmp_path / "rescued", "--data", tmp_path / "new")
    with open_database(tmp_path / "new") as database:
        assert [row.short_games for row in contents(database)["standings"]] == [2, 2]
        Pruner(database, None, max_bytes=database.read(size_bytes) - 1).step(now_ms=2**42)
        assert {row.id for row in contents(database)["removals"]} <= {each.id for each in games}
        assert contents(database)["removals"]


@pytest.mark.parametrize("game", KNOWN)
def test_a_script_that_wins_is_saved_unrated(game, tmp_path):
    scripted = first_game(game, (Script, built_in("3")), winner=0)
    with open_database(tmp_path) as database:
        (told,) = database.write(saving.save, [packed("eve", "ada", game=game, like=scripted)])
    assert (told.ratings, told.notes) == (None, ("not_human", "not_human"))
