import random
from collections import Counter
from statistics import fmean

import msgspec
import pytest

from speedcards.core.action import Action
from speedcards.core.drilling.leaning import leaning_of
from speedcards.core.drilling.progress import SCORES_KEPT, Answer, Progress, after_sprint, score_of
from speedcards.core.drilling.sprint import sprint_for
from speedcards.core.errors import Refused
from speedcards.games import KINDS
from speedcards.games.slap.drill import SLAP
from speedcards.games.slap.rules import Start
from speedcards.games.spit.rules.position import Position, Stack
from speedcards.server.site.api.drills import ROWS_CHARGED
from speedcards.server.site.quota import ROW_BYTES
from tests.support.site import position
from tests.support.sprinters import Looker, blind_ways, practise, run

SLOW_AT = {
    "speed": "wrap",
    "caffeine": "colour_number",
    "spit": "pair",
    "snap": "two_colours",
    "ratslap": "sandwich",
}


def sprints(game, count, progress=None):
    kind, progress = KINDS[game], progress or Progress()
    return [sprint_for(kind.drill, kind.rules(), progress, random.Random(n)) for n in range(count)]


def slow_player(game):
    player = Looker({SLOW_AT[game]: 2})
    return player, practise(KINDS[game], player, 6, seed=1)[0]


def game_at(game, question):
    """The real game, with the question's cards before seat 0."""
    rules, (left, right) = KINDS[game].rules(), question.tops
    other = next(card for card in rules.deck if card not in question.hand + question.tops)
    if game != "spit":
        return rules.begin(position((" ".join(question.hand), other), centre=(left, right)))
    layouts = (question.hand, (other, "", "", "", ""))
    stacks = tuple(tuple(Stack(tuple(card.split()), ()) for card in each) for each in layouts)
    return rules.begin(Position(stacks, ((), ()), ((left,), (right,))))


def is_legal(state, card, pile):
    try:
        state.apply(Action(t=0, do="play", seat=0, card=card, pile=pile))
    except Refused:
        return False
    return True


def test_every_game_has_a_drill():
    assert {name for name, kind in KINDS.items() if kind.drill} == SLOW_AT.keys()


@pytest.mark.parametrize("game", ["speed", "caffeine", "spit"])
def test_the_real_game_takes_the_answer_and_refuses_every_other_play(game):
    for sprint in sprints(game, 2) + sprints(game, 2, slow_player(game)[1]):
        before = None
        for question in sprint.questions:
            state, hand = game_at(game, question), question.hand
            legal = [(n, p) for n in range(5) for p in (0, 1) if is_legal(state, hand[n], p)]
            answer, partner = question.answer, question.partner
            assert legal == ([(answer, question.pile)] if partner is None else [])
            if game == "spit":
                moves = {(each.source, each.stack) for each in state.rules.shifts(state.view(0))}
                assert moves == (set() if legal else {(answer, partner), (partner, answer)})
            if before:
                changed = {n for n in range(5) if hand[n] != before.hand[n]}
                assert changed == {before.answer, before.partner} - {None}
            before = question


@pytest.mark.parametrize("game", ["snap", "ratslap"])
def test_the_real_game_shows_a_pattern_just_where_the_answer_is_a_slap(game):
    rules = KINDS[game].rules()
    for question in (each for sprint in sprints(game, 4) for each in sprint.questions):
        spare = [card for card in rules.deck if card not in question.tops]
        state = rules.begin(Start(((spare[0],), (spare[1],)), question.tops, (), 0))
        patterns = rules.patterns_shown(state.view(0))
        assert bool(patterns) == (question.answer == SLAP) == bool(question.topic)
        assert game == "snap" or patterns in ((), (question.topic,))


@pytest.mark.parametrize("game", SLOW_AT)
def test_it_leans_towards_what_is_slow_and_the_score_stays_comparable(game):
    (player, progress), rng = slow_player(game), random.Random(1)
    usual, leaning = sprints(game, 12), sprints(game, 12, progress)
    assert {sprint.focus for sprint in usual} == {None}
    assert {sprint.focus.topic for sprint in leaning} == {SLOW_AT[game]}

    def share(given):
        topics = Counter(q.topic for sprint in given for q in sprint.questions if q.topic)
        return topics[SLOW_AT[game]] / topics.total()

    def score(given, **how):
        return fmean(score_of(run(sprint, player, rng, **how)) for sprint in given * 12)

    assert share(leaning) > share(usual) + 0.1
    assert score(leaning) == pytest.approx(score(usual), rel=0.04)
    assert score(leaning, bonuses=False) < score(leaning)


def test_it_stops_leaning_once_the_player_has_caught_up():
    kind, rng = KINDS["ratslap"], random.Random(1)
    _, progress = slow_player("ratslap")
    for number in range(100, 120):
        answers = run(sprint_for(kind.drill, kind.rules(), progress, rng), Looker(slips=0), rng)
        progress = after_sprint(progress, number, answers, 0)
    assert leaning_of(kind.drill, progress.tallies) is None


def test_many_mistakes_count_as_slowness_and_a_few_do_not():
    def leaning(mistakes):
        answers = [Answer("sandwich", n >= mistakes, 500) for n in range(20)]
        progress = after_sprint(Progress(), 1, answers + [Answer("double", True, 500)] * 20, 0)
        return leaning_of(KINDS["ratslap"].drill, progress.tallies)

    assert leaning(2) is None
    assert leaning(10).topic.name == "sandwich"


@pytest.mark.parametrize("game", SLOW_AT)
def test_tapping_blindly_scores_next_to_nothing(game):
    given, rng = sprints(game, 10), random.Random(1)
    for name, way in blind_ways(given[0].questions[0]).items():
        assert fmean(score_of(run(sprint, way, rng)) for sprint in given) < 2, name


def test_a_mistake_costs_a_point_but_the_score_is_never_below_nothing():
    right, wrong, turn = Answer("up", True, 1), Answer("", False, 1), Answer("", True, 1)
    assert score_of([wrong, wrong, right, turn, right, right, wrong]) == 2


def test_what_is_kept_is_bounded_and_the_best_outlives_the_chart():
    topics = ["", *(topic.name for topic in KINDS["speed"].drill.topics)]
    progress = after_sprint(Progress(), 0, [Answer("up", True, 500)] * 90, 0)
    for number in range(2**31 - 100, 2**31):
        answers = [Answer(topic, True, 599_999) for topic in topics] * 10
        progress = after_sprint(progress, number, answers, 2 * 10**12)
    assert (progress.sprints, progress.best, len(progress.scores)) == (101, 90, SCORES_KEPT)
    assert len(msgspec.json.encode(progress)) < ROW_BYTES * ROWS_CHARGED
