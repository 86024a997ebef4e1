"""Getting in, names, the host's powers, and what outlasts a restart."""

import csv
import io
import json
import random

import msgspec
import pytest

from speedcards.core.errors import Malformed
from speedcards.party import (
    SCREENS,
    ChangePlayer,
    Dismiss,
    Expired,
    GiveUp,
    Party,
    Person,
    Save,
    Tell,
)
from speedcards.party.results import to_csv
from speedcards.protocol import party as asked
from speedcards.protocol.party import MemberState, PartyState, Plan
from speedcards.protocol.requests import Leave, Pause
from speedcards.simulation.parties.world import PACE
from tests.support.bare_party import BareParty


@pytest.mark.parametrize(
    ("plan", "cause"),
    [
        ({"game": "chess"}, "chess"),
        ({"game": "spit", "handicap": True}, "no handicap"),
        ({"game": "speed", "seats": 3, "handicap": True}, "two seats only"),
        ({"game": "speed", "seats": 3, "format": "knockout"}, "two seats only"),
        ({"game": "speed", "best_of": 3}, "only a knockout"),
        ({"game": "speed", "minutes": 0}, "minutes"),
    ],
)
def test_a_plan_that_cannot_be_played_says_why(plan, cause):
    with pytest.raises(msgspec.ValidationError, match=cause):
        msgspec.convert(plan, Plan)


def test_a_full_or_locked_party_still_lets_its_members_back():
    party = BareParty(101)
    assert party.turned_away("another") == "party_full"
    party.ask(101, Leave)
    party.ask(1, asked.Configure, locked=True)
    assert party.turned_away("another") == "locked"
    assert party.enter("cookies cleared", secret=party.secrets[7]) == 7
    assert party.enter(101) == 101


def test_namesakes_are_told_apart_even_in_the_middle_of_a_game():
    party = BareParty.started(2)
    party.ask(1, asked.Rename, 2, "Zoë")
    party.enter(3, name=" zoe #2")
    assert [row.namesake for row in party.state.members] == [False, True, True]
    player = party.last(ChangePlayer).player
    assert (player.name, player.public_name) == ("Zoë #2", "Otter 2")


def test_the_host_has_the_last_word_on_names():
    party = BareParty(2)
    party.ask(2, asked.Rename, 2, "Rude")
    assert party.denial(2, asked.Rename, 1, "Rude") == "party_host_only"
    party.ask(1, asked.Rename, 2, "Ben")
    assert party.denial(2, asked.Rename, 2, "Rude") == "party_named_by_host"
    party.enter(2, name="Rude")
    assert party.row(2).name == "Ben"
    party.ask(1, asked.Configure, typed_names=False)
    party.enter(3, name="Rude")
    assert [row.name for row in party.state.members] == ["Otter 1", "Otter 2", "Otter 3"]


HOST_REQUESTS = [
    (asked.Start,),
    (asked.Replan, Plan(game="spit")),
    (Pause,),
    (Pause, False),
    (asked.Extend, 1),
    (asked.End,),
    (asked.Configure, True),
    (asked.AddBot,),
    (asked.Remove, 3),
    (asked.HandOver, 2),
    (asked.AskPin, 1),
    (asked.Remind, {}),
    (asked.AskResults,),
]


def test_only_the_host_has_powers_and_can_hand_them_over():
    assert {request[0] for request in HOST_REQUESTS} == set(asked.HostRequest.__args__)
    party = BareParty(3)
    party.ask(1, asked.Configure, plays=False)
    assert {party.denial(2, *request) for request in HOST_REQUESTS} == {"party_host_only"}
    party.ask(1, asked.AddBot)
    assert party.denial(1, asked.HandOver, 4) == "party_not_a_bot"
    party.ask(1, asked.HandOver, 3)
    assert {party.denial(1, *request) for request in HOST_REQUESTS} == {"party_host_only"}
    assert (party.state.host, party.row(1).status) == (3, "resting")


def test_a_stand_in_can_only_get_the_party_going():
    party = BareParty(3)
    party.call("disconnect", 1)
    party.wait(PACE.stand_in_ms)
    assert party.last(Tell).notice.stand_in == 2
    assert party.denial(2, asked.Remove, 3) == "party_host_only"
    party.ask(2, asked.Start)
    assert party.denial(2, Pause) == "party_host_only"
    party.enter(1)
    assert party.state.stand_in is None


def test_nobody_clears_the_results_of_a_host_who_may_come_back():
    party = BareParty.started(3, deals=False)
    party.ask(1, asked.End)
    party.call("disconnect", 1)
    party.wait(PACE.stand_in_ms)
    assert party.denial(2, asked.Start) == "party_host_only"
    party.enter(1)
    party.ask(1, Leave)
    party.ask(2, asked.Start)


def test_after_a_restart_the_first_to_come_back_wait_a_moment_for_the_others():
    party = BareParty.started(3, seats=3)
    party.restart()
    party.enter(1)
    party.enter(2)
    party.wait(PACE.retry_ms - 1)
    assert party.pairs == []
    party.wait(1)
    assert party.pairs == [[1, 2]]


def test_a_removed_player_gives_up_their_game_and_leaves_no_name_behind():
    party = BareParty.started(2)
    seat = party.table_of(2).members.index(2)
    party.ask(1, asked.Remove, 2)
    assert (party.last(Dismiss).error.reason, party.last(GiveUp)) == ("removed", GiveUp(1, seat))
    party.wins(1)
    assert [(row.number, row.points) for row in party.state.members] == [(1, 2)]
    assert party.turned_away(2, secret=party.secrets[2]) == "removed"


def test_a_pin_moves_a_place_and_its_game_to_another_browser():
    party = BareParty.started(2)
    party.wins(2)
    old_secret = party.secrets[2]
    assert party.enter("tablet", name="Kid again") == 3
    pin = party.ask(1, asked.AskPin, 2).pin
    assert party.ask(1, asked.AskPin, 2).pin == pin
    assert party.turned_away(1, pin=party.ask(1, asked.AskPin, 3).pin) == "wrong_pin"
    assert party.enter("tablet", pin=pin, name="Kid again") == 2
    assert [(row.name, row.points) for row in party.state.members] == [("Kid 2", 2), ("Kid 1", 0)]
    assert (party.last(ChangePlayer).moved, party.yours[2].ticket) == (True, None)
    party.call("reseated", 2, party.last(ChangePlayer).seat, "new")
    assert party.yours[2].ticket.secret == "new"
    assert party.turned_away(2, secret=old_secret) == "no_place"
    assert party.turned_away("a neighbour", pin=pin) == "wrong_pin"
    assert party.enter("tablet", pin=pin) == 2


def test_games_are_saved_under_the_name_of_the_profile_that_has_the_place_now():
    party = BareParty(2)
    party.ask(1, asked.Configure, typed_names=False)
    party.enter("tablet", pin=party.ask(1, asked.AskPin, 2).pin)
    party.ask(1, asked.Start)
    table = party.table_of(2)
    player = table.players[table.members.index(2)]
    assert (player.name, player.public_name) == ("Otter 2", "Otter tablet")
    assert player.profile == "profile tablet"


def test_a_restart_keeps_bots_names_and_gives_none_back_to_somebody_who_was_removed():
    party = BareParty.started(3, format="knockout", deals=False)
    party.ask(1, asked.AddBot)
    party.ask(1, asked.Remove, 2)
    bot = party.row(4).name
    party.restart()
    party.enter(1)
    party.ask(1, asked.Remind, {2: "Rude", 3: "Cleo", 4: "Robot"})
    assert [party.row(number).name for number in (2, 3, 4)] == ["Guest", "Cleo", bot]


def test_a_pin_cannot_be_found_by_trying():
    party = BareParty(2)
    pin = party.ask(1, asked.AskPin, 1).pin
    for guess in range(1, 6):
        party.turned_away(2, pin=f"{(int(pin) + guess) % 10_000:04}")
    assert party.turned_away(2, pin=pin) == "wrong_pin"
    pin = party.ask(1, asked.AskPin, 2).pin
    party.wait(PACE.pin_ms)
    assert party.turned_away("late", pin=pin) == "wrong_pin"


def test_a_restart_keeps_points_and_the_browsers_bring_back_the_names():
    party = BareParty.started(2)
    party.ask(1, asked.Rename, 2, "Kid Ben")
    party.wins(2)
    party.wait(25_000)
    private = ("Kid", "Otter", "profile", "cookie ", *party.secrets.values())
    for saved in party.all(Save):
        assert not any(word.encode() in saved.state for word in private)
    party.restart()
    assert party.state.left_ms == 580_000
    assert (party.row(1).name, party.row(1).forgotten) == ("Guest", True)
    party.enter(2, secret=party.secrets[2], name="Rude")
    assert (party.row(2).name, party.row(2).forgotten, party.row(2).points) == ("Otter 2", True, 2)
    party.enter(1, name="Ada")
    party.ask(1, asked.Remind, {1: "Stale", 2: "Kid Ben", 99: "Nobody"})
    assert [row.name for row in party.state.members] == ["Kid Ben", "Ada"]
    assert list(party.tables) == [3]


@pytest.mark.parametrize(("state", "cause"), [(b'{"version":2}', "version 2"), (b"", "be read")])
def test_a_saved_party_that_cannot_be_read_says_why(state, cause):
    with pytest.raises(Malformed, match=cause):
        Party.restore(state, 0, pace=PACE, rng=random.Random())


def test_the_first_version_of_a_saved_party_can_be_taken_up():
    first = {
        "version": 1,
        "plan": {"game": "speed", "format": "knockout"},
        "phase": "running",
        "edition": 2,
        "paused": False,
        "host": 1,
        "locked": True,
        "typed_names": True,
        "last_member": 2,
        "last_game": 9,
        "members": [
            {
                "number": 1,
                "cookie_digest": "42eb425df0145310b8d432e352b65da6",
                "points": 2,
                "games": 1,
            },
            {"number": 2, "bot": True, "level": "5"},
        ],
        "bracket": {"rounds": [[{"members": [2, 1], "wins": [0, 0], "undecided_games": 1}]]},
    }
    party = Party.restore(json.dumps(first).encode(), 0, pace=PACE, rng=random.Random())
    assert party.enter(Person("p", "Otter", "c"), 0)[0] == 1
    assert party.advance(0)[0].game == 10


def test_a_party_closes_when_deserted_when_old_or_when_all_have_left():
    deserted, old, left = BareParty(1), BareParty(1), BareParty(1)
    deserted.call("disconnect", 1)
    for party, after_ms in ((deserted, PACE.deserted_ms), (old, PACE.lifetime_ms)):
        party.wait(after_ms - 1)
        assert not party.all(Expired)
        party.wait(1)
        assert party.turned_away(1) == "expired"
    left.ask(1, Leave)
    assert left.outputs[-1] == left.last(Expired)


def test_a_hundred_members_get_one_state_per_second_at_most_and_none_in_a_game():
    party = BareParty.started(100)
    party.wait(2000)
    party.outputs.clear()
    finished = party.pairs[:20]
    for members in finished:
        party.ask(members[0], asked.Rest)
        party.ask(members[1], asked.Rest)
        party.wins(members[0])
        party.wait(100)
    party.wait(1200)
    states = [tell for tell in party.all(Tell) if isinstance(tell.notice, PartyState)]
    broadcasts = [tell for tell in states if SCREENS in tell.to]
    assert len(broadcasts) == 3
    assert set(broadcasts[-1].to) == {SCREENS, *(each for members in finished for each in members)}
    assert broadcasts[-1].notice.members == party.state.members


def test_the_results_open_in_a_spreadsheet():
    party = BareParty.started(2)
    party.ask(2, asked.Rename, 2, '李 "Li", Jr')
    party.wins(2)
    assert party.ask(1, asked.AskResults).csv.encode() == (
        b"\xef\xbb\xbfPlace,Name,Number,Points,Games,Wins,Draws,Losses,Bot\r\n"
        + '1,"李 ""Li"", Jr",2,2,1,1,0,0,no\r\n2,"Kid 1",1,0,1,0,0,1,no\r\n'.encode()
    )


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *((name, f"'{name}") for name in ("=1+1", "+1", "-1", "@SUM(A1)", "\uff1d1", '"=1')),
        *((name, f"'{name}") for name in ("007", "True", "May 5")),
        ("Al; =1+1", "Al;' =1+1"),
        *((name, name) for name in ("May", "Brave Otter 42", "Ömer", "🦊", "Jo-Ann")),
    ],
)
def test_a_name_in_the_results_is_always_text(name, cell):
    text = to_csv([MemberState(1, name, "ready", place=1)])
    assert list(csv.reader(io.StringIO(text)))[1][1] == cell
