"""The built-in bots, by name."""

from functools import partial

from speedcards.bots.bot import BotFactory
from speedcards.bots.human import HumanBot, Level
from speedcards.bots.yardstick import Planner, RandomBot

LADDER = (
    Level("Snail", look_ms=4300, run_ms=2400, overlooks=0.33, plans=0.0, thinks=0.0),
    Level("Tortoise", look_ms=3400, run_ms=1800, overlooks=0.26, plans=0.15, thinks=0.0),
    Level("Hedgehog", look_ms=2650, run_ms=1300, overlooks=0.19, plans=0.3, thinks=0.1),
    Level("Rabbit", look_ms=2000, run_ms=900, overlooks=0.13, plans=0.45, thinks=0.25),
    Level("Fox", look_ms=1490, run_ms=650, overlooks=0.08, plans=0.6, thinks=0.4),
    Level("Greyhound", look_ms=1080, run_ms=460, overlooks=0.045, plans=0.75, thinks=0.6),
    Level("Cheetah", look_ms=760, run_ms=325, overlooks=0.02, plans=0.88, thinks=0.8),
    Level("Falcon", look_ms=510, run_ms=230, overlooks=0.005, plans=0.97, thinks=1.0),
)

_BOTS: dict[str, tuple[str, BotFactory]] = {
    **{str(rung): (level.name, partial(HumanBot, level)) for rung, level in enumerate(LADDER, 1)},
    "random": ("Random", RandomBot),
    "planner": ("Planner", Planner),
}

NAMES = tuple(_BOTS)


def built_in(name: str) -> BotFactory:
    return _BOTS[name][1]


def display_name(name: str) -> str:
    return _BOTS[name][0]
