"""The daily deal's clock, which counts only the time that the game waits for the player.

It leaves out the bot's share of a game, which is luck: the waits, and the time spent on a play
that the bot then took away. docs/ratings.md gives the reasons.
"""

from speedcards.games.speed.messages import Reading
from speedcards.games.speed.rules import Game, Play

WRONG_CARD_MS = 1000
"""For the first. The second costs twice that, and so on: a slip is cheap, and guessing is dear."""
USUAL_CARD_MS = 3000
"""About what a card takes the bot. A few cards say little of a pace, so this is averaged in."""
MOST_LAG_MS = 300
"""The longest round trip that is allowed for, and so the most that faking one can gain."""

_DRAW = "draw"


class Stopwatch:
    def __init__(self, game: Game, seat: int) -> None:
        self._seat = seat
        self._dealt = game.cards_left(seat)
        self._wrong_cards = 0
        self._counted_ms = 0.0
        """What can no longer be given back."""
        self._open_since_ms: dict[Play | str, float] = {}
        """What the player could do now. The clock has been running since the earliest."""
        self._declined = False
        """Whether they have said that they are stuck, and so given those chances up themselves."""

    def follow(self, game: Game, now_ms: float) -> None:
        """Call it after every change."""
        if self._declined:
            self._count(now_ms)
        self._declined = game.declared[self._seat]
        since_ms = self._open_since_ms
        self._open_since_ms = {each: since_ms.get(each, now_ms) for each in self._chances(game)}

    def played(self, game: Game, now_ms: float, lag_ms: float) -> None:
        """Call it before the next card is drawn.

        A run costs one round trip, however long it is, because the page moves each card at once.
        """
        run_goes_on = not game.result and game.holds_play(self._seat)
        self._count(now_ms, 0 if run_goes_on else min(lag_ms, MOST_LAG_MS))

    def drew(self, now_ms: float) -> None:
        self._count(now_ms)

    def wrong_card(self) -> None:
        if self._open_since_ms:  # otherwise no guess could have been right
            self._wrong_cards += 1
            self._counted_ms += self._wrong_cards * WRONG_CARD_MS

    def read(self, now_ms: float, added_ms: float) -> Reading:
        clock_ms = self._counted_ms + self._running_ms(now_ms) + added_ms
        return Reading(round(clock_ms), running=bool(self._open_since_ms))

    def final_ms(self, game: Game, added_ms: float) -> int | None:
        """With time for any cards that were left. None if the game shows no pace."""
        left = game.cards_left(self._seat)
        played = self._dealt - left
        if game.dropped_out or not played:
            return None
        per_card_ms = (self._counted_ms / played + USUAL_CARD_MS) / 2
        return round(self._counted_ms + left * per_card_ms + added_ms)

    def _chances(self, game: Game) -> list[Play | str]:
        if game.result or not game.started:
            return []
        view = game.view(self._seat)
        view.flip_due = False  # a play that was held back still counts during the countdown
        return [*game.rules.plays(view), *(() if game.hand_is_full(self._seat) else (_DRAW,))]

    def _running_ms(self, now_ms: float) -> float:
        return now_ms - min(self._open_since_ms.values(), default=now_ms)

    def _count(self, now_ms: float, allowed_ms: float = 0) -> None:
        self._counted_ms += max(self._running_ms(now_ms) - allowed_ms, 0)
        self._open_since_ms = dict.fromkeys(self._open_since_ms, now_ms)
