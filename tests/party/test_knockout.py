"""A bracket is fair, and keeps moving whoever goes missing."""

from collections import Counter

import pytest

from speedcards.party.bracket import Bracket
from speedcards.protocol.party import AddBot, End, Extend, Remove, Rest, Start
from speedcards.protocol.requests import Pause
from speedcards.simulation.parties.world import PACE
from tests.support.bare_party import DRAWN, BareParty


def knockout(people, **plan):
    return BareParty.started(people, format="knockout", **plan)


def play_out(party):
    """The lower number always wins."""
    while party.state.phase != "over":
        party.wins(party.pairs[0][0])


def byes(party):
    return [match.winner for match in party.state.bracket[0] if match.by == "bye"]


def test_byes_are_all_in_the_first_round_and_evenly_spread():
    for size in range(2, 122):
        first = Bracket.drawn(range(1, size + 1)).rounds[0]
        assert sorted(each for match in first for each in match.pair) == [*range(1, size + 1)]
        assert len(first) < size <= 2 * len(first)
        for width in (2, 4, 8, 16, 32):
            parts = [first[start : start + width] for start in range(0, len(first), width)]
            counts = [sum(match.by == "bye" for match in part) for part in parts]
            assert max(counts) - min(counts) <= 1


def test_nobody_has_a_second_bye_before_everybody_has_had_one():
    party, had = knockout(7), []
    for _ in range(7):
        had += byes(party)
        play_out(party)
        party.ask(1, Start)
    assert sorted(had) == [*range(1, 8)]
    assert len(Counter(byes(knockout(7, seed=seed))[0] for seed in range(40))) == 7


def test_those_who_go_out_in_one_round_share_a_place():
    party = knockout(8)
    play_out(party)
    assert [row.place for row in party.state.members] == [1, 2, 3, 3, 5, 5, 5, 5]
    assert party.state.bracket[-1][0].winner == party.state.members[0].number == 1


def test_a_best_of_three_plays_a_draw_again():
    party = knockout(2, best_of=3)
    party.wins(1)
    party.finish(1, DRAWN)
    party.wins(2)
    assert party.state.phase == "running"
    party.wins(2)
    final = party.state.bracket[0][0]
    assert (party.state.phase, final.winner, sorted(final.wins)) == ("over", 2, [1, 2])


def test_five_draws_are_settled_by_lot():
    party = knockout(2)
    for _ in range(5):
        party.finish(1, DRAWN)
    assert (party.state.phase, party.state.bracket[0][0].by) == ("over", "lot")


def test_a_match_waits_45_seconds_in_all_and_not_during_a_pause():
    party = BareParty(2, format="knockout", best_of=3)
    party.call("disconnect", 2)
    party.ask(1, Start)
    party.wait(30_000)
    party.enter(2)
    party.call("disconnect", 2)
    party.wins(2)
    party.ask(1, Pause)
    party.wait(600_000)
    party.ask(1, Pause, False)
    assert party.state.bracket[0][0].walkover_ms == 15_000
    party.wait(15_000)
    final = party.state.bracket[0][0]
    assert (final.winner, final.by, party.row(1).points) == (1, "walkover", 0)


def test_coming_back_and_missing_the_game_again_does_not_hold_a_match_up():
    party = knockout(2, deals=False)
    for _ in range(2):
        party.misses(2)
        party.ask(2, Rest, resting=False)
    party.misses(2)
    assert party.state.bracket[0][0].winner == 1


def test_nobody_loses_while_everybody_is_cut_off():
    party = knockout(4)
    party.restart()
    party.wait(600_000)
    for member in range(1, 5):
        party.enter(member)
    assert len(party.pairs) == 2


def test_somebody_who_is_long_gone_is_left_out_of_the_draw():
    party = BareParty(3, format="knockout")
    party.call("disconnect", 3)
    party.wait(PACE.lately_ms + 1)
    party.ask(1, Start)
    assert (party.pairs, len(party.state.bracket), party.row(3).out) == ([[1, 2]], 1, True)


def test_a_removed_player_gives_a_walkover_at_once_and_has_no_place():
    party = knockout(2, deals=False)
    party.ask(1, Remove, 2)
    assert party.state.phase == "over"
    assert [(row.name, row.place) for row in party.state.members] == [
        ("Kid 1", 1),
        ("Otter 2", None),
    ]


def test_a_latecomer_takes_a_bye_that_has_not_been_used():
    party = knockout(3)
    (holder,) = byes(party)
    party.enter(4)
    assert [holder, 4] in party.pairs
    assert party.state.bracket[1][0].members == (None, None)
    party.enter(5)
    assert (party.row(5).out, party.row(5).place) == (True, None)


def test_a_latecomer_cannot_take_a_bye_whose_holder_is_sitting_down_to_play():
    party = knockout(3, deals=False)
    party.wins(party.pairs[0][0])
    final = party.pairs
    party.enter(4)
    assert (party.pairs, party.row(4).out) == (final, True)


@pytest.mark.parametrize("watches", [False, True])
def test_those_who_are_out_play_for_fun_unless_they_would_rather_watch(watches):
    party = knockout(4)
    (first, one_out), (second, other_out) = party.pairs
    party.wins(first)
    party.wins(second)
    party.ask(one_out, Rest, resting=watches)
    party.wait(PACE.for_fun_ms)
    assert bool(party.table_of(other_out)) != watches
    assert party.state.featured == party.table_of(first).game
    party.wins(first)
    assert party.state.phase == "over"
    if not watches:
        assert party.yours[one_out].ticket.fun
        party.wins(one_out)
        assert (party.row(one_out).points, party.pairs) == (0, [])


def test_bots_that_are_out_do_not_play_each_other():
    party = BareParty(1, format="knockout")
    for _ in range(3):
        party.ask(1, AddBot)
    party.ask(1, Start)
    party.wins(1)
    party.wait(60_000)
    assert len(party.pairs) == 1
    assert [row.out for row in party.state.members] == [False, False, True, True]


@pytest.mark.parametrize("seed", range(8))
def test_nobody_waits_for_a_match_between_bots(seed):
    party = BareParty(1, seed, format="knockout")
    for level in "351642":
        party.ask(1, AddBot, level)
    party.ask(1, Start)
    while party.state.phase != "over":
        assert party.table_of(1)
        party.wins(1)
    settled = [each for matches in party.state.bracket for each in matches if each.by == "walkover"]
    assert settled
    for match in settled:
        assert match.winner == max(match.members, key=lambda each: party.row(each).level)


def test_ended_early_the_unbeaten_share_first_place():
    party = knockout(4)
    assert party.denial(1, Extend, 1) == "party_no_clock"
    party.ask(1, End)
    for winner, _ in party.pairs:
        party.wins(winner)
    assert party.state.phase == "over"
    assert [row.place for row in party.state.members] == [1, 1, 3, 3]
