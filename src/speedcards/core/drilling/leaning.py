"""Which topic costs a player the most, and by how much."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from speedcards.core.drill import Drill, Topic
from speedcards.core.drilling.progress import WRONG_MS, Tally

# Each topic starts with this many answers at the player's average, so that one slip decides
# nothing. Mistakes are rare and cost much, so they need more evidence than times do.
_ASSUMED_TIMES = 1
_ASSUMED_VERDICTS = 25
# As shares of the time that a question takes: the least that matters, and what chance alone
# seldom reaches in a single answer.
_WORTH_PRACTISING = 0.1
_CHANCE = 0.6
_FEWEST_POINTS = 0.25


class Leaning(NamedTuple):
    topic: Topic
    excess_ms: float
    """The time that would make one of its questions worth as much as the usual one."""


def leaning_of(drill: Drill, tallies: Mapping[str, Tally]) -> Leaning | None:
    """None until one topic is clearly slower than the usual question."""
    tally_of = {topic: tallies.get(topic.name, Tally()) for topic in drill.topics}
    answers = sum(tally.answers for tally in tally_of.values())
    if not answers:
        return None
    mean_ms = sum(tally.ms for tally in tally_of.values()) / answers
    mean_wrong = sum(tally.wrong for tally in tally_of.values()) / answers
    ms, wrong = {}, {}
    for topic, tally in tally_of.items():
        ms[topic] = _mean(tally.ms, tally.answers, mean_ms, _ASSUMED_TIMES)
        wrong[topic] = _mean(tally.wrong, tally.answers, mean_wrong, _ASSUMED_VERDICTS)
    usual_ms, usual_wrong = _usual(ms), _usual(wrong)
    mistake_ms = _cost_of_mistake(drill, usual_ms, usual_wrong, tallies.get("", Tally()), answers)
    clear = []
    for topic, tally in tally_of.items():
        excess_ms = ms[topic] - usual_ms + (wrong[topic] - usual_wrong) * mistake_ms
        least = max(_WORTH_PRACTISING, _CHANCE / math.sqrt(tally.answers + _ASSUMED_TIMES))
        if excess_ms > least * usual_ms:
            clear.append(Leaning(topic, excess_ms))
    return max(clear, key=lambda leaning: leaning.excess_ms, default=None)


def _mean(total: float, count: float, assumed: float, weight: int) -> float:
    return (total + assumed * weight) / (count + weight)


def _usual(values: Mapping[Topic, float]) -> float:
    shares = sum(topic.share for topic in values)
    return sum(topic.share * value for topic, value in values.items()) / shares


def _cost_of_mistake(
    drill: Drill, usual_ms: float, usual_wrong: float, between: Tally, answers: float
) -> float:
    """In time: the longer wait, the point that is missed and the point that is lost."""
    longer_ms = WRONG_MS - drill.right_ms
    round_ms = usual_ms + drill.right_ms + usual_wrong * longer_ms
    round_ms += (between.ms + between.wrong * WRONG_MS) / answers
    points = 1 - 2 * usual_wrong - between.wrong / answers
    return longer_ms + 2 * round_ms / max(points, _FEWEST_POINTS)
