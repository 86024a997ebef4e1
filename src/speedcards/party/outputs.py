"""What a party asks of whatever drives it. A game is known by its number."""

from dataclasses import dataclass
from typing import TypeAlias

from speedcards.protocol.notices import Error
from speedcards.protocol.party import PartyNotice
from speedcards.protocol.setup import Setup
from speedcards.table import Player

SCREENS = 0
"""The address of all the big screens, beside the members' numbers."""


@dataclass(frozen=True, slots=True)
class Tell:
    """One notice for several, so that it is encoded once."""

    to: tuple[int, ...]
    notice: PartyNotice


@dataclass(frozen=True, slots=True)
class Dismiss:
    """Close this member's party socket with the error."""

    member: int
    error: Error


@dataclass(frozen=True, slots=True)
class OpenTable:
    """Answer with `Party.opened`, or with `Party.lost` if there is no room for a table."""

    game: int
    setup: Setup
    members: tuple[int, ...]
    players: tuple[Player, ...]
    """In seat order. One with a `level` is a built-in bot, which may have any seat."""
    countdown_ms: int
    """It deals its one game after this long, or as soon after as everybody is there."""
    no_show_ms: int
    """From the end of the countdown until it closes, and `Party.missed` is told."""


@dataclass(frozen=True, slots=True)
class CallTime:
    """End a dealt game at once, and answer with `Party.finished`."""

    game: int


@dataclass(frozen=True, slots=True)
class HoldGame:
    """Stop a dealt game for the host's pause, or let it go on."""

    game: int
    held: bool


@dataclass(frozen=True, slots=True)
class ChangePlayer:
    """Show another name. If it has `moved` to another browser, answer with `Party.reseated`."""

    game: int
    seat: int
    player: Player
    moved: bool = False


@dataclass(frozen=True, slots=True)
class GiveUp:
    """Resign a dealt game for a member who has left or been removed."""

    game: int
    seat: int


@dataclass(frozen=True, slots=True)
class CloseTable:
    """Call off a game that has no result, and close its table with the error."""

    game: int
    error: Error


@dataclass(frozen=True, slots=True)
class Save:
    """What `Party.restore` takes: JSON with a version, and no name, profile or secret."""

    state: bytes


@dataclass(frozen=True, slots=True)
class Expired:
    """Close every socket with the error, and delete what was saved. Nothing follows."""

    error: Error


Output: TypeAlias = (
    Tell
    | Dismiss
    | OpenTable
    | CallTime
    | HoldGame
    | ChangePlayer
    | GiveUp
    | CloseTable
    | Save
    | Expired
)
