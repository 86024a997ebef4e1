"""Simulated people who try to beat the daily deal's clock by something other than playing well."""

from benchmarks.people import DRAW_MS, Person, can_draw
from speedcards.core.assists import Assists
from speedcards.core.bot import AnyBot, Move
from speedcards.core.play import Play
from speedcards.games.speed.rules import View

TAP_MS = 300
HARD_MS = 1500
"""A card that takes longer than this to find is a hard one."""


def _is_hard(move: Move | None, now_ms: float) -> bool:
    return bool(move and move.at_ms > now_ms + HARD_MS)


class Staller(Person):
    """Sits on a hard card until the bot is stuck, in the hope of getting that time back."""

    def __init__(self, mind: AnyBot) -> None:
        super().__init__(mind)
        self._meant: Move | None = None
        self._is_hard = False

    def decide(self, view: View, now_ms: float, waiting: Move | None) -> Move | None:
        withheld = self._meant if self._is_hard else None
        move = super().decide(view, now_ms, waiting or withheld)
        if move is not self._meant:
            self._meant, self._is_hard = move, _is_hard(move, now_ms)
        if self._is_hard and not view.ready[1]:
            return None
        self._is_hard = False
        return move


class Shirker(Person):
    """Says that it is stuck rather than go on looking for a hard card."""

    def decide(self, view: View, now_ms: float, waiting: Move | None) -> Move | None:
        if waiting and waiting.action == "ready" and not view.ready[0]:
            return waiting
        move = super().decide(view, now_ms, waiting)
        gives_up = move is not waiting and _is_hard(move, now_ms) and not view.ready[0]
        return Move("ready", now_ms + HARD_MS) if gives_up else move


class Hoarder(Person):
    """Draws only when it has nothing else to do, so that it has fewer cards to look at."""

    assists = Assists(draw=False)

    def decide(self, view: View, now_ms: float, waiting: Move | None) -> Move | None:
        drawing = waiting and waiting.action == "draw"
        if not can_draw(view) or (self.rules.plays(view) and not drawing):
            return super().decide(view, now_ms, waiting)
        return waiting if drawing else Move("draw", now_ms + DRAW_MS)


class Tapper(Person):
    """Taps one card after another without looking, whenever the clock runs."""

    guesses = 5

    def __init__(self, mind: AnyBot) -> None:
        super().__init__(mind)
        self._scene: object = None
        self._untried: list[str] = []
        self._guess: Move | None = None

    def decide(self, view: View, now_ms: float, waiting: Move | None) -> Move | None:
        plays = self.rules.plays(view)
        if (scene := (view.hand, view.tops)) != self._scene:
            self._scene, self._untried = scene, self.rng.sample(view.hand, len(view.hand))
            del self._untried[self.guesses :]
        elif waiting:
            return waiting
        if not plays or not self._untried:
            return super().decide(view, now_ms, None if waiting is self._guess else waiting)
        card = self._untried.pop()
        play = next((play for play in plays if play.card == card), Play(card, 0))
        self._guess = Move(play, now_ms + TAP_MS)
        return self._guess


class Guesser(Tapper):
    """Taps one card blindly, and looks only if that was wrong."""

    guesses = 1


class Loser(Person):
    """Plays its first few cards, then always says that it is stuck and lets the bot finish."""

    cards = 3

    def __init__(self, mind: AnyBot) -> None:
        super().__init__(mind)
        self._dealt = 0

    def decide(self, view: View, now_ms: float, waiting: Move | None) -> Move | None:
        left = view.held[0] + view.draw[0]
        self._dealt = max(self._dealt, left)
        if self._dealt - left < self.cards:
            return super().decide(view, now_ms, waiting)
        return None if view.ready[0] or view.flip_due else Move("ready", now_ms + TAP_MS)


class LateLoser(Loser):
    cards = 12


TRICKS: dict[str, type[Person]] = {
    "Stalling on a hard card": Staller,
    "Saying stuck at a hard card": Shirker,
    "Not drawing": Hoarder,
    "Tapping blindly": Tapper,
    "One blind tap, then looking": Guesser,
    "Losing after 3 cards": Loser,
    "Losing after 12 cards": LateLoser,
}
