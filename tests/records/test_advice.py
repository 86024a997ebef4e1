"""The tips of Speed and Caffeine, and when the coach keeps quiet."""

import pytest

from tests.support.scripted import CAFFEINE, player


def moments(*args, **kwargs):
    return [(m.kind, m.action, m.t) for m in player(*args, **kwargs).moments]


def kinds(*args, **kwargs):
    return [m.kind for m in player(*args, **kwargs).moments]


def test_the_coach_shows_a_play_that_was_overlooked_until_it_went():
    (moment,) = player("6H 2S | 5C 4C", "4S | JD", "1000 1 5C 0, 4200 1 4C 0", draw="| KH").moments
    assert (moment.kind, moment.action, moment.t) == ("overlooked", 1, 1000)
    assert moment.plays == (("6H", 0),)
    assert moment.text.startswith("Your 6 of hearts could go on the 5 of clubs for 3 seconds.")


@pytest.mark.parametrize(
    ("lag_ms", "told"), [(0, [("overlooked", 2200)]), (400, [("beaten", 1800)]), (1700, [])]
)
def test_the_time_that_a_chance_lasted_leaves_out_the_network(lag_ms, told):
    script = f"1000 1 5C 0, 3200 1 4C 0, 3900 0 ready ~{lag_ms}"
    found = player("6H | 5C 4C", "4S | JD", script, draw="| KH").moments
    assert [(moment.kind, moment.trial.par_ms) for moment in found] == told


def test_a_slow_player_who_took_their_usual_time_was_beaten_and_missed_nothing():
    script = "3000 0 QH 1, 4000 1 5C 0, 7000 1 4C 0"
    assert kinds("QH 6H | 5C 4C", "4S | JD", script, draw="| KH") == ["beaten"]


def test_losing_a_race_is_not_overlooking():
    assert not moments("5H | 3C", "4S | JD", "2500 1 3C 0, 2520 0 5H 0", draw="| KH")


def test_declaring_ready_with_a_play_is_one_moment():
    script = "900 0 ready, 5000 1 ready, 6000 flip"
    (moment,) = player("TH | 2C", "4S | JD", script, draw="|").moments
    assert moment.text == "You were not stuck! Your 10 of hearts could go on the jack of diamonds."


def test_declaring_ready_before_the_play_could_be_seen_is_no_fault():
    assert not moments("6H | 5C", "4S | JD", "1000 1 5C 0, 1450 0 ready ~200", draw="| KH")


@pytest.mark.parametrize(
    "script", ["9000 0 5H 0", "900 0 ready, 1500 0 5H 0", "3000 1 3C 0, 3500 1 4C 0, 4500 0 5H 0"]
)
def test_a_card_that_was_played_in_the_end_gets_no_tip(script):
    assert not moments("5H 9S | 3C 4C 9D", "4S | JD", script, draw="|", sides="8C | 8D")


def test_holding_back_to_win_the_count_is_not_overlooking():
    position = CAFFEINE | {"sides": "|"}
    assert not moments("RC2 | GH1 GH2", "RC1 | BS4", "900 0 ready", **position)
    (moment,) = player("RC2 YT3 | GH1", "RC1 | BS4", "900 0 ready", **position).moments
    assert "red circle 2 could go on the red circle 1" in moment.text


@pytest.mark.parametrize("theirs", ["GH1 GH2 GH3", "GH1 X1 X2"])
def test_holding_back_is_judged_by_how_many_cards_the_opponent_seems_to_have(theirs):
    position = CAFFEINE | {"sides": "|", "jokers": True}
    assert not moments(f"RC2 YT3 | {theirs}", "RC1 | BS4", "900 0 ready", **position)


def test_a_card_that_fitted_two_tops_in_turn_is_shown_on_the_last_and_timed_from_there():
    cards = ("RC2 | RC3 GC3 YT3", "RC1 | BS4")
    (moment,) = player(*cards, "500 1 RC3 0, 1500 1 GC3 0", **CAFFEINE).moments
    assert (moment.values["top"], moment.values["other"]) == ("RC3", "GC3")
    assert (moment.action, moment.trial.par_ms) == (1, 1000)
    assert not moments(*cards, "3000 1 RC3 0, 3100 1 GC3 0", **CAFFEINE)


def test_a_longer_run_is_drawn_card_by_card_to_its_piles():
    (moment,) = player("RC2 RH2 GS4 GC1 | YT3", "RC1 | BS4", "900 0 GC1 0", **CAFFEINE).moments
    assert moment.text == (
        "You could have played 3 cards in a row. Start with your red circle 2 on the red circle 1."
    )
    assert [spot.coming for spot in moment.picture] == [((1, "RC2"), (2, "RH2")), ((3, "GS4"),)]


def test_speed_has_no_tip_on_runs():
    assert not moments("3H 5H 6H 7H | 2C", "4S | JD", "900 0 3H 0")


def test_a_run_that_came_out_as_long_is_no_fault():
    position = CAFFEINE | {"draw": "GT1 |"}
    script = "900 0 GC1 0, 900 0 draw"
    assert kinds("RC2 RH2 GC1 | YT3", "RC1 | BS4", script, **position) == ["longer_run"]
    assert not kinds("RC2 RH2 GC1 | YT3", "RC1 | BS4", f"{script}, 1500 0 GT1 0", **position)


def test_a_run_through_a_card_that_had_not_reached_the_player_is_not_held_against_them():
    cards, position = ("RC2 GC1 | YT3", "RC1 | BS4"), CAFFEINE | {"draw": "RH2 |"}
    assert moments(*cards, "100 0 draw, 700 0 GC1 0 ~0", **position)
    assert not moments(*cards, "100 0 draw, 700 0 GC1 0 ~400", **position)


def test_a_run_on_a_top_card_that_had_not_reached_the_player_is_not_held_against_them():
    cards = ("RC2 RH2 GC1 | RC1 YT3", "BC1 | BS4")
    assert not moments(*cards, "800 1 RC1 0, 900 0 GC1 0 ~200", **CAFFEINE)
    assert moments(*cards, "100 1 RC1 0, 900 0 GC1 0 ~200", **CAFFEINE) == [("longer_run", 1, 100)]


def test_a_block_counts_the_cards_seen_and_is_taught_only_if_the_opponent_got_in():
    cards = ("5H 3H 2S 2D | 6C 4C", "4S | JD")
    (moment,) = player(*cards, "900 0 5H 0, 2000 1 6C 0").moments
    assert moment.text == (
        "Your 5 of hearts let your opponent in. "
        "Block them with your 3 of hearts: fewer of the hidden cards fit on it."
    )
    assert moment.trial.steps[0].counts == {"stack0": 7, "stack1": 5}
    assert not moments(*cards, "900 0 5H 0")
    assert not moments(*cards, "900 0 5H 0, 2000 1 4C 0")  # it fits on the 3 as well


def test_a_slow_draw_is_told_only_if_the_opponent_played_on_meanwhile():
    cards = ("5H 8S | QC", "4S | JD")
    assert moments(*cards, "500 0 5H 0, 1000 1 QC 1, 3000 0 draw") == [("slow_draw", 1, 500)]
    assert not moments(*cards, "500 0 5H 0, 3000 0 draw")


def test_of_two_moments_of_one_kind_only_the_costlier_is_told():
    script = "1000 1 5C 0, 3000 0 draw, 4000 1 4C 0, 5000 1 5D 0, 9000 0 draw"
    found = moments("8H | 5C 4C 5D", "4S | JD", script, draw="8D 8S | KH")
    assert found == [("slow_draw", 2, 3000)]
