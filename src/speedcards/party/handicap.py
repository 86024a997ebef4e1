"""The automatic handicap. Each member has a strength in cards, which their results move."""

from speedcards.party.member import Member
from speedcards.protocol.notices import Outcome

_MOST_CARDS = 10
_CARDS_PER_MARGIN = 0.6
"""How much more handicap it would have taken to undo a win, per card of its margin."""
_CARDS_PER_WIN = 3
"""By margins alone the faster player would win most games, each narrowly."""
_LEAST_STEP = 0.1


def between(first: Member, second: Member) -> int:
    """As in a setup: how many cards move to the first seat."""
    return max(-_MOST_CARDS, min(round(first.strength - second.strength), _MOST_CARDS))


def learn(first: Member, second: Member, handicap: int, outcome: Outcome) -> None:
    """Only a game that was played out says anything about strength."""
    if outcome.by not in ("out", "count"):
        return
    won_by = _CARDS_PER_WIN + (outcome.margin or 0) * _CARDS_PER_MARGIN
    lead = {0: won_by, 1: -won_by, None: 0}[outcome.winner]
    surprise = handicap + lead - (first.strength - second.strength)
    for member, sign in ((first, 1), (second, -1)):
        step = max(1 / (member.strength_games + 2), _LEAST_STEP)
        member.strength = round(member.strength + sign * step * surprise, 2)
        member.strength_games += 1
