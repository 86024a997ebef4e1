"""What decided a game, as one player is told it."""

import math
from collections.abc import Iterable, Sequence
from typing import Any, Literal, NamedTuple, TypeAlias

from msgspec import Struct

from speedcards.core.coaching.words import Words, words
from speedcards.core.replay import Replay
from speedcards.core.sentences import Sentence, Value

Cause: TypeAlias = Literal["reactions", "missed_plays", "races", "choices", "cards", "ended_early"]

_CLEAR_SHARE = 1 / 2
"""Of the margin. Even a clear difference between the players decided nothing if it was smaller."""
_SAFE_LEAD = 3
"""In cards. A game that was given up with a smaller gap had not been decided."""

UNLUCKY = Sentence("verdict_unlucky", "The cards were against you this time.")
LUCKY = Sentence("verdict_lucky", "The cards were on your side, and you put them to use.")
_DRAWN = Sentence("verdict_drawn", "The cards came out level, so nothing could split you.")
_DROPPED_OUT = Sentence("verdict_dropped_out", "You dropped out while you could still have won.")
_LEFT_IT = Sentence("verdict_left_it", "You dropped out, and the game went on without you.")
_LEFT_ALONE = Sentence(
    "verdict_left_alone", "The game stopped early, before the cards could decide it."
)


class Verdict(Struct, frozen=True):
    cause: Cause
    text: str
    key: str
    values: dict[str, Value]

    @classmethod
    def of(cls, cause: Cause, said: Words) -> "Verdict":
        return cls(cause, said.text, said.key, said.values)

    def __str__(self) -> str:
        return f"Coach: {self.text}"


class Sides(NamedTuple):
    """The two seats that a verdict compares: the player, and the best placed of the others."""

    seat: int
    winner: int
    loser: int
    game: Any
    """At the end, or just before one of the two resigned."""

    @property
    def won(self) -> bool:
        return self.seat == self.winner


class Factor(NamedTuple):
    """One way in which the winner may have played better than the loser."""

    cause: Cause
    ahead: Sequence[float]
    """The cards of margin that the winner gained, each time that it went their way."""
    behind: Sequence[float]
    """The same for the loser."""
    said: Words
    overwhelming: bool = False
    """Then it decided the game, however few of the margin's cards it can be shown to have won."""

    @property
    def cards(self) -> float:
        return sum(self.ahead) - sum(self.behind)

    @property
    def clarity(self) -> float:
        """The gap, in standard deviations of what tossing a coin for each time would give."""
        return self.cards / (math.hypot(*self.ahead, *self.behind) or 1)

    @property
    def is_clear(self) -> bool:
        return self.clarity > 1.001  # so that rounding cannot make a gap of exactly 1 clear

    def explains(self, margin: int) -> bool:
        share = 0 if self.overwhelming else _CLEAR_SHARE if self.is_clear else 1
        return self.cards > 0 and self.cards >= margin * share


def unfinished(judged: Replay[Any], seat: int) -> Verdict | None:
    """For a record with no result. A player who dropped out of it has lost all the same."""
    return Verdict.of("ended_early", words(_LEFT_IT)) if seat in judged.end.dropped_out else None


def sides_for(judged: Replay[Any], seat: int) -> Sides:
    """For a game that has a result."""
    places, game = judged.end.places, judged.start
    rival = min((other for other in range(len(places)) if other != seat), key=places.__getitem__)
    for action, outcome, after in judged.steps:
        if action.do == "resign" and outcome == "ok" and action.seat in (seat, rival):
            break
        game = after
    return Sides(seat, seat, rival, game) if places[seat] == 1 else Sides(seat, rival, seat, game)


def undecided(judged: Replay[Any], sides: Sides, margin: int) -> Verdict | None:
    """The verdict on a draw, or on a game given up too soon. `margin` is the winner's lead."""
    end = judged.end
    if end.result.winner is None and sides.won:
        return Verdict.of("cards", words(_DRAWN))
    if margin < _SAFE_LEAD and sides.loser in end.dropped_out:
        return Verdict.of("ended_early", words(_LEFT_ALONE if sides.won else _DROPPED_OUT))
    return None


def decided_by(factors: Iterable[Factor], margin: int, luck: Words) -> Verdict:
    """The largest and clearest factor that explains the margin.

    If there is none, the players were too alike to tell apart, and the cards decided.
    """
    enough = [factor for factor in factors if factor.explains(margin)]
    if not enough:
        return Verdict.of("cards", luck)
    largest = max(enough, key=lambda factor: factor.cards * factor.clarity)
    return Verdict.of(largest.cause, largest.said)
