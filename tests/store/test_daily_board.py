"""Which attempts have a place, by which measure, and what keeps a streak."""

import dataclasses

import pytest
from msgspec.structs import replace
from sqlalchemy import update

from speedcards.records.streak import Streak
from speedcards.store import daily, daily_board, profiles, retention, schema, streaks
from tests.support.games import packed, save

DAY, NEXT_DAY = "2026-05-04", "2026-05-05"


def attempt(database, profile, day=DAY, game="speed", **outcome):
    started = database.write(daily.start, day, game, profile, 0)
    played = packed(profile, opponent="daily", game=game, attempt=started)
    save(database, dataclasses.replace(played, outcome=replace(played.outcome, **outcome)))


def board(database, profile, day=DAY):
    return database.read(daily_board.read, day, "speed", profile)


def test_any_game_played_to_its_end_has_a_place_and_the_old_list_has_only_wins(database):
    attempt(database, "won", clock_ms=30_000, duration_ms=40_000)
    attempt(database, "lucky", clock_ms=32_000, duration_ms=35_000)
    attempt(database, "lost", clock_ms=29_000, winner=1)
    attempt(database, "counted", clock_ms=50_000, by="count")
    attempt(database, "drawn", clock_ms=60_000, by="count", winner=None)
    mine = [board(database, name).attempt for name in ("lost", "won", "lucky", "counted", "drawn")]
    assert [each.clock_rank for each in mine] == [1, 2, 3, 4, 5]
    assert [each.rank for each in mine] == [None, 2, 1, None, None]
    assert [each.note for each in mine] == [None, None, None, "no_time", None]
    seen = board(database, None)
    assert (seen.ranked_by, [row.id for row in seen.clocks]) == ("clock_ms", [m.id for m in mine])
    assert [row.time_ms for row in seen.times] == [35_000, 40_000]


@pytest.mark.parametrize(("by", "note"), [("resign", "unfinished"), ("out", "no_cards")])
def test_a_game_with_no_place_has_a_reason(database, by, note):
    attempt(database, "ada", clock_ms=None, winner=1, by=by)
    mine = board(database, "ada").attempt
    assert (mine.clock_rank, mine.note) == (None, note)


def test_the_day_of_an_upgrade_keeps_the_ranking_that_it_began_with(database):
    attempt(database, "before", duration_ms=40_000)
    database.write(lambda db: db.execute(update(schema.attempts).values(clock_ms=None)))
    for day in (DAY, NEXT_DAY):
        attempt(database, "after", day, duration_ms=45_000, clock_ms=20_000)
    seen = board(database, "after")
    assert (seen.ranked_by, seen.clocks, seen.attempt.clock_rank) == ("time_ms", [], None)
    assert ([row.time_ms for row in seen.times], seen.attempt.rank) == ([40_000, 45_000], 2)
    assert board(database, "after", NEXT_DAY).attempt.clock_rank == 1


def test_a_streak_and_a_place_outlast_their_games_but_not_their_profile(database):
    attempt(database, "ada", "2026-05-03", "caffeine")
    attempt(database, "ada", winner=1)
    database.write(daily.start, NEXT_DAY, "speed", "ada", 0)  # never finished
    pruner = retention.Pruner(database, keep_days=1, max_bytes=None)
    assert pruner.step(2**42)
    assert database.read(streaks.of_profile, "ada", DAY) == Streak(2, 2, ("speed",))
    assert database.read(streaks.of_profile, "ada", NEXT_DAY) == Streak(2, 2, ())
    assert board(database, "ada").attempt.clock_rank == 1
    database.write(profiles.erase, "ada")
    assert database.read(streaks.of_profile, "ada", DAY) == Streak()
    assert board(database, None).clocks == []
