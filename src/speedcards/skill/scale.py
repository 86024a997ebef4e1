"""The bots' fixed ratings, and where a figure stands among them."""

import math
from bisect import bisect
from collections.abc import Collection, Sequence
from functools import cache
from itertools import accumulate
from typing import cast

from speedcards.core.kind import Kind
from speedcards.core.ladder import LEVELS, BotName

USUAL_FIGURE = 1000
"""The default bot's rating in every game."""
_USUAL_LEVEL = 3
_POINTS_FOR_TENFOLD_ODDS = 400
"""As in chess."""


@cache
def bot_ratings(kind: Kind) -> tuple[int, ...]:
    """From level 1 up."""
    odds = (score / (1 - score) for score in kind.calibration.scores)
    heights = [0, *accumulate(_POINTS_FOR_TENFOLD_ODDS * math.log10(each) for each in odds)]
    lowest = USUAL_FIGURE - heights[_USUAL_LEVEL - 1]
    return tuple(10 * round((lowest + height) / 10) for height in heights)


def level_of(kind: Kind, figure: float) -> float:
    """4.5 is halfway from level 4 to level 5. It goes on past both ends of the ladder."""
    return _interpolate(figure, bot_ratings(kind), LEVELS)


def rating_of_reaction(kind: Kind, reaction_ms: int) -> float:
    """The rating of a bot that would react in this time, at most a level beyond the ladder."""
    quickness = [-math.log(each) for each in kind.calibration.reactions_ms]
    level = _interpolate(-math.log(reaction_ms), quickness, LEVELS)
    return _interpolate(min(max(level, 0), LEVELS[-1] + 1), LEVELS, bot_ratings(kind))


def suited_bot(kind: Kind, figure: int | None) -> BotName:
    """The bot that gives the closest game."""
    return cast(BotName, str(_nearest_level(kind, figure)))


def suggested_level(kind: Kind, figure: int | None, beaten: Collection[int]) -> int:
    """The closest game, or the bot above it if the player is ready for a first win over that."""
    level = _nearest_level(kind, figure)
    is_ahead = figure is not None and level in beaten and level_of(kind, figure) >= level
    return level + 1 if is_ahead and level + 1 in LEVELS and level + 1 not in beaten else level


def _nearest_level(kind: Kind, figure: int | None) -> int:
    level = round(level_of(kind, USUAL_FIGURE if figure is None else figure))
    return min(max(level, LEVELS[0]), LEVELS[-1])


def _interpolate(x: float, xs: Sequence[float], ys: Sequence[float]) -> float:
    right = min(max(bisect(xs, x), 1), len(xs) - 1)
    left = right - 1
    return ys[left] + (x - xs[left]) * (ys[right] - ys[left]) / (xs[right] - xs[left])
