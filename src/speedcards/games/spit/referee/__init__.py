"""Spit at a table."""

from speedcards.core.cards import Card, Cards
from speedcards.core.flipping import PlayCard
from speedcards.core.referee import Refereeing
from speedcards.games.spit.messages import MoveCard
from speedcards.games.spit.referee.chores import SpitChores
from speedcards.games.spit.referee.referee import SpitReferee
from speedcards.games.spit.rules import IN_PLAY, View


def _cards_shown(view: View, by: int | None) -> Cards:
    # Another player's doings never turn a card in this layout.
    if view.seat is None or (by is not None and by != view.seat):
        return ()
    return sum(view.up[view.seat], ())


def _card_named(request: object) -> Card | None:
    return request.card if isinstance(request, PlayCard | MoveCard) else None


def _stuck(view: View) -> tuple[bool, ...]:
    return view.ready if view.stage in IN_PLAY and not view.flip_due else ()


REFEREEING = Refereeing(SpitReferee, SpitChores, _cards_shown, _card_named, _stuck)
