"""Which topic costs a player the most, and by how much.

The player is told that they are slow at it, so a difference counts only if chance would seldom
make one so large.
"""

import math
from collections.abc import Mapping
from typing import NamedTuple

from speedcards.core.drill import Drill, Topic
from speedcards.core.drilling.progress import WRONG_MS, Tally

_DEVIATIONS = 2.3
_SPREAD = 0.35
"""The standard deviation of a person's times, as a share of their mean."""
_WORTH_PRACTISING = 0.1
"""As a share of the time that a question takes."""
_FEWEST_POINTS = 0.25


class Leaning(NamedTuple):
    topic: Topic
    excess_ms: float
    """The time that would make one of its questions worth as much as the usual one."""


def leaning_of(drill: Drill, tallies: Mapping[str, Tally]) -> Leaning | None:
    """None until one topic is clearly slower than the usual question, or more often wrong."""
    tried = {topic: tallies[topic.name] for topic in drill.topics if topic.name in tallies}
    tried = {topic: tally for topic, tally in tried.items() if tally.answers >= 1}
    if not tried:
        return None
    shares = sum(topic.share for topic in tried)
    weights = {topic: topic.share / shares / tally.answers for topic, tally in tried.items()}
    usual_ms = sum(weights[topic] * tally.ms for topic, tally in tried.items())
    usual_wrong = sum(weights[topic] * tally.wrong for topic, tally in tried.items())
    answers = sum(tally.answers for tally in tried.values())
    mistake_ms = _cost_of_mistake(drill, usual_ms, usual_wrong, tallies.get("", Tally()), answers)
    clear = []
    for topic, tally in tried.items():
        chance = _DEVIATIONS * math.sqrt((1 - topic.share / shares) / tally.answers)
        excess_ms = tally.ms / tally.answers - usual_ms
        slower = excess_ms > max(_WORTH_PRACTISING, chance * _SPREAD) * usual_ms
        excess_wrong = tally.wrong / tally.answers - usual_wrong
        # Mistakes are few, so the first of them is forgiven.
        less_sure = excess_wrong > chance * math.sqrt(usual_wrong) + 1 / tally.answers
        if less_sure:
            excess_ms += excess_wrong * mistake_ms
        if (slower or less_sure) and excess_ms > 0:
            clear.append(Leaning(topic, excess_ms))
    return max(clear, key=lambda leaning: leaning.excess_ms, default=None)


def _cost_of_mistake(
    drill: Drill, usual_ms: float, usual_wrong: float, between: Tally, answers: float
) -> float:
    """In time: the longer wait, the point that is missed and the point that is lost."""
    longer_ms = WRONG_MS - drill.right_ms
    round_ms = usual_ms + drill.right_ms + usual_wrong * longer_ms
    round_ms += (between.ms + between.wrong * WRONG_MS) / answers
    points = 1 - 2 * usual_wrong - between.wrong / answers
    return longer_ms + 2 * round_ms / max(points, _FEWEST_POINTS)
