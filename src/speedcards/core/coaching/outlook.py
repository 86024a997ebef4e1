"""The cards that one player can see in a race for centre piles, and the runs that they make."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from speedcards.core.cards import Card, Piles, with_item
from speedcards.core.coaching.card_names import in_words
from speedcards.core.play import Play


class Outlook(NamedTuple):
    """It is made from a view, so advice that starts from it cannot depend on a hidden card."""

    fits: Mapping[Card, frozenset[Card]]
    stacks: Piles
    """The player's face-up cards. In a hand, each card is a stack of its own."""
    tops: tuple[Card | None, ...]
    down: tuple[int, ...] = ()
    """How many cards lie face down beneath each stack."""
    rival: Piles = ()
    """The opponent's stacks, where they lie open."""

    def plays(self) -> list[Play]:
        return [
            Play(cards[0], pile)
            for pile, top in enumerate(self.tops)
            if top
            for cards in self.stacks
            if cards and cards[0] in self.fits[top]
        ]

    def stack_of(self, card: Card) -> int:
        return next(number for number, cards in enumerate(self.stacks) if card in cards)

    def after(self, play: Play) -> "Outlook":
        """No card is drawn or turned, since the player could not have known what it would be."""
        stacks = tuple(cards[1:] if cards[:1] == (play.card,) else cards for cards in self.stacks)
        tops = with_item(self.tops, play.pile, play.card)
        return Outlook(self.fits, stacks, tops, self.down, self.rival)

    def of_rival(self) -> "Outlook":
        return Outlook(self.fits, self.rival, self.tops, (), self.stacks)

    def longest_run(self) -> tuple[Play, ...]:
        """The most cards that can be played one after another, on any of the piles."""
        known: dict[object, tuple[Play, ...]] = {}

        def search(at: Outlook) -> tuple[Play, ...]:
            key = at.stacks, at.tops
            if key not in known:
                runs = ((play, *search(at.after(play))) for play in at.plays())
                known[key] = max(runs, key=len, default=())
            return known[key]

        return search(self)


class Reading(NamedTuple):
    """How the shared advice reads one game."""

    outlook: Callable[[Any], Outlook]
    """From a seat's view."""
    spoken: Callable[[Card], str] = in_words
    may_hold_back: Callable[[Any], bool] = lambda view: False
    """Whether not playing could be the plan."""
