"""A day's board, which ranks the players' clocks.

Before there was a clock, it ranked the length of each game that was won by going out. That list is
still kept. It is the only one of a day that has such a win with no clock, so an upgrade takes
nobody's place away.
"""

from collections.abc import Collection
from typing import Any, Literal, NamedTuple

from msgspec import Struct
from sqlalchemy import Column, ColumnElement, Connection, Row, and_, exists, func, select

from speedcards.store import crowds
from speedcards.store.daily import attempt_of
from speedcards.store.schema import attempts, profiles, seats

BOARD_SIZE = 50


class Attempt(Struct):
    outcome: Literal["started", "won", "drawn", "lost", "abandoned"]
    time_ms: int | None
    rank: int | None
    id: str | None
    share: str | None = None
    note: str | None = None
    running: bool = False
    clock_ms: int | None = None
    clock_rank: int | None = None


class Time(Struct, frozen=True):
    rank: int
    name: str
    time_ms: int
    id: str
    you: bool


class Clock(Struct, frozen=True):
    rank: int
    name: str
    clock_ms: int
    id: str
    you: bool


class Board(NamedTuple):
    players: int
    attempt: Attempt | None
    ranked_by: Literal["clock_ms", "time_ms"]
    clocks: list[Clock]
    clocks_left_out: int
    times: list[Time]
    left_out: int
    """Times of the crowds that have more on this board than their places."""


class _Ranking(NamedTuple):
    rows: list[tuple[int, str, int, str, bool]]
    own_rank: int | None = None
    left_out: int = 0


def read(
    connection: Connection, day: str, game: str, profile_id: str | None, crowd: int | None = None
) -> Board:
    """As one viewer sees it: whole for the crowd that they are in now, or played in."""
    that_day = and_(attempts.c.day == day, attempts.c.game == game)
    mine = connection.execute(
        select(attempts, seats.c.note)
        .outerjoin(seats, and_(seats.c.game_id == attempts.c.game_id, seats.c.seat == 0))
        .where(attempt_of(day, game, profile_id))
    ).first()
    own_crowds = {crowd, mine.crowd if mine else None}
    unclocked = attempts.c.clock_ms.is_(None), attempts.c.time_ms.is_not(None)
    by_length = connection.scalar(select(exists().where(that_day, *unclocked)))
    times = _ranking(connection, that_day, attempts.c.time_ms, mine, own_crowds)
    clocks = _Ranking([])
    if not by_length:
        clocks = _ranking(connection, that_day, attempts.c.clock_ms, mine, own_crowds)
    players = connection.execute(select(func.count()).select_from(attempts).where(that_day))
    return Board(
        players.scalar_one(),
        _attempt(mine, times.own_rank, clocks.own_rank) if mine else None,
        "time_ms" if by_length else "clock_ms",
        [Clock(*row) for row in clocks.rows],
        clocks.left_out,
        [Time(*row) for row in times.rows],
        times.left_out,
    )


def _attempt(row: Row[Any], rank: int | None, clock_rank: int | None) -> Attempt:
    untimed_win = row.outcome == "won" and row.time_ms is None
    note = row.note or ("no_time" if untimed_win else None)
    clock = {"clock_ms": row.clock_ms, "clock_rank": clock_rank}
    return Attempt(row.outcome, row.time_ms, rank, row.game_id, note=note, **clock)


def _ranking(
    connection: Connection,
    that_day: ColumnElement[bool],
    measure: Column[int],
    mine: Row[Any] | None,
    own_crowds: Collection[int | None],
) -> _Ranking:
    timed = (
        select(profiles.c.name, measure.label("ms"), *attempts.c["profile_id", "game_id", "crowd"])
        .join_from(attempts, profiles)
        .where(that_day, measure.is_not(None), ~profiles.c.banned)
    )
    fastest, left_out = crowds.fastest(connection, timed, measure, own_crowds, BOARD_SIZE)
    order, me = [row.ms for row in fastest], mine.profile_id if mine else None
    rows = [
        (order.index(row.ms) + 1, row.name, row.ms, row.game_id, row.profile_id == me)
        for row in fastest
    ]
    own_rank = next((rank for rank, *_, you in rows if you), None)
    if own_rank is None and mine and (own_ms := getattr(mine, measure.name)) is not None:
        own_rank = crowds.places_taken(connection, and_(that_day, measure < own_ms), own_crowds) + 1
    return _Ranking(rows, own_rank, left_out)
