"""Busy seekers, and instant repeats, without a server."""

from types import SimpleNamespace
from unittest.mock import Mock

from msgspec.structs import replace

from speedcards.protocol.requests import MAX_DECLINED, Seek
from speedcards.protocol.setup import Assists, Setup
from speedcards.protocol.site import Offer
from speedcards.server.site import live
from speedcards.server.site.asking_first import AskingFirst
from speedcards.server.site.nearness import READING_MS, Coming, Lingering
from speedcards.server.site.offers import people_waiting, plan_round
from speedcards.server.site.pairing import MAX_CONSIDERED, REPEAT_WAIT_MS, Seeker, tag_of
from speedcards.server.site.timing import SitePace
from speedcards.table import Player
from tests.support.regulars import evening

PACE = SitePace()
NEAR = {Coming("speed", "c")}
WITHDRAWN = Offer(None, 0, waiting=False)


def seeker(name, status="free", *, bot=False, **more):
    player = Player(name, name, bot, name)
    made = Seeker(name, "speed", player, Assists(), True, 30, 0, status=status, tag=tag_of(name))
    return replace(made, **more)


def planned(*seekers, blocks=(), coming=()):
    pairs, offers, reasons = plan_round(seekers, blocks, coming)
    offered = {asked: other.id for asked, other in offers.items()}
    return [one.id + other.id for one, other in pairs], offered, reasons


def seek(status, *declined):
    return Seek(protocol=1, game="speed", status=status, declined=declined)


def test_a_busy_seeker_is_asked_and_holds_nobody_up():
    busy = seeker("a", "busy", waited_ms=60_000)
    assert planned(busy, seeker("b")) == ([], {"a": "b"}, {"b": "asked"})
    assert planned(replace(busy, status="finishing"), seeker("b"))[2] == {"b": "finishing"}
    assert planned(busy, seeker("b"), seeker("c")) == (["bc"], {}, {})
    assert planned(busy, seeker("b", "busy"))[1] == {"a": "b", "b": "a"}


def test_nobody_is_offered_who_could_not_be_played():
    busy = seeker("a", "busy")
    for other in (
        seeker("b", bot=True),
        seeker("b", game="caffeine"),
        seeker("b", ping_ms=900),
        seeker("b", "busy", declined=(tag_of("a"),)),
    ):
        assert planned(busy, other) == ([], {}, {})
    assert planned(busy, seeker("b"), blocks={("a", "b"), ("b", "a")}) == ([], {}, {})
    assert "a" not in planned(busy, seeker("b", "finishing"))[1]


def test_an_offer_stands_until_somebody_free_comes_and_few_are_asked_at_once():
    asked, others = seeker("a", "busy", offered=tag_of("c")), [seeker(n, "busy") for n in "bcde"]
    assert planned(*others, asked)[1]["a"] == "c"
    offers = planned(*others, asked, seeker("f"))[1]
    assert [name for name, other in offers.items() if other == "f"] == ["a", "b", "c"]


def test_a_crowd_of_busy_seekers_keeps_no_two_free_ones_apart():
    crowd = [seeker(str(n), "busy", waited_ms=10**6) for n in range(MAX_CONSIDERED)]
    assert planned(*crowd, seeker("a"), seeker("b"))[0] == ["ab"]


def test_two_who_have_just_met_wait_only_while_somebody_else_is_near():
    two = seeker("a", last_opponent="b"), seeker("b")
    assert planned(*two)[0] == ["ab"]
    elsewhere = {Coming("caffeine", "c"), Coming("speed", "a"), Coming("speed", "b")}
    assert planned(*two, coming=elsewhere)[0] == ["ab"]
    assert planned(*two, seeker("c", "finishing"))[0] == ["ab"]
    assert planned(*two, seeker("a", "busy", id="on another server"))[0] == ["ab"]
    assert planned(*two, seeker("c", "busy"))[0] == []
    assert planned(replace(two[0], waited_ms=10_000), two[1], seeker("c", "busy"))[0] == ["ab"]
    assert planned(*two, seeker("c", "busy", declined=(tag_of("a"),)))[0] == ["ab"]
    assert planned(*two, coming=NEAR) == ([], {}, {"a": "repeat", "b": "repeat"})
    assert planned(*two, seeker("c", ping_ms=60))[0] == ["ac"]
    patient = replace(two[0], waited_ms=REPEAT_WAIT_MS)
    assert planned(patient, two[1], coming=NEAR)[0] == ["ab"]
    assert planned(patient, two[1], seeker("c", ping_ms=60))[0] == ["ac"]


def test_regulars_seldom_meet_twice_running_and_do_not_wait_long():
    games = [[20 - 20 * second // length for second in range(length)] for length in range(40, 110)]
    before, after = (evening(12, 60, games, 1, remembering=on) for on in (False, True))
    assert before.repeats > 0.5 * before.follow_ups
    assert after.repeats < 0.1 * after.follow_ups
    assert after.mean_wait_s < 10
    assert evening(4, 60, games, 1).mean_wait_s < 10


def test_a_tables_people_are_near_from_late_in_its_first_game_until_soon_after(monkeypatch):
    players = Player("c", "c", False, "c"), Player("d", "d", True, "d")
    seats = [SimpleNamespace(player=player, present=True) for player in players]
    table = SimpleNamespace(setup=Setup("speed"), seats=seats, paused=False)
    room, listed = Mock(table=table), live.LiveList()
    listed.add(room)

    def near(at_ms, phase, left):
        monkeypatch.setattr(live, "now_ms", lambda: at_ms)
        table.game = SimpleNamespace(cards_left=(20, left).__getitem__)
        table.phase, table.in_game = phase, phase != "over"
        room.on_announcement(room)
        return listed.coming()

    assert not near(0, "playing", 20)
    assert not near(3000, "playing", 15)  # a quick start says little
    assert near(60_000, "playing", 5) == NEAR
    assert not near(61_000, "playing", 5)
    assert near(90_000, "over", 0) == NEAR
    assert not near(90_000 + READING_MS, "over", 0)
    assert not near(91_000, "playing", 1)  # a rematch


def test_people_stay_in_sight_while_they_go_from_the_table_to_the_search():
    lingering = Lingering()
    assert lingering.including(NEAR, 0) == lingering.including([], 1000) == NEAR
    assert lingering.including([], 10_000) == set()


def test_those_waiting_are_people_whom_the_viewer_could_meet():
    seekers = [
        seeker("me"),
        seeker("bot", bot=True),
        seeker("blocked"),
        seeker("declined", "busy", declined=(tag_of("me"),)),
        seeker("twice", "busy", game="snap"),
        seeker("twice", "busy", game="snap", id="on another server"),
    ]
    assert people_waiting(seekers, "me", {("me", "blocked")}) == {"snap": 1}
    assert people_waiting(seekers, None, ()) == {"speed": 3, "snap": 1}


def test_an_ignored_offer_lapses_and_is_not_made_again_for_a_while():
    asking, other = AskingFirst(PACE), seeker("b")
    asking.hear(seek("busy"), 0)
    assert asking.consider(other, 0) == Offer(other.tag, PACE.offer_ms, waiting=True)
    assert asking.consider(other, PACE.offer_ms - 1) is None
    assert asking.consider(other, PACE.offer_ms) == WITHDRAWN
    assert asking.consider(other, PACE.offer_ms + PACE.declined_ms - 1) is None
    assert asking.declined == (other.tag,)
    assert asking.consider(other, PACE.offer_ms + PACE.declined_ms).id == other.tag


def test_one_who_is_finishing_is_asked_again_afterwards_or_when_it_takes_too_long():
    asking, other = AskingFirst(PACE), seeker("b")
    asking.hear(seek("busy"), 0)
    offer = asking.consider(other, 0)
    asking.hear(seek("finishing"), 0)
    assert asking.consider(other, PACE.finishing_ms - 1) is None
    assert (asking.consider(other, PACE.finishing_ms), asking.status) == (offer, "busy")
    for status in ("finishing", "busy"):
        asking.hear(seek(status), PACE.finishing_ms)
    assert asking.consider(other, PACE.finishing_ms) == offer


def test_the_list_of_the_declined_is_bounded():
    asking = AskingFirst(PACE)
    for number in range(100):
        asking.hear(seek("busy", str(number)), 0)
    assert asking.declined == tuple(map(str, range(100 - MAX_DECLINED, 100)))
