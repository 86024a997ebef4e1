"""The moments of one seat's game that are worth a word. Each costs the cards that were at stake."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, takewhile

from speedcards.core.coaching.moments import Lesson, Moment, Spot, Tip, worth_telling
from speedcards.core.coaching.reflexes import FASTEST_HUMAN_REACTION_MS
from speedcards.core.coaching.words import Words
from speedcards.games.slap.coach import wording
from speedcards.games.slap.coach.showings import Attempt, Showing, usual_slap_ms
from speedcards.games.slap.coach.slowness import time_taken_ms
from speedcards.games.slap.coach.trials import trial_of
from speedcards.games.slap.rules import BARRED_CARDS, Pattern, Snap
from speedcards.games.slap.rules.view import SHOWN_CARDS

CLOSE_RACE_MS = 100
_FEWEST_WRONG_IN_SNAP = 3
"""Its patterns are so rare that a bar seldom covers one. Only a habit is worth curing."""
STILL_AIMING_MS = 400
"""A wrong slap so soon after a pattern was covered had set off for that pattern."""


def coach(shown: list[Showing], seat: int, slow: Pattern | None) -> list[Moment]:
    return worth_telling(
        chain(
            _slow_pattern(shown, seat, slow),
            _missed_patterns(shown, seat, slow),
            _wrong_slaps(shown, seat),
            _close_races(shown, seat),
            _best_slap(shown, seat),
        )
    )


def _slow_pattern(shown: list[Showing], seat: int, slow: Pattern | None) -> Iterator[Lesson]:
    """It is always told, at its worst example. The time to beat is that for the other patterns."""
    if slow:
        examples = (number for number, each in enumerate(shown) if each.pattern == slow)
        worst = max(examples, key=lambda number: time_taken_ms(shown[number], seat) or 0)
        par_ms = usual_slap_ms([each for each in shown if each.pattern != slow], seat)
        yield _lesson("slow_pattern", shown, worst, math.inf, wording.slow_pattern, par_ms)


def _best_slap(shown: list[Showing], seat: int) -> Iterator[Lesson]:
    """Praise, where there is room. A slap that was faster than a person can see was a guess."""
    wins = [
        (winner.reaction_ms, number)
        for number, each in enumerate(shown)
        if (winner := each.winner) and winner.seat == seat
        if winner.reaction_ms >= FASTEST_HUMAN_REACTION_MS
    ]
    if wins:
        best_ms, number = min(wins)
        say = partial(wording.best_slap, reaction_ms=best_ms)
        yield _lesson("best_slap", shown, number, 0, say, best_ms)


def _missed_patterns(shown: list[Showing], seat: int, slow: Pattern | None) -> Iterator[Lesson]:
    for number, each in enumerate(shown):
        if not each.missed_by(seat) or each.pattern == slow:
            continue
        following = shown[number + 1] if number + 1 < len(shown) else None
        if following and _wins_the_same_pile(shown, number, seat):
            continue
        spotted = each.attempt_by(seat) or (following and _meant_for(each, following, seat))
        say = wording.too_late if spotted else wording.missed
        yield _lesson("missed_pattern", shown, number, each.stake, say, each.lay_ms)


def _wrong_slaps(shown: list[Showing], seat: int) -> Iterator[Lesson]:
    count = sum(bool(_wrong_slap(each, seat)) for each in shown)
    if 0 < count < _FEWEST_WRONG_IN_SNAP and shown[0].game.rules.name == Snap.name:
        return
    for number, each in enumerate(shown):
        if _wrong_slap(each, seat) and not (number and _meant_for(shown[number - 1], each, seat)):
            later = shown[number + 1 : number + BARRED_CARDS]
            barred = takewhile(lambda card: card.game.bars[seat], later)
            cost = 1 + max((card.stake for card in barred if card.pattern), default=0)
            yield _lesson("wrong_slap", shown, number, cost, wording.wrong_slap, None)


def _close_races(shown: list[Showing], seat: int) -> Iterator[Lesson]:
    for number, each in enumerate(shown):
        winner, own = each.winner, each.attempt_by(seat)
        if winner and own and 0 < (margin_ms := own.t - winner.t) <= CLOSE_RACE_MS:
            say = partial(wording.close_race, margin_ms=margin_ms)
            yield _lesson("close_race", shown, number, each.stake, say, own.reaction_ms - margin_ms)


def _wins_the_same_pile(shown: list[Showing], number: int, seat: int) -> bool:
    """Then letting a pattern go lost nothing: the pile only grew."""
    while not shown[number].winner and number + 1 < len(shown):
        if shown[number + 1].game.pile[1:2] != (shown[number].card,):
            return False
        number += 1
    winner = shown[number].winner
    return winner is not None and winner.seat == seat


def _wrong_slap(showing: Showing, seat: int) -> Attempt | None:
    attempt = showing.attempt_by(seat)
    return attempt if attempt and attempt.outcome == "wrong" else None


def _meant_for(covered: Showing, top: Showing, seat: int) -> bool:
    """Whether the seat's wrong slap at the top card was a slow one at the pattern beneath it."""
    slap, lies_on_it = _wrong_slap(top, seat), top.game.pile[1:2] == (covered.card,)
    in_motion = slap is not None and slap.reaction_ms <= STILL_AIMING_MS
    return in_motion and lies_on_it and covered.missed_by(seat)


def _lesson(
    kind: str,
    shown: list[Showing],
    number: int,
    cost: float,
    say: Callable[[Showing], Words],
    par_ms: int | None,
) -> Lesson:
    at = shown[number]

    def tip() -> Tip:
        within_reach = par_ms is not None and par_ms >= FASTEST_HUMAN_REACTION_MS
        return Tip(
            say(at), _picture(at), trial_of(shown[number:], par_ms if within_reach else None)
        )

    return Lesson(kind, at.action, at.t, cost, tip)


def _picture(showing: Showing) -> tuple[Spot, ...]:
    top = showing.game.pile[:SHOWN_CARDS]
    pair = wording.pair(showing).values() if showing.pattern else top
    cards = tuple(dict.fromkeys((*top, *pair)))[::-1]
    return (Spot(cards, faint=tuple(card for card in cards if card not in pair)),)
