"""The drills of Speed and Caffeine: which card fits?"""

from speedcards.core.cards import Card
from speedcards.core.drill import Topic
from speedcards.core.drilling.plays import finding_the_play
from speedcards.core.drilling.ranks import STEPS, step_between
from speedcards.core.sentences import Sentence

_SHAPE_NUMBER = Sentence(
    "drill_shape_number", "Same shape and number slows you down, so here are more."
)
_COLOUR_NUMBER = Sentence(
    "drill_colour_number", "Same colour and number slows you down, so here are more."
)
_COLOUR_SHAPE = Sentence(
    "drill_colour_shape", "Same colour and shape slows you down, so here are more."
)

_TOPICS = (
    Topic("shape_number", 3, _SHAPE_NUMBER),
    Topic("colour_number", 3, _COLOUR_NUMBER),
    Topic("colour_shape", 3, _COLOUR_SHAPE),
)
"""By which letter of a card's name differs."""


def _things_alike(card: Card, top: Card) -> str:
    return next(topic.name for topic, a, b in zip(_TOPICS, card, top, strict=True) if a != b)


ADJOINING_RANKS = finding_the_play(STEPS, step_between)
TWO_THINGS_ALIKE = finding_the_play(_TOPICS, _things_alike)
