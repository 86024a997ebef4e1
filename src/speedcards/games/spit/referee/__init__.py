"""Spit at a table."""

from msgspec.structs import replace

from speedcards.core.cards import Card, Cards
from speedcards.core.flipping import PlayCard
from speedcards.core.referee import Refereeing
from speedcards.games.spit.messages import MoveCard
from speedcards.games.spit.referee.chores import SpitChores
from speedcards.games.spit.referee.referee import SpitReferee
from speedcards.games.spit.rules import IN_PLAY, Rules, View


def _cards_shown(view: View, by: int | None) -> Cards:
    # Another player's doings never turn a card in this layout.
    if view.seat is None or (by is not None and by != view.seat):
        return ()
    return sum(view.up[view.seat], ())


def _card_named(request: object) -> Card | None:
    return request.card if isinstance(request, PlayCard | MoveCard) else None


def _is_stuck(rules: Rules, view: View, seat: int) -> bool:
    if not view.ready[seat] or view.flip_due or view.stage not in IN_PLAY:
        return False
    # A declaration outlasts the player's own moves, which can turn up a card to race with.
    theirs = replace(view, seat=seat)
    return not (rules.plays(theirs) or rules.useful_shifts(theirs))


REFEREEING = Refereeing(SpitReferee, SpitChores, _cards_shown, _card_named, _is_stuck)
