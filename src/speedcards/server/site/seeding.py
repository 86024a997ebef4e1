"""How strong quick match takes a player to be, from their rating and their skill figure."""

from speedcards.skill import USUAL_FIGURE
from speedcards.store.ratings import NEW_SKILL
from speedcards.table import Player

_SKILL_POINTS_PER_RATING_POINT = 1.75
"""The default bot's equal counts as a new rating, and each level as about 150 points."""


def rating_of(player: Player) -> float:
    """For pairing. A rating from a few games says less than a skill figure."""
    if player.skill is not None and not player.established:
        return NEW_SKILL.rating + (player.skill - USUAL_FIGURE) / _SKILL_POINTS_PER_RATING_POINT
    return NEW_SKILL.rating if player.rating is None else player.rating


def figure_of(player: Player) -> int | None:
    """For choosing a bot. Somebody who has played only people has only a rating."""
    if player.skill is not None or player.rating is None:
        return player.skill
    return USUAL_FIGURE + round((player.rating - NEW_SKILL.rating) * _SKILL_POINTS_PER_RATING_POINT)
