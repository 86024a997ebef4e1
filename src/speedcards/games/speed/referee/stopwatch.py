"""The daily deal's clock, which runs only while the game is waiting for the player.

It leaves out the bot's share of a game, which is luck. docs/ratings.md gives the reasons.
"""

from speedcards.games.speed.messages import Reading
from speedcards.games.speed.rules import Game

WRONG_CARD_MS = 2000
"""More than a guess can save."""
SLOW_CARD_MS = 7000
"""A beginner's time for a card. One that is left unplayed costs halfway to this."""
MOST_LAG_MS = 300
"""The longest round trip that is allowed for, and so the most that faking one can gain."""


class Stopwatch:
    def __init__(self, game: Game, seat: int) -> None:
        self._seat = seat
        self._dealt = game.cards_left(seat)
        self._counted_ms = 0.0
        self._since_ms: float | None = None
        """While it runs, since when."""

    def follow(self, game: Game, now_ms: float) -> None:
        """Call it after every change. Saying "stuck" stops nothing, and nor does a short hand."""
        seat = self._seat
        is_awaited = game.started and (game.holds_play(seat) or not game.hand_is_full(seat))
        if game.result or not is_awaited:
            self._stop(now_ms)
        elif self._since_ms is None:
            self._since_ms = now_ms

    def played(self, game: Game, now_ms: float, lag_ms: float) -> None:
        """Call it before the next card is drawn.

        A run costs one round trip, however long it is, because the page moves each card at once.
        """
        if game.result or not game.holds_play(self._seat):
            self._stop(now_ms - min(lag_ms, MOST_LAG_MS))

    def wrong_card(self) -> None:
        if self._since_ms is not None:  # otherwise no guess could have been right
            self._counted_ms += WRONG_CARD_MS

    def read(self, now_ms: float, added_ms: float) -> Reading:
        running_ms = 0 if self._since_ms is None else now_ms - self._since_ms
        return Reading(round(self._counted_ms + running_ms + added_ms), self._since_ms is not None)

    def final_ms(self, game: Game, added_ms: float) -> int | None:
        """With the cards that were left. None if the game says nothing of the player's pace."""
        left = game.cards_left(self._seat)
        played = self._dealt - left
        if game.dropped_out or not played:
            return None
        clock_ms = self._counted_ms + added_ms
        own_pace_ms = clock_ms / played
        return round(clock_ms + left * (own_pace_ms + SLOW_CARD_MS) / 2)

    def _stop(self, at_ms: float) -> None:
        if self._since_ms is not None:
            self._counted_ms += max(at_ms - self._since_ms, 0)
        self._since_ms = None
