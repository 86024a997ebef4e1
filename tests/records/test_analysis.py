import contextlib
import json
import random
from pathlib import Path

import msgspec
import pytest
from typer.testing import CliRunner

from speedcards.cli.main import app
from speedcards.core.coaching.sight import Race
from speedcards.games.speed.rules import Action, Options, Refused, rules_for
from speedcards.records import MAX_RECORD_BYTES, Record, parse_record, replay
from speedcards.records.analysis import analyse, reflexes
from tests.support.scripted import CAFFEINE, player, record


def test_the_chart_runs_from_the_first_flip_to_the_end():
    script = "0 0 ready, 0 1 ready, 3000 flip, 3600 0 5H 0, 4000 1 5C 0, 9000 1 resign"
    analysis = analyse(record("5H 9S | 5C", "|", script, draw="|", sides="4S | JD"))
    points = [(point.action, point.t, point.left) for point in analysis.cards_left]
    assert points == [(3, 3000, (2, 1)), (4, 3600, (1, 1)), (6, 9000, (1, 1))]
    assert analysis.duration_ms == 6000
    assert [each.cards_per_minute for each in analysis.players] == [10.0, 0.0]


def test_reaction_time_is_the_median_of_answers_to_news_and_leaves_out_runs():
    script = "500 0 5H 0, 600 0 6H 0, 1000 1 7C 0, 1900 0 8H 0, 2000 0 draw, 2700 0 QD 1"
    game = record("5H 6H 8H 2S | 7C", "4S | JD", script, draw="QD | KH")
    assert analyse(game).players[0].reaction_ms == 700  # of 500, 900 and 700
    assert [reflexes(replay(game), seat).reaction_ms for seat in (0, 1)] == [700, 400]


@pytest.mark.parametrize("lag_ms", [0, 80, 400])
def test_reaction_time_leaves_out_the_network(lag_ms):
    script = f"1000 1 5C 0, {1450 + lag_ms} 0 6H 0 ~{lag_ms}"
    assert player("6H | 5C", "4S | JD", script).reaction_ms == 450


def test_a_card_that_set_off_before_its_chance_appeared_is_no_reaction():
    assert player("6H | 5C", "4S | JD", "1000 1 5C 0, 1100 0 6H 0 ~200").reaction_ms is None


def test_a_run_crosses_piles_and_ends_at_the_opponents_card():
    script = "100 0 5H 0, 200 0 QH 1, 250 1 2C 0, 300 0 6H 0, 400 1 7C 0, 500 0 8H 0"
    analysis = analyse(record("5H QH 6H 8H | 7C 2C", "4S | JD", script))
    assert [each.longest_run for each in analysis.players] == [3, 1]


def test_a_race_has_a_winner_a_loser_and_a_margin():
    first, second = analyse(record("5H | 3C", "4S | JD", "800 1 3C 0, 842 0 5H 0")).players
    assert first.races_lost == second.races_won == [Race(action=1, t=800, pile=0, margin_ms=42)]
    assert first.races_won == second.races_lost == []


def test_a_late_card_has_raced_only_if_its_player_could_not_have_stopped_it():
    assert not player("5H | 3C", "4S | JD", "800 1 3C 0, 1300 0 5H 0").races_lost
    assert player("5H | 3C", "4S | JD", "800 1 3C 0, 1300 0 5H 0 ~300").races_lost


def test_a_card_that_never_fitted_has_not_raced():
    assert not player("8H | 3C", "4S | JD", "800 1 3C 0, 810 0 8H 0").races_lost


def test_a_beaten_run_is_one_race():
    script = "800 1 3C 0, 810 0 5H 0, 820 0 6H 0, 830 0 5D 0"
    assert len(player("5H 6H 5D | 3C", "4S | JD", script).races_lost) == 1


def test_a_beaten_caffeine_card_that_stays_has_lost_the_race():
    script = "800 1 RC2 0, 830 0 RC3 0"
    me = player("RC3 | RC2", "RC1 | BS4", script, game="caffeine", draw="GH1 | GH2", sides="|")
    assert (me.cards_played, [race.margin_ms for race in me.races_lost]) == (1, [30])


def test_a_record_without_actions_has_empty_figures():
    analysis = analyse(record("5H | 2C", "|", ""))
    assert json.loads(msgspec.json.encode(analysis))["players"][0] == {
        "cards_played": 0,
        "reaction_ms": None,
        "cards_per_minute": None,
        "longest_run": 0,
        "races_won": [],
        "races_lost": [],
        "moments": [],
        "verdict": None,
    }


@pytest.mark.parametrize(
    ("game", "seats"), [("speed", 2), ("caffeine", 2), ("speed", 3), ("speed", 4)]
)
def test_every_moment_in_a_game_of_nonsense_shows_plays_that_are_legal_there(game, seats):
    rules, checked = rules_for(game, Options(jokers=True, wrap=seats != 3), seats), 0
    for seed in range(25 if seats == 2 else 10):
        rng = random.Random(seed)
        start = rules.deal(rng)
        nonsense = Record(rules, start, [])
        state, t = replay(nonsense).end, 0
        for _ in range(600):
            seat, t = rng.randrange(seats), t + rng.choice([0, 50, 900])
            verb = rng.choice(["play"] * 4 + ["draw", "ready", "flip"])
            verb = "resign" if seats > 2 and rng.random() < 0.002 else verb
            card = rng.choice(state.hands[seat] or rules.deck)
            lag_ms = rng.choice([None, 0, 300, 10**9])
            action = Action(
                t, verb, seat, card, rng.randrange(seats), state.reshuffled(rng), lag_ms
            )
            action = action if verb == "play" else action._replace(card=None, pile=None)
            nonsense.actions.append(action)
            with contextlib.suppress(Refused):
                state = state.apply(action)
        judged = replay(nonsense)
        for seat, figures in enumerate(analyse(nonsense).players):
            assert len(figures.moments) <= 3
            for moment in figures.moments:
                there = judged.steps[moment.action - 1].game
                for card, pile in moment.plays:
                    there, checked = there.play(seat, card, pile), checked + 1
    assert checked > 25


def test_the_largest_record_is_analysed():
    document = json.loads(record("5H | 2C", "4S | JD", "", draw="|").to_json())
    line = {"t": 5000, "seat": 0, "do": "ready"}
    document["actions"] = [line] * (MAX_RECORD_BYTES // (len(json.dumps(line)) + 3))
    analysis = analyse(parse_record(json.dumps(document).encode()))
    assert [moment.kind for moment in analysis.players[0].moments] == ["overlooked"]


def test_replay_prints_the_same_analysis_as_text_and_as_json(tmp_path):
    game = record("5H 6H 3H | 3C", "4S | JD", "800 1 3C 0, 842 0 5H 0, 900 0 resign")
    coached = record("RC2 RH2 GC1 | YT3", "RC1 | BS4", "900 0 GC1 0", **CAFFEINE)
    paths = [str(tmp_path / name) for name in ("race.json", "run.json")]
    for path, each in zip(paths, (game, coached), strict=True):
        Path(path).write_bytes(each.to_json())
    text = CliRunner().invoke(app, ["replay", *paths]).stdout
    assert "Races lost       1, by 42 ms" in text
    assert "Median reaction  800 ms" in text
    assert f"Coach, at 0.000 s: {analyse(coached).players[0].moments[0].text}" in text
    assert "(RC2 on RC1, RH2 on RC2)" in text
    assert f"Seat 0\n  Coach: {analyse(game).players[0].verdict.text}\n  Median" in text
    line = CliRunner().invoke(app, ["replay", "--json", paths[1]]).stdout
    assert json.loads(line)["analysis"] == json.loads(msgspec.json.encode(analyse(coached)))
