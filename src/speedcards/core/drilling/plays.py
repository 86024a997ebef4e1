"""The drill of a game with five cards and two piles: which one of the five can be played?

As at the table, the card goes to its pile and a new one takes its place. Each card is drawn for
a topic, and waits in the hand until a pile is turned up that it alone fits. Whose turn that is,
is left to chance, so the newest card is no likelier than another.
"""

import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple, Protocol, TypeAlias

from speedcards.core.cards import Card, Cards
from speedcards.core.deck import RANKS
from speedcards.core.drill import Drill, Question, Topic
from speedcards.core.sentences import Sentence

_PLACES = 5
_PILES = (0, 1)

TopicOf: TypeAlias = Callable[[Card, Card], str]
"""Given a card, and a top card that it fits."""


class Fitting(Protocol):
    @property
    def deck(self) -> Cards: ...
    @property
    def fits(self) -> Mapping[Card, frozenset[Card]]: ...


class _Held(NamedTuple):
    card: Card
    topic: str
    tops: Cards
    """Those that make it a question of its topic."""


def finding_the_play(topics: tuple[Topic, ...], topic_of: TopicOf) -> Drill:
    def pose(rules: Fitting, wanted: Sequence[str], rng: random.Random) -> list[Question]:
        dealer = _Dealer(rules, _cards_by_topic(rules, topic_of), wanted, rng)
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
        wanted: Sequence[str],
        rng: random.Random,
    ) -> None:
        self._deck, self._fits = rules.deck, rules.fits
        self._by_topic = by_topic
        self._wanted = list(wanted)
        self._rng = rng
        self._tops = rng.sample(rules.deck, len(_PILES))
        self._last_pile = rng.choice(_PILES)
        self._hand: list[_Held] = []
        for _ in range(_PLACES):
            self._hand.append(self._draw())

    def ask(self) -> Question:
        place = self._rng.randrange(_PLACES)
        held, cards = self._hand[place], tuple(each.card for each in self._hand)
        pile = self._turn_up(list(self._tops_only_for(held, set(cards))), set(cards))
        question = Question(tuple(self._tops), place, held.topic, cards, pile)
        self._tops[pile], self._last_pile = held.card, pile
        del self._hand[place]
        self._hand.insert(place, self._draw())
        return question

    def _turn_up(self, takers: list[Card], cards: set[Card]) -> int:
        """Covers as few piles as it can, to show one of `takers` and a card that takes nothing."""
        tops, rng = self._tops, self._rng
        live = [pile for pile in _PILES if self._fits[tops[pile]] & cards]
        pile = next((pile for pile in live if tops[pile] in takers), None)
        if pile is None:
            pile = rng.choice(live) if live else 1 - self._last_pile
            tops[pile] = rng.choice(takers)
        if 1 - pile in live:
            free = (top for top in self._deck if top not in cards)
            tops[1 - pile] = rng.choice([top for top in free if not self._fits[top] & cards])
        return pile

    def _tops_only_for(self, held: _Held, cards: set[Card]) -> Iterator[Card]:
        return (top for top in held.tops if top not in cards and len(self._fits[top] & cards) == 1)

    def _draw(self) -> _Held:
        """A topic that the hand has no room for waits until it has."""
        seen = {*self._tops, *(each.card for each in self._hand)}
        spare = self._rng.sample(list(self._by_topic), len(self._by_topic))
        for topic in dict.fromkeys([*self._wanted, *spare]):
            choices = self._by_topic[topic]
            for held in self._rng.sample(choices, len(choices)):
                if held.card not in seen and self._can_all_be_asked([*self._hand, held]):
                    if topic in self._wanted:
                        self._wanted.remove(topic)
                    return held
        raise AssertionError("a card like the one just played always has room")

    def _can_all_be_asked(self, hand: list[_Held]) -> bool:
        cards = {held.card for held in hand}
        return all(any(self._tops_only_for(held, cards)) for held in reversed(hand))


_WRAP = Sentence("drill_wrap", "King and ace slow you down, so here are more.")
_ACE_TWO = Sentence("drill_ace_two", "Ace and 2 slow you down, so here are more.")
_COURT = Sentence("drill_court", "Picture cards slow you down, so here are more.")
_UP = Sentence("drill_up", "You are slower going up, so here is more of that.")
_DOWN = Sentence("drill_down", "You are slower going down, so here is more of that.")


def _step_between(card: Card, top: Card) -> str:
    ranks = {card[0], top[0]}
    if "A" in ranks:
        return "wrap" if "K" in ranks else "ace_two"
    if ranks & {*"JQK"}:
        return "court"
    return "up" if RANKS.index(card[0]) > RANKS.index(top[0]) else "down"


ADJOINING_RANKS = finding_the_play(
    (
        Topic("wrap", 2, _WRAP),
        Topic("ace_two", 2, _ACE_TWO),
        Topic("court", 3, _COURT),
        Topic("up", 4, _UP),
        Topic("down", 4, _DOWN),
    ),
    _step_between,
)
"""For a game in which a card goes one higher or one lower."""
