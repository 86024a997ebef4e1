"""Who is in the standings, and which game the big screen features."""

from speedcards.protocol.party import AddBot, End, Rest, Start
from tests.support.bare_party import BareParty


def test_those_in_their_first_game_stay_in_the_standings_while_it_finishes():
    party = BareParty.started(3)
    party.ask(1, End)
    assert party.state.phase == "finishing"
    assert [sorted(row.number for row in party.state.members if row.place)] == party.pairs


def test_the_big_screen_turns_from_bots_to_a_person():
    party = BareParty(1)
    for _ in range(5):
        party.ask(1, AddBot)
    party.ask(1, Rest)
    party.ask(1, Start)
    assert party.state.featured in party.tables
    party.ask(1, Rest, resting=False)
    party.wait(30_000)
    assert party.state.featured == party.table_of(1).game
