"""What decided a game of Spit. Its margin is the difference between the packs."""

from collections.abc import Sequence

from speedcards.core.coaching.chances import LostChance
from speedcards.core.coaching.duels import chance_factors, luck
from speedcards.core.coaching.moments import Lesson
from speedcards.core.coaching.sight import Sight
from speedcards.core.coaching.verdict import (
    Cause,
    Factor,
    Verdict,
    decided_by,
    sides_for,
    undecided,
)
from speedcards.core.coaching.words import words
from speedcards.core.replay import Replay
from speedcards.core.sentences import Sentence
from speedcards.games.spit.rules import Game

_CHANCE_WORTH = 2.5
"""Each is in cards of margin. A round that is lost makes the next one harder."""
_PILE_WORTH = 2.5
_CHOICE_WORTH = 5

_LOST_SLAPS = Sentence(
    "verdict_lost_slaps",
    "The slaps decided it. You ran out first and still got the bigger pile {count} time.",
    "The slaps decided it. You ran out first and still got the bigger pile {count} times.",
)
_STOLE_SLAPS = Sentence(
    "verdict_stole_slaps", "Your slaps won it! You got the small pile even when you were behind."
)
_WRONG_PILES = Sentence(
    "verdict_wrong_piles",
    "Picking the wrong pile cost you this game. You slapped the bigger one {count} time.",
    "Picking the wrong pile cost you this game. You slapped the bigger one {count} times.",
)
_RIGHT_PILES = Sentence("verdict_right_piles", "You were better at picking the smaller pile.")
_WORSE_CARDS = Sentence(
    "verdict_worse_choices",
    "Your choices made the difference. You could have picked a better card {count} time.",
    "Your choices made the difference. You could have picked a better card {count} times.",
)
_BETTER_CARDS = Sentence("verdict_better_choices", "Good choices won it! You picked better cards.")

_FAULTS: tuple[tuple[Cause, tuple[str, ...], float, Sentence, Sentence], ...] = (
    ("races", ("lost_slap",), _PILE_WORTH, _LOST_SLAPS, _STOLE_SLAPS),
    ("choices", ("wrong_pile",), _PILE_WORTH, _WRONG_PILES, _RIGHT_PILES),
    ("choices", ("block", "longer_run"), _CHOICE_WORTH, _WORSE_CARDS, _BETTER_CARDS),
)
"""A cause, its kinds of lesson, their worth, and what the loser and the winner are told."""


def verdict(
    judged: Replay[Game],
    seen: Sequence[list[Sight[Game]]],
    seat: int,
    lost: Sequence[Sequence[LostChance]],
    lessons: Sequence[Sequence[Lesson]],
) -> Verdict | None:
    """`seen`, `lost` and `lessons` are by seat. Both layouts lie open, so none holds a secret."""
    if not judged.end.result:
        return None
    sides = sides_for(judged, seat)
    margin = sides.game.cards_left(sides.loser) - sides.game.cards_left(sides.winner)
    if early := undecided(judged, sides, margin):
        return early
    factors = chance_factors(sides, seen, lost[seat], lost[1 - seat], _CHANCE_WORTH)
    for cause, kinds, worth, to_loser, to_winner in _FAULTS:
        ahead, behind = (
            [each.cost * worth for each in lessons[side] if each.kind in kinds]
            for side in (sides.loser, sides.winner)
        )
        said = words(to_winner) if sides.won else words(to_loser, count=len(ahead))
        factors.append(Factor(cause, ahead, behind, said))
    return decided_by(factors, margin, luck(sides, seen[seat]))
