"""Built-in bots hurry while every person is stuck, and gain nothing by it."""

from itertools import pairwise

import pytest

from benchmarks.people import person
from speedcards.bots import Assists, Bot, Move
from speedcards.bots.catalogue import built_in
from speedcards.core.modelling.person import Person
from speedcards.games import KINDS
from speedcards.protocol.setup import Setup
from speedcards.records import Record, replay
from speedcards.simulation import LOCAL, Line, World, play_game
from speedcards.table.crew import USUAL_HURRY
from tests.support import spit
from tests.support.site import position

CARD_GAP_MS = USUAL_HURRY.card_gap_ms
BOT_RUNS = position(("7H 8H", "QC KC AC 2C"), sides=("4S", "JD"))


def bot_cards_ms(setup, players, deal=BOT_RUNS, *, people=True):
    """When each of the last seat's cards lands, from the first flip."""
    game = World(setup, players, 1, dealer=lambda _: deal, people=people).play()
    flip_ms = next(action.t for action in game.actions if action.do == "flip")
    return [a.t - flip_ms for a in game.actions if (a.do, a.seat) == ("play", 1)]


@pytest.fixture
def _no_overlooking(monkeypatch):
    monkeypatch.setattr(Person, "notices", lambda _, plays, declared: plays)


@pytest.mark.usefixtures("_no_overlooking")
@pytest.mark.parametrize(("level", "gap_ms"), [("1", 900), ("2", 650), ("3", 400)])
def test_a_bot_plays_at_an_even_pace_while_the_person_is_stuck(level, gap_ms):
    landed_ms = bot_cards_ms(Setup("speed", "bot", level), [built_in("random")])
    assert landed_ms == [gap_ms, 2 * gap_ms, 3 * gap_ms, 4 * gap_ms]


class Silent(Bot):
    assists = Assists(ready=False)

    def decide(self, view, now_ms, waiting):
        return None


@pytest.mark.parametrize(
    ("setup", "players"),
    [
        (Setup("speed", "bot", relaxed=True), [built_in("random")]),
        (Setup("speed", "bot"), [Silent]),
        (Setup("speed"), [built_in("random"), built_in("3")]),
    ],
    ids=["at a relaxed table", "until the person says so", "a bot that came as a client"],
)
def test_no_hurry(setup, players):
    landed_ms = bot_cards_ms(setup, players)
    assert landed_ms == bot_cards_ms(setup, players, people=False)
    assert landed_ms[0] > 2 * CARD_GAP_MS


class Declares(Silent):
    def decide(self, view, now_ms, waiting):
        return None if view.ready[0] else waiting or Move("ready", now_ms + 600)


def test_without_the_assist_each_declaration_brings_the_next_card_after_a_second_look():
    landed_ms = bot_cards_ms(Setup("speed", "bot"), [Declares])
    assert landed_ms == [1000, 2000, 3000, 4000]


@pytest.mark.usefixtures("_no_overlooking")
@pytest.mark.parametrize(
    ("layout", "hurries"),
    [("9C", True), ("9C, 5H", False), ("9C/8D", False)],
    ids=["with nothing to do", "with a play", "with a card to turn up"],
)
def test_in_spit_saying_stuck_hurries_a_bot_only_if_it_is_true(layout, hurries):
    deal = spit.position(layout, "QC, KC, AC", stock=("4S", "JD"))
    setup = Setup("spit", "bot", "3", {"rounds": 1})
    slow_ms, quick_ms = (bot_cards_ms(setup, [Declares], deal, people=n) for n in (False, True))
    assert len(slow_ms) == len(quick_ms) == 3
    assert quick_ms[-1] < slow_ms[-1] if hurries else quick_ms == slow_ms


def steps_of(game):
    return replay(Record(game.setup.rules, game.start, game.actions)).steps


@pytest.mark.parametrize("line", [LOCAL, Line(80)])
@pytest.mark.parametrize(
    "setup",
    [
        Setup("speed", "bot", "5"),
        Setup("speed", "bot", "3", seats=4),
        Setup("caffeine", "bot", "5", {"jokers": True}),
        Setup("spit", "bot", "5", {"rounds": 1}),
    ],
    ids=lambda setup: f"{setup.game} for {setup.seats}",
)
def test_hurrying_cuts_the_waits_out_of_a_game_and_changes_nothing_else(setup, line):
    slow, quick = (
        steps_of(play_game(setup, [built_in("random")], 1, [line], people=people))
        for people in (False, True)
    )
    assert [step.game.position for step in slow] == [step.game.position for step in quick]
    assert quick[-1].action.t < slow[-1].action.t - 1000
    for (before, then), (sooner, next_) in zip(pairwise(slow), pairwise(quick), strict=True):
        saved_ms = (then.action.t - before.action.t) - (next_.action.t - sooner.action.t)
        assert before.game.declared[0] or abs(saved_ms) <= 2  # times are whole milliseconds
    slow_ms, quick_ms = (
        [s.action.t for s in steps if s.outcome == "ok" and s.action.do in ("play", "move", "flip")]
        for steps in (slow, quick)
    )
    for (a, b), (c, d) in zip(pairwise(slow_ms), pairwise(quick_ms), strict=True):
        assert d - c >= min(b - a, CARD_GAP_MS) - 2


def test_bots_keep_their_pace_while_one_of_two_people_is_still_looking():
    setup = Setup("speed", seats=3, bots=1)
    steps = steps_of(play_game(setup, [person(KINDS["speed"], 1)] * 2, 1, people=True))
    hurried = [
        before.game.declared[:2]
        for before, then in pairwise(steps)
        if then.action.seat == 2 and then.action.t - before.action.t == CARD_GAP_MS
    ]
    assert set(hurried) == {(True, True)}
