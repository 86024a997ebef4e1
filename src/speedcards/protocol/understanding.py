"""Keeping a client from a table whose messages it could not read.

A client lists what it knows beyond the first release, and a table's rules list what they need.
"""

from speedcards.core.sentences import Sentence
from speedcards.games import KINDS
from speedcards.protocol.codec import Rejected
from speedcards.protocol.requests import Hello
from speedcards.protocol.setup import Setup

SEATS = "seats"
"""Tables of more than two."""
PARTY = "party"
"""A party's tables."""

_AT_A_PARTY = Sentence(
    "stale_party",
    "This table is part of a party, and this page or program does not know parties. "
    "Reload the page, or update the program.",
)
_TOO_MANY_SEATS = Sentence(
    "stale_seats",
    "This table has more than two seats, and this page or program knows only tables of two. "
    "Reload the page, or update the program.",
)
_UNKNOWN_RULES = Sentence(
    "stale_rules",
    "This table has a game or a house rule that this page or program does not know. "
    "Reload the page, or update the program.",
)


def everything() -> frozenset[str]:
    """All that a table of this release can need."""
    return frozenset(feature for kind in KINDS.values() for feature in kind.messages.features)


def check_understood(hello: Hello, setup: Setup) -> None:
    """Raises `Rejected`, with something that the client lacks as the reason."""
    if setup.opponent == PARTY and PARTY not in hello.understands:
        raise Rejected("stale", _AT_A_PARTY(), PARTY)
    lacking = setup.rules.needs.difference(hello.understands)
    if SEATS in lacking:
        raise Rejected("stale", _TOO_MANY_SEATS(), SEATS)
    if lacking:
        raise Rejected("stale", _UNKNOWN_RULES(), min(lacking))
