"""Parties' saved states, and which server holds each.

Taking a party up raises its tenure, and a write names the tenure that it belongs to. So of two
servers that reach for a party only one gets it, and a former holder can write nothing.
"""

import zlib
from typing import Literal, NamedTuple, TypeAlias

from sqlalchemy import Connection, delete, select, update

from speedcards.store.database import insert_new
from speedcards.store.schema import parties, servers

Label: TypeAlias = Literal["id", "code", "screen_key"]


class PartyKeys(NamedTuple):
    id: str
    code: str
    screen_key: str


class Stored(NamedTuple):
    keys: PartyKeys
    tenure: int
    holder_url: str | None
    """Of the server that holds it, if that is still listed among several."""


def add(connection: Connection, keys: PartyKeys, server_id: str, state: bytes, now_ms: int) -> bool:
    """With a tenure of 0. False if another party has its code. Doing it again changes nothing."""
    row = {"server_id": server_id, "tenure": 0, "saved_ms": now_ms, "state": zlib.compress(state)}
    connection.execute(insert_new(connection, parties), keys._asdict() | row)
    return connection.scalar(select(parties.c.id).filter_by(id=keys.id)) is not None


def find(connection: Connection, label: Label, value: str) -> Stored | None:
    held = parties.outerjoin(servers, servers.c.id == parties.c.server_id)
    query = select(*parties.c["id", "code", "screen_key", "tenure"], servers.c.url)
    row = connection.execute(query.select_from(held).where(parties.c[label] == value)).first()
    return Stored(PartyKeys(*row[:3]), row.tenure, row.url) if row else None


def take_up(connection: Connection, found: Stored, server_id: str) -> bytes | None:
    """Its state, or None if another server was first. A state that is damaged is empty."""
    unchanged = update(parties).filter_by(id=found.keys.id, tenure=found.tenure)
    taken = unchanged.values(server_id=server_id, tenure=found.tenure + 1)
    if not connection.execute(taken).rowcount:
        return None
    state = connection.scalars(select(parties.c.state).filter_by(id=found.keys.id)).one()
    try:
        return zlib.decompress(state)
    except (zlib.error, TypeError):
        return b""


def save(connection: Connection, party_id: str, tenure: int, state: bytes, now_ms: int) -> bool:
    """False if the party has been taken up by another server, or has been removed."""
    held = update(parties).filter_by(id=party_id, tenure=tenure)
    return bool(
        connection.execute(held.values(state=zlib.compress(state), saved_ms=now_ms)).rowcount
    )


def let_go(connection: Connection, party_id: str, tenure: int) -> None:
    connection.execute(update(parties).filter_by(id=party_id, tenure=tenure).values(server_id=None))


def remove(connection: Connection, party_id: str, tenure: int) -> None:
    connection.execute(delete(parties).filter_by(id=party_id, tenure=tenure))


def remove_saved_before(connection: Connection, time_ms: int) -> None:
    connection.execute(delete(parties).where(parties.c.saved_ms < time_ms))
