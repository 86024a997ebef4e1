"""A game as the cards that were turned, each with the slaps that were aimed at it."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from speedcards.core.cards import Card
from speedcards.core.coaching.reflexes import typical_ms
from speedcards.core.pace import Pace
from speedcards.core.replay import Replay
from speedcards.games.slap.rules import Game, Pattern

FAIR_LOOK_MS = Pace().look_ms
"""The least that a table lets a card lie (L10). One that went sooner was lost, and not missed."""


class Attempt(NamedTuple):
    """One slap."""

    seat: int
    outcome: Literal["won", "late", "wrong"]
    action: int
    t: int
    after_ms: int
    """From the card's turning to the slap's arrival."""
    lag_ms: int

    @property
    def reaction_ms(self) -> int:
        return self.after_ms - self.lag_ms


@dataclass(slots=True)
class Showing:
    """One card's time on top of the pile."""

    action: int
    t: int
    game: Game
    """As the card landed."""
    pattern: Pattern | None
    """The first of those that it made, in the order of L6."""
    lay_ms: int = 0
    attempts: list[Attempt] = field(default_factory=list)

    @property
    def card(self) -> Card:
        return self.game.pile[0]

    @property
    def stake(self) -> int:
        return len(self.game.pile) + len(self.game.burnt)

    @property
    def winner(self) -> Attempt | None:
        return next((each for each in self.attempts if each.outcome == "won"), None)

    def attempt_by(self, seat: int) -> Attempt | None:
        return next((each for each in self.attempts if each.seat == seat), None)

    def open_to(self, seat: int) -> bool:
        return not self.game.bars[seat] and seat not in self.game.dropped_out

    def missed_by(self, seat: int) -> bool:
        """There was time to slap the pattern, and the seat neither took it nor raced for it."""
        raced = self.winner and self.attempt_by(seat)
        had_time = self.open_to(seat) and self.lay_ms >= FAIR_LOOK_MS
        return bool(self.pattern) and had_time and not raced


def showings(judged: Replay[Game]) -> list[Showing]:
    before = judged.start
    found = [_showing(0, 0, before)] if before.pile else []
    for number, (action, outcome, after) in enumerate(judged.steps, 1):
        if outcome == "ok" and before.pile:
            found[-1].lay_ms = action.t - found[-1].t
        if outcome == "ok" and action.do == "turn":
            found.append(_showing(number, action.t, after))
        elif action.do == "slap" and action.seat is not None:
            # A late slap may arrive after the next card has been turned.
            aim = next((each for each in found[:-3:-1] if each.card == action.card), None)
            if aim and (how := _outcome(aim, action.seat, outcome, after)):
                after_ms, lag_ms = action.t - aim.t, action.lag_ms or 0
                aim.attempts.append(Attempt(action.seat, how, number, action.t, after_ms, lag_ms))
        before = after
    return found


def _showing(action: int, t: int, game: Game) -> Showing:
    return Showing(action, t, game, next(iter(game.patterns), None))


def _outcome(
    aim: Showing, seat: int, judged: str, after: Game
) -> Literal["won", "late", "wrong"] | None:
    """None for a refused slap that would not have taken the pile in any case."""
    if judged == "ok":
        return "wrong" if after.pile else "won"
    return "late" if aim.pattern and aim.open_to(seat) and not aim.attempt_by(seat) else None


def attempts_by(shown: list[Showing], seat: int) -> list[Attempt]:
    return [attempt for each in shown if (attempt := each.attempt_by(seat))]


def right_slaps(shown: list[Showing], seat: int) -> list[Attempt]:
    """Those at a pattern, whether or not they came in time."""
    return [attempt for attempt in attempts_by(shown, seat) if attempt.outcome != "wrong"]


def usual_slap_ms(shown: list[Showing], seat: int) -> int | None:
    return typical_ms([attempt.reaction_ms for attempt in right_slaps(shown, seat)])
