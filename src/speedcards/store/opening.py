"""Finding a site's database, and bringing its schema up to date."""

import time
from pathlib import Path

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, exc, func, inspect, make_url, select, text

from speedcards.protocol.names import printable
from speedcards.store.database import Database, be_patient
from speedcards.store.errors import StoreError, Unavailable

FILE_NAME = "speedcards.db"
MIGRATIONS = Path(__file__).with_name("migrations")
REVISIONS = ("0001", "0002", "0003", "0004", "0005", "0006", "0007")
"""Every migration, oldest first. Known here so that a usual start need not load Alembic."""

_MIGRATION_LOCK = 0x5BEED001
_LOCKED_PATIENCE_S = 15
_URL_FORM = "a database URL looks like postgresql://USER:PASSWORD@HOST/NAME"


def open_database(data: Path | None, url: str | None = None, *, create: bool = True) -> Database:
    """The database at `url`, or else in the folder `data`, or else in the user's data folder."""
    return open_at(locate(data, url), create=create)


def locate(data: Path | None, url: str | None = None) -> URL:
    if not url:
        try:
            folder = data.expanduser() if data else user_data_path("speedcards", appauthor=False)
        except RuntimeError:
            raise StoreError(
                f"cannot find the home folder for {data or '~'}: give --data a whole path"
            ) from None
        return file_url(folder / FILE_NAME)
    try:
        parsed = make_url(url)
        url.encode()
    except (exc.ArgumentError, ValueError):
        raise StoreError(_URL_FORM) from None
    if parsed.get_backend_name() in ("postgres", "postgresql"):
        return parsed.set(drivername="postgresql+psycopg")
    if parsed.get_backend_name() == "sqlite" and parsed.database not in (None, "", ":memory:"):
        return file_url(Path(str(parsed.database)))
    raise StoreError(_URL_FORM)


def file_url(path: Path) -> URL:
    try:
        path = path.absolute()
    except FileNotFoundError:
        raise StoreError(f"cannot find {path}: the current folder has been deleted") from None
    if "\0" in str(path) or not path.name:
        raise StoreError(f"{str(path)!r} is not the name of a file")
    return URL.create("sqlite", database=str(path))


def open_at(url: URL, *, create: bool = True, name: str | None = None) -> Database:
    database = Database(url, name)
    try:
        if not database.shared:
            _prepare_file(Path(str(url.database)), create=create)
        give_up_s = time.monotonic() + _LOCKED_PATIENCE_S
        while True:
            try:
                _bring_up_to_date(database, create=create)
                return database
            except Unavailable as error:
                # Another process may be setting up the same file.
                if not str(error).endswith("is locked") or time.monotonic() > give_up_s:
                    raise
                time.sleep(0.1)
    except BaseException:
        database.close()
        raise


def _bring_up_to_date(database: Database, *, create: bool) -> None:
    revision = database.read(known_revision, database)
    if revision is None and not create:
        raise StoreError(f"{database} holds no speedcards site")
    if not database.shared:
        # With a write-ahead log, reading goes on while anyone holds the write lock.
        database.read(Connection.exec_driver_sql, "PRAGMA journal_mode = WAL")
    if revision != REVISIONS[-1]:
        database.write(migrate, database)


def _prepare_file(path: Path, *, create: bool) -> None:
    try:
        if path.exists():
            return
        if not create:
            raise StoreError(f"there is no database at {path}")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)
    except OSError as error:
        not_folder = isinstance(error, FileExistsError | NotADirectoryError)
        cause = "it is not a folder" if not_folder else error.strerror
        raise StoreError(f"cannot keep a database in {path.parent}: {cause}") from None


def known_revision(connection: Connection, database: Database) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if revision is not None and revision not in REVISIONS:
        raise StoreError(
            f"{database} is from a newer release of speedcards (schema {printable(revision)}), "
            "and was left untouched: upgrade speedcards to use it"
        )
    return revision


def migrate(connection: Connection, database: Database, to: str = REVISIONS[-1]) -> None:
    from alembic import command
    from alembic.config import Config

    if database.shared:
        be_patient(connection)
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    if known_revision(connection, database) == to:
        return  # a server that started at the same time was first
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, to)
