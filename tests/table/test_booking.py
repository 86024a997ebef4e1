"""A party's table, on fake time."""

import random

import pytest

from speedcards.games import KINDS
from speedcards.protocol.notices import Countdown, Refusal, TableState
from speedcards.protocol.requests import Deal, Pause, PlayCard, Resign, Sync
from speedcards.protocol.setup import Assists, Setup
from speedcards.table import Closed, FinishedGame, HostedTable, Pace, Player

PACE = Pace()
COUNTDOWN_MS, NO_SHOW_MS, HOUR_MS = 4000, 15_000, 3_600_000
ADA, BEN = Player("Ada", "Brave Otter 42"), Player("Ben", "Calm Wren 17")
SLOW, FAST = Player("Slow", "Slow", True, level="1"), Player("Fast", "Fast", True, level="8")


class Booked:
    def __init__(self, *players, game="speed", absent=(), **setup):
        dice, self.now_ms, self.heard = random.Random(1), 0, []
        setup = Setup(game, "party", seats=len(players), **setup)
        self.hosted = HostedTable(setup, 0, pace=PACE, rng=dice, coin=dice, bot_rng=lambda _: dice)
        self.facts = self.hosted.facts
        for seat, player in enumerate(players):
            self.hosted.sit(player, Assists(), seat, 0)
            if not player.level and seat not in absent:
                self.hosted.connect(seat, 0, remote=False)
        self.hosted.count_down(COUNTDOWN_MS, NO_SHOW_MS, 0)
        self.wait(0)

    def wait(self, duration_ms):
        until_ms = self.now_ms + duration_ms
        while self.hosted.deadline_ms <= until_ms and not self.last(Closed):
            self.now_ms = max(self.now_ms, self.hosted.deadline_ms)
            self.heard += (output for _, output in self.hosted.advance(self.now_ms))
        self.now_ms = until_ms
        return self

    def do(self, method, *arguments, **keys):
        getattr(self.hosted, method)(*arguments, self.now_ms, **keys)
        return self.wait(0)

    def last(self, kind):
        return next((each for each in reversed(self.heard) if isinstance(each, kind)), None)

    @property
    def outcome(self):
        return (finished := self.last(FinishedGame)) and finished.outcome


def test_it_deals_after_its_countdown_and_not_when_asked():
    table = Booked(ADA, BEN)
    assert table.last(Countdown) == Countdown("deal", COUNTDOWN_MS)
    table.do("receive", 0, Deal(1)).do("receive", 1, Deal(1)).wait(COUNTDOWN_MS - 1)
    assert table.facts.phase == "lobby"
    assert table.wait(1).facts.phase == "dealt"
    assert table.last(TableState).unrated == "party"


@pytest.mark.parametrize("relaxed", [False, True])
@pytest.mark.parametrize("game", KINDS)
def test_people_who_do_nothing_see_it_start_and_hold_nobody_up_for_long(game, relaxed):
    table = Booked(ADA, BEN, game=game, relaxed=relaxed).wait(20_000)
    assert table.facts.phase == "playing"
    assert table.wait((10 if relaxed else 4) * 60_000).outcome


@pytest.mark.parametrize("game", KINDS)
def test_bots_of_two_levels_play_one_game_by_themselves(game):
    table = Booked(FAST, SLOW, game=game).wait(HOUR_MS)
    (finished,) = [each for each in table.heard if isinstance(each, FinishedGame)]
    assert [player.level for player in finished.players] == ["8", "1"]
    assert (finished.outcome.winner, finished.rated) == (0, False)
    assert table.last(Closed)


def test_it_waits_a_little_for_a_latecomer_and_then_closes():
    late = Booked(SLOW, BEN, absent=[1]).wait(COUNTDOWN_MS + NO_SHOW_MS - 1)
    assert late.do("connect", 1, remote=False).facts.phase == "dealt"
    never = Booked(SLOW, BEN, absent=[1]).wait(COUNTDOWN_MS + NO_SHOW_MS)
    assert never.last(Closed)
    assert not never.outcome


def test_even_against_a_bot_nobody_can_pause_or_stay_away():
    table = Booked(ADA, SLOW).wait(COUNTDOWN_MS).do("receive", 0, Pause(1))
    assert table.last(Refusal) == Refusal(1, "wrong_phase")
    table.do("disconnect", 0).wait(PACE.party_away_ms)
    assert (table.outcome.winner, table.outcome.forfeit) == (1, "away")


def test_nobody_is_timed_as_away_while_the_party_is_paused():
    table = Booked(ADA, BEN).wait(COUNTDOWN_MS).do("disconnect", 0).wait(PACE.party_away_ms - 1)
    table.do("suspend", suspended=True).do("disconnect", 1).wait(2 * HOUR_MS)
    assert table.facts.paused
    table.do("connect", 1, remote=False)
    assert table.last(TableState).held
    table.do("suspend", suspended=False).wait(PACE.party_away_ms - 1)
    assert table.facts.paused
    assert not table.outcome
    assert (table.wait(1).outcome.winner, table.outcome.forfeit) == (1, "away")


def test_it_has_no_second_game():
    table = Booked(ADA, BEN).wait(COUNTDOWN_MS).do("call_time")
    assert table.facts.phase == "over"
    assert table.do("receive", 0, Deal(1)).last(Refusal) == Refusal(1, "not_dealing")
    assert table.wait(HOUR_MS).last(TableState).game_number == 1


@pytest.mark.parametrize(("game", "best"), [("speed", min), ("spit", min), ("ratslap", max)])
def test_when_time_is_called_the_leader_wins(game, best):
    table = Booked(SLOW, FAST, game=game).wait(COUNTDOWN_MS + 15_000)
    while len(set(cards := [table.facts.round.game.cards_left(seat) for seat in (0, 1)])) == 1:
        table.wait(100)
    outcome = table.do("call_time").outcome
    assert (outcome.winner, outcome.why) == (cards.index(best(cards)), "time")


def test_when_time_is_called_a_handicap_is_no_lead_and_whoever_resigned_is_last():
    assert Booked(ADA, BEN, handicap=5).wait(COUNTDOWN_MS).do("call_time").outcome.winner is None
    table = Booked(ADA, FAST, BEN, ADA).wait(COUNTDOWN_MS).do("receive", 0, Resign(1))
    outcome = table.wait(15_000).do("call_time").outcome
    assert (outcome.winner, outcome.places) == (1, (4, 1, 2, 2))


def test_a_refused_move_or_a_resignation_shows_that_somebody_has_not_wandered_off():
    table = Booked(ADA, BEN, ADA, BEN).wait(COUNTDOWN_MS)
    for seat in (0, 3):
        table.do("receive", seat, PlayCard(1, "5H", 0))
    assert table.last(Refusal).id == 1
    table.do("receive", 1, Resign(1)).do("receive", 2, Sync(1))
    table.do("disconnect", 1).do("disconnect", 3).do("call_time")
    assert [seat.wandered_off for seat in table.facts.seats] == [False, False, True, True]


def test_its_watchers_see_typed_names():
    (state, *_) = Booked(ADA, BEN).hosted.watchers_snapshot(0)
    assert [player.name for player in state.players] == ["Ada", "Ben"]
