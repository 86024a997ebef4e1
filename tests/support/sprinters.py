"""Simulated players of the drills."""

import random
from dataclasses import dataclass, field

from speedcards.core.drilling.progress import Answer, Progress, after_sprint
from speedcards.core.drilling.sprint import sprint_for

TAP_MS = 120


@dataclass
class Looker:
    """Reads each question, in a time that varies as a person's does, and sometimes slips."""

    slowness: dict = field(default_factory=dict)
    """By topic, how many times as long it takes."""
    slips: float = 0.03

    def __call__(self, question, before, rng):
        usual_ms = 900 if question.hand else 450
        ms = usual_ms * self.slowness.get(question.topic, 1) * rng.lognormvariate(0, 0.3)
        return question.answer if rng.random() >= self.slips else -1, ms


def blind_ways(question):
    """Ways to tap as fast as a finger can without reading a card, by name."""
    if question.hand:
        ways = {
            "at random": lambda before, rng: rng.randrange(5),
            "one place": lambda before, rng: 2,
            "the newest card": lambda before, rng: before[-1].answer if before else 0,
            "the oldest card": lambda before, rng: _longest_held(before),
        }
    else:
        ways = {"at random": lambda before, rng: rng.randrange(2)}
        for count in range(1, 7):
            ways[f"card {count} of each pile"] = lambda before, rng, count=count: int(
                _pile_size(before) == count
            )
    return {
        name: lambda _, before, rng, way=way: (way(before, rng), TAP_MS)
        for name, way in ways.items()
    }


def _longest_held(before):
    last_played = {question.answer: number for number, question in enumerate(before)}
    return min(range(5), key=lambda place: last_played.get(place, -1))


def _pile_size(before):
    return 1 + next((n for n, each in enumerate(reversed(before)) if each.topic), len(before))


def run(sprint, player, rng, *, bonuses=True):
    """The answers that the page would report. The first one starts the clock."""
    answers, left_ms = [], sprint.ms
    for number, question in enumerate(sprint.questions):
        choice, ms = player(question, sprint.questions[:number], rng)
        ms = round(ms) if number else 0
        if (left_ms := left_ms - ms) <= 0:
            break
        answers.append(
            answer := Answer(question.topic, choice in (question.answer, question.partner), ms)
        )
        if answer.right and bonuses:
            left_ms += question.bonus_ms
        if answer.points:
            left_ms -= sprint.right_ms if answer.right else sprint.wrong_ms
    return answers


def practise(kind, player, sprints, seed):
    """Returns the player's progress, and the sprints that they were given."""
    rng, progress, given = random.Random(seed), Progress(), []
    for number in range(sprints):
        given.append(sprint_for(kind.drill, kind.rules(), progress, rng))
        progress = after_sprint(progress, number, run(given[-1], player, rng), at_ms=number)
    return progress, given
