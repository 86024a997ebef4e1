"""The parts of a verdict that come from who got to the piles first."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from speedcards.core.coaching.chances import LostChance
from speedcards.core.coaching.moments import Lesson
from speedcards.core.coaching.sight import Sight, median_reaction_ms
from speedcards.core.coaching.verdict import LUCKY, UNLUCKY, Factor, Sides
from speedcards.core.coaching.words import Words, words
from speedcards.core.sentences import Sentence

_SLOWER = Sentence(
    "verdict_slower",
    "Your opponent was quicker. "
    "When you both had a play, they were first {count} time out of {total}.",
    "Your opponent was quicker. "
    "When you both had a play, they were first {count} times out of {total}.",
)
_SLOWER_AMONG_MANY = Sentence(
    "verdict_slower_among_many",
    "The winner was quicker. You were beaten to a pile {count} time.",
    "The winner was quicker. You were beaten to a pile {count} times.",
)
_QUICKER = Sentence("verdict_quicker", "Quick hands won it! You kept getting to the pile first.")
_BEATEN = Sentence(
    "verdict_beaten",
    "When you both had a play, your opponent was first {count} time out of {total}.",
    "When you both had a play, your opponent was first {count} times out of {total}.",
)
_BEATEN_AMONG_MANY = Sentence(
    "verdict_beaten_among_many",
    "Somebody beat you to a pile {count} time, and that decided it.",
    "Somebody beat you to a pile {count} times, and that decided it.",
)
_FIRST_MORE_OFTEN = Sentence(
    "verdict_first_more_often", "You got to the piles first more often, and that decided it."
)
_LOST_RACES = Sentence(
    "verdict_lost_races", "It came down to a pile or two, and somebody else got there first."
)
_WON_RACES = Sentence(
    "verdict_won_races", "It came down to a pile or two, and you got there first."
)
_MISSED = Sentence(
    "verdict_missed_plays",
    "Missed plays cost you this game. You let {count} chance go by.",
    "Missed plays cost you this game. You let {count} chances go by.",
)
_SHARPER = Sentence("verdict_sharper", "Sharp eyes won it! You missed less than the other side.")
_CHOICES = Sentence(
    "verdict_choices",
    "Your choices made the difference. Another card would have done better {count} time.",
    "Your choices made the difference. Another card would have done better {count} times.",
)
_STUCK = Sentence(
    "verdict_stuck",
    "The cards were against you. {count} card was played while you had nothing that fit.",
    "The cards were against you. {count} cards were played while you had nothing that fit.",
)
_FEWEST_WORTH_COUNTING = 3
_OUTPACED = 2
"""Times the winner's reaction. So slow a player loses most chances too fast to have them count."""


def quickness(
    sides: Sides, ahead: int, behind: int, worth: float, reactions_ms: Sequence[int | None]
) -> Factor:
    """From how often the loser was beaten to a pile, and how often the winner was.

    The winner is called quicker only if that gap is clear and `reactions_ms`, by seat, agree.
    """

    def counted(to_winner: Sentence, to_loser: Sentence, among_many: Sentence) -> Words:
        if sides.won:
            return words(to_winner)
        if sides.game.rules.seats > 2:
            return words(among_many, count=ahead)
        return words(to_loser, count=ahead, total=ahead + behind)

    if ahead - behind < _FEWEST_WORTH_COUNTING:
        said = words(_WON_RACES if sides.won else _LOST_RACES)
    else:
        said = counted(_FIRST_MORE_OFTEN, _BEATEN, _BEATEN_AMONG_MANY)
    races = Factor("races", [worth] * ahead, [worth] * behind, said)
    winner_ms, loser_ms = (reactions_ms[seat] or math.inf for seat in (sides.winner, sides.loser))
    if not races.is_clear or winner_ms >= loser_ms:
        return races
    return races._replace(
        cause="reactions",
        said=counted(_QUICKER, _SLOWER, _SLOWER_AMONG_MANY),
        overwhelming=loser_ms >= _OUTPACED * winner_ms,
    )


def sharpness(
    sides: Sides, ahead: int, behind: int, worth: float, to_loser: Sentence = _MISSED
) -> Factor:
    """From how many chances the loser missed, and how many the winner did."""
    said = words(_SHARPER) if sides.won else words(to_loser, count=ahead)
    return Factor("missed_plays", [worth] * ahead, [worth] * behind, said)


def chance_factors(
    sides: Sides,
    seen: Sequence[list[Sight[Any]]],
    own: Sequence[LostChance],
    theirs: Sequence[LostChance],
    worth: float,
    unknown: int = 0,
) -> list[Factor]:
    """`seen` is by seat. `worth` is the cards of margin that a lost chance costs in this game.

    `unknown` is how many more they are likely to have lost, with cards that were never shown.
    It is a guess, so it adds only to what was seen.
    """
    own_missed = sum(chance.how in ("gave_up", "missed") for chance in own)
    # When a card took their place, nobody can tell whether they had missed it or were just slow.
    their_missed = sum(chance.how == "gave_up" or not chance.until.play for chance in theirs)
    missed = own_missed, their_missed
    seen_beaten = len(theirs) - their_missed
    beaten = len(own) - own_missed, seen_beaten and seen_beaten + unknown
    loser, winner = (1, 0) if sides.won else (0, 1)
    reactions_ms = [median_reaction_ms(each) for each in seen]
    return [
        quickness(sides, beaten[loser], beaten[winner], worth, reactions_ms),
        sharpness(sides, missed[loser], missed[winner], worth),
    ]


def choice_factors(sides: Sides, lessons: Sequence[Lesson], worth: float) -> list[Factor]:
    """A player's own poor choices can explain only a loss."""
    costs = [lesson.cost * worth for lesson in lessons]
    return [] if sides.won else [Factor("choices", costs, (), words(_CHOICES, count=len(costs)))]


def luck(sides: Sides, seen: list[Sight[Any]]) -> Words:
    if sides.won:
        return words(LUCKY)
    count = sum(
        bool(sight.play and sight.accepted and not sight.own and not before.open_plays)
        for before, sight in pairwise(seen)
        if sides.seat not in before.game.dropped_out
    )
    return words(_STUCK, count=count) if count >= _FEWEST_WORTH_COUNTING else words(UNLUCKY)
