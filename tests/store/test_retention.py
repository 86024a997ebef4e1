import dataclasses

from msgspec.structs import replace

from speedcards.store import daily, daily_board, profiles, progress, retention
from speedcards.store.retention import Pruner
from tests.support.games import contents, packed, save

DAY_MS = 86_400_000


def prune(database, now_ms=0, *, keep_days=None, max_bytes=None):
    pruner = Pruner(database, keep_days, max_bytes)
    while pruner.step(now_ms):
        pass
    return pruner


def stored(database):
    return {game.id for game in contents(database)["games"]}


def by_worth(database):
    """One game of each worth, least first. The better a game is, the older."""
    attempt = database.write(daily.start, "2026-05-04", "speed", "ada", 0)
    games = [
        packed("ada", opponent="daily", attempt=attempt),
        packed("ada"),  # her best time at that level
        packed("ada", "ben"),
        dataclasses.replace(packed("ada", "cy"), rated=False),
        packed("ada", winner=1),
        packed(None),
        packed("ada", "ben"),
    ]
    resigned = replace(games[-1].outcome, by="resign", duration_ms=900)
    games[-1] = dataclasses.replace(games[-1], outcome=resigned)
    save(database, *games)
    return [game.id for game in (*games[:1:-1], *games[:2])]


def test_by_default_and_within_the_limits_nothing_is_removed(database):
    games = by_worth(database)
    prune(database, 2**42)
    prune(database, keep_days=1, max_bytes=10**6)
    assert stored(database) == set(games)


def test_the_least_valuable_game_goes_first_and_no_total_changes(database, monkeypatch):
    games = by_worth(database)
    before, board = (
        contents(database),
        database.read(daily_board.read, "2026-05-04", "speed", "ada"),
    )
    assert board.times
    # Pages are too coarse to remove games one by one.
    monkeypatch.setattr(retention, "size_bytes", lambda _: 10**6 + len(stored(database)))
    for count in range(1, len(games) + 1):
        prune(database, max_bytes=10**6 + len(games) - count)
        assert stored(database) == set(games[count:])
        assert database.read(retention.why_removed, games[count - 1]) == "space"

    changed = dict.fromkeys(("games", "seats", "removals"))
    assert contents(database) | changed == before | changed
    assert contents(database)["seats"] == []
    assert database.read(daily_board.read, "2026-05-04", "speed", "ada") == board
    assert database.read(progress.statistics, "ada", "speed").played == 6
    rating = database.read(profiles.load, "ada").ratings["speed"].rating
    (changes,) = save(database, packed("ada", "ben"))
    assert changes[0].before == rating


def test_old_games_go_in_small_batches(database, monkeypatch):
    monkeypatch.setattr(retention, "BATCH", 2)
    games = [packed("ada", "ben") for _ in range(7)]
    save(database, *games)
    now_ms = games[5].finished_ms + 30 * DAY_MS
    assert Pruner(database, 30, None).step(now_ms)
    assert stored(database) == {game.id for game in games[2:]}
    prune(database, now_ms, keep_days=30)
    assert stored(database) == {game.id for game in games[5:]}
    assert database.read(retention.why_removed, games[0].id) == "age"


def test_a_site_that_keeps_growing_stays_under_its_cap(database):
    cap, rated = 400_000, [packed("ada", "ben") for _ in range(20)]
    save(database, *rated)
    lost_to_a_bot = packed("ada", winner=1)
    pruner = Pruner(database, None, cap)
    for start in range(0, 900, 150):
        save(
            database,
            *(
                dataclasses.replace(lost_to_a_bot, id=f"game{n}", finished_ms=2**41 + n)
                for n in range(start, start + 150)
            ),
        )
        while pruner.step(0):
            pass
        assert database.read(retention.size_bytes) <= cap
    rows = contents(database)
    assert {"game899", *(game.id for game in rated)} <= stored(database)
    assert cap / 20 < sum(len(game.record) for game in rows["games"]) < cap
    assert len(rows["removals"]) == cap // 1000


def test_a_cap_that_cannot_be_met_is_reported(database):
    by_worth(database)
    assert prune(database, max_bytes=1).overfull
