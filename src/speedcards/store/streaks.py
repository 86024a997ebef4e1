"""A profile's streak, from its daily attempts. Those outlast their games."""

from datetime import date

from sqlalchemy import Connection, select

from speedcards.records.streak import Streak, streak_of
from speedcards.store.schema import attempts


def of_profile(connection: Connection, profile_id: str | None, today: str) -> Streak:
    if profile_id is None:
        return Streak()
    finished = attempts.c.outcome.in_(("won", "drawn", "lost"))
    rows = connection.execute(
        select(attempts.c.day, attempts.c.game).where(attempts.c.profile_id == profile_id, finished)
    )
    return streak_of(((_number(day), game) for day, game in rows), _number(today))


def _number(day: str) -> int:
    return date.fromisoformat(day).toordinal()
