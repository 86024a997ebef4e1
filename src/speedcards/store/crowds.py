"""New profiles on one network are a crowd, which has only a few places on others' daily boards.

A crowd is one of 1,024 numbers. Four million IPv4 addresses share each, so it does not say where
anybody is, even to someone who has the site's secret.
"""

import hmac
from collections import Counter
from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, and_, false, func, or_, select

from speedcards.store.schema import attempts, profiles

CROWD_PLACES = 3
NEW_FOR_MS = 3 * 86_400_000

_CROWDS = 1024


def crowd_of(secret: str, address: str) -> int:
    digest = hmac.digest(secret.encode(), f"crowd {address}".encode(), "sha256")
    return int.from_bytes(digest) % _CROWDS


def is_new(connection: Connection, profile_id: str, now_ms: int) -> bool:
    first_game = select(profiles.c.first_game_ms).where(profiles.c.id == profile_id)
    first_ms: int | None = connection.scalar(first_game)
    return first_ms is None or now_ms - first_ms < NEW_FOR_MS


def fastest(
    connection: Connection,
    timed: Select[*tuple[Any, ...]],
    measure: ColumnElement[int],
    own: Collection[int | None],
    size: int,
) -> tuple[Sequence[Any], int]:
    """The first rows of `timed` that have a place, and how many were left out to that end.

    It asks again whenever a crowd overflows, which costs far less than numbering a day's times.
    """
    in_order = timed.order_by(measure, attempts.c.ended_ms).limit(size)
    surplus: ColumnElement[bool] = false()
    rows = connection.execute(in_order).all()
    crowded = False
    while over := _overflowing(Counter(row.crowd for row in rows), own):
        for crowd in over:
            placed = [row.profile_id for row in rows if row.crowd == crowd][:CROWD_PLACES]
            theirs = attempts.c.crowd.is_not_distinct_from(crowd)
            surplus = or_(surplus, and_(theirs, attempts.c.profile_id.not_in(placed)))
        rows = connection.execute(in_order.where(~surplus)).all()
        crowded = True
    counting = select(func.count()).select_from(timed.where(surplus).subquery())
    return rows, connection.execute(counting).scalar_one() if crowded else 0


def places_taken(
    connection: Connection, which: ColumnElement[bool], own: Collection[int | None]
) -> int:
    by_crowd = select(attempts.c.crowd, func.count()).where(which).group_by(attempts.c.crowd)
    sizes = Counter({row[0]: row[1] for row in connection.execute(by_crowd)})
    return sizes.total() - sum(sizes[crowd] - CROWD_PLACES for crowd in _overflowing(sizes, own))


def _overflowing(sizes: Counter[Any], own: Collection[int | None]) -> list[int]:
    others = sizes.keys() - {None, *own}
    return [crowd for crowd in others if sizes[crowd] > CROWD_PLACES]
