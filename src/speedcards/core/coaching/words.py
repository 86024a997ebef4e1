"""What the coach says: in English, and as a key and values for a client to translate."""

from collections.abc import Callable, Mapping

from msgspec import Struct

from speedcards.core.cards import Card
from speedcards.core.coaching.card_names import in_words
from speedcards.core.sentences import Sentence, Value


class Words(Struct, frozen=True):
    text: str
    key: str
    values: dict[str, Value]
    """Cards are given by their names in the record."""


def words(
    sentence: Sentence,
    cards: Mapping[str, Card] | None = None,
    spoken: Callable[[Card], str] = in_words,
    /,
    **numbers: int,
) -> Words:
    """The English text names the cards in words. The values leave that to the client."""
    cards = cards or {}
    named = {name: spoken(card) for name, card in cards.items()}
    return Words(sentence(**named, **numbers).text, sentence.key, {**cards, **numbers})
