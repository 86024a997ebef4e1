"""The drill of a game with five cards and two piles: which one of the five can be played?

As at the table, the card goes to its pile and a new one takes its place. Each card is drawn for
a topic, and waits in the hand until a pile is turned up that it alone fits. Whose turn that is,
is left to chance, so the newest card is no likelier than another.

A game may also have pairs. Then no card fits a pile, and both cards of the pair are replaced.
"""

import random
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple, Protocol, TypeAlias

from speedcards.core.cards import Card, Cards
from speedcards.core.drill import Drill, Question, Topic

PAIR = "pair"

_PLACES = 5
_PILES = (0, 1)

TopicOf: TypeAlias = Callable[[Card, Card], str]
"""Given a card, and a top card that it fits."""
Pairs: TypeAlias = Callable[[Card, Card], bool]


class Fitting(Hashable, Protocol):
    @property
    def deck(self) -> Cards: ...
    @property
    def fits(self) -> Mapping[Card, frozenset[Card]]: ...


class _Held(NamedTuple):
    card: Card
    topic: str
    tops: Cards
    """Those that make it a question of its topic."""


def finding_the_play(
    topics: tuple[Topic, ...], topic_of: TopicOf, pairs: Pairs = lambda *_: False
) -> Drill:
    def pose(rules: Fitting, wanted: Sequence[str], rng: random.Random) -> list[Question]:
        dealer = _Dealer(rules, _cards_by_topic(rules, topic_of), pairs, wanted, rng)
        return [dealer.ask() for _ in wanted]

    return Drill(topics=topics, pose=pose, right_ms=150, most_points=90)


@cache
def _cards_by_topic(rules: Fitting, topic_of: TopicOf) -> Mapping[str, list[_Held]]:
    tops: dict[tuple[Card, str], list[Card]] = {}
    for top in rules.deck:
        for card in sorted(rules.fits[top]):
            tops.setdefault((card, topic_of(card, top)), []).append(top)
    by_topic: dict[str, list[_Held]] = {}
    for (card, topic), takers in tops.items():
        by_topic.setdefault(topic, []).append(_Held(card, topic, tuple(takers)))
    return by_topic


class _Dealer:
    def __init__(
        self,
        rules: Fitting,
        by_topic: Mapping[str, list[_Held]],
        pairs: Pairs,
        wanted: Sequence[str],
        rng: random.Random,
    ) -> None:
        self._deck, self._fits = rules.deck, rules.fits
        self._by_topic = by_topic
        self._pairs = pairs
        self._wanted = list(wanted)
        self._rng = rng
        self._tops = rng.sample(rules.deck, len(_PILES))
        self._last_pile = rng.choice(_PILES)
        self._hand: list[_Held] = []
        for _ in range(_PLACES):
            self._hand.append(self._draw(may_pair=False))

    def ask(self) -> Question:
        cards, topics = tuple(each.card for each in self._hand), [each.topic for each in self._hand]
        if PAIR in topics:
            return self._ask_for_pair(cards, topics.index(PAIR))
        place = self._rng.randrange(_PLACES)
        held = self._hand[place]
        pile = self._turn_up(list(self._tops_only_for(held, set(cards))), set(cards))
        question = Question(tuple(self._tops), place, held.topic, cards, pile)
        self._tops[pile], self._last_pile = held.card, pile
        self._replace([place])
        return question

    def _ask_for_pair(self, cards: Cards, place: int) -> Question:
        others = (other for other in range(_PLACES) if other != place)
        partner = next(other for other in others if self._pairs(cards[place], cards[other]))
        for pile in _PILES:
            self._shut(pile, set(cards))
        self._wanted.insert(0, self._hand[partner].topic)  # it was never asked
        self._replace(sorted((place, partner)))
        return Question(tuple(self._tops), place, PAIR, cards, partner=partner)

    def _replace(self, places: list[int]) -> None:
        gone = [self._hand.pop(place).card for place in reversed(places)]
        for place in places:
            self._hand.insert(place, self._draw(*gone, may_pair=place == places[-1]))

    def _turn_up(self, takers: list[Card], cards: set[Card]) -> int:
        """Covers as few piles as it can, to show one of `takers` and a card that takes nothing."""
        tops, rng = self._tops, self._rng
        live = [pile for pile in _PILES if self._fits[tops[pile]] & cards]
        pile = next((pile for pile in live if tops[pile] in takers), None)
        if pile is None:
            pile = rng.choice(live) if live else 1 - self._last_pile
            tops[pile] = rng.choice(takers)
        self._shut(1 - pile, cards)
        return pile

    def _shut(self, pile: int, cards: set[Card]) -> None:
        """Covers the pile if any of these cards fits it."""
        if self._fits[self._tops[pile]] & cards:
            free = (top for top in self._deck if top not in cards and top not in self._tops)
            self._tops[pile] = self._rng.choice([t for t in free if not self._fits[t] & cards])

    def _tops_only_for(self, held: _Held, cards: set[Card]) -> Iterator[Card]:
        return (top for top in held.tops if top not in cards and len(self._fits[top] & cards) == 1)

    def _draw(self, *gone: Card, may_pair: bool) -> _Held:
        """A topic that the hand has no room for waits until it has."""
        seen = {*gone, *self._tops, *(each.card for each in self._hand)}
        spare = self._rng.sample(list(self._by_topic), len(self._by_topic))
        for topic in dict.fromkeys([*self._wanted, *spare]):
            if topic == PAIR and not may_pair:
                continue
            choices = self._twins() if topic == PAIR else self._by_topic[topic]
            for held in self._rng.sample(choices, len(choices)):
                if held.card not in seen and (
                    topic == PAIR or self._can_all_be_asked([*self._hand, held])
                ):
                    if topic in self._wanted:
                        self._wanted.remove(topic)
                    return held
        raise AssertionError("a card like the one just played always has room")

    def _twins(self) -> list[_Held]:
        other = self._rng.choice(self._hand).card
        return [_Held(card, PAIR, ()) for card in self._deck if self._pairs(card, other)]

    def _can_all_be_asked(self, hand: list[_Held]) -> bool:
        cards = {held.card for held in hand}
        return all(any(self._tops_only_for(held, cards)) for held in reversed(hand))
