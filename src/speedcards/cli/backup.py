"""`speedcards backup`, `restore` and `move`: three ways to copy a whole site."""

import tempfile
from pathlib import Path
from typing import Annotated

import typer

from speedcards.cli.database import DatabaseOption, DataOption, DestinationOption, opened
from speedcards.cli.export import games_in_words
from speedcards.cli.failure import fail


def backup(
    file: Annotated[Path, typer.Argument(help="The file to write. It must not exist.")],
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Copy the whole site into one file. The server may be running."""
    from speedcards.store.copying import copy_site
    from speedcards.store.opening import file_url, open_at

    with opened(data, database) as source:
        try:
            if file.exists():
                fail(f"{file} exists already, and was left untouched")
            # Made aside and then renamed, so that no half backup can pass for a whole one.
            with tempfile.TemporaryDirectory(dir=file.parent, prefix=".speedcards-") as folder:
                unfinished = Path(folder, "backup.db")
                with open_at(file_url(unfinished)) as target:
                    count = copy_site(source, target)
                unfinished.rename(file)
        except OSError as error:
            fail(f"cannot write {file}: {error.strerror or error}")
    print(f"Backed up the site, with {games_in_words(count)}, to {file}")


def restore(
    file: Annotated[Path, typer.Argument(help="A file that backup wrote.")],
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Copy a backup into an empty database."""
    from speedcards.store.copying import copy_site, scratch_copy
    from speedcards.store.errors import StoreError

    try:
        with scratch_copy(file) as source, opened(data, database, create=True) as target:
            print(
                f"Restored the site, with {games_in_words(copy_site(source, target))}, to {target}"
            )
    except StoreError as error:
        fail(str(error))


def move(data: DataOption = None, database: DestinationOption = None) -> None:
    """Copy a SQLite site, whole, into an empty PostgreSQL database. Stop its server first."""
    from speedcards.store.copying import copy_site

    if not database:
        fail("give the PostgreSQL database to move into, with --database URL")
    with opened(data, None) as source, opened(None, database, create=True) as target:
        count = copy_site(source, target)
        print(f"Moved the site, with {games_in_words(count)}, to {target}")
        print(f"{source} is as it was. Delete it when you no longer need it.")
