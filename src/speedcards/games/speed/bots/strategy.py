"""Which card to play: a search of every run in the hand, on every pile."""

from operator import mul
from typing import NamedTuple, TypeAlias

from speedcards.games.speed.bots.memory import Memory
from speedcards.games.speed.rules import Play, View


class Weights(NamedTuple):
    """In cards: 1 is worth one more card in the run. One set serves both games.

    They were fitted by playing against `random`. benchmarks/planner_weights.py fits another set,
    and compares the two. Changing them changes the strength of the ladder.
    """

    # The first card, which is the only one sure to be played as planned.
    taking_their_pile: float = 1.9
    opening_a_pile: float = -1.55
    play_in_reserve: float = 0.8
    reserve_at_risk: float = -1.8
    spending_an_easy_card: float = -4.2
    reach: float = 3.0
    connected_card: float = 0.33
    # The rest of the run, and where it ends.
    card_in_run: float = 1.0
    leaving_them_a_play: float = -1.15
    reach_after_run: float = 3.9
    going_out: float = 1.2


WEIGHTS = Weights()

_Run: TypeAlias = tuple[float, int, tuple[float, float, float]]
"""Its worth, its length, and the features of its end."""


def best_play(memory: Memory, view: View, plays: list[Play], weights: Weights = WEIGHTS) -> Play:
    return plays[0] if len(plays) == 1 else max(plays, key=Search(memory, view, weights).worth)


def wins_the_count(memory: Memory, view: View) -> bool:
    """Whether declaring ready now would end the game on a count that this seat is sure to win."""
    if memory.rules.name != "caffeine" or any(view.sides):
        return False  # Speed reshuffles for as long as anybody could play
    me, them = (1, 0) if view.seat else (0, 1)
    if not view.ready[them] or view.ready[me]:
        return False
    deck = memory.deck
    mine = (deck.bits(view.hand) & ~deck.dead).bit_count() + view.draw[me]
    return mine < view.held[them] + view.draw[them] - (deck.dead & memory.unseen).bit_count()


class Search:
    def __init__(self, memory: Memory, view: View, weights: Weights) -> None:
        self._weights = weights
        deck = memory.deck
        self._memory = memory
        self._fits = deck.fits
        self._hand = deck.bits(view.hand) & ~deck.dead
        self._cards = [deck.bit[card] for card in view.hand if deck.bit[card] & self._hand]
        self._tops = deck.open_tops(view)
        self._can_draw = view.draw[view.seat or 0] > 0
        self._stuck = memory.rivals_are_stuck(view)
        self._chance = {top: memory.chance_of_a_play(top) for top in (*self._cards, *self._tops)}
        self._runs: dict[tuple[int, ...], _Run] = {}

    def worth(self, play: Play) -> float:
        worth: float = sum(map(mul, self._weights, self.features(play)))
        return worth

    def features(self, play: Play) -> tuple[float, ...]:
        """What each of the weights multiplies, for this play and the best run that follows it."""
        memory, fits, chance = self._memory, self._fits, self._chance
        card = memory.deck.bit[play.card]
        covered = self._tops[play.pile]
        others = self._tops[: play.pile] + self._tops[play.pile + 1 :]
        hand = self._hand ^ card
        aim_here = aim_there = play_there = 0.0
        # An opponent who is not ready has a play on one of the piles.
        if not self._stuck and (anywhere := self._chance_on_any(self._tops)):
            aim_here = chance[covered] / sum(chance[top] for top in self._tops)
            aim_there, play_there = 1 - aim_here, self._chance_on_any(others) / anywhere
        in_reserve = bool(hand & memory.deck.fitting_any(others))
        reach = self._reach(hand)
        _, length, end = self._best_run(hand, (card, *others))
        return (
            aim_here,
            chance[card] * (1 - play_there),
            in_reserve,
            in_reserve * aim_there,
            memory.share_of_unseen(fits[card]) * self._can_draw,
            memory.share_of_unseen(reach),
            (reach & hand).bit_count(),
            length,
            *end,
        )

    def _best_run(self, hand: int, tops: tuple[int, ...]) -> _Run:
        key = (hand, *sorted(tops))
        if key not in self._runs:
            rests = [
                self._best_run(hand ^ card, (*tops[:pile], card, *tops[pile + 1 :]))
                for pile, top in enumerate(tops)
                if (fitting := hand & self._fits[top])
                for card in self._cards
                if card & fitting
            ]
            if rests:
                worth, length, end = max(rests)
                self._runs[key] = self._weights.card_in_run + worth, length + 1, end
            else:
                self._runs[key] = self._run_end(hand, tops)
        return self._runs[key]

    def _run_end(self, hand: int, tops: tuple[int, ...]) -> _Run:
        end = (
            self._chance_on_any(tops),
            self._memory.share_of_unseen(self._reach(hand)),
            not hand and not self._can_draw,
        )
        return sum(map(mul, self._weights[-len(end) :], end)), 0, end

    def _chance_on_any(self, tops: tuple[int, ...]) -> float:
        chance = self._chance[tops[0]]
        for top in tops[1:]:
            chance = 1 - (1 - chance) * (1 - self._chance[top])
        return chance

    def _reach(self, hand: int) -> int:
        """The top cards on which this hand has a play. Fitting goes both ways."""
        reach = 0
        for card in self._cards:
            if card & hand:
                reach |= self._fits[card]
        return reach
