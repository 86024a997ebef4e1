"""A pile's cards turned again, for the player to slap or to leave."""

from collections.abc import Sequence
from itertools import pairwise

from speedcards.core.cards import Cards
from speedcards.core.coaching.trial import Option, Step, Trial, Zones, ending
from speedcards.core.coaching.words import words
from speedcards.core.pace import Pace
from speedcards.core.sentences import Sentence
from speedcards.games.slap.coach.showings import Showing
from speedcards.games.slap.rules import Rules
from speedcards.games.slap.rules.view import SHOWN_CARDS

_LEAD_IN_CARDS = 3
_MOST_CARDS_AFTER = 5
_BEAT_MS = Pace().beat_ms
_LAST_LOOK_MS = 3000

_WATCH = Sentence("try_watch_the_pile", "Watch the cards. Slap only when you see a pattern.")
_SLAPPED = Sentence("try_slapped", "Yes! That pile is yours.")
_NO_PATTERN = Sentence("try_no_pattern", "That was not one to slap. Look first, then slap.")
_LET_GO = Sentence("try_let_go", "That last card was one to slap, and it got away.")
_HELD_BACK = Sentence("try_held_back", "Yes! There was nothing to slap, and you kept still.")


def trial_of(shown: Sequence[Showing], par_ms: int | None) -> Trial:
    """From a few cards before the first of `shown`, to the first pattern on the same pile."""
    first = last = shown[0]
    for before, after in pairwise(shown[: _MOST_CARDS_AFTER + 1]):
        if before.pattern or after.game.pile[1:] != before.game.pile:
            break
        last = after
    rules, pile = last.game.rules, last.game.pile
    start = len(first.game.pile)
    for _ in range(_LEAD_IN_CARDS):
        if start > 1 and not _shows_a_pattern(rules, pile[1 - start :]):
            start -= 1
    steps: list[Step] = []
    for size in range(start, len(pile) + 1):
        zones, number = _zones(rules, pile[-size:]), len(steps)
        right = size == len(pile) and last.pattern is not None
        wait_ms = _LAST_LOOK_MS if right else _BEAT_MS
        steps.append(Step(zones, (Option("pile0", None, number + 1),), wait=(wait_ms, number + 2)))
        steps.append(ending(zones, words(_SLAPPED if right else _NO_PATTERN), passed=right))
    said = words(_LET_GO if last.pattern else _HELD_BACK)
    steps.append(ending(steps[-1].zones, said, passed=not last.pattern))
    return Trial(words(_WATCH), steps, par_ms)


def _shows_a_pattern(rules: Rules, pile: Cards) -> bool:
    return bool(rules.patterns(pile, pile[-1]))


def _zones(rules: Rules, pile: Cards) -> Zones:
    zones: Zones = {"pile0": pile[:SHOWN_CARDS][::-1]}
    if "top_bottom" in rules.patterns_in_force:
        return {"first": pile[SHOWN_CARDS:][-1:], **zones}
    return zones
