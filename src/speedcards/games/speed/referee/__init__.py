"""Speed and Caffeine at a table."""

from speedcards.core.cards import Card, Cards
from speedcards.core.referee import Refereeing
from speedcards.games.speed.messages import PlayCard
from speedcards.games.speed.referee.chores import SpeedChores
from speedcards.games.speed.referee.referee import SpeedReferee
from speedcards.games.speed.referee.timed import TimedReferee
from speedcards.games.speed.rules import Rules, View


def _cards_shown(view: View, by: int | None) -> Cards:
    # Another player's doings never put a card in this hand.
    return view.hand if by is None or by == view.seat else ()


def _card_named(request: object) -> Card | None:
    return request.card if type(request) is PlayCard else None


def _is_stuck(rules: Rules, view: View, seat: int) -> bool:
    # A hand is hidden, so its player's word is all that the bots' pace may tell the others.
    return view.ready[seat] and not view.flip_due


REFEREEING = Refereeing(
    SpeedReferee, SpeedChores, _cards_shown, _card_named, _is_stuck, TimedReferee
)
