"""Busy seekers, and instant repeats, without a server."""

from msgspec.structs import replace

from speedcards.protocol.requests import MAX_DECLINED, Seek
from speedcards.protocol.setup import Assists
from speedcards.protocol.site import Offer
from speedcards.server.site.asking_first import AskingFirst
from speedcards.server.site.offers import people_waiting, plan_round
from speedcards.server.site.pairing import MAX_CONSIDERED, REPEAT_WAIT_MS, Lingering, Seeker, tag_of
from speedcards.server.site.timing import SitePace
from speedcards.table import Player
from tests.support.regulars import evening

PACE = SitePace()
WITHDRAWN = Offer(None, 0, waiting=False)


def seeker(name, status="free", *, bot=False, **more):
    player = Player(name, name, bot, name)
    made = Seeker(name, "speed", player, Assists(), True, 30, 0, status=status, tag=tag_of(name))
    return replace(made, **more)


def planned(*seekers, blocks=(), in_play=()):
    pairs, offers, reasons = plan_round(seekers, blocks, in_play)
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
    assert planned(*two, in_play={"caffeine"})[0] == ["ab"]
    assert planned(*two, seeker("c", "busy", declined=(tag_of("a"), tag_of("b"))))[0] == ["ab"]
    assert planned(*two, in_play={"speed"}) == ([], {}, {"a": "repeat", "b": "repeat"})
    assert planned(*two, seeker("c", ping_ms=60))[0] == ["ac"]
    patient = replace(two[0], waited_ms=REPEAT_WAIT_MS)
    assert planned(patient, two[1], in_play={"speed"})[0] == ["ab"]
    assert planned(patient, two[1], seeker("c", ping_ms=60))[0] == ["ac"]


def test_twelve_regulars_seldom_meet_twice_running():
    lengths_ms = range(40_000, 110_000, 1000)
    before, after = (evening(12, 60, lengths_ms, 1, remembering=on) for on in (False, True))
    assert before.repeats > 0.5 * before.follow_ups
    assert after.repeats < 0.1 * after.follow_ups
    assert after.mean_wait_s < 10


def test_a_game_stays_in_play_while_its_players_go_from_the_table_to_the_search():
    lingering = Lingering()
    assert lingering.in_play(["speed"], 0) == lingering.in_play([], 1000) == {"speed"}
    assert lingering.in_play(["snap"], 10_000) == {"snap"}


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
