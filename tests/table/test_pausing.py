import pytest

from speedcards.protocol.notices import Countdown, TableState
from tests.support.bench import PACE, Bench
from tests.support.site import position

DEAL = position(("5H", "9C 9D"), sides=("4S 2C", "JD 2D"))


def pause_for(bench, duration_ms):
    bench.do(0, "Pause")
    state = bench.last(0, TableState)
    bench.wait(duration_ms - PACE.resume_ms)
    bench.do(0, "Pause", False)
    bench.wait(PACE.resume_ms)
    return state


@pytest.mark.parametrize("opponent", ["bot", "shared", "daily"])
def test_a_pause_stops_every_clock_until_a_countdown_after_it(opponent):
    bench = Bench(DEAL, opponent=opponent).start()
    assert [bench.do(0, "Pause"), bench.do(0, "Pause")] == ["ok", "ok"]
    assert bench.last(1, TableState).held
    bench.wait(30 * 60_000)
    bench.do(0, "Pause", False)
    assert bench.last(0, Countdown) == Countdown("resume", PACE.resume_ms)
    assert bench.play(0, "5H", 0) == "paused"
    bench.wait(PACE.resume_ms + 700)
    bench.play(0, "5H", 0)
    assert (bench.result.winner, bench.result.duration_ms) == (0, 700)


@pytest.mark.parametrize("opponent", ["friend", "stranger"])
def test_nobody_can_pause_a_person_on_another_device(opponent):
    bench = Bench(DEAL, opponent=opponent).start()
    assert bench.do(0, "Pause") == "wrong_phase"
    assert bench.play(0, "5H", 0) == "ok"


def test_a_pause_outlasts_a_reload_but_not_its_game():
    bench = Bench(DEAL, opponent="bot").start()
    bench.do(0, "Pause")
    bench.drop(0)
    bench.arrive(0)
    bench.wait(60_000)
    assert bench.last(0, TableState).paused
    bench.do(0, "Resign")
    assert bench.do(0, "Pause") == "wrong_phase"
    assert bench.start().play(0, "5H", 0) == "ok"


def test_a_forgotten_pause_ends_with_no_result():
    bench = Bench(DEAL, opponent="bot").start()
    bench.do(0, "Pause")
    bench.wait(PACE.idle_table_ms)
    assert (bench.result.by, bench.result.why) == ("abandoned", "idle")


@pytest.mark.parametrize(("opponent", "duration_ms"), [("daily", 17_000), ("bot", 0)])
def test_the_daily_time_runs_on_after_two_free_pauses_of_any_kind(opponent, duration_ms):
    bench = Bench(DEAL, opponent=opponent)
    pause_for(bench, 50_000)  # before the first flip, which is free too
    bench.start()
    states = [pause_for(bench, ms) for ms in (40_000, 30_000, 10_000)]
    assert [state.overtime for state in states] == [False, False, opponent == "daily"]
    bench.drop(0)
    bench.wait(7000 - PACE.resume_ms)
    bench.arrive(0)
    bench.wait(PACE.resume_ms)
    bench.play(0, "5H", 0)
    assert bench.result.duration_ms == bench.table.finished[0].outcome.duration_ms == duration_ms


def test_rounding_never_logs_a_play_before_the_flip_that_it_answers():
    bench, dealt_ms = Bench(DEAL), 1100.4
    assert dealt_ms + PACE.start_ms - dealt_ms < PACE.start_ms
    bench.wait(dealt_ms)
    assert bench.start().play(0, "5H", 0) == "ok"
    times = {action.do: action.t for action in bench.table.finished[-1].actions}
    assert times["flip"] == times["play"] == PACE.start_ms
