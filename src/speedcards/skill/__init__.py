"""A player's private skill figure, from their games against the ladder. See docs/skill.md."""

from speedcards.skill.estimate import Estimate, updated
from speedcards.skill.evidence import Evidence, evidence_of, is_on_the_ladder
from speedcards.skill.scale import USUAL_FIGURE, bot_ratings, level_of, suggested_level, suited_bot

__all__ = [
    "USUAL_FIGURE",
    "Estimate",
    "Evidence",
    "bot_ratings",
    "evidence_of",
    "is_on_the_ladder",
    "level_of",
    "suggested_level",
    "suited_bot",
    "updated",
]
