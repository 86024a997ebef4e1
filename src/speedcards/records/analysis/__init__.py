"""What a record says about how a game was played. docs/coach.md defines each figure."""

from speedcards.records.analysis.figures import analyse, median_reactions_ms
from speedcards.records.analysis.report import Analysis, CardsLeft, Moment, PlayerAnalysis, Race

__all__ = [
    "Analysis",
    "CardsLeft",
    "Moment",
    "PlayerAnalysis",
    "Race",
    "analyse",
    "median_reactions_ms",
]
