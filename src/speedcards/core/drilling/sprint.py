"""A sprint: all the questions of half a minute, so that no answer waits for anything.

A sprint that leans has more of what the player is slow at, which alone would lower their score.
So those questions give back the time that the extra ones cost, and scores stay comparable.
"""

import random
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from speedcards.core.drill import Drill, Question
from speedcards.core.drilling.leaning import Leaning, leaning_of
from speedcards.core.drilling.progress import WRONG_MS, Progress
from speedcards.core.rules import Rules

SPRINT_MS = 30_000

_EXTRA_SHARE = 0.4
_MOST_BONUS_MS = 1500


class Focus(Struct, frozen=True):
    topic: str
    key: str
    text: str


class Sprint(Struct, frozen=True):
    ms: int
    right_ms: int
    wrong_ms: int
    focus: Focus | None
    questions: Sequence[Question]


def sprint_for(drill: Drill, rules: Rules, progress: Progress, rng: random.Random) -> Sprint:
    leaning = leaning_of(drill, progress.tallies)
    bag = [topic.name for topic in drill.topics for _ in range(topic.share)]
    if leaning:
        bag += [leaning.topic.name] * round(len(bag) * _EXTRA_SHARE)
    # Bag after bag, so that every stretch of every sprint has about the same mixture.
    topics: list[str] = []
    while len(topics) < drill.most_points:
        topics += rng.sample(bag, len(bag))
    questions, focus = drill.pose(rules, topics[: drill.most_points], rng), None
    if leaning:
        said = leaning.topic.leaning()
        focus = Focus(leaning.topic.name, said.key, said.text)
        questions = _with_bonuses(drill, questions, leaning)
    return Sprint(SPRINT_MS, drill.right_ms, WRONG_MS, focus, questions)


def _with_bonuses(drill: Drill, questions: list[Question], leaning: Leaning) -> list[Question]:
    name = leaning.topic.name
    topics = [question.topic for question in questions if question.topic]
    usual = leaning.topic.share / sum(topic.share for topic in drill.topics)
    count = topics.count(name)
    extra = max(count - usual * len(topics), 0) / (1 - usual)
    bonus_ms = min(round(leaning.excess_ms * extra / max(count, 1)), _MOST_BONUS_MS)
    return [replace(each, bonus_ms=bonus_ms) if each.topic == name else each for each in questions]
