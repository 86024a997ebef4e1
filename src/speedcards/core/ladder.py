"""The built-in bots' names, which are the same in every game."""

from typing import Literal, TypeAlias

BotName: TypeAlias = Literal["1", "2", "3", "4", "5", "6", "7", "8", "random", "planner"]

LEVEL_NAMES = ("Snail", "Tortoise", "Hedgehog", "Rabbit", "Fox", "Greyhound", "Cheetah", "Falcon")
LEVELS = range(1, len(LEVEL_NAMES) + 1)

DISPLAY_NAMES = {
    **{str(level): name for level, name in enumerate(LEVEL_NAMES, 1)},
    "random": "Random",
    "planner": "Planner",
}
