"""The analysis of games with three or four seats, and what a moment gives a translator."""

import msgspec
import pytest

from speedcards.core.coaching.sight import Race
from speedcards.records.analysis import analyse, describe
from tests.support.scripted import player, record

THREE = {"draw": "KD | KH | KS", "sides": "9C | 9D | 9H"}
FOUR = {"draw": "KD | KH | KS | KC", "sides": "9C | 9D | 9H | 9S"}


def test_a_card_that_beats_two_others_wins_a_race_against_each():
    script = "800 2 3C 3, 842 0 5H 3, 860 3 5H+ 3"
    game = record("5H | 8C | 3C | 5H+", "JD | JH | JS | 4S", script, **FOUR)
    players = analyse(game).players
    first, second = Race(1, 800, 3, margin_ms=42), Race(1, 800, 3, margin_ms=60)
    assert [each.races_lost for each in players] == [[first], [], [], [second]]
    assert [each.races_won for each in players] == [[], [], [first, second], []]


def test_every_seat_is_charted_and_described():
    game = record("5H | 8C | 6C", "JD | JH | 4S", "500 0 5H 2, 1200 2 6C 2", **THREE)
    analysis = analyse(game)
    assert [point.left for point in analysis.cards_left] == [(2, 2, 2), (1, 2, 2), (1, 2, 1)]
    assert [each.reaction_ms for each in analysis.players] == [500, None, 700]
    assert {"Ada", "Ben", "Cy"} <= set(describe(game, analysis, ["Ada", "Ben", "Cy"]))


def test_a_player_who_has_left_is_judged_only_on_their_time_in_the_game():
    script = "500 0 5H 2, 1000 0 resign, 6000 2 6C 2, 10000 1 resign"
    gone, _, stayer = analyse(record("5H 6H | 8C | 6C", "JD | JH | 4S", script, **THREE)).players
    assert (gone.cards_per_minute, stayer.cards_per_minute) == (60, 6)
    assert gone.moments == []


def test_the_coach_says_nothing_of_both_piles_or_the_left_one_when_there_are_three():
    (missed,) = player("5H | 8C | 3C", "JD | JH | 4S+", "3000 2 3C 2", **THREE).moments
    assert missed.text == (
        "Your 5 of hearts could go on the 4 of spades for 3 seconds. Keep looking at all the piles."
    )


def test_a_joker_of_the_second_deck_is_a_joker():
    game = {"jokers": True, **THREE, "draw": "| KH | KS"}
    (moment,) = player("X1+ | 8C | 8D", "JD | JH | 4S", "900 0 ready", **game).moments
    assert moment.text == "You were not stuck! Your joker could go on the jack of diamonds."


@pytest.mark.parametrize("wrap", [True, False])
def test_an_ace_is_overlooked_on_a_king_only_with_wrap(wrap):
    found = player("AH | 2C", "KS | 7D", "900 0 ready", draw="| QH", wrap=wrap).moments
    assert len(found) == wrap


def test_a_moment_has_its_sentence_s_key_and_the_cards_as_they_are_recorded():
    (moment,) = player("3H 9S | 5C", "JD | 4S", "2900 1 5C 1").moments
    sent = msgspec.json.decode(msgspec.json.encode(moment))
    assert (sent["key"], sent["values"]) == (
        "coach_missed",
        {"card": "3H", "top": "4S", "count": 2},
    )
    assert sent["picture"] == [
        {"cards": ["JD"], "faint": ["JD"]},
        {"cards": ["4S"], "coming": [[1, "3H"]]},
    ]
