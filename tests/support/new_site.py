"""An empty site's database, copied from one that this process migrated once."""

import secrets
import sqlite3
import tempfile
from contextlib import closing
from functools import cache
from pathlib import Path

from speedcards.store.opening import FILE_NAME, open_database


@cache
def _migrated():
    with tempfile.TemporaryDirectory(prefix="speedcards-") as folder:
        open_database(Path(folder)).close()
        return Path(folder, FILE_NAME).read_bytes()


def put_new_site_in(folder):
    file = folder / FILE_NAME
    file.touch(mode=0o600, exist_ok=False)
    file.write_bytes(_migrated())
    with closing(sqlite3.connect(file)) as database:
        database.execute("PRAGMA synchronous = OFF")
        database.execute("UPDATE site SET value = ? WHERE key = 'secret'", [secrets.token_hex(32)])
        database.commit()
