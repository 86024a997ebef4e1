"""What Speed and Caffeine add to the protocol."""

from typing import get_args

from msgspec import Struct

from speedcards.core.errors import Malformed
from speedcards.core.flipping import Declined as Declined
from speedcards.core.flipping import PlayCard as PlayCard
from speedcards.core.flipping import Ready as Ready
from speedcards.core.flipping import fits_table
from speedcards.core.messages import Messages, Numbered
from speedcards.games.speed.rules import Options, Reason, View

MAX_TIE_MS = 1000


class Draw(Numbered, frozen=True, tag="draw"):
    pass


class Shout(Numbered, frozen=True, tag="shout"):
    pass


class Miss(Numbered, frozen=True, tag="miss"):
    """In the daily deal: the player tried a card that did not fit, and the page held it back."""


class Reading(Struct, frozen=True, gc=False):
    """The player's clock in the daily deal."""

    ms: int
    running: bool


def _check_options(options: Options) -> None:
    if options.tie_ms > MAX_TIE_MS:
        raise Malformed(f"tie_ms is at most {MAX_TIE_MS}")


MESSAGES = Messages(
    requests=(PlayCard, Draw, Ready, Shout, Miss),
    view=View,
    timing=Reading,
    features=("seats", "wrap"),
    notices=(Declined,),
    reasons=get_args(Reason),
    causes=("play", "draw", "ready", "shout", "flip", "reshuffle"),
    countdowns=("flip", "reshuffle", "count"),
    warnings=("ready", "shout"),
    fits=fits_table,
    check_options=_check_options,
)
