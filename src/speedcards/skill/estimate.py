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

_LUCK_OF_A_RESULT = 290
"""In points. With this much, the normal curve gives the rating scale's odds at a level's gap."""

# Each of these is a standard deviation, in levels.
_AMONG_PLAYERS = 2.3
_STRENGTH_BESIDE_REACTIONS = 0.65
_LUCK_OF_A_REACTION = 0.7
_CHANGE_PER_GAME = 0.14
_OWN_CHANGE_PER_GAME = 0.05
"""The change in strength that reactions do not show."""

_MOST_SURPRISE = 2.5
"""In standard deviations. One distracted game must not undo twenty."""
_NORMAL = NormalDist()


class Estimate(Struct, frozen=True, array_like=True):
    """It is stored, so a new field goes last and needs a default."""

    figure: int
    """What the player is shown: the strength, except that a win never lowers it."""
    games: int
    strength: float
    quickness: float
    strength_variance: float
    quickness_variance: float
    covariance: float


def updated(kind: Kind, before: Estimate | None, game: Evidence) -> Estimate:
    """`before` is None for a player's first game."""
    ratings, calibration = bot_ratings(kind), kind.calibration
    bot_rating, step = ratings[game.level - 1], (ratings[-1] - ratings[0]) / (len(ratings) - 1)
    if before:
        estimate = _less_sure(before, _CHANGE_PER_GAME * step, _OWN_CHANGE_PER_GAME * step)
    else:
        usual = Estimate(USUAL_FIGURE, 0, USUAL_FIGURE, USUAL_FIGURE, 0, 0, 0)
        estimate = _less_sure(usual, _AMONG_PLAYERS * step, _STRENGTH_BESIDE_REACTIONS * step)
    if game.reaction_ms and calibration.reactions_ms:
        rating = rating_of_reaction(kind, game.reaction_ms)
        rating -= calibration.flattery * max(bot_rating - estimate.quickness, 0)
        estimate = _after_reaction(estimate, rating, _LUCK_OF_A_REACTION * step)
    if game.score is not None:
        estimate = _after_result(estimate, bot_rating, game.score, calibration.upsets)
    lowest = before.figure if before and game.score == 1 else LOWEST_FIGURE
    return replace(estimate, figure=max(round(estimate.strength), lowest), games=estimate.games + 1)


def _less_sure(estimate: Estimate, of_both: float, of_strength: float) -> Estimate:
    """Doubt grows with every game, so the figure never stops following the player."""
    return replace(
        estimate,
        strength_variance=estimate.strength_variance + of_both**2 + of_strength**2,
        quickness_variance=estimate.quickness_variance + of_both**2,
        covariance=estimate.covariance + of_both**2,
    )


def _after_reaction(estimate: Estimate, rating: float, luck: float) -> Estimate:
    spread = math.sqrt(estimate.quickness_variance + luck**2)
    surprise = _limited((rating - estimate.quickness) / spread)
    pulls = estimate.covariance / spread, estimate.quickness_variance / spread
    return _corrected(estimate, pulls, surprise, learnt=1)


def _after_result(estimate: Estimate, bot_rating: int, score: float, upsets: float) -> Estimate:
    """As in TrueSkill, a win shows only that the player did better, unless it was an upset."""
    spread = math.sqrt(estimate.strength_variance + _LUCK_OF_A_RESULT**2)
    lead = (estimate.strength - bot_rating) / spread
    pulls = estimate.strength_variance / spread, estimate.covariance / spread
    if score == 0.5:
        return _corrected(estimate, pulls, _limited(-lead), learnt=1)
    side = 1 if score else -1
    winner_s_lead, on_merit = side * lead, 1 - 2 * upsets
    chance = upsets + on_merit * _NORMAL.cdf(winner_s_lead)
    surprise = on_merit * _NORMAL.pdf(winner_s_lead) / chance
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
