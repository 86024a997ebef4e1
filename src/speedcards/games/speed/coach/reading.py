"""How the shared advice reads a view of Speed or Caffeine."""

from functools import partial

from speedcards.core.coaching.outlook import Outlook, Reading
from speedcards.games.speed.coach.card_names import spoken
from speedcards.games.speed.rules import Caffeine, Rules, View


def reading_of(rules: Rules) -> Reading:
    return Reading(partial(outlook, rules), partial(spoken, rules), partial(_leads_a_count, rules))


def outlook(rules: Rules, view: View) -> Outlook:
    return Outlook(rules.fits, tuple((card,) for card in view.hand), view.tops)


def cards_in_sight(view: View, seat: int) -> int:
    """It counts jokers too, since nobody can see which cards they are."""
    return view.held[seat] + view.draw[seat]


def _leads_a_count(rules: Rules, view: View) -> bool:
    """Whether the next flip would end the game on a count that this seat may well win (C4)."""
    if rules.name != Caffeine.name or any(view.sides):
        return False
    seat = view.seat or 0
    own_jokers = len(rules.dead_cards.intersection(view.hand))
    return cards_in_sight(view, seat) - own_jokers < cards_in_sight(view, 1 - seat)
