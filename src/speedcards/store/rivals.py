"""Whom a profile has just played in quick match."""

from sqlalchemy import Connection, select

from speedcards.store.schema import games, seats


def last_opponent(connection: Connection, profile_id: str, game: str, since_ms: int) -> str | None:
    """The person that it last met there, unless that was before `since_ms`."""
    other = seats.alias()
    query = (
        select(other.c.profile_id)
        .select_from(seats.join(games).join(other, other.c.game_id == seats.c.game_id))
        .where(seats.c.profile_id == profile_id, seats.c.game == game)
        .where(seats.c.finished_ms > since_ms, games.c.opponent == "stranger")
        .where(other.c.seat != seats.c.seat, ~other.c.bot)
        .order_by(seats.c.finished_ms.desc())
        .limit(1)
    )
    opponent: str | None = connection.scalar(query)
    return opponent
