"""The bots behave as people, at every table. Their exact scores are benchmarks."""

import dataclasses
import random
import statistics

import pytest

from benchmarks.slapping import HIGHEST_BLIND_SCORE, score
from speedcards.bots.catalogue import NAMES, built_in
from speedcards.core.modelling.reactions import FASTEST_REACTION_MS
from speedcards.games.slap import Slap
from speedcards.games.slap.bots.human import is_near_miss
from speedcards.games.slap.bots.memory import Memory
from speedcards.games.slap.coach.showings import showings
from speedcards.games.slap.referee.chores import HEAD_START_MS
from speedcards.protocol.setup import Setup
from speedcards.records import Record, replay
from speedcards.simulation import Line, World, play_game
from tests.slap.support import begin, start
from tests.support.slappers import ALL_PATTERNS, Child, Idler, blind

GAMES = ("snap", "ratslap")
SETUPS = [
    Setup("snap"),
    Setup("ratslap", options={"minutes": 0}),
    Setup("snap", options=ALL_PATTERNS, seats=3),
    Setup("ratslap", options=ALL_PATTERNS, seats=4),
]
every_game = pytest.mark.parametrize("game", GAMES)
every_setup = pytest.mark.parametrize("setup", SETUPS, ids=lambda each: f"{each.game}-{each.seats}")


def judged(finished):
    return replay(Record(finished.setup.rules, finished.start, finished.actions))


def showing(pile, own="2C", **options):
    return begin(start(own, "2D", pile=pile), **options)


def slap_times(name, game, tries=600):
    """When so many bots would slap this pile. Those that would not are left out."""
    rng, view, moves = random.Random(1), game.view(0), []
    for _ in range(tries):
        bot = built_in(name)(game.rules, rng)
        bot.see(view, 0)
        moves.append(bot.decide(view, 0, None))
    return [move.at_ms for move in moves if move]


@pytest.mark.parametrize("name", NAMES)
def test_every_bot_finishes_games_and_wins_piles_at_any_table(name):
    for seed, setup in enumerate(SETUPS):
        lines = [Line(20, 2), Line(300, 30), Line(), Line(80, 5)][: setup.seats]
        finished = play_game(setup, [built_in(name)] * setup.seats, seed, lines)
        assert finished.outcome.by in ("out", "count")
        assert any(each.winner for each in showings(judged(finished)))


@pytest.mark.parametrize("level", "158")
@pytest.mark.parametrize("hard", ["7H 3C 7S", "KH QS 4C", "7H 3C 4S", "7H 9C 4S 7D"])
def test_any_other_pattern_takes_longer_than_a_double(level, hard):
    double, other = (
        slap_times(level, showing(pile, **ALL_PATTERNS)) for pile in ("7H 7S 4C", hard)
    )
    assert statistics.median(other) > 1.05 * statistics.median(double)


def test_each_level_is_quicker_and_misses_less_and_the_top_one_is_still_a_person():
    times = [slap_times(level, showing("7H 7S"), 1500) for level in "12345678"]
    medians, counts = [*map(statistics.median, times)], [*map(len, times)]
    assert (medians, counts) == (sorted(medians, reverse=True), sorted(counts))
    quick, usual, slow = statistics.quantiles(times[-1])
    assert min(times[-1]) > FASTEST_REACTION_MS
    assert usual > 350
    assert slow - quick > 50
    assert counts[-1] < 1500


@pytest.mark.parametrize(
    ("pile", "options", "near"),
    [
        ("7H 8S", {}, True),
        ("KH JS", {}, True),
        ("7H 3C 7S", {}, True),
        ("7H 3C 8S", {"sandwich": True}, True),
        ("7H 3C 8S", {}, False),
        ("7H 4C", {"tens": True}, True),
        ("7H 4C", {}, False),
        ("7H", {}, False),
    ],
)
def test_a_bot_flinches_only_at_a_near_miss(pile, options, near):
    game = showing(pile, **options)
    assert is_near_miss(game.rules, game.view(0)) == near
    assert bool(slap_times("3", game)) == near


def test_a_bot_flinches_less_when_it_is_better_and_when_that_would_put_it_out():
    tries = [("1", "2C"), ("1", ""), ("8", "2C")]
    weak, careful, strong = (len(slap_times(name, showing("7H 8S", own))) for name, own in tries)
    assert weak > 2 * careful > 2 * strong > 0


def test_a_hand_on_its_way_loses_the_race_and_one_that_is_not_stops():
    game = begin(start("2C", "2D", "2H", pile="7H 7S"))
    beaten = game.slap(1, "7H").view(0)
    for early_ms, lands in ((100, True), (450, False)):
        bot = built_in("random")(game.rules, random.Random(1))
        bot.see(game.view(0), 0)
        move = bot.decide(game.view(0), 0, None)
        assert move.action == Slap("7H")
        bot.see(beaten, move.at_ms - early_ms)
        assert bot.decide(beaten, move.at_ms - early_ms, move) == (move if lands else None)


@every_game
@pytest.mark.parametrize("level", range(2, 9))
def test_each_level_beats_the_one_below(game, level):
    assert score(Setup(game), built_in(str(level)), str(level - 1), 30, seed=1) > 0.5


@every_game
def test_a_small_child_beats_the_first_level_and_not_the_fourth(game):
    first, fourth = (score(Setup(game), Child, level, 40, seed=1) for level in "14")
    assert first > 0.5 > fourth


@every_game
@pytest.mark.parametrize("options", [{}, ALL_PATTERNS], ids=["default", "all"])
def test_slapping_without_looking_loses_to_a_bot_that_looks(game, options):
    for stake, instant in ((1, True), (4, False), (10, True)):
        bot = blind(stake, instant=instant)
        assert score(Setup(game, options=options), bot, "6", 12, seed=1) < HIGHEST_BLIND_SCORE


def test_a_card_lies_longer_against_a_weak_bot():
    def least_lie_ms(level):
        finished = play_game(Setup("snap", "bot", level), [Idler], 1)
        return min(each.lay_ms for each in showings(judged(finished)) if not each.attempts)

    assert least_lie_ms("1") >= 2400 > least_lie_ms("3") > least_lie_ms("6")


class WithAPerson(World):
    def player_for(self, seat):
        return dataclasses.replace(super().player_for(seat), bot=False)


@pytest.mark.parametrize("seats", [2, 4])
def test_at_a_relaxed_table_the_top_level_gives_a_person_a_head_start(seats):
    setup = Setup("ratslap", "bot", "8", options=ALL_PATTERNS, relaxed=True, seats=seats)
    shown = showings(judged(WithAPerson(setup, [Idler], 1).play()))
    times_ms = [attempt.after_ms for each in shown for attempt in each.attempts]
    assert len(times_ms) >= 3
    assert min(times_ms) >= HEAD_START_MS + FASTEST_REACTION_MS


@every_setup
def test_the_memory_is_right_about_every_card_that_has_been_seen(setup):
    finished = play_game(setup, [built_in("5")] * setup.seats, 2)
    memory, known, seen = Memory(), 0, set()
    for action, outcome, game in judged(finished).steps:
        if outcome != "ok":
            continue
        memory.see(game.view(0))
        seen = set() if action.do == "deal" else seen | set(game.pile[:1])
        if game.turn is not None:
            card = game.packs[game.turn][0]
            assert memory.next_card(game.turn) == (card if card in seen else None)
            known += card in seen
    assert known > 10


def test_the_memory_starts_afresh_when_it_has_missed_a_card():
    games = [begin(start("7H 2C 9C", "7S 3D 9D"))]
    for step in ((0,), (1,), (0, "7S"), (0,), (1,), (0,)):
        games.append(games[-1].slap(*step) if len(step) == 2 else games[-1].turn_card(*step))
    whole, broken = Memory(), Memory()
    for number, game in enumerate(games):
        whole.see(game.view(0))
        if number != 4:
            broken.see(game.view(0))
    assert (whole.next_card(0), broken.next_card(0)) == ("7H", None)


@every_game
def test_the_planner_beats_random_by_its_memory_alone(game):
    assert score(Setup(game), built_in("planner"), "random", 30, seed=1) > 0.7
