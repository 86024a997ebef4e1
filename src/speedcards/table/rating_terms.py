"""Which games are rated."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from speedcards.protocol.notices import Unrated
from speedcards.protocol.setup import Setup
from speedcards.table.seat import Player
from speedcards.table.terms import terms_of

if TYPE_CHECKING:
    from speedcards.table.table import Table

MAX_RATED_GAP_MS = 200
"""Between the two round trips. It also bounds what a rated game's levelling adds."""


def why_unrated(setup: Setup, players: Sequence[Player], gap_ms: float | None) -> Unrated | None:
    """With a seat still free or a link not yet measured: as far as can be told."""
    kind = setup.kind
    if terms_of(setup).booked:
        return "party"
    if not kind.listing.rated:
        return "game"
    if setup.seats > 2:
        return "seats"
    if not terms_of(setup).remote or any(player.bot for player in players):
        return "opponent"
    if setup.options != kind.options():
        return "options"
    if setup.handicap:
        return "handicap"
    if setup.relaxed:
        return "relaxed"
    profiles = {player.profile for player in players}
    if None in profiles or len(profiles) < len(players):
        return "profiles"
    if gap_ms is not None and gap_ms > MAX_RATED_GAP_MS:
        return "pings"
    return None


def review_rating(table: "Table") -> bool:
    """Decide afresh whether its next game is rated. Returns whether the answer has changed."""
    unrated = why_unrated(table.setup, table.seating.players, table.gap_ms)
    if unrated is None and any(seat.doubt for seat in table.seats):
        unrated = "pings"
    if unrated == table.unrated:
        return False
    if None in (unrated, table.unrated):
        # Whoever has asked for the deal agreed to other terms.
        for seat in table.seats:
            seat.wants_deal = False
    table.unrated = unrated
    return True
