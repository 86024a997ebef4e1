"""A whole site from one database into another: how it is moved, backed up and restored."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection, delete, func, insert, select

from speedcards.store.database import Database, be_patient
from speedcards.store.errors import StoreError
from speedcards.store.opening import file_url, open_at
from speedcards.store.schema import LASTING, games, profiles, site

_ROWS_AT_ONCE = 1000


def copy_site(source: Database, target: Database) -> int:
    """All or nothing, as the source was at one moment. Returns the number of games."""
    with source.snapshot() as reading:
        return target.write(_fill, reading, str(target))


@contextmanager
def scratch_copy(backup: Path) -> Iterator[Database]:
    """Opening a backup from an older release migrates it, so it is a copy that is opened."""
    with tempfile.TemporaryDirectory(prefix="speedcards-") as folder:
        copy = Path(folder, "backup.db")
        try:
            shutil.copyfile(backup, copy)
            # A plain copy of a running server's folder has its latest games in this file.
            if (log := Path(f"{backup}-wal")).exists():
                shutil.copyfile(log, f"{copy}-wal")
        except OSError as error:
            raise StoreError(f"cannot read {backup}: {error.strerror or error}") from None
        with open_at(file_url(copy), create=False, name=str(backup)) as database:
            yield database


def _fill(writing: Connection, reading: Connection, target_name: str) -> int:
    be_patient(writing)
    if any(writing.scalar(select(table.c.id).limit(1)) for table in (profiles, games)):
        raise StoreError(f"{target_name} holds a site already, and was left untouched")
    writing.execute(delete(site))
    for table in LASTING:
        rows = reading.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE))
        for some in rows.partitions():
            writing.execute(insert(table), [row._asdict() for row in some])
    if writing.dialect.name == "postgresql":
        writing.exec_driver_sql("ANALYZE")  # or it plans its first queries for empty tables
    return writing.execute(select(func.count()).select_from(games)).scalar_one()
