"""What the coach says decided a game of Speed, on games whose cause is plain."""

import pytest

from speedcards.records.analysis import analyse
from tests.support.scripted import record

FIVE = "5C 4C 5D 4D 5S"
TOOK_THEM_ALL = "{0} 1 5C 0, {1} 1 4C 0, {2} 1 5D 0, {3} 1 4D 0, {4} 1 5S 0"


def verdicts(hands, script, **position):
    players = analyse(record(hands, "4S | JD", script, **{"draw": "|"} | position)).players
    return [player.verdict for player in players]


def every(gap_ms):
    return TOOK_THEM_ALL.format(*(gap_ms * number for number in range(1, 6)))


def test_being_beaten_to_the_pile_again_and_again_is_reactions():
    loser, _ = verdicts(f"3H 6H 8S 8C 8H | {FIVE}", every(800))
    assert loser.cause == "reactions"
    assert loser.text == (
        "Your opponent was quicker. When you both had a play, they were first 5 times out of 5."
    )


def test_a_winner_whose_reactions_were_slower_is_not_called_quicker():
    script = "400 0 QD 1, " + every(900)
    loser, winner = analyse(record(f"3H 6H QD | {FIVE}", "4S | JD", script, draw="|")).players
    assert loser.reaction_ms < winner.reaction_ms
    assert (loser.verdict.cause, loser.verdict.values) == ("races", {"count": 5, "total": 5})
    assert "quick" not in loser.verdict.text


@pytest.mark.parametrize(("reaction_ms", "cause"), [(1000, "cards"), (1600, "reactions")])
def test_a_player_who_was_far_outpaced_is_not_told_that_it_was_the_cards(reaction_ms, cause):
    run = "2400 1 6C 0, 2500 1 7C 0, 2600 1 8C 0, 2700 1 9H 0, 2700 1 draw, 3500 1 TC 0"
    script = f"800 1 5C 0, {reaction_ms} 0 QD 1, {run}"
    assert verdicts("3H 4H QD 2S 2C | 5C 6C 7C 8C 9H", script, draw="2D | TC")[0].cause == cause


@pytest.mark.parametrize(
    ("hands", "script"), [(f"8D 8S 8C 8H | {FIVE}", every(800)), ("8C 8D | 5H", "800 1 5H 0")]
)
def test_a_winner_is_not_told_of_races_that_nobody_saw(hands, script):
    assert verdicts(hands, script)[1].key == "verdict_lucky"


def test_letting_the_same_chances_lie_is_missed_plays():
    loser, _ = verdicts(f"3H 6H 8S 8C 8H | {FIVE}", every(3000))
    assert loser.text == "Missed plays cost you this game. You let 5 chances go by."


def test_having_nothing_to_play_is_the_cards():
    loser, winner = verdicts(f"8D 8S 8C 8H 7H | {FIVE}", every(800))
    assert (loser.cause, winner.cause) == ("cards", "cards")
    assert loser.text.endswith("5 cards were played while you had nothing that fit.")


def test_one_race_for_the_last_card_is_races():
    assert verdicts("5H | 3C", "800 1 3C 0, 842 0 5H 0")[0].cause == "races"


def test_never_drawing_is_not_bad_luck():
    loser, _ = verdicts(f"8D | {FIVE}", every(3000), draw="3H |")
    assert (loser.cause, loser.key) == ("missed_plays", "verdict_slow_draws")


def test_a_handicap_as_large_as_the_margin_is_named():
    loser, winner = verdicts("QD 8S 8C | 5C", "500 0 QD 1, 800 1 5C 0")
    assert loser.text == "You started with 2 more cards to play, and that was the whole difference."
    assert winner.key == "verdict_head_start"


def test_a_late_shout_is_named():
    script = "500 0 5H 0, 600 1 QC 1, 900 1 shout"
    loser, winner = verdicts("5H | QC", script, shout="manual")
    assert (loser.key, winner.key) == ("verdict_outshouted", "verdict_shouted_first")


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("500 0 resign", "ended_early"),
        (every(800).rpartition(",")[0] + ", 4000 0 resign", "reactions"),
    ],
)
def test_a_player_who_resigns_far_behind_is_told_why_they_were_behind(script, cause):
    assert verdicts(f"3H 6H 8S 8C 8H | {FIVE}", script)[0].cause == cause


def test_a_game_without_a_result_has_no_verdict():
    assert verdicts("5H 9S | 3C", "500 0 5H 0") == [None, None]


def test_a_player_who_left_a_game_that_has_no_result_is_still_told_something():
    game = record("5H | 8C | 6C", "JD | JH | 4S", "500 0 resign", draw="||", sides="9C | 9D | 9H")
    told = [player.verdict and player.verdict.cause for player in analyse(game).players]
    assert told == ["ended_early", None, None]
