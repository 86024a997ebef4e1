"""What holds for the coach in whole games: it is honest, answers every loss, and can be tried."""

import random
import re
from functools import cache
from pathlib import Path

import pytest

from benchmarks.advice import DROPPED, worth
from benchmarks.followers import Test as Advice
from benchmarks.followers import tests_for as advice_in
from benchmarks.planner_weights import fit, least_squares
from benchmarks.verdicts import causes, pairings
from speedcards.bots.catalogue import built_in
from speedcards.core.action import Action
from speedcards.games import KINDS
from speedcards.protocol.setup import Setup
from speedcards.records import Record, replay
from speedcards.records.analysis import analyse
from speedcards.simulation import Line, play_game
from tests.support.honesty import twins
from tests.support.slappers import ALL_PATTERNS

SETUPS = [
    Setup("speed", options={"jokers": True}),
    Setup("speed", options={"wrap": False}, seats=3),
    Setup("caffeine", options={"jokers": True}),
    Setup("spit", options={"rounds": 2}),
    Setup("snap", options=ALL_PATTERNS | {"minutes": 1}, seats=3),
    Setup("ratslap", options={"minutes": 1}),
]
every_setup = pytest.mark.parametrize("setup", SETUPS, ids=lambda each: f"{each.game}-{each.seats}")


@cache
def games(setup):
    """Seat 0 is slow and careless, so that there is much to say."""
    bots = [built_in("2"), *[built_in("3")] * (setup.seats - 1)]
    lines = [Line(80, 5)] * setup.seats
    return [play_game(setup, bots, seed, lines) for seed in range(6)]


def recorded(finished):
    return Record(finished.setup.rules, finished.start, finished.actions)


def pairs_of(setup):
    rng = random.Random(1)
    return [pair for finished in games(setup) for pair in twins(finished, rng, cuts=4)]


@every_setup
def test_the_coach_says_the_same_when_the_unseen_cards_are_rearranged(setup):
    told = [[analyse(record).players[0] for record in pair] for pair in pairs_of(setup)]
    assert sum(bool(first.moments) for first, _ in told) >= 5
    for first, second in told:
        assert first == second


@every_setup
def test_a_coach_that_peeks_is_caught(setup):
    peeks = [[replay(record).end.hidden_from(0) for record in pair] for pair in pairs_of(setup)]
    assert peeks
    assert all(first != second for first, second in peeks)


@every_setup
def test_every_seat_has_a_verdict_and_no_tip_twice_and_only_tips_that_earn_their_place(setup):
    earned = {test.kind for test in advice_in(setup.game)} - DROPPED[setup.game]
    for finished in games(setup):
        for player in analyse(recorded(finished)).players:
            kinds = [moment.kind for moment in player.moments]
            assert player.verdict.text
            assert len(set(kinds)) == len(kinds) <= 3
            assert set(kinds) <= earned | {"best_slap"}


def ways_through(trial, number=0, taken=()):
    """Each last step, with the cards that were played to reach it."""
    step = trial.steps[number]
    if step.passed or step.failed:
        assert not step.options
        yield step, taken
    else:
        assert step.options
    for option in step.options:
        move = (step.zones[option.take][-1], option.to)
        yield from ways_through(trial, option.step, (*taken, move) if option.to else taken)
    if step.wait:
        yield from ways_through(trial, step.wait[1], taken)


@every_setup
def test_a_trial_can_be_passed_by_legal_plays_and_shows_only_cards_that_were_seen(setup):
    tried = 0
    for finished in games(setup):
        judged = replay(record := recorded(finished))
        states = [judged.start, *(step.game for step in judged.steps)]
        for seat, player in enumerate(analyse(record).players):
            for moment in player.moments:
                ways, there = list(ways_through(moment.trial)), states[moment.action]
                assert any(last.passed for last, _ in ways)
                # A slap's trial starts a little earlier, or runs on into cards that came next.
                near = states[moment.action : moment.action + (1 if moment.plays else 12)]
                unseen = set.intersection(*(set(game.hidden_from(seat)) for game in near))
                zones = [cards for step in moment.trial.steps for cards in step.zones.values()]
                assert all(map(unseen.isdisjoint, zones))
                tried += 1
                if not moment.plays:
                    continue
                shown = tuple((card, f"pile{pile}") for card, pile in moment.plays)
                assert any(last.passed and taken == shown for last, taken in ways)
                for _, taken in ways:
                    game = there
                    for card, zone in taken:
                        game = game.apply(Action(0, "play", seat, card, int(zone[-1])))
    assert tried >= 10


@pytest.mark.parametrize("game", ["speed", "ratslap"])
def test_a_loss_is_mostly_put_down_to_its_real_cause(game):
    known = (each for each in pairings(game) if each[0].startswith(("Equal", "Slower", "Over")))
    found = {name: causes(game, bot, other, 30, seed=1) for name, bot, other in known}
    assert not any(each["silent"] for each in found.values())
    overlooker = next(each for name, each in found.items() if name.startswith("Overlooks"))
    assert found["Slower"].most_common(1)[0][0] == "reactions"
    assert found["Slower"]["reactions"] > 2 * found["Equal"]["reactions"]
    assert found["Equal"]["cards"] > found["Slower"]["cards"]
    assert overlooker["missed_plays"] > 2 * found["Equal"]["missed_plays"]


@pytest.mark.parametrize("game", KINDS)
def test_every_kind_of_advice_has_its_published_figure(game):
    page = (Path(__file__).parents[2] / "docs/performance.md").read_text(encoding="utf-8")
    row = rf"^\| {KINDS[game].title} \| `(\w+)` \| ([-+][\d.]+) ± .* \| (Yes|No) \|$"
    published = {
        kind: (float(points), given) for kind, points, given in re.findall(row, page, re.M)
    }
    for test in advice_in(game):
        points, given = published[test.kind]
        assert (given == "Yes") == (test.kind not in DROPPED[game])
        assert given == "No" or points >= 2
        setup = Setup(game, options={"rounds": 1} if game == "spit" else test.options or {})
        assert play_game(setup, (test.follower, test.ignorer), 1).outcome.by in ("out", "count")


def test_advice_that_changes_nothing_is_measured_as_worth_nothing():
    same = Advice("nothing", built_in("random"), built_in("random"))
    assert worth("speed", same, most_games=8, seed=1).pairs == [0] * 4


def test_the_fitter_finds_weights_that_were_planted_and_runs_on_real_games():
    rng = random.Random(1)
    features = [[rng.gauss(0, 1), rng.gauss(0, 1)] for _ in range(2000)]
    samples = [([a, a + b], 3 * a - 2 * (a + b)) for a, b in features]
    assert least_squares(samples) == pytest.approx([3, -2], abs=0.05)
    assert any(fit(games=10, seed=1))
