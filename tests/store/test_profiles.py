import pytest

from speedcards.protocol.names import MAX_NAME_CHARS
from speedcards.store import (
    StoreError,
    blocking,
    credentials,
    daily,
    daily_board,
    history,
    profiles,
)
from speedcards.store.names import generated_name
from tests.support.games import assert_consistent, contents, packed, save


def test_generated_names_vary_and_fit_a_name_plate():
    names = {generated_name(str(number)) for number in range(2000)}
    assert len(names) > 1980
    assert max(map(len, names)) <= MAX_NAME_CHARS


def test_a_recovery_code_works_however_it_is_copied_and_only_hashes_are_kept(database):
    secret = credentials.first_secret()
    ada = database.read(profiles.identify, secret)
    old, code = (database.write(profiles.issue_recovery_code, ada.id) for _ in range(2))
    assert database.write(profiles.recover, old) is None
    sloppy = f" {code.lower().replace('-', ' ').replace('0', 'o').replace('1', 'l')}\n"
    second_device = database.write(profiles.recover, sloppy)
    assert database.read(profiles.identify, second_device).id == ada.id
    assert database.read(profiles.identify, credentials.recovered_secret()) is None
    stored = str(contents(database))
    assert not any(
        text in stored for text in (secret[1:], second_device[1:], code.replace("-", ""))
    )


def test_deleting_leaves_opponents_their_games_and_nothing_else(database):
    secret = credentials.first_secret()
    ada = credentials.own_profile_id(secret)
    attempt = database.write(daily.start, "2026-05-04", "speed", ada, 0)
    together = packed(ada, "ben")
    save(database, together, packed(ada), packed(ada, opponent="daily", attempt=attempt))
    database.write(blocking.block, ada, "ben")
    database.write(blocking.block, "ben", ada)
    code = database.write(profiles.issue_recovery_code, ada)
    second_device = database.write(profiles.recover, code)

    database.write(profiles.erase, ada)
    database.write(blocking.block, "ben", ada)
    late = packed(ada, "ben")
    assert save(database, late) == [None]

    rows = contents(database)
    assert {game.id for game in rows["games"]} == {together.id, late.id}
    assert [tuple(row) for row in rows.pop("profiles") if row.id == ada] == [
        (ada, "", None, False, True, None)
    ]
    assert ada not in str(rows)
    for game in (together, late):
        summary = database.read(history.one_game, game.id, "ben").summary
        assert (summary.players[0].name, summary.can_block) == ("Former player", False)
    assert database.read(profiles.identify, secret) is None
    assert database.read(profiles.identify, second_device) is None
    assert database.write(profiles.recover, code) is None
    assert_consistent(database)


def test_only_a_player_of_a_game_blocks_its_other_player(database):
    together, alone = packed("ada", "ben"), packed("ada")
    save(database, together, alone, packed("cy"))
    assert not database.read(blocking.opponents_in, "cy", together.id)
    assert not database.read(blocking.opponents_in, "ada", alone.id)
    assert database.read(blocking.opponents_in, "ada", together.id) == {1: "ben"}
    for _ in range(2):
        database.write(blocking.block, "ada", "ben")
    assert database.read(blocking.blocks_among, ["ada", "ben"]) == {("ada", "ben"), ("ben", "ada")}
    database.write(blocking.unblock, "ben", "ada")
    assert [blocked.id for blocked in database.read(blocking.blocked_by, "ada")] == ["ben"]


def test_a_host_finds_a_profile_by_name_or_else_by_id(database):
    save(database, packed("ada", "ben"))
    assert database.read(profiles.find, generated_name("ada").upper()).id == "ada"
    for profile in ("ada", "ben"):
        database.write(profiles.rename, profile, "O'Twin; --")
    with pytest.raises(StoreError, match=r"2 profiles .* (ada, ben|ben, ada)"):
        database.read(profiles.find, "o'twin; --")
    assert database.read(profiles.find, "ben").name == "O'Twin; --"
    with pytest.raises(StoreError, match="no profile"):
        database.read(profiles.find, "%")


def test_a_first_attempt_counts_unless_its_player_had_started_again(database):
    day = "2026-05-04"
    for profile, restart_after_ms in (("ada", 1), ("ben", -1)):
        first = database.write(daily.start, day, "speed", profile, 0)
        game = packed(profile, opponent="daily", attempt=first, took_ms=50_000)
        assert first.counts
        assert not database.read(daily.has_played, day, "speed", profile)
        restart_ms = game.finished_ms + restart_after_ms
        again = database.write(daily.start, day, "speed", profile, restart_ms)
        save(database, game, packed(profile, opponent="daily", attempt=again, took_ms=9))
        assert database.read(daily.has_played, day, "speed", profile)
    board = database.read(daily_board.read, day, "speed", "ben")
    assert (board.players, board.attempt.outcome) == (2, "abandoned")
    assert [(row.name, row.time_ms) for row in board.times] == [(generated_name("ada"), 50_000)]


def test_a_daily_rank_is_known_beyond_the_board(database, monkeypatch):
    monkeypatch.setattr(daily_board, "BOARD_SIZE", 3)
    for profile, took_ms in zip("abcde", (30, 20, 20, 50, 40), strict=True):
        attempt = database.write(daily.start, "2026-05-04", "speed", profile, 0)
        save(database, packed(profile, opponent="daily", attempt=attempt, took_ms=took_ms))
    board = database.read(daily_board.read, "2026-05-04", "speed", "d")
    assert ([row.rank for row in board.times], board.attempt.rank) == ([1, 1, 3], 5)
    assert ([row.rank for row in board.clocks], board.attempt.clock_rank) == ([1, 1, 3], 5)
