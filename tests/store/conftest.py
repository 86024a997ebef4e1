import pytest

from speedcards.store import open_database


@pytest.fixture
def database(database_url):
    with open_database(None, database_url) as database:
        yield database
