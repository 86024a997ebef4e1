"""A bot's play depends on nothing that its seat cannot see."""

import pytest

from speedcards.bots import Bot, Move
from speedcards.bots.catalogue import NAMES, built_in
from speedcards.games import slap
from speedcards.games.speed.rules import Options
from speedcards.protocol.setup import Setup
from tests.support.honesty import plays_the_same
from tests.support.slappers import ALL_PATTERNS


class Peeking:
    def __init__(self, world, rules, rng):
        super().__init__(rules, rng)
        self.world = world


class PeekingPlayer(Peeking, Bot):
    def decide(self, view, now_ms, waiting):
        theirs = self.world.table.game.hidden_from(0)[:5]
        plays = self.rules.plays(view)
        plays.sort(key=lambda play: len(self.rules.fits[play.card].intersection(theirs)))
        return Move(plays[0], now_ms + 700) if plays else None


class PeekingSlapper(Peeking, slap.Bot):
    def decide(self, view, now_ms, waiting):
        coming = self.world.table.game.packs[view.turn or 0][:1]
        return Move("turn", now_ms + 500) if coming and coming[0][1] in "HD" else None


TABLES = [
    (Setup("speed", options=Options(jokers=True)), 20, PeekingPlayer),
    (Setup("caffeine"), 20, PeekingPlayer),
    (Setup("speed", options=Options(wrap=False), seats=3), 8, PeekingPlayer),
    (Setup("speed", options=Options(jokers=True), seats=4), 8, PeekingPlayer),
    (Setup("spit"), 20, PeekingPlayer),
    (Setup("snap"), 4, PeekingSlapper),
    (Setup("ratslap", options={"minutes": 0}), 4, PeekingSlapper),
    (Setup("snap", options=ALL_PATTERNS, seats=3), 4, PeekingSlapper),
    (Setup("ratslap", options=ALL_PATTERNS, seats=4), 4, PeekingSlapper),
]
every_table = pytest.mark.parametrize(
    ("setup", "seeds", "cheat"), TABLES, ids=[f"{each.game}-{each.seats}" for each, *_ in TABLES]
)


@every_table
@pytest.mark.parametrize("name", NAMES)
def test_a_seeded_bot_does_the_same_when_the_hidden_cards_are_rearranged(name, setup, seeds, cheat):
    for seed in range(seeds):
        assert plays_the_same(setup, lambda _, rules, rng: built_in(name)(rules, rng), seed), seed


@every_table
def test_a_bot_that_peeks_is_caught(setup, seeds, cheat):
    assert not all(plays_the_same(setup, cheat, seed) for seed in range(seeds))
