"""The figures, moments and reflexes that a record of a slap game gives."""

import json

import pytest

from speedcards.bots.catalogue import built_in
from speedcards.core.action import Action
from speedcards.games.slap.bots.human import HumanBot
from speedcards.games.slap.bots.levels import LADDER
from speedcards.games.slap.coach.report import Contest, PatternFigures
from speedcards.games.slap.coach.showings import Attempt, Showing
from speedcards.games.slap.coach.slowness import slow_pattern
from speedcards.protocol.setup import Setup
from speedcards.records import Record, replay
from speedcards.records.analysis import analyse, reflexes
from speedcards.simulation import Line, play_game
from tests.slap.support import begin, start
from tests.support.command import command
from tests.support.slappers import ALL_PATTERNS, Idler, Script, blind


def turn(t, seat):
    return Action(t, "turn", seat)


def slap(t, seat, card, lag_ms=0):
    return Action(t, "slap", seat, card, lag_ms=lag_ms)


def record(position, *actions, game="snap", **options):
    return Record(begin(position, game, **options).rules, position, actions, ("Ada", "Ben"))


def recorded(finished):
    return Record(finished.setup.rules, finished.start, finished.actions)


def told(player):
    return [(moment.kind, moment.action, moment.text) for moment in player.moments]


STORY = record(
    start("7H 3C 3D 5C 9H 2H", "7S 9S JD KD 4D 2S"),
    turn(3000, 0),
    turn(4000, 1),
    slap(4520, 0, "7S", lag_ms=100),
    slap(4562, 1, "7S", lag_ms=100),
    turn(6000, 0),
    turn(7000, 1),
    turn(8000, 0),  # a sandwich, which both let go
    turn(9000, 1),
    slap(9600, 1, "JD"),
    Action(10_000, "bell"),
    sandwich=True,
)


def test_the_figures_of_a_short_game():
    analysis = analyse(STORY)
    ada, ben = analysis.players
    assert (ada.reaction_ms, ada.fastest_ms, ben.reaction_ms) == (420, 420, 462)
    assert (ada.piles_won, ada.piles_slapped, ada.cards_won, ben.piles_won) == (1, 1, 2, 0)
    assert [(each.patterns_missed, each.wrong_slaps) for each in (ada, ben)] == [(1, 0), (1, 1)]
    assert ada.races_won == ben.races_lost == [Contest(3, 4520, 42)]
    assert ada.races_lost == ben.races_won == []
    assert ada.patterns == [
        PatternFigures("double", shown=1, won=1, missed=0, reaction_ms=420),
        PatternFigures("sandwich", shown=1, won=0, missed=1, reaction_ms=None),
    ]
    assert analysis.duration_ms == 7000
    assert [(point.action, point.left) for point in analysis.cards_left] == [
        (0, (6, 6)),
        (2, (5, 5)),
        (3, (7, 5)),
        (8, (5, 3)),
        (9, (5, 2)),
        (10, (5, 2)),
    ]


def test_the_moments_of_a_short_game():
    ada, ben = analyse(STORY).players
    missed = "The 3 of clubs and the 3 of diamonds made a sandwich. A slap would have won 3 cards."
    assert told(ada) == [
        ("best_slap", 2, "Your best slap! You hit the 7 of spades in 420 ms and won 2 cards."),
        ("missed_pattern", 7, missed),
    ]
    assert [(each.key, each.values) for each in ben.moments] == [
        ("coach_close_race", {"card": "7S", "ms": 42, "count": 2}),
        ("coach_missed_sandwich", {"card": "3D", "other": "3C", "count": 3}),
    ]


@pytest.mark.parametrize(
    ("game", "slaps", "told"), [("ratslap", 1, 1), ("snap", 2, 0), ("snap", 3, 1)]
)
def test_a_wrong_slap_is_told_once_and_in_snap_only_as_a_habit(game, slaps, told):
    position = start("2C 2D 2H 2S 3C 3D 3H 3S 4C 4D 4H", "5C 6C 7C 5D 6D 7D 5H", pile="9S")
    state, actions = begin(position, game), []
    for number in range(4 * slaps):
        actions.append(turn(1000 * number, state.turn))
        state = state.apply(actions[-1])
        if number % 4 == 0:
            actions.append(slap(1000 * number + 600, 0, state.pile[0]))
            state = state.apply(actions[-1])
    ada = analyse(record(position, *actions, game=game)).players[0]
    assert ada.wrong_slaps == slaps
    assert [each.key for each in ada.moments].count("coach_wrong_slap") == told


def test_the_command_prints_them(tmp_path):
    (file := tmp_path / "game.json").write_bytes(STORY.to_json())
    text = " ".join(command("replay", file).split())
    assert f"Ada {analyse(STORY).players[0].verdict} Median slap 420 ms" in text
    assert "Races lost 1, by 42 ms Doubles won 0 of 1, missed 0, median 462 ms" in text
    assert "Coach, at 4.000 s: So close!" in text
    assert json.loads(command("replay", "--json", file))["analysis"]["duration_ms"] == 7000


@pytest.mark.parametrize(
    ("pile", "key", "other"),
    [
        ("7S 4C", "coach_missed_double", "7S"),
        ("3S 4C", "coach_missed_tens", "3S"),
        ("9S 4C 7D", "coach_missed_top_bottom", "7D"),
        ("3S 7C", "coach_missed_sandwich", "7C"),
    ],
)
def test_a_missed_pattern_is_told_by_its_two_cards(pile, key, other):
    position = start("7H 2H", "QS 2S", pile=pile)
    game = record(position, turn(0, 0), turn(1000, 1), **ALL_PATTERNS)
    (moment,) = analyse(game).players[0].moments
    assert (moment.key, moment.values["card"], moment.values["other"]) == (key, "7H", other)


def test_a_pattern_is_not_missed_by_one_who_was_barred_or_had_no_time():
    position = start("7H 2H 2C", "4S 2S", "5D 2D", pile="7S")
    quick = record(position, turn(0, 0), slap(400, 1, "7H"))
    assert [each.patterns_missed for each in analyse(quick).players] == [0, 0, 0]
    slow = record(position, slap(0, 2, "7S"), turn(1000, 0), slap(1900, 1, "7H"), game="ratslap")
    assert [each.patterns_missed for each in analyse(slow).players] == [1, 0, 0]
    assert analyse(slow).players[2].moments[0].key == "coach_wrong_slap_alone"


@pytest.mark.parametrize(("named", "wrong_slaps"), [("7H", 0), ("4S", 1)])
def test_a_slap_just_after_the_pattern_was_covered_is_told_once_as_too_late(named, wrong_slaps):
    position = start("7H 2H 2C", "4S 2S", pile="7S")
    ada = analyse(record(position, turn(0, 0), turn(1000, 1), slap(1100, 0, named))).players[0]
    assert (ada.patterns_missed, ada.wrong_slaps, ada.races_lost) == (1, wrong_slaps, [])
    assert [(each.key, each.action) for each in ada.moments] == [("coach_slapped_too_late", 1)]


def showing(pattern, after_ms):
    """Seat 0 slapped it after so long, or with None let it go."""
    attempts = [Attempt(0, "won", 0, after_ms, after_ms, 0)] if after_ms else []
    return Showing(0, 0, begin(start("2C", "2D", pile="7H")), pattern, 1000, attempts)


@pytest.mark.parametrize(
    ("doubles", "sandwiches", "slow"),
    [
        ((500, 520, 900), (700, 720, 480), "sandwich"),
        ((800, 820, 900), (600, 620, 480), "double"),
        ((500, 520, 540), (None, None, 400), "sandwich"),
        ((500, 520, 540), (540, 560, 580), None),
        ((500, 520, 540), (900, 900), None),
        ((900, 900, 900), (), None),
    ],
)
def test_a_pattern_is_the_slow_one_only_on_enough_evidence(doubles, sandwiches, slow):
    shown = [showing("double", ms) for ms in doubles]
    assert slow_pattern(shown + [showing("sandwich", ms) for ms in sandwiches], 0) == slow


class BlindToSandwiches(HumanBot):
    def __init__(self, rules, rng):
        super().__init__(LADDER[4], rules, rng)

    def time_to_slap_ms(self, view):
        unseen = self.rules.patterns_shown(view) == ("sandwich",)
        return None if unseen else super().time_to_slap_ms(view)


def test_the_slow_pattern_is_named_once_and_shown():
    finished = play_game(Setup("ratslap"), (BlindToSandwiches, Idler), 1)
    player = analyse(recorded(finished)).players[0]
    (moment,) = (each for each in player.moments if "sandwich" in each.key)
    assert player.slow_pattern == "sandwich"
    assert moment.text.startswith("Sandwiches are your slow pattern.")
    (pile,) = moment.picture
    assert (pile.cards[0][0], pile.faint) == (pile.cards[2][0], pile.cards[1:2])


def test_a_pattern_that_was_let_go_is_no_fault_if_the_same_pile_was_won_later():
    actions = turn(0, 0), turn(1000, 1), slap(1500, 0, "7D")
    ada = analyse(record(start("7H 2H", "7D 2S", pile="7S"), *actions)).players[0]
    assert (ada.patterns_missed, [each.kind for each in ada.moments]) == (1, ["best_slap"])


def test_a_collected_pile_is_won_but_is_no_play_of_ones_own():
    actions = turn(0, 0), turn(1000, 1), Action(2200, "collect")
    game = record(start("JH 2H", "4S 2S"), *actions, game="ratslap")
    ada = analyse(game).players[0]
    assert (ada.piles_won, ada.piles_slapped, ada.cards_won) == (1, 0, 2)
    assert reflexes(replay(game), 0).cards_played == 0


def test_a_guess_that_came_off_is_neither_the_fastest_slap_nor_praised():
    ada = analyse(record(start("7H", "4S", pile="7S"), turn(0, 0), slap(30, 0, "7H"))).players[0]
    assert (ada.piles_won, ada.fastest_ms, ada.moments) == (1, None, [])


def test_a_record_with_no_actions_has_empty_figures():
    analysis = analyse(record(start("7H", "4S", pile="7S 7C")))
    assert (analysis.duration_ms, len(analysis.cards_left)) == (0, 1)
    assert [(each.patterns_missed, each.moments) for each in analysis.players] == [(0, [])] * 2


@pytest.mark.parametrize("game", ["snap", "ratslap"])
def test_the_figures_of_whole_games_add_up_and_leave_out_the_lag(game):
    setup, lines = Setup(game, options=ALL_PATTERNS, seats=3), (Line(20), Line(300), Line(80))
    analysis = analyse(recorded(play_game(setup, (Script, built_in("8"), Idler), 1, lines)))
    script, falcon, idler = analysis.players
    assert script.reaction_ms == pytest.approx(20, abs=6)
    assert falcon.reaction_ms > 350
    assert len(script.races_won) == len(falcon.races_lost) > 0
    assert script.piles_slapped == sum(each.won for each in script.patterns)
    assert script.piles_slapped == sum(each.shown for each in idler.patterns)


class Anticipator(HumanBot):
    """The top level, but one slap in four was foreseen, and lands with its card."""

    def __init__(self, rules, rng):
        super().__init__(LADDER[-1], rules, rng)

    def time_to_slap_ms(self, view):
        after_ms = super().time_to_slap_ms(view)
        return 40 if after_ms and self.rng.random() < 0.25 else after_ms


@pytest.mark.parametrize("game", ["snap", "ratslap"])
@pytest.mark.parametrize(
    ("player", "human"),
    [(Script, False), (built_in("8"), True), (Anticipator, True), (blind(2, instant=True), True)],
    ids=["script", "top level", "anticipator", "blind"],
)
def test_only_a_script_is_too_quick_for_a_person(game, player, human):
    for seed in range(6):
        finished = play_game(Setup(game), (player, built_in("3")), seed, (Line(80, 2), Line(20, 2)))
        assert reflexes(replay(recorded(finished)), 0).human == human, seed


@pytest.mark.parametrize(
    ("times_ms", "human"),
    [((20,), True), ((20, 20), False), ((20, 20, 400), True), ((20, 20, 20, 20, 400, 400), False)],
)
def test_one_quick_slap_may_be_luck_and_nothing_but_quick_ones_is_not(times_ms, human):
    position = start("2C 3C 4C 5C 6C 7C 8C", "2D 3D 4D 5D 6D 7D 8D")
    actions = []
    for number, (after_ms, card) in enumerate(zip(times_ms, position.packs[1], strict=False)):
        t = 3000 * number
        actions += turn(t, 0), turn(t + 1000, 1), slap(t + 1000 + after_ms, 0, card)
    assert reflexes(replay(record(position, *actions)), 0).human == human
