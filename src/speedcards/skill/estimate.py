"""How a game moves a skill figure.

A result says little, and against a much weaker bot nothing. A reaction time says a lot in every
game, but some people are stronger than their reactions, and some are weaker. So a Kalman filter
follows two numbers, in rating points: the player's strength, which results show, and the rating
that their reactions suggest. They start closely tied, and results pull them apart if need be.
"""

import math
from statistics import NormalDist

from msgspec import Struct
from msgspec.structs import replace

from speedcards.core.kind import Kind
from speedcards.skill.evidence import Evidence
from speedcards.skill.scale import USUAL_FIGURE, bot_ratings, rating_of_reaction

LOWEST_FIGURE = 100

# Each of these is a standard deviation, in rating points.
_AMONG_PLAYERS = 500
_STRENGTH_BESIDE_REACTIONS = 200
_LUCK_OF_A_RESULT = 290
"""With this much, the normal curve gives the odds of the rating scale at a gap of one level."""
_LUCK_OF_A_REACTION = 190
_CHANGE_PER_GAME = 35
_OWN_CHANGE_PER_GAME = 12
"""The change in strength that reactions do not show."""

_MOST_SURPRISE = 2.5
"""In standard deviations. One distracted game must not undo twenty."""
_NORMAL = NormalDist()


class Estimate(Struct, frozen=True, array_like=True):
    """It is stored, so a new field goes last and needs a default."""

    figure: int = USUAL_FIGURE
    """What the player is shown: the strength, except that a win never lowers it."""
    games: int = 0
    strength: float = USUAL_FIGURE
    quickness: float = USUAL_FIGURE
    strength_variance: float = _AMONG_PLAYERS**2 + _STRENGTH_BESIDE_REACTIONS**2
    quickness_variance: float = _AMONG_PLAYERS**2
    covariance: float = _AMONG_PLAYERS**2


def updated(kind: Kind, before: Estimate | None, game: Evidence) -> Estimate:
    """`before` is None for a player's first game."""
    estimate = _a_game_later(before) if before else Estimate()
    if game.reaction_ms and kind.calibration.reactions_ms:
        estimate = _after_reaction(estimate, rating_of_reaction(kind, game.reaction_ms))
    if game.score is not None:
        estimate = _after_result(estimate, bot_ratings(kind)[game.level - 1], game.score)
    lowest = before.figure if before and game.score == 1 else LOWEST_FIGURE
    return replace(estimate, figure=max(round(estimate.strength), lowest), games=estimate.games + 1)


def _a_game_later(estimate: Estimate) -> Estimate:
    """Doubt grows with every game, so the figure never stops following the player."""
    shared = _CHANGE_PER_GAME**2
    return replace(
        estimate,
        strength_variance=estimate.strength_variance + shared + _OWN_CHANGE_PER_GAME**2,
        quickness_variance=estimate.quickness_variance + shared,
        covariance=estimate.covariance + shared,
    )


def _after_reaction(estimate: Estimate, rating: float) -> Estimate:
    spread = math.sqrt(estimate.quickness_variance + _LUCK_OF_A_REACTION**2)
    surprise = _limited((rating - estimate.quickness) / spread)
    pulls = estimate.covariance / spread, estimate.quickness_variance / spread
    return _corrected(estimate, pulls, surprise, learnt=1)


def _after_result(estimate: Estimate, bot_rating: int, score: float) -> Estimate:
    """A win shows only that the player did better than the bot, as in TrueSkill."""
    spread = math.sqrt(estimate.strength_variance + _LUCK_OF_A_RESULT**2)
    lead = (estimate.strength - bot_rating) / spread
    pulls = estimate.strength_variance / spread, estimate.covariance / spread
    if score == 0.5:
        return _corrected(estimate, pulls, _limited(-lead), learnt=1)
    side = 1 if score else -1
    winner_s_lead = max(side * lead, -_MOST_SURPRISE)
    surprise = _NORMAL.pdf(winner_s_lead) / _NORMAL.cdf(winner_s_lead)
    return _corrected(estimate, pulls, side * surprise, surprise * (surprise + winner_s_lead))


def _limited(surprise: float) -> float:
    return min(max(surprise, -_MOST_SURPRISE), _MOST_SURPRISE)


def _corrected(
    estimate: Estimate, pulls: tuple[float, float], surprise: float, learnt: float
) -> Estimate:
    """`pulls` are how far a surprise of 1 moves each number. `learnt` is 1 for an exact reading."""
    on_strength, on_quickness = pulls
    return replace(
        estimate,
        strength=estimate.strength + on_strength * surprise,
        quickness=estimate.quickness + on_quickness * surprise,
        strength_variance=estimate.strength_variance - learnt * on_strength**2,
        quickness_variance=estimate.quickness_variance - learnt * on_quickness**2,
        covariance=estimate.covariance - learnt * on_strength * on_quickness,
    )
