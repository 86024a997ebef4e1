"""Everything that one game brings. The rest of the program knows a game only by this."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from speedcards.core.bot import Bots
from speedcards.core.calibration import Calibration
from speedcards.core.choices import check_options, check_seats
from speedcards.core.coach import Coach
from speedcards.core.drill import Drill
from speedcards.core.listing import Listing
from speedcards.core.messages import Messages
from speedcards.core.notation import Notation
from speedcards.core.referee import Refereeing
from speedcards.core.rules import Options, Rules


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Kind:
    name: str
    """As it is written in messages, records and commands."""
    title: str
    seats: range
    options: type[Options]
    option_names: tuple[str, ...]
    """The fields of `options` that this game has. Two games may share one type."""
    position: type[Any]
    """The struct that `Rules.begin` takes, as records and messages hold it."""
    notation: Notation
    referee: Refereeing
    messages: Messages
    bots: Bots
    coach: Coach
    make_rules: Callable[[Options, int], Rules]
    outright: str = "by going out"
    """How a command says that a game was won, when its result is by `out`."""
    has_handicap: bool = False
    """Whether its referee makes use of `Conditions.handicap`."""
    drill: Drill | None = None
    calibration: Calibration = field(default_factory=Calibration)
    listing: Listing = field(default_factory=Listing)

    def rules(self, options: Options | None = None, seats: int = 2) -> Rules:
        """Raises `Malformed` for options or a number of seats that this game does not have."""
        return _checked_rules(self, options, seats)


@lru_cache(maxsize=256)
def _checked_rules(kind: Kind, options: Options | None, seats: int) -> Rules:
    options = kind.options() if options is None else options
    check_options(kind.title, options, kind.option_names)
    check_seats(kind.title, seats, kind.seats)
    return kind.make_rules(options, seats)
