"""The topics of a game in which a card goes one higher or one lower."""

from speedcards.core.cards import Card
from speedcards.core.deck import RANKS
from speedcards.core.drill import Topic
from speedcards.core.sentences import Sentence

_WRAP = Sentence("drill_wrap", "King and ace slow you down, so here are more.")
_ACE_TWO = Sentence("drill_ace_two", "Ace and 2 slow you down, so here are more.")
_COURT = Sentence("drill_court", "Picture cards slow you down, so here are more.")
_UP = Sentence("drill_up", "You are slower going up, so here is more of that.")
_DOWN = Sentence("drill_down", "You are slower going down, so here is more of that.")

STEPS = (
    Topic("wrap", 2, _WRAP),
    Topic("ace_two", 2, _ACE_TWO),
    Topic("court", 3, _COURT),
    Topic("up", 4, _UP),
    Topic("down", 4, _DOWN),
)


def step_between(card: Card, top: Card) -> str:
    ranks = {card[0], top[0]}
    if "A" in ranks:
        return "wrap" if "K" in ranks else "ace_two"
    if ranks & {*"JQK"}:
        return "court"
    return "up" if RANKS.index(card[0]) > RANKS.index(top[0]) else "down"
