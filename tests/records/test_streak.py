import pytest

from speedcards.records.streak import Streak, streak_of

TODAY = 20_000


@pytest.mark.parametrize(
    ("days_ago", "days", "best"),
    [
        ((), 0, 0),
        ((0,), 1, 1),
        ((2, 0, 1), 3, 3),
        ((1, 2), 2, 2),
        ((2, 3), 0, 2),
        ((0, 2, 3, 4), 1, 3),
        (range(400), 400, 400),
        ((-1, 0), 1, 1),  # another server's clock was ahead
    ],
)
def test_a_streak_stands_until_a_whole_day_is_missed(days_ago, days, best):
    streak = streak_of([(TODAY - ago, "speed") for ago in days_ago], TODAY)
    assert (streak.days, streak.best) == (days, best)


def test_any_game_keeps_the_streak_and_two_in_a_day_count_once():
    finished = [(TODAY, "speed"), (TODAY - 1, "caffeine"), (TODAY, "caffeine")]
    assert streak_of(finished, TODAY) == Streak(2, 2, ("caffeine", "speed"))
