"""Transactions, and the few things that SQLite and PostgreSQL do differently."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

from sqlalchemy import URL, Connection, Engine, Insert, Table, create_engine, event, exc
from sqlalchemy.dialects import sqlite

from speedcards.protocol.names import printable
from speedcards.store.errors import StoreError, Unavailable

LOCK_WAIT_MS = 2000

_P = ParamSpec("_P")
_T = TypeVar("_T")


class Database:
    """Safe to use from several threads."""

    def __init__(self, url: URL, name: str | None = None) -> None:
        self.shared = url.get_backend_name() == "postgresql"
        """Whether several servers can use it at once."""
        self.engine = _postgres_engine(url) if self.shared else _sqlite_engine(url)
        without_password = url.set(drivername="postgresql", query={}).render_as_string()
        self._name = name or (without_password if self.shared else str(url.database))

    def __str__(self) -> str:
        return self._name

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.engine.dispose()

    def read(
        self, query: Callable[Concatenate[Connection, _P], _T], *args: _P.args, **kwargs: _P.kwargs
    ) -> _T:
        with self.connect() as connection:
            return query(connection, *args, **kwargs)

    def write(
        self, change: Callable[Concatenate[Connection, _P], _T], *args: _P.args, **kwargs: _P.kwargs
    ) -> _T:
        """All or nothing, and on disk when this returns."""
        with self.connect() as connection:
            # Asking for the lock at once lets SQLite wait for it instead of failing midway.
            connection.exec_driver_sql("BEGIN" if self.shared else "BEGIN IMMEDIATE")
            result = change(connection, *args, **kwargs)
            connection.commit()
            return result

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """For long reads: the database as it was at one moment, while others write on."""
        with self.connect() as connection:
            if self.shared:
                connection.exec_driver_sql("BEGIN ISOLATION LEVEL REPEATABLE READ")
                be_patient(connection)
            else:
                connection.exec_driver_sql("BEGIN")
            yield connection

    @contextmanager
    def connect(self) -> Iterator[Connection]:
        try:
            with self.engine.connect() as connection:
                yield connection
        except (exc.IntegrityError, exc.DataError) as error:
            raise StoreError(f"{self}: {_cause(error)}") from error
        except exc.DBAPIError as error:
            raise Unavailable(f"{self}: {_cause(error)}") from error
        except exc.TimeoutError as error:
            raise Unavailable(f"{self}: every connection is busy") from error


def be_patient(connection: Connection) -> None:
    """Lift, for this transaction, the time limits that keep a server responsive."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")


def upsert(connection: Connection, table: Table, rows: Sequence[Mapping[str, Any]]) -> None:
    """Insert whole rows, in place of any with the same primary key."""
    if rows:
        connection.execute(_insert(connection.dialect.name, table, replacing=True), rows)


def insert_new(connection: Connection, table: Table) -> Insert:
    """An insert that passes over rows which are there already."""
    return _insert(connection.dialect.name, table, replacing=False)


@cache
def _insert(dialect: str, table: Table, *, replacing: bool) -> Insert:
    statement: Any
    if dialect == "sqlite":
        statement = sqlite.insert(table)
    else:
        from sqlalchemy.dialects import postgresql

        statement = postgresql.insert(table)
    if replacing:
        changed = {c.name: statement.excluded[c.name] for c in table.columns if not c.primary_key}
        statement = statement.on_conflict_do_update(table.primary_key, set_=changed)
    else:
        statement = statement.on_conflict_do_nothing()
    assert isinstance(statement, Insert)
    return statement


def _sqlite_engine(url: URL) -> Engine:
    engine = create_engine(
        url,
        # The driver's own transactions leave out schema changes, so `Database` begins them.
        connect_args={"isolation_level": None, "timeout": LOCK_WAIT_MS / 1000},
        hide_parameters=True,
    )

    @event.listens_for(engine, "connect")
    def prepare(connection: Any, _: object) -> None:
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA synchronous = FULL")

    return engine


def _postgres_engine(url: URL) -> Engine:
    patience = {"connect_timeout": "3", "keepalives_idle": "5", "tcp_user_timeout": "10000"}
    try:
        engine = create_engine(
            url.update_query_dict({k: v for k, v in patience.items() if k not in url.query}),
            isolation_level="AUTOCOMMIT",  # a read then needs no round trips to begin and end
            pool_pre_ping=True,
            pool_timeout=5,
            hide_parameters=True,
        )
    except ImportError:
        raise StoreError(
            "PostgreSQL needs the postgres extra: install speedcards[postgres]"
        ) from None

    @event.listens_for(engine, "connect")
    def prepare(connection: Any, _: object) -> None:
        connection.execute(f"SET lock_timeout = {LOCK_WAIT_MS}")
        # A server that freezes while it holds a lock must not stop the others for long.
        connection.execute("SET idle_in_transaction_session_timeout = 10000")
        connection.commit()

    return engine


def _cause(error: exc.DBAPIError) -> str:
    return printable(str(error.orig).strip().partition("\n")[0])
