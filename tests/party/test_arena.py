"""Who meets whom in an arena, what a game scores, and how the arena ends."""

import random
from collections import Counter

import pytest
from msgspec.structs import replace

from speedcards.party import CallTime, CloseTable, HoldGame, OpenTable
from speedcards.party.member import Member
from speedcards.party.pairing import pair
from speedcards.party.scoring import points_for
from speedcards.protocol.party import AddBot, End, Extend, Hide, Rest, Start
from speedcards.protocol.requests import Pause
from speedcards.simulation.parties.world import PACE
from tests.support.bare_party import DRAWN, BareParty, abandoned


def test_two_people_play_again_at_once():
    party = BareParty.started(2)
    party.wins(2)
    assert party.pairs == [[1, 2]]
    assert [(row.number, row.place, row.points) for row in party.state.members] == [
        (2, 1, 2),
        (1, 2, 0),
    ]


def test_among_three_the_winner_stays_on():
    party = BareParty.started(3)
    winner, loser = party.pairs[0]
    for _ in range(4):
        party.wait(40_000)
        party.wins(winner)
        (now,) = party.pairs
        assert set(now) == {1, 2, 3} - {loser}
        (loser,) = set(now) - {winner}


def test_a_lone_person_never_watches_two_bots():
    party = BareParty(1)
    party.ask(1, AddBot)
    party.ask(1, AddBot)
    party.ask(1, Start)
    opponents = []
    for _ in range(4):
        ((person, bot),) = party.pairs
        assert person == 1
        opponents.append(bot)
        party.wins(bot)
    assert opponents in ([2, 3, 2, 3], [3, 2, 3, 2])


def test_two_who_have_just_met_wait_30_seconds_for_somebody_else():
    party = BareParty.started(4)
    first, second = party.pairs
    party.wins(first[0])
    party.wait(29_999)
    assert party.pairs == [second]
    party.wait(1)
    assert party.pairs == [first, second]

    party.wins(first[0])
    party.wait(10_000)
    party.wins(second[0])
    assert party.pairs == sorted([sorted(each) for each in zip(first, second, strict=True)])


def test_neighbours_in_the_standings_meet_unless_they_just_have():
    members = [Member(n, "", points=20 - n, ready_ms=0) for n in range(1, 9)]
    members[0].last_opponents = (2,)
    groups = pair(members, [], 2, 0, PACE, random.Random(0))
    assert [sorted(each.number for each in group) for group in groups] == [
        [1, 3],
        [2, 4],
        [5, 6],
        [7, 8],
    ]


def _class_of_twelve():
    return [Member(n, "", points=20 - n, ready_ms=0) for n in range(1, 13)]


def _pairs_among(numbers, members, now_ms):
    waiting = [member for member in members if member.number in numbers]
    busy = [member for member in members if member.number not in numbers]
    groups = pair(waiting, busy, 2, now_ms, PACE, random.Random(0))
    return [sorted(member.number for member in group) for group in groups]


def test_the_nearest_two_play_and_two_who_are_far_apart_wait_for_others():
    members = _class_of_twelve()
    assert _pairs_among({1, 5, 6, 8}, members, 1500) == [[1, 8], [5, 6]]
    assert _pairs_among({1, 5, 6, 9}, members, 29_999) == [[5, 6]]
    assert _pairs_among({1, 9}, members, 30_000) == [[1, 9]]


def test_the_last_two_are_not_left_with_each_other_again():
    members = _class_of_twelve()
    members[4].last_opponents = (7,)
    assert _pairs_among({1, 2, 5, 7}, members, 1500) == [[1, 5], [2, 7]]


def test_seeing_who_else_finishes_does_not_delay_the_deal():
    party = BareParty.started(6)
    assert party.last(OpenTable).countdown_ms == 3500
    first, second, third = party.pairs
    party.wins(first[0])
    party.wait(10_000)
    party.wins(second[0])
    party.wait(1499)
    assert party.pairs == [third]
    party.wait(1)
    assert party.pairs == sorted([third, *map(sorted, zip(first, second, strict=True))])
    assert party.last(OpenTable).countdown_ms == 2000


@pytest.mark.parametrize("people", [5, 7])
def test_an_odd_number_shares_the_waiting(people):
    party, rng = BareParty.started(people, minutes=60), random.Random(0)
    seconds_waited = Counter()
    for _ in range(100):
        party.wait(20_000)
        seconds_waited.update({n: 20 for n in range(1, people + 1) if not party.table_of(n)})
        party.wins(min(party.tables[rng.choice(list(party.tables))].members))
    assert max(seconds_waited.values()) <= 1.35 * min(seconds_waited.values())
    assert len(seconds_waited) == people


@pytest.mark.parametrize(("bots", "wait_ms"), [(2, 0), (4, 12_000)])
def test_a_game_between_bots_gives_way_to_a_person(bots, wait_ms):
    party = BareParty(1)
    party.ask(1, Rest)
    for _ in range(bots):
        party.ask(1, AddBot)
    party.ask(1, Start)
    party.wait(1000)
    party.ask(1, Rest, resting=False)
    assert bool(party.table_of(1)) == (wait_ms == 0)
    party.wait(wait_ms)
    assert party.table_of(1)
    assert len(party.all(CloseTable)) == 1


def test_a_bot_sits_out_before_a_person_does():
    party = BareParty(4)
    party.ask(1, AddBot)
    party.ask(1, Start)
    assert not party.table_of(5)


@pytest.mark.parametrize(
    ("people", "seats", "sizes"),
    [(2, 4, [2]), (3, 3, [3]), (5, 4, [2, 3]), (4, 3, [2, 2]), (8, 4, [4, 4]), (7, 3, [2, 2, 3])],
)
def test_larger_tables_leave_nobody_out(people, seats, sizes):
    party = BareParty.started(people, seats=seats)
    assert sorted(table.setup.seats for table in party.tables.values()) == sizes


@pytest.mark.parametrize(
    ("places", "points"),
    [
        ([2, 1], [0, 2]),
        ([1, 1], [1, 1]),
        ([1, 3, 2], [2, 0, 1]),
        ([4, 3, 2, 1], [0, 1, 1, 2]),
        ([1, 1, 3, 3], [1, 1, 0, 0]),
    ],
)
def test_first_scores_two_and_last_nothing(places, points):
    assert points_for(places) == points


def test_walking_away_is_a_loss_but_a_fault_of_the_server_is_no_game():
    party = BareParty.started(2)
    party.finish(1, abandoned("server"), idle=[2])
    assert party.row(1).games == 0
    party.finish(1, abandoned("idle"), idle=[2])
    assert (party.row(1).points, party.row(2).points, party.row(2).games) == (2, 0, 1)


def test_somebody_who_has_wandered_off_is_not_paired_until_they_are_back():
    party = BareParty.started(2)
    party.wins(1, idle=[2])
    assert (party.pairs, party.yours[2].missed) == ([], True)
    party.ask(2, Rest, resting=False)
    party.ask(2, Hide)
    party.wins(1)
    assert (party.pairs, party.row(2).status) == ([], "away")
    party.ask(2, Hide, hidden=False)
    party.call("disconnect", 2)
    party.wins(1, idle=[2])
    assert party.pairs == []
    party.enter(2)
    assert party.pairs == [[1, 2]]


def test_a_slow_child_who_touched_the_table_plays_on_and_gets_a_handicap():
    party = BareParty.started(2, handicap=True)
    party.ask(2, Hide, hidden=False)
    party.wins(1, margin=20, idle=[2])
    assert party.pairs == [[1, 2]]
    assert party.table_of(2).setup.handicap
    party.wins(1, idle=[2])
    assert (party.pairs, party.yours[2].missed) == ([], True)


def test_the_opponent_of_a_no_show_gets_another_game_and_no_points():
    party = BareParty.started(3, deals=False)
    (absent, there), *_ = party.pairs
    party.misses(absent)
    assert party.pairs == [sorted({1, 2, 3} - {absent})]
    assert party.row(there).points == 0


def test_a_table_that_cannot_be_had_is_asked_for_again_later():
    party = BareParty.started(2, deals=False)
    party.call("lost", party.tables.popitem()[0])
    assert party.pairs == []
    party.wait(PACE.retry_ms)
    assert party.pairs == [[1, 2]]


@pytest.mark.parametrize(("leader", "points"), [(None, [1, 1]), (0, [2, 0]), (1, [0, 2])])
def test_a_game_gets_a_minute_to_finish_and_then_goes_to_its_leader(leader, points):
    party = BareParty.started(4, minutes=1)
    quick, slow = party.pairs
    party.wait(70_000)
    assert (party.state.phase, party.state.left_ms) == ("finishing", 50_000)
    party.wins(quick[0])
    party.wait(50_000)
    table = party.table_of(slow[0])
    assert party.all(CallTime) == [CallTime(table.game)]
    party.finish(slow[0], replace(abandoned("time"), winner=leader))
    assert party.state.phase == "over"
    assert [party.row(member).points for member in table.members] == points
    places = [1, 2, 2, 4] if leader is None else [1, 1, 3, 3]
    assert [row.place for row in party.state.members] == places


def test_a_game_that_the_server_loses_as_time_is_called_is_no_draw():
    party = BareParty.started(2, minutes=1)
    party.wait(120_000)
    assert party.all(CallTime)
    party.finish(1, abandoned("server"))
    assert [(row.points, row.games) for row in party.state.members] == [(0, 0), (0, 0)]


def test_the_podium_waits_for_a_persons_game_and_not_for_one_between_bots():
    party = BareParty(1, minutes=1)
    for _ in range(3):
        party.ask(1, AddBot)
    party.ask(1, Start)
    (bots,) = (table for table in party.tables.values() if 1 not in table.members)
    party.wait(70_000)
    assert (party.state.left_ms, party.all(CallTime)) == (50_000, [])
    party.wins(1)
    party.wait(1000)
    assert (party.state.left_ms, party.all(CallTime)) == (0, [CallTime(bots.game)])
    party.finish(bots.members[0], replace(abandoned("time"), winner=1))
    assert party.state.phase == "over"
    assert [party.row(member).points for member in bots.members] == [0, 2]


def test_a_pause_stops_the_clock_the_games_and_the_pairing():
    party = BareParty.started(2)
    party.wait(5000)
    party.ask(1, Pause)
    assert party.last(HoldGame) == HoldGame(1, True)
    party.wins(1)
    party.wait(3_000_000)
    assert (party.pairs, party.state.left_ms) == ([], 595_000)
    party.deals = False
    party.ask(1, Pause, False)
    assert party.pairs == [[1, 2]]
    party.ask(1, Pause)
    assert party.pairs == []


def test_the_host_ends_early_thinks_again_and_starts_afresh():
    party = BareParty.started(2)
    party.ask(1, Extend, 5)
    assert party.state.left_ms == 900_000
    assert party.denial(1, Extend, 106) == "party_too_long"
    assert party.denial(1, Start) == "party_running"
    party.ask(1, End)
    party.ask(1, Extend, 2)
    assert (party.state.phase, party.state.left_ms) == ("running", 120_000)
    party.ask(1, End, now=True)
    assert party.all(CallTime) == [CallTime(1)]
    party.finish(1, DRAWN)
    assert party.denial(1, Pause) == "party_not_running"
    party.ask(1, Start)
    assert (party.state.edition, party.row(1).points, party.pairs) == (2, 0, [[1, 2]])


def test_the_featured_game_is_shown_to_its_end_and_then_the_leaders_are():
    party = BareParty.started(4)
    featured = party.tables[party.state.featured]
    (other,) = (table for table in party.tables.values() if table is not featured)
    party.wins(other.members[0])
    party.wait(30_000)
    assert party.state.featured == featured.game
    party.wins(featured.members[0])
    assert party.state.featured == party.table_of(other.members[0]).game


def test_the_handicap_goes_to_whoever_wins_and_follows_their_seat():
    party = BareParty.started(2, handicap=True)
    cards = []
    for winner, margin in [(1, 5), (1, 2), (2, 2)]:
        party.wins(winner, margin)
        table = party.table_of(1)
        cards.append(table.setup.handicap * (1 if table.members[0] == 1 else -1))
    assert cards == [6, 9, 7]
