from hypothesis import given
from hypothesis import strategies as st

from speedcards.protocol.setup import Assists
from speedcards.server.site.pairing import Seeker, pair_up
from speedcards.table import Player


def seeker(name, rating=None, ping_ms=30, waited_ms=0, *, bot=False, meet_bots=False):
    player = Player(name, name, bot, name, rating)
    return Seeker(name, "speed", player, Assists(), meet_bots, ping_ms, waited_ms)


def pairs(*seekers):
    return [first.id + second.id for first, second in pair_up(seekers, ())]


def test_the_closest_rating_and_ping_are_preferred():
    patient = seeker("a", 1500, waited_ms=30_000)
    assert pairs(patient, seeker("b", 1900), seeker("c", 1550), seeker("d", 1200)) == ["ac"]
    assert pairs(patient, seeker("b", ping_ms=250), seeker("c", ping_ms=45)) == ["ac"]


def test_a_skill_figure_stands_in_for_a_rating_until_that_is_established():
    def skilled(name, skill, rating=None, *, established=False, waited_ms=0):
        player = Player(name, name, False, name, rating, skill=skill, established=established)
        return Seeker(name, "speed", player, Assists(), False, 30, waited_ms)

    fast = skilled("a", 1900, rating=1400, waited_ms=30_000)
    assert pairs(fast, seeker("b"), skilled("c", 700, 1400), skilled("d", 1800)) == ["ad"]
    assert pairs(fast, skilled("b", 1900, 1400, established=True), skilled("c", 1500)) == ["ac"]


def test_the_reach_widens_with_time():
    for far in (seeker("b", 1900), seeker("b", ping_ms=230)):
        assert pairs(seeker("a", waited_ms=3000), far) == []
        assert pairs(seeker("a", waited_ms=6000), far) == ["ab"]
    assert pairs(seeker("a", waited_ms=1e12), seeker("b", 9000, 6000)) == ["ab"]


def test_a_person_who_would_meet_a_bot_still_prefers_a_person():
    willing = seeker("a", 1900, waited_ms=9000, meet_bots=True)
    assert pairs(willing, seeker("b", bot=True), seeker("c", 1400)) == ["ac"]
    assert pairs(seeker("a", 1900, meet_bots=True), seeker("b", bot=True)) == ["ab"]


profiles = st.sampled_from(["ada", "ben", "cy", "di", None])
seekers = st.builds(
    Seeker,
    st.uuids().map(str),
    st.sampled_from(["speed", "caffeine"]),
    st.builds(Player, st.just(""), st.just(""), st.booleans(), profiles, st.integers(900, 2400)),
    st.just(Assists()),
    st.booleans(),
    st.floats(0, 500),
    st.floats(20_000, 60_000),
)


@given(st.lists(seekers, max_size=10, unique_by=lambda each: each.id))
def test_in_the_end_exactly_those_who_may_meet_do(waiting):
    def may_meet(*two):
        named = [each.player.profile for each in two if each.player.profile]
        people = [each for each in two if not each.player.bot]
        return (
            two[0].game == two[1].game
            and len(set(named)) == len(named)
            and set(named) != {"ada", "ben"}
            and (len(people) != 1 or people[0].meet_bots)
        )

    found = pair_up(waiting, {("ada", "ben"), ("ben", "ada")})
    seated = [each.id for pair in found for each in pair]
    left = [each for each in waiting if each.id not in seated]
    assert len(set(seated)) == len(seated)
    assert all(may_meet(*pair) for pair in found)
    assert not any(may_meet(one, other) for n, one in enumerate(left) for other in left[:n])
