"""A table's built-in bots, and the clock that they share.

While every person has declared that they are stuck, nothing is being raced, so the bots' clock
jumps ahead to their next move. The bots cannot tell. They make the moves that they would have
made, in the same order, and the card that gives a person a play finds them at their own pace.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from speedcards.core.pace import NEVER
from speedcards.protocol.notices import Notice, TableState, Viewed
from speedcards.protocol.requests import Request
from speedcards.table.bot_player import BotPlayer


class Hurry(NamedTuple):
    card_gap_ms: int
    """No jump brings a card nearer than this to the one before. A card's flight takes 220 ms."""
    second_look_ms: int
    """After a person has said "stuck" by hand, in which they may yet find a play."""


USUAL_HURRY = Hurry(card_gap_ms=400, second_look_ms=400)
_GENTLER = {"1": Hurry(900, 3000), "2": Hurry(650, 1500)}
"""Whoever chooses these levels takes longer to read a card, and overlooks more."""
_BEAT_MS = 150
"""The least time between any news and a move that is brought forward."""


class Crew:
    def __init__(self) -> None:
        self.bots: dict[int, BotPlayer] = {}
        self._ahead_ms = 0.0
        """How far the bots' clock has jumped in all."""
        self._rivals: list[int] = []
        """The seats that must all be stuck for a jump. Empty while there can be none."""
        self._is_stuck: Callable[[Any, int], bool] = lambda view, seat: False
        self._awaited = False
        self._hurry = USUAL_HURRY
        self._card_ms = self._news_ms = self._sent_ms = 0.0
        self._looking_until_ms = 0.0

    @property
    def deadline_ms(self) -> float:
        first_ms = self._first_ms
        own_pace_ms = first_ms - self._ahead_ms
        return min(own_pace_ms, self._jump_ms(first_ms)) if self._awaited else own_pace_ms

    def receive(self, seat: int, notice: Notice, now_ms: float) -> None:
        self.bots[seat].receive(notice, now_ms + self._ahead_ms)
        if type(notice) is TableState:
            self._note_table(notice)
        elif type(notice) is Viewed and self._rivals:
            self._awaited = all(self._is_stuck(notice.cards, rival) for rival in self._rivals)
            self._news_ms = now_ms
            if notice.cause != "ready":
                # Levelling will hold their next card for as long, so it adds nothing to the gap.
                self._card_ms = self._sent_ms if notice.by in self.bots else now_ms
                self._looking_until_ms = 0.0
            elif notice.by in self._rivals:
                self._looking_until_ms = now_ms + self._hurry.second_look_ms

    def advance(self, now_ms: float) -> list[tuple[int, Request]]:
        """Call it only once `deadline_ms` has come."""
        bots_ms = max(now_ms + self._ahead_ms, self._first_ms)
        self._sent_ms = now_ms
        if self._awaited:
            self._ahead_ms, self._news_ms = bots_ms - now_ms, now_ms
        return [(seat, each) for seat, bot in self.bots.items() for each in bot.advance(bots_ms)]

    @property
    def _first_ms(self) -> float:
        """When the next move is due, on the bots' clock."""
        return min([bot.deadline_ms for bot in self.bots.values()] or [NEVER])

    def _jump_ms(self, first_ms: float) -> float:
        """When the clock may jump to the next move, without rushing any that follows it."""
        if first_ms == NEVER or any(bot.awaits_answer for bot in self.bots.values()):
            return NEVER
        cards_ms = [bot.deadline_ms for bot in self.bots.values() if not bot.will_declare]
        until_a_card_ms = min(cards_ms, default=NEVER) - first_ms
        spaced_ms = self._card_ms + self._hurry.card_gap_ms - until_a_card_ms
        return max(spaced_ms, self._news_ms + _BEAT_MS, self._looking_until_ms)

    def _note_table(self, table: TableState) -> None:
        still_in = {n: each for n, each in enumerate(table.players) if each and not each.out}
        rivals = [n for n in still_in if n not in self.bots]
        running = table.phase in ("dealt", "playing") and not table.paused
        # Programs alone get the bots as they were measured.
        hurries = running and not table.setup.relaxed and any(not still_in[n].bot for n in rivals)
        self._rivals = rivals if hurries else []
        self._awaited &= hurries
        self._is_stuck = partial(table.setup.kind.referee.is_stuck, table.setup.rules)
        levels = (each.level or table.setup.bot for n, each in still_in.items() if n in self.bots)
        self._hurry = max([USUAL_HURRY, *(_GENTLER.get(level, USUAL_HURRY) for level in levels)])
