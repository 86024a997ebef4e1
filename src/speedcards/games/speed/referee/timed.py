"""The referee of the daily deal, which also keeps the player's clock."""

from msgspec.structs import replace

from speedcards.core.action import Action
from speedcards.core.cards import Card
from speedcards.core.errors import Refused
from speedcards.core.messages import Numbered
from speedcards.core.referee import Conditions, Ending
from speedcards.games.speed.messages import Miss, PlayCard, Reading
from speedcards.games.speed.referee.referee import SpeedReferee
from speedcards.games.speed.referee.stopwatch import Stopwatch
from speedcards.games.speed.rules import Position, Rules

PLAYER = 0
_BEATEN_BY_AT_MOST = 2
"""How many cards the bot may have put on a pile since the player saw it."""


class TimedReferee(SpeedReferee):
    def __init__(self, rules: Rules, position: Position, conditions: Conditions) -> None:
        super().__init__(rules, position, conditions)
        self._stopwatch = Stopwatch(self.game, PLAYER)
        self._pauses_ms = conditions.pauses_ms
        self._beaten: tuple[Card, ...] = ()
        """The player's last card, if it lost a race. The rest of its run is not wrong either."""

    def judge(self, seat: int, request: Numbered, now_ms: float, lag_ms: int) -> Action:
        if seat != PLAYER:
            return super().judge(seat, request, now_ms, lag_ms)
        if type(request) is Miss:
            self._stopwatch.wrong_card()
            return Action(int(now_ms), "sync", seat)
        try:
            action = super().judge(seat, request, now_ms, lag_ms)
        except Refused as refused:
            if type(request) is PlayCard and refused.reason == "no_fit":
                self._note_misfit(request)
            raise
        if action.do == "play":
            self._beaten = ()
            self._stopwatch.played(self.game, now_ms, lag_ms)
        elif action.do == "draw":
            self._stopwatch.drew(now_ms)
        return action

    def assist(self, now_ms: float) -> None:
        super().assist(now_ms)
        self._stopwatch.follow(self.game, now_ms)

    def timing(self, now_ms: float) -> Reading:
        return self._stopwatch.read(now_ms, self._pauses_ms())

    def ending(self, now_ms: float) -> Ending:
        clock_ms = self._stopwatch.final_ms(self.game, self._pauses_ms())
        return replace(super().ending(now_ms), clock_ms=clock_ms)

    def _note_misfit(self, play: PlayCard) -> None:
        covered = self.game.centre[play.pile][1 : 1 + _BEATEN_BY_AT_MOST]
        fits = self.game.rules.fits
        if any(play.card in fits[top] for top in (*covered, *self._beaten)):
            self._beaten = (play.card,)
        else:
            self._beaten = ()
            self._stopwatch.wrong_card()
