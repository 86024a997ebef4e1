"""Spit's drill: the card that fits a pile, or the move onto a pair that turns a new card."""

from speedcards.core.drill import Topic
from speedcards.core.drilling.plays import PAIR, finding_the_play
from speedcards.core.drilling.ranks import STEPS, step_between
from speedcards.core.sentences import Sentence
from speedcards.games.spit.rules.shifts import takes

_PAIRS = Sentence("drill_pair", "Pairs slow you down, so here are more.")

DRILL = finding_the_play(
    (*STEPS, Topic(PAIR, 3, _PAIRS)),
    step_between,
    lambda card, other: takes((other,), card, stacking=True),
)
