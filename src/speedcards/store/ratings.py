"""How a game moves two ratings. docs/ratings.md gives the reasons."""

from typing import NamedTuple

from msgspec import Struct
from openskill.models import BradleyTerryFull

MAX_NET_POINTS = 200
"""The most that all games against one opponent can together add to a rating, or take from it."""
SETTLED_GAMES = 10
SETTLED_OPPONENTS = 3


class Skill(NamedTuple):
    """openskill's mu and sigma, in rating points."""

    rating: float
    deviation: float


NEW_SKILL = Skill(1500.0, 350.0)

# The default gamma keeps a rating unsure for long, which suits team games. Two players need none.
_MODEL = BradleyTerryFull(
    mu=NEW_SKILL.rating, sigma=NEW_SKILL.deviation, beta=175.0, tau=10.0, gamma=lambda *_: 1.0
)


class Rating(Struct, frozen=True):
    """A rating as it is shown."""

    rating: int
    games: int
    settled: bool


def rate(
    skills: tuple[Skill, Skill], winner: int | None, net_points: tuple[float, float]
) -> tuple[Skill, Skill]:
    """`net_points` is what each seat has gained so far from games against the other."""
    teams = [[_MODEL.rating(mu=skill.rating, sigma=skill.deviation)] for skill in skills]
    ranks = [float(winner == 1), float(winner == 0)]
    first, second = (Skill(team[0].mu, team[0].sigma) for team in _MODEL.rate(teams, ranks=ranks))
    return _capped(skills[0], first, net_points[0]), _capped(skills[1], second, net_points[1])


def is_settled(rated_games: int, opponents: int) -> bool:
    return rated_games >= SETTLED_GAMES and opponents >= SETTLED_OPPONENTS


def _capped(before: Skill, after: Skill, net_points: float) -> Skill:
    change = after.rating - before.rating
    allowed = min(max(change, -MAX_NET_POINTS - net_points), MAX_NET_POINTS - net_points)
    # A game that may not move a rating must not make it look surer either.
    share = allowed / change if change else 1.0
    deviation = before.deviation + share * (after.deviation - before.deviation)
    return Skill(before.rating + allowed, deviation)
