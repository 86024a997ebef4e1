"""Profiles: who a secret belongs to, recovery, deletion, and what a host may do to one."""

from collections.abc import Collection, Mapping

from msgspec import Struct
from sqlalchemy import (
    Connection,
    Select,
    bindparam,
    delete,
    exists,
    func,
    insert,
    or_,
    select,
    update,
)

from speedcards.store import credentials
from speedcards.store.database import be_patient, insert_new
from speedcards.store.errors import StoreError
from speedcards.store.names import generated_name
from speedcards.store.ratings import Rating, is_established_in, shown
from speedcards.store.schema import (
    attempts,
    blocks,
    devices,
    drills,
    games,
    ladder,
    profiles,
    rivalries,
    seats,
    standings,
)
from speedcards.store.skills import read_estimate

DELETED_NAME = "Former player"


class Profile(Struct, frozen=True):
    id: str
    name: str
    ratings: dict[str, Rating] = {}
    banned: bool = False
    has_recovery_code: bool = False
    stored: bool = True
    first_game_ms: int | None = None
    skills: dict[str, int] = {}
    established_in: frozenset[str] = frozenset()
    """The games in which its rating rests on enough games and opponents to be believed."""


_PROFILE = select(profiles, standings).outerjoin(standings).where(profiles.c.id == bindparam("id"))
_LOCK = (
    select(profiles.c.id)
    .where(profiles.c.id.in_(bindparam("ids", expanding=True)), ~profiles.c.deleted)
    .order_by(profiles.c.id)
    .with_for_update(key_share=True)
)
_NOTE_FIRST_GAME = (
    update(profiles)
    .where(profiles.c.id == bindparam("profile"), profiles.c.first_game_ms.is_(None))
    .values(first_game_ms=bindparam("at_ms"))
)


def unstored(profile_id: str) -> Profile:
    """A profile as it is until it first does something worth keeping."""
    return Profile(profile_id, generated_name(profile_id), stored=False)


def identify(connection: Connection, secret: str) -> Profile | None:
    """None if the secret's profile was deleted."""
    profile_id = credentials.own_profile_id(secret) or connection.scalar(
        select(devices.c.profile_id).where(devices.c.secret_hash == credentials.hashed(secret))
    )
    return load(connection, profile_id) if profile_id else None


def load(connection: Connection, profile_id: str) -> Profile | None:
    rows = connection.execute(_PROFILE, {"id": profile_id}).all()
    if not rows:
        return unstored(profile_id)
    if rows[0].deleted:
        return None
    ratings = {row.game: shown(row) for row in rows if row.rated_games}
    first = rows[0]
    has_code = first.recovery_hash is not None
    return Profile(
        profile_id,
        first.name,
        ratings,
        first.banned,
        has_code,
        first_game_ms=first.first_game_ms,
        skills={row.game: found.figure for row in rows if (found := read_estimate(row.skill))},
        established_in=frozenset(
            row.game for row in rows if row.rated_games and is_established_in(row._asdict())
        ),
    )


def claim(connection: Connection, profile_ids: Collection[str]) -> set[str]:
    """Store those that are new, and lock them all. Returns the ones that are not deleted."""
    ids = sorted(profile_ids)  # in one order everywhere, so that two servers cannot deadlock
    if not ids:
        return set()
    connection.execute(
        insert_new(connection, profiles),
        [
            {"id": id_, "name": generated_name(id_), "banned": False, "deleted": False}
            for id_ in ids
        ],
    )
    return set(connection.scalars(_LOCK, {"ids": ids}))


def note_first_games(connection: Connection, finished_ms: Mapping[str, int]) -> None:
    """Changes only the profiles that had no game before."""
    if finished_ms:
        rows = [{"profile": id_, "at_ms": at_ms} for id_, at_ms in finished_ms.items()]
        connection.execute(_NOTE_FIRST_GAME, rows)


def issue_recovery_code(connection: Connection, profile_id: str) -> str:
    code = credentials.new_recovery_code()
    if claim(connection, [profile_id]):
        _set(connection, profile_id, recovery_hash=credentials.recovery_hash(code))
    return code


def with_recovery_code(connection: Connection, code: str) -> Profile | None:
    profile_id = connection.scalar(_id_by_code(code))
    return load(connection, profile_id) if profile_id else None


def recover(connection: Connection, code: str) -> str | None:
    """A new device's secret for the profile that has this code."""
    profile_id = connection.scalar(_id_by_code(code).with_for_update())
    if profile_id is None:
        return None
    secret = credentials.recovered_secret()
    connection.execute(
        insert(devices).values(secret_hash=credentials.hashed(secret), profile_id=profile_id)
    )
    return secret


def erase(connection: Connection, profile_id: str) -> None:
    """Opponents keep their games, with nothing in them that leads back to this profile."""
    be_patient(connection)
    claim(connection, [profile_id])
    mine, other = seats.c.profile_id == profile_id, seats.alias()
    shared = exists().where(other.c.game_id == seats.c.game_id, other.c.profile_id != profile_id)
    connection.execute(
        delete(games).where(games.c.id.in_(select(seats.c.game_id).where(mine, ~shared)))
    )
    connection.execute(
        update(seats).where(mine).values(profile_id=None, name=DELETED_NAME, reaction_ms=None)
    )
    for table in (attempts, blocks, devices, drills, ladder, rivalries, standings):
        connection.execute(delete(table).where(table.c.profile_id == profile_id))
    for column in (blocks.c.blocked_id, rivalries.c.opponent_id):
        connection.execute(delete(column.table).where(column == profile_id))
    _set(connection, profile_id, name="", recovery_hash=None, first_game_ms=None, deleted=True)


def find(connection: Connection, name_or_id: str) -> Profile:
    """The one profile that a host means."""
    wanted = " ".join(name_or_id.split())
    matches = or_(profiles.c.id == wanted, func.lower(profiles.c.name) == func.lower(wanted))
    ids = connection.scalars(select(profiles.c.id).where(matches, ~profiles.c.deleted)).all()
    if len(ids) > 1:
        raise StoreError(f"{len(ids)} profiles are called {wanted}: give one of {', '.join(ids)}")
    profile = load(connection, ids[0]) if ids else None
    if profile is None:
        raise StoreError(f"no profile has the name or id {wanted!r}")
    return profile


def rename(connection: Connection, profile_id: str, name: str) -> None:
    _set(connection, profile_id, name=name)


def set_banned(connection: Connection, profile_id: str, banned: bool) -> None:
    _set(connection, profile_id, banned=banned)


def _id_by_code(code: str) -> Select[str]:
    return select(profiles.c.id).where(profiles.c.recovery_hash == credentials.recovery_hash(code))


def _set(connection: Connection, profile_id: str, **values: object) -> None:
    connection.execute(update(profiles).where(profiles.c.id == profile_id).values(values))
