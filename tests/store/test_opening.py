import hashlib
import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from speedcards.records import parse_record, replay
from speedcards.store import (
    StoreError,
    daily_board,
    history,
    open_database,
    profiles,
    progress,
)
from speedcards.store.opening import FILE_NAME, MIGRATIONS, REVISIONS
from speedcards.store.schema import metadata
from tests.support.command import run
from tests.support.games import assert_consistent, contents, packed, save

FIRST_SCHEMA = Path(__file__).with_name("first-schema.sql")
"""A site as the first release wrote it. Never regenerate it: later releases must open it."""


def test_the_migrations_build_exactly_the_schema(database):
    with database.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_the_listed_revisions_are_the_migrations():
    scripts = ScriptDirectory(str(MIGRATIONS)).walk_revisions()
    assert tuple(script.revision for script in scripts) == REVISIONS[::-1]


def test_opening_again_keeps_everything(database, database_url):
    save(database, packed("ada", "ben"))
    with open_database(None, database_url) as again:
        assert contents(again) == contents(database)


def test_a_site_from_the_first_release_opens_with_its_games(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as old:
        old.executescript(FIRST_SCHEMA.read_text())
    with open_database(tmp_path) as database:
        with database.snapshot() as connection:
            games = list(history.every_game(connection))
        assert len(games) == 7
        for game in games:
            assert (
                replay(parse_record(game.record())).end.result.winner == game.summary.result.winner
            )
        ada = database.read(profiles.identify, "f" + "a" * 43)
        assert (ada.name, ada.ratings["speed"].games) == ("Ada of old", 3)
        assert database.read(profiles.identify, database.write(profiles.recover, "0" * 16)) == ada
        assert database.read(progress.statistics, ada.id, "speed").ladder[2].won == 1
        assert database.read(daily_board.read, "2026-05-04", "speed", ada.id).attempt.rank == 1
        save(database, packed(ada.id, "newcomer"))
        assert_consistent(database)


def test_a_newer_database_is_refused_and_left_as_it_was(database, database_url):
    save(database, packed("ada", "ben"))
    database.write(Connection.exec_driver_sql, "UPDATE alembic_version SET version_num = '9999'")
    before = contents(database)
    with pytest.raises(StoreError, match=r"newer release.*untouched"):
        open_database(None, database_url)
    assert contents(database) == before


@pytest.mark.parametrize("journal", ["WAL", "DELETE"])
def test_serve_refuses_a_newer_file_without_changing_a_byte(tmp_path, journal):
    open_database(tmp_path).close()
    with closing(sqlite3.connect(tmp_path / FILE_NAME, isolation_level=None)) as newer:
        newer.execute("UPDATE alembic_version SET version_num = '9999'")
        newer.execute(f"PRAGMA journal_mode = {journal}")

    def files():
        return {file: hashlib.sha256(file.read_bytes()).digest() for file in tmp_path.iterdir()}

    before = files()
    refused = run("serve", "--port", 0, "--data", tmp_path)
    assert (refused.returncode, refused.stderr.count("\n")) == (2, 1)
    assert "newer release" in refused.stderr
    assert files() == before


def test_processes_that_start_together_migrate_once(database_url):
    script = (
        "import sys, alembic.command; from speedcards.store import daily, open_database;"
        "print(flush=True); input();"
        "print(open_database(None, sys.argv[1]).read(daily.site_secret))"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    servers = [
        subprocess.Popen([sys.executable, "-c", script, database_url], **pipes) for _ in "abc"
    ]
    for server in servers:
        server.stdout.readline()
    for server in servers:
        print(file=server.stdin, flush=True)
    secrets = {server.communicate()[0] for server in servers}
    assert [server.returncode for server in servers] == [0, 0, 0]
    assert len(secrets) == 1


def test_what_is_not_a_database_is_named_and_left_alone(tmp_path):
    file = tmp_path / FILE_NAME
    file.write_text("My homework. " * 100)
    with pytest.raises(StoreError, match="not a database"):
        open_database(tmp_path)
    with pytest.raises(StoreError, match="not a folder"):
        open_database(file)
    assert file.read_text() == "My homework. " * 100


def test_a_folder_may_have_any_name(tmp_path):
    with open_database(tmp_path / "a b?c#d%20é") as database:
        save(database, packed("ada"))
    assert (tmp_path / "a b?c#d%20é" / FILE_NAME).stat().st_size


@pytest.mark.parametrize(
    "url", ["nonsense", "mysql://u:hunter2@h/db", "sqlite://", "postgres://h:x/"]
)
def test_a_wrong_url_is_explained_without_its_password(url):
    with pytest.raises(StoreError, match="looks like postgresql://") as refusal:
        open_database(None, url)
    assert "hunter2" not in str(refusal.value)


def test_a_database_that_cannot_be_used_is_named_without_its_password(postgres):
    url = f"postgres://speedcards:hunter2@127.0.0.1:{postgres.port}/missing"
    with pytest.raises(StoreError, match='"missing" does not exist') as refusal:
        open_database(None, url)
    assert "hunter2" not in str(refusal.value)


def test_home_needs_no_postgres_driver_and_a_url_asks_for_the_extra(tmp_path):
    script = """
import json, pathlib, sys
sys.modules["psycopg"] = None
from speedcards.server.config import Config
from speedcards.server.running import Server
from speedcards.store import StoreError
Server(Config(data=pathlib.Path(sys.argv[1])))
try:
    Server(Config(database="postgresql://localhost/site"))
except StoreError as error:
    print(json.dumps(str(error)))
"""
    said = subprocess.check_output([sys.executable, "-c", script, tmp_path])
    assert "speedcards[postgres]" in json.loads(said)
