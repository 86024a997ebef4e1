"""For each kind of advice, a player who always follows it and an equal one who does not.

Both are level 5 of the ladder, but choose their cards at random, as somebody never coached might.
"""

import random
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from speedcards.core.assists import Assists
from speedcards.core.bot import BotFactory, Move
from speedcards.core.coaching.choices import longer_run
from speedcards.core.coaching.outlook import Outlook
from speedcards.core.play import Play
from speedcards.games.slap.bots import levels as slap_levels
from speedcards.games.slap.bots.human import HumanBot as SlapBot
from speedcards.games.slap.coach.moments import CLOSE_RACE_MS
from speedcards.games.speed.bots import levels as speed_levels
from speedcards.games.speed.bots.human import HumanBot as SpeedBot
from speedcards.games.speed.coach import blocking as speed_blocking
from speedcards.games.speed.coach import reading as speed_reading
from speedcards.games.speed.coach.drawing import SLOW_DRAW_MS
from speedcards.games.speed.rules import HAND_SIZE
from speedcards.games.spit.bots import levels as spit_levels
from speedcards.games.spit.bots.human import HumanBot as SpitBot
from speedcards.games.spit.coach import reading as spit_reading
from speedcards.games.spit.coach.blocking import block
from speedcards.games.spit.rules import Slap

SPEEDER = replace(speed_levels.LADDER[4], thinks=0)
SPITTER = replace(spit_levels.LADDER[4], thinks=0)
SLAPPER = slap_levels.LADDER[4]
RACERS = {"speed": (SpeedBot, SPEEDER), "caffeine": (SpeedBot, SPEEDER), "spit": (SpitBot, SPITTER)}
SOONER_MS = 100
FOUND_LATE_MS = 4000
JUMPY = 0.2
"""The share of near misses that makes about three wrong slaps in a game of Snap."""


class Test(NamedTuple):
    kind: str
    follower: BotFactory
    ignorer: BotFactory
    options: dict[str, bool] | None = None


def tests_for(game: str) -> Iterator[Test]:
    if game not in RACERS:
        return _slapping(game)
    return _spitting() if game == "spit" else _speeding()


def _speeding() -> Iterator[Test]:
    usual = partial(SpeedBot, SPEEDER)
    yield Test("overlooked", partial(SpeedBot, replace(SPEEDER, overlooks=0)), usual)
    yield Test("beaten", partial(SpeedBot, _sooner(SPEEDER)), usual)
    yield Test("found_late", partial(_never_late, usual), usual)
    yield Test("slow_draw", usual, partial(_SlowDrawer, SPEEDER))
    yield Test("longer_run", partial(_SpeedChooser, _start_of_run), usual)
    yield Test("block", _CardCounter, usual)


def _spitting() -> Iterator[Test]:
    usual = partial(SpitBot, SPITTER)
    yield Test("overlooked", partial(_overlooking, plays=0), usual)
    yield Test("beaten", partial(SpitBot, _sooner(SPITTER)), usual)
    yield Test("found_late", partial(_never_late, usual), usual)
    yield Test("longer_run", partial(_SpitChooser, _start_of_run), usual)
    yield Test("block", partial(_SpitChooser, block), usual)
    yield Test("unturned_rarely", partial(_overlooking, moves=0), usual)
    yield Test("unturned", usual, partial(_overlooking, moves=1))
    yield Test("wrong_pile", partial(SpitBot, replace(SPITTER, blur=0)), usual)
    yield Test("lost_slap", partial(_ReadyToSlap, SPITTER), usual)


def _slapping(game: str) -> Iterator[Test]:
    usual = partial(SlapBot, SLAPPER)
    sooner = replace(SLAPPER, double_ms=SLAPPER.double_ms - CLOSE_RACE_MS)
    yield Test("missed_pattern", partial(SlapBot, replace(SLAPPER, misses=0)), usual)
    steady = partial(SlapBot, replace(SLAPPER, flinches=0))
    if game == "snap":
        yield Test("wrong_slap_rarely", steady, usual)
        yield Test("wrong_slap", steady, partial(SlapBot, replace(SLAPPER, flinches=JUMPY)))
    else:
        yield Test("wrong_slap", steady, usual)
    yield Test("close_race", partial(SlapBot, sooner), usual)
    # With one pattern, none is the slow one.
    yield Test("slow_pattern", partial(_EvenSlapper, SLAPPER), usual, {"sandwich": True})


def _sooner(level: Any) -> Any:
    return replace(level, look_ms=level.look_ms - SOONER_MS)


def _never_late(usual: BotFactory, rules: Any, rng: random.Random) -> Any:
    bot: Any = usual(rules, rng)
    look = bot._person.after_a_look_ms
    bot._person.after_a_look_ms = lambda now_ms, *share: min(
        look(now_ms, *share), now_ms + FOUND_LATE_MS
    )
    return bot


def _overlooking(
    rules: Any,
    rng: random.Random,
    *,
    plays: float = SPITTER.overlooks,
    moves: float = SPITTER.overlooks,
) -> SpitBot:
    """The ladder has one rate for both. Its person uses it for plays, and the bot for moves."""
    bot = SpitBot(replace(SPITTER, overlooks=plays), rules, rng)
    bot._level = replace(SPITTER, overlooks=moves)
    return bot


def _start_of_run(outlook: Outlook, play: Play) -> Play | None:
    return next(iter(longer_run(outlook, play)), None)


Correction = Callable[[Outlook, Play], Play | None]
"""The coach's own test of a play, which gives the better one if there is any."""


class _SpeedChooser(SpeedBot):
    def __init__(self, correct: Correction, rules: Any, rng: random.Random) -> None:
        super().__init__(SPEEDER, rules, rng)
        self._correct = correct

    def _choose(self, view: Any, plays: list[Play]) -> Play:
        play = super()._choose(view, plays)
        better = len(plays) > 1 and self._correct(speed_reading.outlook(self.rules, view), play)
        return better if better in plays else play


class _CardCounter(_SpeedChooser):
    def __init__(self, rules: Any, rng: random.Random) -> None:
        self._unseen = set(rules.deck)
        super().__init__(partial(speed_blocking.block, unseen=self._unseen), rules, rng)

    def see(self, view: Any, now_ms: float) -> None:
        super().see(view, now_ms)
        self._unseen.difference_update(view.hand, view.tops)


class _SpitChooser(SpitBot):
    def __init__(self, correct: Correction, rules: Any, rng: random.Random) -> None:
        super().__init__(SPITTER, rules, rng)
        self._correct = correct

    def _choose_play(self, view: Any, plays: list[Play]) -> Any:
        play = super()._choose_play(view, plays)
        better = len(plays) > 1 and self._correct(spit_reading.outlook(self.rules, view), play)
        return better if better in plays else play


class _SlowDrawer(SpeedBot):
    """It draws only when it has nothing to play, and then as slowly as the coach objects to."""

    assists = Assists(draw=False, ready=False)
    _drawing = False

    def decide(self, view: Any, now_ms: float, waiting: Move | None) -> Move | None:
        has_room = len(view.hand) < HAND_SIZE and view.draw[view.seat]
        if not has_room:
            self._drawing = False
        elif self._drawing or not self.rules.plays(view):
            if waiting and waiting.action == "draw":
                return waiting
            after_ms, self._drawing = 0 if self._drawing else SLOW_DRAW_MS, True
            return Move("draw", now_ms + after_ms)
        move = super().decide(view, now_ms, waiting)
        return Move("draw", move.at_ms) if has_room and move and move.action == "ready" else move


class _ReadyToSlap(SpitBot):
    """After its own last card, its slap follows as the next card of a run would."""

    def _slap(self, view: Any, now_ms: float) -> Move:
        move = super()._slap(view, now_ms)
        if view.cleared != view.seat:
            return move
        planned = self._person.next_in_run_ms(Move(Slap(0), now_ms), now_ms)
        return move._replace(at_ms=min(move.at_ms, planned))


class _EvenSlapper(SlapBot):
    """It sees a sandwich as soon and as surely as a double."""

    def time_to_slap_ms(self, view: Any) -> float | None:
        if self.rules.patterns_shown(view):
            view = replace(view, top=view.top[:1] * 2)
        return super().time_to_slap_ms(view)
