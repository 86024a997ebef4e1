"""What the coach says, in words that a child can read."""

from speedcards.core.cards import Card
from speedcards.core.coaching.words import Words, words
from speedcards.core.sentences import Sentence
from speedcards.games.slap.coach.showings import Showing
from speedcards.games.slap.rules import Pattern

_MISSED: dict[Pattern, Sentence] = {
    "double": Sentence(
        "coach_missed_double",
        "The {card} on the {other} was a double. A slap would have won {count} card.",
        "The {card} on the {other} was a double. A slap would have won {count} cards.",
    ),
    "sandwich": Sentence(
        "coach_missed_sandwich",
        "The {other} and the {card} made a sandwich. A slap would have won {count} card.",
        "The {other} and the {card} made a sandwich. A slap would have won {count} cards.",
    ),
    "marriage": Sentence(
        "coach_missed_marriage",
        "The {card} on the {other} was a marriage. A slap would have won {count} card.",
        "The {card} on the {other} was a marriage. A slap would have won {count} cards.",
    ),
    "top_bottom": Sentence(
        "coach_missed_top_bottom",
        "The {card} matched the first card, the {other}. A slap would have won {count} card.",
        "The {card} matched the first card, the {other}. A slap would have won {count} cards.",
    ),
    "tens": Sentence(
        "coach_missed_tens",
        "The {card} and the {other} added up to ten. A slap would have won {count} card.",
        "The {card} and the {other} added up to ten. A slap would have won {count} cards.",
    ),
}
_SLOW: dict[Pattern, Sentence] = {
    "double": Sentence(
        "coach_slow_double",
        "Doubles are your slow pattern. Say each card in your head as it lands.",
    ),
    "sandwich": Sentence(
        "coach_slow_sandwich", "Sandwiches are your slow pattern. Keep the last two cards in mind."
    ),
    "marriage": Sentence(
        "coach_slow_marriage", "Marriages are your slow pattern. Get ready after a king or a queen."
    ),
    "top_bottom": Sentence(
        "coach_slow_top_bottom",
        "Top and bottom is your slow pattern. Keep the first card in mind.",
    ),
    "tens": Sentence(
        "coach_slow_tens", "Tens are your slow pattern. Think which card would make ten next."
    ),
}
_TOO_LATE = Sentence(
    "coach_slapped_too_late",
    "You spotted the {other} and the {card}, but your slap came just too late.",
)
_WRONG = Sentence(
    "coach_wrong_slap", "The {card} on the {other} was not one to slap. Look first, then slap."
)
_WRONG_ALONE = Sentence(
    "coach_wrong_slap_alone", "You slapped the {card} all on its own. Wait for a second card."
)
_CLOSE_RACE = Sentence(
    "coach_close_race",
    "So close! Your slap on the {card} was only {ms} ms behind, with {count} card to win.",
    "So close! Your slap on the {card} was only {ms} ms behind, with {count} cards to win.",
)
_BEST_SLAP = Sentence(
    "coach_best_slap",
    "Your best slap! You hit the {card} in {ms} ms and won {count} card.",
    "Your best slap! You hit the {card} in {ms} ms and won {count} cards.",
)
_PARTNERS: dict[Pattern | None, int] = {"sandwich": 2, "top_bottom": -1}
"""Where in the pile the top card's partner lies, if not just beneath it."""


def missed(showing: Showing) -> Words:
    assert showing.pattern
    return words(_MISSED[showing.pattern], pair(showing), count=showing.stake)


def slow_pattern(showing: Showing) -> Words:
    assert showing.pattern
    return words(_SLOW[showing.pattern])


def too_late(showing: Showing) -> Words:
    return words(_TOO_LATE, pair(showing))


def wrong_slap(showing: Showing) -> Words:
    if len(showing.game.pile) == 1:
        return words(_WRONG_ALONE, {"card": showing.card})
    return words(_WRONG, pair(showing))


def close_race(showing: Showing, margin_ms: int) -> Words:
    return words(_CLOSE_RACE, {"card": showing.card}, ms=margin_ms, count=showing.stake)


def best_slap(showing: Showing, reaction_ms: int) -> Words:
    return words(_BEST_SLAP, {"card": showing.card}, ms=reaction_ms, count=showing.stake)


def pair(showing: Showing) -> dict[str, Card]:
    return {"card": showing.card, "other": showing.game.pile[_PARTNERS.get(showing.pattern, 1)]}
