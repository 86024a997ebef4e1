"""The daily deal: its secret, and each profile's first attempt."""

import hmac
import random
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, insert, or_, select, update

from speedcards.protocol.notices import Outcome
from speedcards.store import crowds
from speedcards.store.profiles import claim
from speedcards.store.schema import attempts, site


class Start(NamedTuple):
    day: str
    game: str
    counts: bool
    crowd: int | None = None
    table: str | None = None


def site_secret(connection: Connection) -> str:
    secret: str = connection.execute(select(site.c.value).filter_by(key="secret")).scalar_one()
    return secret


def shuffler(secret: str, day: str, game: str) -> random.Random:
    """The same on every server of a site. Without the secret, one day says nothing of the next."""
    return random.Random(hmac.digest(secret.encode(), f"{day} {game}".encode(), "sha256"))


def start(connection: Connection, day: str, game: str, profile_id: str, now_ms: int) -> Start:
    """Written before any card is shown, so walking away from a bad start does not undo it."""
    if not claim(connection, [profile_id]):
        return Start(day, game, counts=False)
    mine = attempt_of(day, game, profile_id)
    outcome = connection.scalar(select(attempts.c.outcome).where(mine))
    if outcome is None:
        connection.execute(
            insert(attempts).values(day=day, game=game, profile_id=profile_id, outcome="started")
        )
    elif outcome == "started":
        connection.execute(
            update(attempts).where(mine).values(outcome="abandoned", ended_ms=now_ms)
        )
    return Start(day, game, counts=outcome is None)


def finish(
    connection: Connection,
    started: Start,
    profile_id: str,
    game_id: str,
    outcome: Outcome,
    finished_ms: int,
    *,
    human: bool,
) -> None:
    # A result that was still waiting to be saved when its player started again does count.
    in_time = or_(attempts.c.ended_ms.is_(None), attempts.c.ended_ms >= finished_ms)
    went_out = outcome.winner == 0 and outcome.by == "out"
    ranks = human and outcome.clock_ms is not None
    in_crowd = ranks and crowds.is_new(connection, profile_id, finished_ms)
    connection.execute(
        update(attempts)
        .where(attempt_of(started.day, started.game, profile_id), in_time)
        .where(attempts.c.table_code == started.table)  # not one that was given back
        .values(
            outcome={0: "won", 1: "lost", None: "drawn"}[outcome.winner],
            ended_ms=finished_ms,
            time_ms=outcome.duration_ms if human and went_out else None,
            clock_ms=outcome.clock_ms if human else None,
            crowd=started.crowd if in_crowd else None,
            game_id=game_id,
        )
    )


def has_played(connection: Connection, day: str, game: str, profile_id: str | None) -> bool:
    """Whether seeing the day's cards can no longer help this profile."""
    ended = attempt_of(day, game, profile_id), attempts.c.outcome != "started"
    return connection.scalar(select(attempts.c.outcome).where(*ended)) is not None


def attempt_of(day: str, game: str, profile_id: str | None) -> ColumnElement[bool]:
    return and_(attempts.c.day == day, attempts.c.game == game, attempts.c.profile_id == profile_id)
