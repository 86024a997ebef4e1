"""Simulated people: a level of the ladder, with the assists that a person would have."""

import random
from dataclasses import replace
from functools import partial
from typing import Any

from speedcards.core.assists import Assists
from speedcards.core.bot import AnyBot, Bot, BotFactory, Move
from speedcards.core.kind import Kind
from speedcards.games.speed.rules import HAND_SIZE, View
from speedcards.games.spit.bots import BOTS as SPIT_BOTS
from speedcards.games.spit.bots.human import HumanBot
from speedcards.games.spit.bots.levels import LADDER

DRAW_MS = 250


class Person(Bot[Any, Any]):
    max_seats = 4

    def __init__(self, mind: AnyBot) -> None:
        super().__init__(mind.rules, mind.rng)
        self.mind = mind

    def see(self, view: Any, now_ms: float) -> None:
        self.mind.see(view, now_ms)

    def decide(self, view: Any, now_ms: float, waiting: Move | None) -> Move | None:
        return self.mind.decide(view, now_ms, waiting)


class Unassisted(Person):
    assists = Assists(draw=False, ready=False)

    def decide(self, view: Any, now_ms: float, waiting: Move | None) -> Move | None:
        if isinstance(view, View) and can_draw(view):
            return waiting or Move("draw", now_ms + DRAW_MS)
        return super().decide(view, now_ms, waiting)


def can_draw(view: View) -> bool:
    return len(view.hand) < HAND_SIZE and view.draw[view.seat or 0] > 0


def person(kind: Kind, level: int, manner: type[Person] = Person) -> BotFactory:
    make_mind = kind.bots.named(str(level))
    if kind.bots is SPIT_BOTS:  # a person does not slow down for a slow bot, as level 1 would
        make_mind = partial(HumanBot, replace(LADDER[level - 1], gentle=False))

    def make(rules: Any, rng: random.Random) -> AnyBot:
        return manner(make_mind(rules, rng))

    return make
