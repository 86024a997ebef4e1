import json

import pytest

from speedcards.core.drilling.progress import Answer
from speedcards.store import blocking, daily, drills, history, open_database, profiles
from speedcards.store.names import generated_name
from speedcards.store.retention import Pruner
from tests.support.command import command
from tests.support.damage import zero_first_page_of
from tests.support.games import BOT, contents, group_game, packed, save


def fill(database):
    """Something in every lasting table."""
    save(database, packed("ada"))
    Pruner(database, keep_days=1, max_bytes=None).step(now_ms=2**42)
    attempt = database.write(daily.start, "2026-05-04", "speed", "ada", 0)
    rated = packed("ada", "ben", game="caffeine")
    save(
        database,
        rated,
        group_game("ada", "ben", BOT),
        packed("ada", opponent="daily", attempt=attempt),
    )
    database.write(drills.add_sprint, "ada", "speed", 1, [Answer("wrap", True, 900)], 0)
    database.write(blocking.block, "ada", "ben")
    database.write(profiles.recover, database.write(profiles.issue_recovery_code, "ada"))
    assert all(contents(database).values())


def test_export_writes_every_game_as_a_record(database, database_url, tmp_path, monkeypatch):
    monkeypatch.setattr(history, "_EXPORT_PAGE", 2)
    fill(database)
    for _ in range(2):
        assert "3 games" in command("export", tmp_path / "a" / "b", "--database", database_url)
    files = sorted((tmp_path / "a" / "b").iterdir())
    judged = [json.loads(line) for line in command("replay", "--json", *files).splitlines()]
    assert [game["result"]["winner"] for game in judged] == [0, 0, 0]


def test_a_command_makes_no_database_where_there_is_none(tmp_path):
    for arguments in (["export", tmp_path / "out"], ["ban", "x"], ["backup", tmp_path / "copy"]):
        assert "no database at" in command(*arguments, "--data", tmp_path / "typo", status=2)
    assert not list(tmp_path.iterdir())


def test_export_into_a_file_is_refused(tmp_path):
    open_database(tmp_path).close()
    assert "not a folder" in command(
        "export", tmp_path / "speedcards.db", "--data", tmp_path, status=2
    )


@pytest.mark.parametrize("into", ["sqlite", "postgresql"])
def test_a_backup_restores_whole_into_either_kind(database, database_url, tmp_path, postgres, into):
    fill(database)
    file = tmp_path / "site.backup"
    target = postgres.new_database() if into == "postgresql" else f"sqlite:///{tmp_path}/new/a.db"
    assert "3 games" in command("backup", file, "--database", database_url)
    written = file.read_bytes()
    assert "3 games" in command("restore", file, "--database", target)
    with open_database(None, target) as restored:
        assert contents(restored) == contents(database)
        save(restored, packed("ada", "cy"))
        later = contents(restored)
        refusal = command("restore", file, "--database", target, status=2)
        assert "holds a site" in refusal
        assert "a new folder" in refusal
        assert contents(restored) == later
    assert "exists already" in command("backup", file, "--database", database_url, status=2)
    assert file.read_bytes() == written


def test_a_broken_backup_is_refused_and_restores_nothing(tmp_path):
    with open_database(tmp_path / "site") as database:
        fill(database)
    command("backup", tmp_path / "whole", "--data", tmp_path / "site")
    whole = (tmp_path / "whole").read_bytes()
    for name, data in {
        "cut": whole[: len(whole) // 2],
        "text": b"hello" * 99,
        "empty": b"",
    }.items():
        (tmp_path / name).write_bytes(data)
    for name in ("cut", "text", "empty", "missing"):
        said = command("restore", tmp_path / name, "--data", tmp_path / "new", status=2)
        assert str(tmp_path / name) in said
    assert "3 games" in command("restore", tmp_path / "whole", "--data", tmp_path / "new")


def test_check_tells_a_site_from_a_backup_however_it_is_named(tmp_path):
    site, backup = tmp_path / "site", tmp_path / "copy"
    with open_database(site) as database:
        fill(database)
    command("backup", backup, "--data", site)
    for file in (site / "speedcards.db", backup):
        zero_first_page_of(file, "games")

    for number, which in enumerate((["--data", site], [site], [site / "speedcards.db"], [backup])):
        is_backup = which == [backup]
        assert ("a fresh backup" in command("check", *which, status=1)) == is_backup
        said = command("check", *which, "--rescue", tmp_path / f"rescue{number}")
        assert ("stop it and rescue again" in said) != is_backup
        assert "A recent backup may hold the lost games" in said


def test_move_copies_a_sqlite_site_whole_into_postgres(tmp_path, postgres):
    url = postgres.new_database()
    with open_database(tmp_path) as home:
        fill(home)
        assert "--database" in command("move", "--data", tmp_path, status=2)
        assert "3 games" in command("move", "--data", tmp_path, "--database", url)
        with open_database(None, url) as moved:
            assert contents(moved) == contents(home)


def test_a_host_renames_and_bans(database, database_url):
    game = packed("ada", "ben")
    save(database, game)
    site = "--database", database_url
    command("rename", generated_name("ada"), "Zoë \x1b[2J K", *site)
    assert database.read(history.one_game, game.id, None).summary.players[0].name == "Zoë [2J K"
    for name in ("", "x" * 25):
        assert "1 to 24" in command("rename", "ada", name, *site, status=2)
    assert "no profile" in command("ban", "nobody", *site, status=2)
    command("ban", "Zoë [2J K", *site)
    assert database.read(profiles.load, "ada").banned
    command("ban", "ada", "--lift", *site)
    assert not database.read(profiles.load, "ada").banned
