"""Whole parties. benchmarks/party_chaos.py and benchmarks/arena.py run many more."""

from collections import Counter
from statistics import fmean

import pytest

from speedcards.party import scoring
from speedcards.party.games import Games
from speedcards.protocol.party import Plan
from speedcards.simulation.parties.chaos import run_party_chaos
from speedcards.simulation.parties.real_games import play_arena


def test_a_party_ends_with_the_right_points_whatever_happens():
    happened = sum((run_party_chaos(seed) for seed in range(20)), Counter())
    assert happened.keys() >= {"arenas", "knockouts", "games for fun", "restarts", "places moved"}


def test_so_does_a_party_of_a_hundred():
    assert run_party_chaos(1, 100)["games"] > 99


def test_a_touch_wins_a_game_in_which_nobody_played():
    assert run_party_chaos(688)["games"]


def test_the_simulation_finds_a_lost_point(monkeypatch):
    monkeypatch.setattr(scoring, "DRAW", 0)
    with pytest.raises(AssertionError, match="points differ"):
        run_party_chaos(1, 30)


def test_the_simulation_finds_somebody_in_two_games(monkeypatch):
    monkeypatch.setattr(Games, "call_off_undealt", lambda games: [games.forget(g) for g in games])
    with pytest.raises(AssertionError, match="two games"):
        [run_party_chaos(seed, 6) for seed in range(40)]


def test_twelve_mixed_bots_meet_their_neighbours_seldom_repeat_and_do_not_wait_long():
    """One arena strays by a tenth from the mean of many, which `benchmarks.arena` measures."""
    games = play_arena(Plan(game="speed", minutes=20), list("122334455678"), seed=0)
    assert fmean(game.repeat for game in games if game.waits_ms) < 0.1
    assert fmean(wait_ms for game in games for wait_ms in game.waits_ms) < 12_000
    opponents, any_two = map(fmean, zip(*(game.places for game in games), strict=True))
    assert opponents < 0.9 * any_two
