"""Running totals, kept as games are saved so that no page has to count them."""

from functools import cache
from typing import Any, TypeAlias

from sqlalchemy import Connection, Executable, Table, bindparam, select

from speedcards.protocol.notices import Outcome
from speedcards.protocol.setup import Setup
from speedcards.protocol.site import RatingChange
from speedcards.rules import Options
from speedcards.store.database import upsert
from speedcards.store.ratings import NEW_SKILL, Skill, is_settled, rate
from speedcards.store.schema import ladder, rivalries, standings

RatingChanges: TypeAlias = tuple[RatingChange, RatingChange]
_Row: TypeAlias = dict[str, Any]

_BLANK: dict[Table, _Row] = {
    standings: {
        **dict.fromkeys(("played", "won", "drawn", "streak", "best_streak"), 0),
        **NEW_SKILL._asdict(),
        "rated_games": 0,
        "opponents": 0,
        "settled": False,
    },
    rivalries: {"net_points": None},
    ladder: {"played": 0, "won": 0, "best_ms": None, "best_id": None},
}


class Tallies:
    """Rows are read once, changed in memory and written together. Lock their profiles first."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._rows: dict[Table, dict[tuple[object, ...], _Row]] = {table: {} for table in _BLANK}

    def count(
        self,
        game_id: str,
        setup: Setup,
        owners: tuple[str | None, str | None],
        outcome: Outcome,
        *,
        rated: bool,
    ) -> RatingChanges | None:
        if setup.opponent == "shared":
            return None  # nobody knows which of the two was the profile's owner
        for seat, owner in enumerate(owners):
            if owner:
                self._count_result(self._row(standings, owner, setup.game), seat, outcome)
        first, second = owners
        if first and _climbs_ladder(setup):
            self._climb(self._row(ladder, first, setup.game, int(setup.bot)), game_id, outcome)
        if rated and first and second:
            return self._rate(setup.game, (first, second), outcome.winner)
        return None

    def write(self) -> None:
        for table, rows in self._rows.items():
            upsert(self._connection, table, list(rows.values()))

    def _count_result(self, standing: _Row, seat: int, outcome: Outcome) -> None:
        won = outcome.winner == seat
        standing["played"] += 1
        standing["won"] += won
        standing["drawn"] += outcome.winner is None
        standing["streak"] = standing["streak"] + 1 if won else 0
        standing["best_streak"] = max(standing["best_streak"], standing["streak"])

    def _climb(self, rung: _Row, game_id: str, outcome: Outcome) -> None:
        rung["played"] += 1
        if outcome.winner != 0:
            return
        rung["won"] += 1
        faster = rung["best_ms"] is None or outcome.duration_ms < rung["best_ms"]
        if outcome.by == "out" and faster:
            rung["best_ms"], rung["best_id"] = outcome.duration_ms, game_id

    def _rate(self, game: str, owners: tuple[str, str], winner: int | None) -> RatingChanges:
        rows = [self._row(standings, owner, game) for owner in owners]
        rivals = [self._row(rivalries, owners[seat], game, owners[1 - seat]) for seat in (0, 1)]
        for standing, rivalry in zip(rows, rivals, strict=True):
            if rivalry["net_points"] is None:
                rivalry["net_points"] = 0.0
                standing["opponents"] += 1
        first, second = (Skill(row["rating"], row["deviation"]) for row in rows)
        after = rate((first, second), winner, (rivals[0]["net_points"], rivals[1]["net_points"]))
        changes = []
        for standing, rivalry, skill in zip(rows, rivals, after, strict=True):
            changes.append(RatingChange(round(standing["rating"]), round(skill.rating)))
            rivalry["net_points"] += skill.rating - standing["rating"]
            standing.update(skill._asdict())
            standing["rated_games"] += 1
            standing["settled"] = is_settled(standing["rated_games"], standing["opponents"])
        return changes[0], changes[1]

    def _row(self, table: Table, *key: object) -> _Row:
        rows = self._rows[table]
        if key not in rows:
            named = dict(zip(table.primary_key.columns.keys(), key, strict=True))
            stored = self._connection.execute(_by_key(table), named).first()
            rows[key] = stored._asdict() if stored else named | _BLANK[table]
        return rows[key]


def _climbs_ladder(setup: Setup) -> bool:
    standard = setup.options == Options() and not setup.handicap and not setup.relaxed
    return setup.opponent == "bot" and setup.bot.isdigit() and standard


@cache
def _by_key(table: Table) -> Executable:
    return select(table).where(*(key == bindparam(key.name) for key in table.primary_key))
