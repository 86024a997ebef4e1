"""Storing finished games, with everything that they change, in one transaction."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from sqlalchemy import Connection, bindparam, insert, select

from speedcards.protocol.notices import Outcome
from speedcards.protocol.setup import Setup
from speedcards.protocol.site import RatingChange
from speedcards.records import Record
from speedcards.records.analysis import median_reactions_ms
from speedcards.store import daily, profiles
from speedcards.store.schema import games, seats
from speedcards.store.tallies import RatingChanges, Tallies
from speedcards.table import FinishedGame

_MAX_REACTION_MS = 3_600_000

_Row: TypeAlias = dict[str, Any]

_STORED = (
    select(*seats.c["game_id", "rating_before", "rating_after"])
    .where(seats.c.game_id.in_(bindparam("ids", expanding=True)))
    .order_by(seats.c.game_id, seats.c.seat)
)
_INSERT_GAMES, _INSERT_SEATS = insert(games), insert(seats)


class Sitter(NamedTuple):
    profile: str | None
    name: str
    """Never one that was typed."""
    bot: bool
    reaction_ms: int | None


@dataclass(frozen=True, slots=True)
class PackedGame:
    """A finished game, small enough to wait in thousands for a database."""

    id: str
    finished_ms: int
    setup: Setup
    sitters: tuple[Sitter, Sitter]
    rated: bool
    outcome: Outcome
    record: bytes
    attempt: daily.Start | None = None


def pack(
    game: FinishedGame, game_id: str, finished_ms: int, attempt: daily.Start | None = None
) -> PackedGame:
    record = Record(game.setup.rules, game.start, game.actions)
    owners = [player.profile for player in game.players]
    names = [player.public_name for player in game.players]
    if owners[0] and owners[0] == owners[1]:
        owners[1], names[1] = None, "Guest"
    timed = any(owners) and game.setup.opponent != "shared"
    reactions = median_reactions_ms(record) if timed else (None, None)
    first, second = (
        Sitter(owner, name, player.bot, reaction_ms and min(reaction_ms, _MAX_REACTION_MS))
        for owner, name, player, reaction_ms in zip(
            owners, names, game.players, reactions, strict=True
        )
    )
    packed = zlib.compress(record.to_json())
    return PackedGame(
        game_id, finished_ms, game.setup, (first, second), game.rated, game.outcome, packed, attempt
    )


def save(connection: Connection, batch: Sequence[PackedGame]) -> list[RatingChanges | None]:
    """Saving a game again changes nothing, so a commit of unknown fate can be retried."""
    named = {sitter.profile for game in batch for sitter in game.sitters if sitter.profile}
    alive = profiles.claim(connection, named)
    changes = _stored_changes(connection, [game.id for game in batch])
    new = [game for game in batch if game.id not in changes]
    tallies = Tallies(connection)
    seat_rows: list[_Row] = []
    for game in new:
        first, second = (s.profile if s.profile in alive else None for s in game.sitters)
        changes[game.id] = tallies.count(
            game.id, game.setup, (first, second), game.outcome, rated=game.rated
        )
        seat_rows += _seat_rows(game, (first, second), changes[game.id])
        if game.attempt and game.attempt.counts and first:
            daily.finish(connection, game.attempt, first, game.id, game.outcome, game.finished_ms)
    if new:
        connection.execute(_INSERT_GAMES, [_game_row(game) for game in new])
        connection.execute(_INSERT_SEATS, seat_rows)
        tallies.write()
    return [changes[game.id] for game in batch]


def _stored_changes(connection: Connection, ids: list[str]) -> dict[str, RatingChanges | None]:
    rows = connection.execute(_STORED, {"ids": ids}).all()
    return {
        first.game_id: (RatingChange(*first[1:]), RatingChange(*second[1:]))
        if first.rating_after is not None
        else None
        for first, second in zip(rows[::2], rows[1::2], strict=True)
    }


def _game_row(game: PackedGame) -> _Row:
    setup, outcome = game.setup, game.outcome
    return {
        "id": game.id,
        "finished_ms": game.finished_ms,
        "game": setup.game,
        "opponent": setup.opponent,
        "bot": setup.bot if setup.has_built_in_bot else None,
        "daily": game.attempt.day if game.attempt else None,
        "winner": outcome.winner,
        "ended_by": outcome.by,
        "margin": outcome.margin,
        "forfeit": outcome.forfeit,
        "duration_ms": outcome.duration_ms,
        "record": game.record,
    }


def _seat_rows(
    game: PackedGame, owners: tuple[str | None, str | None], changes: RatingChanges | None
) -> list[_Row]:
    return [
        {
            "game_id": game.id,
            "seat": seat,
            "profile_id": owner,
            "name": None if owner else profiles.DELETED_NAME if sitter.profile else sitter.name,
            "bot": sitter.bot,
            "game": game.setup.game,
            "finished_ms": game.finished_ms,
            "rating_before": changes[seat].before if changes else None,
            "rating_after": changes[seat].after if changes else None,
            "reaction_ms": sitter.reaction_ms if owner else None,
        }
        for seat, (owner, sitter) in enumerate(zip(owners, game.sitters, strict=True))
    ]
