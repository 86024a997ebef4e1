import pytest

from tests.support.visitor import Visitor


@pytest.fixture
def arrive(dialler):
    """`await arrive(site, 2)` gives two new visitors."""

    async def arrive(site, count):
        return [await Visitor.arrive(dialler, site) for _ in range(count)]

    return arrive
