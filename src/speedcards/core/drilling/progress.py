"""What is remembered of one player's sprints at one game."""

from collections.abc import Mapping, Sequence
from statistics import median
from typing import Annotated

from msgspec import Meta, Struct

from speedcards.core.drill import Drill
from speedcards.core.errors import Malformed, quote

VERSION = 1
SCORES_KEPT = 50
WRONG_MS = 900
"""How long the right answer is shown after a wrong one."""

_FADE = 0.9
"""What each sprint leaves of the weight of those before it."""
_LONGEST_IN_MEDIANS = 3
"""A longer wait is a player looking away."""


class Answer(Struct, frozen=True, array_like=True):
    topic: str
    right: bool
    ms: Annotated[int, Meta(ge=0, le=600_000)]
    """From the question to the answer. It is 0 for one that the clock did not run for."""

    @property
    def points(self) -> int:
        return bool(self.topic) if self.right else -1


class Tally(Struct, frozen=True, array_like=True):
    """Sums over a topic's timed answers, in which the older ones weigh less."""

    answers: float = 0
    ms: float = 0
    wrong: float = 0


class Score(Struct, frozen=True, array_like=True):
    id: int
    at_ms: int
    points: int


class Progress(Struct, frozen=True):
    version: int = VERSION
    sprints: int = 0
    best: int = 0
    scores: tuple[Score, ...] = ()
    """The latest, oldest first."""
    tallies: Mapping[str, Tally] = {}
    """By topic. The questions that have none are under the empty name."""


def score_of(answers: Sequence[Answer]) -> int:
    score = 0
    for answer in answers:
        score = max(score + answer.points, 0)
    return score


def check_answers(drill: Drill, answers: Sequence[Answer]) -> None:
    known = {"", *(topic.name for topic in drill.topics)}
    if stray := next((each.topic for each in answers if each.topic not in known), None):
        raise Malformed(f"this drill has no topic {quote(stray)}")
    if not answers:
        raise Malformed("a sprint has at least one answer")
    if sum(bool(answer.topic) for answer in answers) > drill.most_points:
        raise Malformed(f"a sprint has at most {drill.most_points} questions that score")


def after_sprint(
    progress: Progress, sprint_id: int, answers: Sequence[Answer], at_ms: int
) -> Progress:
    """A sprint that is reported twice counts once."""
    if any(score.id == sprint_id for score in progress.scores):
        return progress
    score = Score(sprint_id, at_ms, score_of(answers))
    return Progress(
        sprints=progress.sprints + 1,
        best=max(progress.best, score.points),
        scores=(*progress.scores, score)[-SCORES_KEPT:],
        tallies=_tallied(progress.tallies, answers),
    )


def _tallied(before: Mapping[str, Tally], answers: Sequence[Answer]) -> Mapping[str, Tally]:
    timed = [answer for answer in answers if answer.ms]
    if 2 * sum(answer.right for answer in timed) <= len(timed):
        return before  # guesses say nothing of what is slow
    longest_ms = _LONGEST_IN_MEDIANS * median(answer.ms for answer in timed)
    tallies = {}
    for topic in sorted({*before, *(answer.topic for answer in timed)}):
        old, new = before.get(topic, Tally()), [each for each in timed if each.topic == topic]
        tallies[topic] = Tally(
            round(old.answers * _FADE + len(new), 2),
            round(old.ms * _FADE + sum(min(each.ms, longest_ms) for each in new)),
            round(old.wrong * _FADE + sum(not each.right for each in new), 2),
        )
    return tallies
