"""Speed and Caffeine at a table."""

from speedcards.core.cards import Card, Cards
from speedcards.core.referee import Refereeing
from speedcards.games.speed.messages import PlayCard
from speedcards.games.speed.referee.chores import SpeedChores
from speedcards.games.speed.referee.referee import SpeedReferee
from speedcards.games.speed.referee.timed import TimedReferee
from speedcards.games.speed.rules import View


def _cards_shown(view: View, by: int | None) -> Cards:
    # Another player's doings never put a card in this hand.
    return view.hand if by is None or by == view.seat else ()


def _card_named(request: object) -> Card | None:
    return request.card if type(request) is PlayCard else None


def _stuck(view: View) -> tuple[bool, ...]:
    return () if view.flip_due else view.ready


REFEREEING = Refereeing(SpeedReferee, SpeedChores, _cards_shown, _card_named, _stuck, TimedReferee)
