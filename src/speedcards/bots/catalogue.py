"""The built-in bots, by name."""

from speedcards.bots.bot import BotFactory
from speedcards.bots.yardstick import RandomBot

_ANIMALS = ("Snail", "Tortoise", "Hedgehog", "Rabbit", "Fox", "Greyhound", "Cheetah", "Falcon")
_MEDIANS_MS = (4000, 2900, 2100, 1500, 1100, 800, 600, 450)

_BOTS: dict[str, tuple[str, BotFactory]] = {
    **{
        str(number): (animal, type(animal, (RandomBot,), {"median_ms": median_ms}))
        for number, (animal, median_ms) in enumerate(zip(_ANIMALS, _MEDIANS_MS, strict=True), 1)
    },
    "random": ("Random", RandomBot),
    "planner": ("Planner", RandomBot),
}

NAMES = tuple(_BOTS)


def built_in(name: str) -> BotFactory:
    return _BOTS[name][1]


def display_name(name: str) -> str:
    return _BOTS[name][0]
