"""Spit's figures, moments and reflexes."""

import dataclasses
import json
from functools import partial

import pytest

from speedcards.bots.catalogue import built_in
from speedcards.core.action import Action
from speedcards.games.spit import Bot, Move, Rules, Slap
from speedcards.games.spit.bots.human import HumanBot
from speedcards.games.spit.bots.levels import LADDER
from speedcards.games.spit.rules import Options
from speedcards.protocol.setup import Setup
from speedcards.records import Record, replay
from speedcards.records.analysis import analyse, reflexes
from speedcards.simulation import Line, play_game
from tests.support.command import command
from tests.support.spit import position

LAST_CARD = position("5H", "9C, 9D", stock=("KC", "KD"), centre=("4S 3S 2S AS", "JD QD"))
"""Playing the 5 makes piles of 5 and 2."""


def record(start, script):
    """A script's line is `t [seat] verb [card] [pile] [~lag]`."""
    actions = []
    for line in filter(str.strip, script.split(",")):
        line, _, lag = line.partition("~")
        t, *words = line.split()
        seat = int(words.pop(0)) if words[0].isdigit() else None
        pile = int(words.pop()) if words[-1].isdigit() else None
        card = words[1] if words[1:] else None
        actions.append(Action(int(t), words[0], seat, card, pile, None, int(lag) if lag else None))
    return Record(Rules(), start, actions)


def said(start, script):
    return [moment.text for moment in analyse(record(start, script)).players[0].moments]


def test_a_round_has_its_piles_its_packs_and_both_slap_times_without_the_lag():
    script = "1000 0 play 5H 0 ~100, 1400 0 slap 1 ~100, 1650 1 slap 1 ~100"
    analysis = analyse(record(LAST_CARD, script))
    (ended,), (first, second) = analysis.rounds, analysis.players
    assert (ended.action, ended.cleared, ended.slapper) == (2, 0, 0)
    assert (ended.piles, ended.taken) == ((5, 2), (1, 0))
    assert [point.left for point in analysis.cards_left] == [(2, 3), (3, 8)]
    assert (first.rounds_cleared, first.slaps_won, first.right_piles) == (1, 1, 1)
    assert (first.slap_ms, second.slap_ms, second.slaps_won) == (400, 550, 0)
    assert first.moments == second.moments == []


def test_a_slap_that_the_table_made_or_that_was_early_is_nobody_s_figure():
    analysis = analyse(record(LAST_CARD, "900 1 slap 1 ~20, 1000 0 play 5H 0 ~20, 6000 0 slap 1"))
    assert analysis.rounds[0].slapper is None
    assert [(each.slaps_won, each.slap_ms) for each in analysis.players] == [(0, None)] * 2


def test_the_coach_tells_of_a_slap_only_if_it_cost_cards():
    assert said(LAST_CARD, "1000 0 play 5H 0, 1400 0 slap 0") == [
        "You slapped the pile with 5 cards. The other pile had only 2."
    ]
    (lost,) = said(LAST_CARD, "1000 0 play 5H 0, 1400 1 slap 1")
    assert lost.startswith("You ran out first, but lost the slap, and that cost you 3 cards.")
    assert said(LAST_CARD, "1000 0 play 5H 0, 1400 1 slap 0") == []


@pytest.mark.parametrize(
    ("layout", "advice"),
    [
        ("7H/2C, 7D, 9C, 9H, KC", "Put your 7 of hearts on your 7 of diamonds to turn over a new"),
        ("7H/2C, -, 9C, 9H, KC", "You had an empty space. Move your 7 of hearts there to turn"),
    ],
)
def test_the_coach_tells_of_a_card_that_one_move_would_have_turned(layout, advice):
    start = position(layout, "KD", stock=("4C", "4H"), centre=("4S", "4D"))
    (moment,) = analyse(record(start, "1000 0 ready")).players[0].moments
    assert moment.text.startswith(advice)
    first, *endings = moment.trial.steps
    passing = [(each.take, each.to) for each in first.options if endings[each.step - 1].passed]
    assert passing == [("stack0", "stack1")]
    assert first.zones["stack0"] == (None, "7H")
    habit = "1000 0 ready, 1000 1 ready, 2000 flip, 3000 0 ready"
    assert len(said(start, habit)) == 1
    assert said(start, "1000 0 ready, 1000 1 ready, 2000 flip, 2500 0 move 7H 1") == []
    assert said(start, "9000 0 move 7H 1") == said(start, "1000 0 ready, 1500 0 move 7H 1") == []


def test_a_play_is_missed_if_it_is_never_made_and_holding_back_for_a_blocked_round_is_no_fault():
    def player(script, stock):
        start = position("5H, KH", "3C, 9D, 9S", stock=stock, centre=("4S", "JD"))
        return analyse(record(start, script)).players[0]

    for script, missed in (("900 0 ready", 1), ("2500 1 play 3C 0", 1), ("1500 1 play 3C 0", 0)):
        own = player(script, ("AC", "AD"))
        assert (own.plays_missed, [each.plays for each in own.moments]) == (missed, [(("5H", 0),)])
    assert player("900 0 ready", ("", "")).moments == []


def test_the_wait_for_a_card_that_turns_starts_when_the_table_has_shown_it():
    start = position("5H/6H, KH", "4D, 9D", stock=("AC", "AD"), centre=("4S", "JD"))
    script = "1000 0 play 5H 0 ~300, 2500 1 play 4D 0"
    (moment,) = analyse(record(start, script)).players[0].moments
    assert (moment.kind, moment.trial.par_ms) == ("beaten", 1200)


def test_a_block_is_taught_only_if_the_opponent_took_what_they_were_given():
    start = position("3H, 5H, KH", "6C, 9D", stock=("AC", "AD"), centre=("4S", "JD"))
    assert said(start, "900 0 play 5H 0, 1150 1 play 6C 0") == [
        "Your play let your opponent get their 6 of clubs out. "
        "Put your 3 of hearts on the 4 of spades, and they have nothing to play."
    ]
    assert said(start, "900 0 play 5H 0") == []


def test_a_run_goes_through_face_up_cards_and_never_through_one_that_is_face_down():
    script, piles = "900 0 play 3H 0", {"stock": ("AC", "AD"), "centre": ("4S", "JD")}
    (run,) = analyse(record(position("3H, 5H 6H, KH", "9D", **piles), script)).players[0].moments
    assert run.plays == (("5H", 0), ("6H", 0))
    assert said(position("3H, 5H/6H, KH", "9D", **piles), script) == []


def test_the_trial_of_a_lost_slap_starts_before_the_last_card():
    played = record(LAST_CARD, "1000 0 play 5H 0, 1400 1 slap 1")
    trial = analyse(played).players[0].moments[0].trial
    (last_card,) = trial.steps[0].options
    slapping = trial.steps[last_card.step]
    assert (trial.par_ms, slapping.counts) == (400, {"pile0": 5, "pile1": 2})
    assert [bool(trial.steps[each.step].passed) for each in slapping.options] == [False, True]


def test_a_last_round_that_was_lost_on_the_wrong_pile_is_put_down_to_that():
    played = record(LAST_CARD, "1000 0 play 5H 0, 1400 0 slap 0")
    rules = Rules(Options(rounds=1))
    loser, winner = analyse(Record(rules, played.start, played.actions)).players
    assert (loser.verdict.key, winner.verdict.key) == ("verdict_wrong_piles", "verdict_right_piles")


@pytest.mark.parametrize("script", ["", "10 0 resign", "10 0 play 5H 0, 20 1 resign, 30 0 slap 1"])
def test_a_game_with_no_finished_round_has_empty_figures(script):
    analysis = analyse(record(LAST_CARD, script))
    assert (analysis.rounds, len(analysis.cards_left)) == ([], 1)
    assert [each.slap_ms for each in analysis.players] == [None, None]


def test_seeing_the_opponent_s_cards_coming_is_human():
    start = position("6H, 8H, TH, KH", "5C, 7C, 9C, KC", centre=("4S", "2D"))
    exchanges = enumerate(zip(("5C", "7C", "9C"), ("6H", "8H", "TH"), strict=True), 1)
    script = "".join(f"{n}000 1 play {a} 0, {n}090 0 play {b} 0," for n, (a, b) in exchanges)
    assert reflexes(replay(record(start, script)), 0) == (90, True, 3)


class Script(Bot):
    def decide(self, view, now_ms, waiting):
        slaps = [Slap(0)] if view.stage == "slapping" else []
        choices = slaps + self.rules.plays(view) + self.rules.useful_shifts(view)
        return Move(choices[0], now_ms) if choices else None


def played(bots, seed, lines=None):
    game = play_game(Setup("spit", options={"rounds": 3}), bots, seed, lines)
    return Record(game.setup.rules, game.start, game.actions)


@pytest.mark.parametrize("line", [Line(), Line(120, 10)])
def test_the_fastest_people_pass_and_a_script_does_not(line):
    level = dataclasses.replace(LADDER[-1], look_ms=270, run_ms=100, plans=1, slap_ms=260)
    for seed in range(4):
        judged = replay(played((partial(HumanBot, level), Script), seed, (line, Line())))
        assert [reflexes(judged, seat).human for seat in (0, 1)] == [True, False]


def test_replay_prints_the_analysis_as_text_and_as_json(tmp_path):
    game = played((built_in("2"), built_in("3")), 1)
    (path := tmp_path / "game.json").write_bytes(game.to_json())
    analysis = json.loads(command("replay", "--json", path))["analysis"]
    packs = [point["left"] for point in analysis["cards_left"]]
    assert packs == [[26, 26], *map(list, replay(game).end.totals)]
    lines = command("replay", path).splitlines()
    chart = lines.index("Cards left after each round")
    assert lines[chart + 2].split() == [*(str(left[0]) for left in packs), "Seat", "0"]
    for player in analysis["players"]:
        assert f"  Plays missed     {player['plays_missed']}" in lines
        assert player["moments"]
        assert f"  Coach: {player['verdict']['text']}" in lines
        assert all(any(each["text"] in line for line in lines) for each in player["moments"])
