"""The daily deal's clock, at a real table whose bot the test plays."""

import pytest

from speedcards.games.speed.messages import Miss, PlayCard, Reading
from speedcards.games.speed.referee.stopwatch import MOST_LAG_MS, USUAL_CARD_MS, WRONG_CARD_MS
from speedcards.protocol.notices import Viewed
from tests.support.bench import OFF, ON, PACE, Bench
from tests.support.site import position

SIDES = ("4S 9S", "JD 9D")


def daily(mine="5H 6H KH", theirs="QC 2D 2C", draw="", assists=ON):
    deal = position((mine, theirs), (draw, ""), SIDES)
    return Bench(deal, opponent="daily", assists=(assists,)).start()


def clock(bench):
    bench.do(0, "Sync")
    return bench.last(0, Viewed).timing


def play_after(bench, wait_ms, seat, card, pile):
    bench.wait(wait_ms)
    assert bench.play(seat, card, pile) == "ok"


def test_it_runs_only_while_the_player_has_a_card_to_play():
    bench = daily()
    assert clock(bench) == Reading(0, running=True)
    play_after(bench, 1000, 0, "5H", 0)
    play_after(bench, 300, 0, "6H", 0)
    assert clock(bench) == Reading(1300, running=False)
    play_after(bench, 5000, 1, "QC", 1)
    assert clock(bench) == Reading(1300, running=True)
    play_after(bench, 700, 0, "KH", 1)
    assert (bench.result.clock_ms, bench.result.duration_ms) == (2000, 7000)


@pytest.mark.parametrize(("says_stuck", "kept_ms"), [(False, 0), (True, 2500)])
def test_time_on_a_play_that_the_bot_takes_away_is_given_back(says_stuck, kept_ms):
    bench = daily(theirs="3C 2D 2C")
    bench.wait(2000)
    if says_stuck:
        bench.do(0, "Ready")
    play_after(bench, 500, 1, "3C", 0)
    assert clock(bench) == Reading(kept_ms, running=False)


def test_a_card_on_the_other_pile_gives_nothing_back():
    bench = daily()
    play_after(bench, 2000, 1, "QC", 1)
    play_after(bench, 500, 0, "KH", 1)
    assert clock(bench) == Reading(2500, running=True)


def test_saying_stuck_does_not_stop_it_even_in_the_countdown():
    bench = daily(theirs="2D 2C")
    bench.do(0, "Ready")
    bench.wait(PACE.flip_ms + 500)
    assert clock(bench) == Reading(PACE.flip_ms, running=False)


def test_it_runs_until_a_short_hand_is_filled():
    bench = daily("5H 8C 8D 8H 8S", draw="KH", assists=OFF)
    play_after(bench, 1000, 0, "5H", 0)
    bench.wait(2000)
    bench.do(0, "Draw")
    assert clock(bench) == Reading(3000, running=False)


def test_a_wrong_card_costs_time_and_a_beaten_run_does_not():
    bench = daily("5H 6H TH KH", theirs="3C 2D 2C")
    assert bench.play(1, "3C", 0) == "ok"
    assert [bench.play(0, card, 0) for card in ("5H", "6H")] == ["no_fit"] * 2
    assert clock(bench).ms == 0
    assert (bench.play(0, "KH", 0), bench.do(0, Miss)) == ("no_fit", "ok")
    assert bench.last(0, Viewed).timing.ms == (1 + 2) * WRONG_CARD_MS
    bench.play(0, "TH", 1)
    bench.do(0, Miss)
    assert clock(bench) == Reading((1 + 2) * WRONG_CARD_MS, running=False)


def test_only_the_daily_deal_has_a_clock():
    bench = Bench(opponent="bot").start()
    assert (bench.do(0, Miss), clock(bench)) == ("wrong_phase", None)


def test_two_pauses_cost_their_countdown_and_later_ones_all_their_length():
    bench, readings = daily("5H"), []
    for _ in range(3):
        bench.do(0, "Pause", True)
        bench.wait(60_000)
        bench.do(0, "Pause", False)
        bench.wait(PACE.resume_ms)
        readings.append(bench.last(0, Viewed).timing.ms)
    bench.play(0, "5H", 0)
    assert readings == [3000, 6000, 69_000]
    assert bench.result.clock_ms == 69_000


@pytest.mark.parametrize(("lag_ms", "allowed_ms"), [(120, 120), (2000, MOST_LAG_MS)])
def test_a_run_is_allowed_one_round_trip(lag_ms, allowed_ms):
    bench = daily()
    for number, card in enumerate(("5H", "6H"), 100):
        bench.wait(1000)
        bench.table.receive(0, PlayCard(number, card, 0), bench.now_ms, lag_ms)
    assert clock(bench).ms == 2000 - allowed_ms


def test_each_card_left_costs_halfway_between_the_players_pace_and_a_usual_one():
    bench = daily("5H 8C 8D", theirs="QC")
    play_after(bench, 1000, 0, "5H", 0)
    play_after(bench, 500, 1, "QC", 1)
    assert bench.result.clock_ms == 1000 + 2 * (1000 + USUAL_CARD_MS) / 2


def test_there_is_no_time_without_a_card_played_or_after_resigning():
    idle, quitter = daily(theirs="QC"), daily()
    idle.play(1, "QC", 1)
    quitter.play(0, "5H", 0)
    quitter.do(0, "Resign")
    assert (idle.result.clock_ms, quitter.result.clock_ms) == (None, None)
