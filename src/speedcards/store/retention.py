"""Removing games that the host does not want kept: the old ones, and the least valuable.

Only a game and its seats go. Ratings, totals, ladders and daily boards are rows of their own,
and stay as they are.
"""

from collections.abc import Sequence
from typing import Any, Literal, TypeAlias

from sqlalchemy import (
    ColumnElement,
    Connection,
    Row,
    and_,
    case,
    column,
    delete,
    exists,
    func,
    literal,
    or_,
    select,
    text,
    tuple_,
)

from speedcards.store.database import Database, insert_new
from speedcards.store.history import Cursor
from speedcards.store.schema import LASTING, attempts, games, ladder, removals, seats

Reason: TypeAlias = Literal["age", "space"]
_Game: TypeAlias = Row[*tuple[Any, ...]]

BATCH = 50
MAX_REMEMBERED = 200_000

_DAY_MS = 86_400_000
_LOOKED_AT_ONCE = 500
_BYTES_BESIDE_A_RECORD = 900
"""A game's row, its seats and their index entries."""
_CAP_BYTES_PER_REMEMBERED = 1000
"""So that remembering removed games takes about a tenth of the cap at most."""
_SAMPLED_PAGES = 1000
_SPARED_PER_GAP = 4
"""With fewer gaps than that, closing them is not worth the writing."""


def _any_seat(*conditions: ColumnElement[bool]) -> ColumnElement[bool]:
    return exists().where(seats.c.game_id == games.c.id, *conditions)


_LADDER_BEST = _any_seat(ladder.c.profile_id == seats.c.profile_id, ladder.c.best_id == games.c.id)
_DAILY_TIME = _any_seat(
    attempts.c.day == games.c.daily,
    attempts.c.game == games.c.game,
    attempts.c.profile_id == seats.c.profile_id,
    attempts.c.game_id == games.c.id,
    or_(attempts.c.time_ms.is_not(None), attempts.c.clock_ms.is_not(None)),
)
_PEOPLE = select(func.count()).where(seats.c.game_id == games.c.id, ~seats.c.bot).scalar_subquery()
_HIGHEST_WORTH = 5
_WORTH = case(
    (and_(games.c.ended_by == "resign", games.c.duration_ms < 10_000), 0),
    (_any_seat(seats.c.note == "no_play"), 0),
    (~_any_seat(seats.c.profile_id.is_not(None)), 1),
    (or_(_LADDER_BEST, _DAILY_TIME), _HIGHEST_WORTH),
    (_any_seat(seats.c.rating_after.is_not(None)), 4),
    (_PEOPLE > 1, 3),
    else_=2,
)


class Pruner:
    """Works in small steps. It chooses games without the write lock, and then removes a few."""

    def __init__(self, database: Database, keep_days: int | None, max_bytes: int | None) -> None:
        self.overfull = False
        """Whether the site is over its cap with no game left to remove."""
        self._database = database
        self._keep_days = keep_days
        self._max_bytes = max_bytes
        self._day = 0
        self._passed: dict[int, Cursor] = {}
        """For each worth, the game up to which none of that worth is left."""

    def step(self, now_ms: int) -> bool:
        """False when there is nothing to do."""
        if self._day != now_ms // _DAY_MS:
            # A game loses worth when its time is beaten, or its player leaves.
            self._day, self._passed = now_ms // _DAY_MS, {}
        return self._remove_old(now_ms) or self._make_room()

    def _remove_old(self, now_ms: int) -> bool:
        if self._keep_days is None:
            return False
        ids = self._database.read(_finished_before, now_ms - self._keep_days * _DAY_MS)
        self._remove(ids, "age")
        return bool(ids)

    def _make_room(self) -> bool:
        self.overfull = False
        excess = self._database.read(size_bytes) - self._max_bytes if self._max_bytes else 0
        if excess <= 0:
            return False
        for worth in range(_HIGHEST_WORTH + 1):
            if window := self._database.read(_games_after, self._passed.get(worth)):
                self._passed[worth] = self._thin_out(window, worth, excess)
                return True
        self.overfull = True
        return False

    def _thin_out(self, window: Sequence[_Game], worth: int, excess: int) -> Cursor:
        """Returns how far it came."""
        ids, spared = [], []
        for game in window:
            if game.worth > worth:
                spared.append(game.id)
                continue
            ids.append(game.id)
            excess -= game.size + _BYTES_BESIDE_A_RECORD
            if excess <= 0 or len(ids) == BATCH:
                break
        self._remove(ids, "space")
        if not self._database.shared and 0 < len(spared) <= len(ids) * _SPARED_PER_GAP:
            self._database.write(_close_gaps, spared)
        return game.finished_ms, game.id

    def _remove(self, ids: Sequence[str], reason: Reason) -> None:
        affordable = (self._max_bytes or 0) // _CAP_BYTES_PER_REMEMBERED or MAX_REMEMBERED
        if ids:
            self._database.write(_remove, ids, reason, min(affordable, MAX_REMEMBERED))


def why_removed(connection: Connection, game_id: str) -> Reason | None:
    reason: Reason | None = connection.scalar(select(removals.c.reason).filter_by(id=game_id))
    return reason


def size_bytes(connection: Connection) -> int:
    """What the site takes, without the room that removed games have left for new ones."""
    if connection.dialect.name == "sqlite":
        in_use = "SELECT (page_count - freelist_count) * page_size"
        pragmas = "pragma_page_count, pragma_freelist_count, pragma_page_size"
        return int(connection.exec_driver_sql(f"{in_use} FROM {pragmas}").scalar_one())
    return sum(_live_bytes(connection, table.name) for table in LASTING)


def _live_bytes(connection: Connection, table: str) -> int:
    """PostgreSQL's files do not say how full they are, so a sample of their pages has to."""
    pages = connection.scalar(select(func.pg_relation_size(table))) // 8192
    percent = 100 * min(_SAMPLED_PAGES / max(pages, 1), 1)
    # Indexes take about as much again as a row without its record.
    row = "2 * pg_column_size(t.*)" if table != games.name else "pg_column_size(t.*) + 150"
    sample = f"{table} t TABLESAMPLE SYSTEM ({percent:f}) REPEATABLE (0)"
    sampled = connection.scalar(text(f"SELECT coalesce(sum({row}), 0) FROM {sample}"))
    return int(int(sampled) * 100 / percent)


def _finished_before(connection: Connection, time_ms: int) -> Sequence[str]:
    old = select(games.c.id).where(games.c.finished_ms < time_ms)
    return connection.scalars(old.order_by(games.c.finished_ms).limit(BATCH)).all()


def _games_after(connection: Connection, passed: Cursor | None) -> Sequence[_Game]:
    order = games.c.finished_ms, games.c.id
    query = select(*order, _WORTH.label("worth"), func.length(games.c.record).label("size"))
    if passed:
        bound = (literal(value, key.type) for value, key in zip(passed, order, strict=True))
        query = query.where(tuple_(*order) > tuple_(*bound))
    return connection.execute(query.order_by(*order).limit(_LOOKED_AT_ONCE)).all()


def _close_gaps(connection: Connection, ids: Sequence[str]) -> None:
    """SQLite frees only whole pages. Moving these games to the end of their tables empties some."""
    for key in (games.c.id, seats.c.game_id):
        rowid: Any = column("rowid")
        places = connection.scalars(select(rowid).where(key.in_(ids)).order_by(rowid)).all()
        last = connection.scalar(select(func.max(rowid)).select_from(key.table)) or 0
        if moves := list(enumerate(places, last + 1)):
            connection.exec_driver_sql(f"UPDATE {key.table} SET rowid = ? WHERE rowid = ?", moves)


def _remove(connection: Connection, ids: Sequence[str], reason: Reason, remembered: int) -> None:
    connection.execute(delete(games).where(games.c.id.in_(ids)))
    last = connection.scalar(select(func.max(removals.c.number))) or 0
    rows = [{"id": id_, "number": n, "reason": reason} for n, id_ in enumerate(ids, last + 1)]
    connection.execute(insert_new(connection, removals), rows)
    stale = select(removals.c.id).where(removals.c.number <= last + len(ids) - remembered)
    connection.execute(delete(removals).where(removals.c.id.in_(stale.limit(4 * BATCH))))
