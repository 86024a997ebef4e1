"""What kind of table a setup asks for, worked out once for all who need to know."""

from dataclasses import dataclass, replace
from functools import lru_cache

from speedcards.protocol.setup import Opponent, Setup


@dataclass(frozen=True, slots=True)
class Terms:
    remote: bool = False
    """Its people play on separate devices, so each can keep the others waiting."""
    invites: bool = False
    """Its seats go to whoever has its code, and its host can fill or free them."""
    reopens: bool = False
    """Between games, a seat that somebody has left is offered again."""
    strangers: bool = False
    """Its players were paired by the server, and see no name that anybody typed."""
    one_device: bool = False
    """Its people share a screen."""
    against_bots: bool = False
    """One person plays built-in bots of the setup's level."""
    lesson: bool = False
    """The other seats never play, and the game is not worth keeping."""
    timed: bool = False
    """It has one game, whose time is ranked."""
    set_deal: bool = False
    """Its cards were decided beforehand, so nobody picks a pile and nobody watches."""
    booked: bool = False
    """A party gave out its seats, and only the party can watch. Its one game deals itself."""
    hurried: bool = False
    """Whether the clocks against stalling run (G8)."""
    people: int = 0
    """How many of the first seats start out for people. The server plays the rest."""


_BY_OPPONENT: dict[Opponent, Terms] = {
    "friend": Terms(remote=True, invites=True),
    "stranger": Terms(remote=True, strangers=True),
    "party": Terms(remote=True, booked=True),
    "shared": Terms(one_device=True),
    "bot": Terms(against_bots=True),
    "daily": Terms(against_bots=True, timed=True, set_deal=True),
    "practice": Terms(lesson=True, set_deal=True),
}


@lru_cache(maxsize=256)
def terms_of(setup: Setup) -> Terms:
    terms = _BY_OPPONENT[setup.opponent]
    return replace(
        terms,
        reopens=terms.invites and setup.seats > 2,
        hurried=terms.booked or not (setup.relaxed or terms.lesson),
        people=1 if terms.against_bots or terms.lesson else setup.seats - setup.bots,
    )
