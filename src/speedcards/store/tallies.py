"""Running totals, kept as games are saved so that no page has to count them."""

from collections.abc import Sequence

from sqlalchemy import Connection, Table

from speedcards.games import KINDS
from speedcards.protocol.notices import Outcome
from speedcards.protocol.setup import Setup
from speedcards.protocol.site import Feat
from speedcards.skill import evidence_of, is_on_the_ladder
from speedcards.store import skills
from speedcards.store.rater import Rated, Rater
from speedcards.store.ratings import NEW_SKILL, Length
from speedcards.store.rows import Row, Rows
from speedcards.store.schema import ladder, rivalries, standings
from speedcards.table import terms_of

_BLANK: dict[Table, Row] = {
    standings: {
        **dict.fromkeys(("played", "won", "drawn", "streak", "best_streak"), 0),
        **NEW_SKILL._asdict(),
        **dict.fromkeys(("rated_games", "short_games", "opponents", "newcomers"), 0),
        **dict.fromkeys(("group_played", "group_won"), 0),
        "newcomer_points": 0.0,
        "settled": False,
        "skill": None,
    },
    rivalries: {"net_points": 0.0, "pooled": True, "met": False},
    ladder: {"played": 0, "won": 0, "best_ms": None, "best_id": None},
}


class Tallies:
    """Lock the players' profiles first, and call `write` last."""

    def __init__(self, connection: Connection) -> None:
        self._rows = Rows(connection, _BLANK)

    def count(
        self,
        setup: Setup,
        owners: Sequence[str | None],
        outcome: Outcome,
        rated_as: Length | None,
    ) -> list[Rated] | None:
        if terms_of(setup).one_device:
            return None  # nobody knows which of them was the profile's owner
        # A win against three is another thing than a win against one, so it is counted apart.
        count = _count_duel if setup.seats == 2 else _count_group_game
        for seat, owner in enumerate(owners):
            if owner:
                count(self._rows.get(standings, owner, setup.game), seat, outcome)
        if setup.seats > 2:
            return None
        first, second = owners
        if rated_as and first and second:
            return Rater(self._rows).rate(setup.game, (first, second), outcome.winner, rated_as)
        return None

    def climb(
        self, game_id: str, setup: Setup, owner: str, outcome: Outcome, reaction_ms: int | None
    ) -> Row:
        """Moves the first seat's ladder and skill. Returns what that seat's row keeps of it."""
        kept: Row = {}
        if _climbs_ladder(setup):
            rung = self._rows.get(ladder, owner, setup.game, int(setup.bot))
            kept["feat"] = _climb(rung, game_id, outcome)
        if evidence := evidence_of(setup, outcome.winner, outcome.by, reaction_ms):
            kept |= skills.move(self._rows.get(standings, owner, setup.game), evidence)
        return kept

    def write(self) -> None:
        self._rows.write()


def _count_duel(standing: Row, seat: int, outcome: Outcome) -> None:
    won = outcome.winner == seat
    standing["played"] += 1
    standing["won"] += won
    standing["drawn"] += outcome.winner is None
    standing["streak"] = standing["streak"] + 1 if won else 0
    standing["best_streak"] = max(standing["best_streak"], standing["streak"])


def _count_group_game(standing: Row, seat: int, outcome: Outcome) -> None:
    standing["group_played"] += 1
    standing["group_won"] += outcome.winner == seat


def _climb(rung: Row, game_id: str, outcome: Outcome) -> Feat | None:
    rung["played"] += 1
    if outcome.winner != 0:
        return None
    rung["won"] += 1
    faster = rung["best_ms"] is None or outcome.duration_ms < rung["best_ms"]
    is_best = outcome.by == "out" and faster
    if is_best:
        rung["best_ms"], rung["best_id"] = outcome.duration_ms, game_id
    return "first_win" if rung["won"] == 1 else "best_time" if is_best else None


def _climbs_ladder(setup: Setup) -> bool:
    default_options = KINDS[setup.game].options()
    standard = setup.options == default_options and not setup.handicap and not setup.relaxed
    return is_on_the_ladder(setup) and standard
