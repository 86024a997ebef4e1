"""What decided a slap game. Its margin is the difference between two packs."""

import statistics
from collections import Counter
from collections.abc import Sequence

from speedcards.core.coaching.duels import quickness, sharpness
from speedcards.core.coaching.verdict import (
    LUCKY,
    UNLUCKY,
    Factor,
    Sides,
    Verdict,
    decided_by,
    sides_for,
    undecided,
    unfinished,
)
from speedcards.core.coaching.words import Words, words
from speedcards.core.replay import Replay
from speedcards.core.sentences import Sentence
from speedcards.games.slap.coach.showings import FAIR_LOOK_MS, Showing, attempts_by, usual_slap_ms
from speedcards.games.slap.rules import Game, Taken

_HAND_ON_ITS_WAY = 0.8
"""Of a player's usual time. By then, one who has seen the pattern can no longer stop their slap."""

_KEPT_STILL = Sentence(
    "verdict_kept_still",
    "Missed patterns cost you this game. {count} pile was taken while your hand kept still.",
    "Missed patterns cost you this game. {count} piles were taken while your hand kept still.",
)
_WRONG_SLAPS = Sentence(
    "verdict_wrong_slaps",
    "Wrong slaps cost you this game. You slapped {count} time when there was no pattern.",
    "Wrong slaps cost you this game. You slapped {count} times when there was no pattern.",
)
_STEADIER = Sentence("verdict_steadier", "A steady hand won it! Wrong slaps cost you less.")
_CHALLENGES = Sentence(
    "verdict_challenges", "The cards were against you. The challenges went the other way."
)
_BIG_PILES = Sentence(
    "verdict_big_piles", "The cards were against you. The big piles went the other way."
)


def verdict(
    judged: Replay[Game], shown: list[Showing], takings: Sequence[Taken], seat: int
) -> Verdict | None:
    if not judged.end.result:
        return unfinished(judged, seat)
    sides = sides_for(judged, seat)
    margin = sides.game.cards_left(sides.winner) - sides.game.cards_left(sides.loser)
    if early := undecided(judged, sides, margin):
        return early
    # How large a pile has grown when its pattern comes is luck, so every pile counts the same.
    worth = statistics.fmean([each.stake for each in shown if each.winner] or [0])
    ahead = _piles_lost(shown, sides.loser, to=sides.winner)
    behind = _piles_lost(shown, sides.winner, to=sides.loser)
    wrong, their_wrong = (_wrong_slaps(shown, side) for side in (sides.loser, sides.winner))
    said = words(_STEADIER) if sides.won else words(_WRONG_SLAPS, count=wrong)
    reactions_ms = [usual_slap_ms(shown, each) for each in range(sides.game.rules.seats)]
    factors = [
        quickness(sides, ahead["beaten"], behind["beaten"], worth, reactions_ms),
        sharpness(sides, ahead["missed"], behind["missed"], worth, _KEPT_STILL),
        Factor(
            "choices",
            [1] * wrong + [worth] * ahead["barred"],
            [1] * their_wrong + [worth] * behind["barred"],
            said,
        ),
    ]
    return decided_by(factors, margin, _luck(sides, takings))


def _piles_lost(shown: list[Showing], seat: int, *, to: int) -> Counter[str]:
    """Why the other seat got each pile that it slapped."""
    usual_ms = usual_slap_ms(shown, seat)
    had_time_ms = usual_ms * _HAND_ON_ITS_WAY if usual_ms else FAIR_LOOK_MS
    why: Counter[str] = Counter()
    for each in shown:
        if each.winner and each.winner.seat == to and seat not in each.game.dropped_out:
            missed = not each.attempt_by(seat) and each.lay_ms >= had_time_ms
            why["barred" if each.game.bars[seat] else "missed" if missed else "beaten"] += 1
    return why


def _wrong_slaps(shown: list[Showing], seat: int) -> int:
    return sum(each.outcome == "wrong" for each in attempts_by(shown, seat))


def _luck(sides: Sides, takings: Sequence[Taken]) -> Words:
    if sides.won:
        return words(LUCKY)
    theirs, own = ([t for t in takings if t.seat == side] for side in (sides.winner, sides.loser))
    if _collected(theirs) > _collected(own):
        return words(_CHALLENGES)
    return words(_BIG_PILES if own and theirs and _mean(theirs) > _mean(own) else UNLUCKY)


def _collected(takings: Sequence[Taken]) -> int:
    return sum(taken.count for taken in takings if not taken.patterns)


def _mean(takings: Sequence[Taken]) -> float:
    return statistics.fmean(taken.count for taken in takings)
