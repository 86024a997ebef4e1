"""What the server sends."""

from typing import Any, Literal, Self, TypeAlias

from speedcards.core.cards import Card, Cards
from speedcards.core.messages import GameNotice
from speedcards.core.messages import Message as Message
from speedcards.core.sentences import Said, Value
from speedcards.games.speed.messages import Declined as Declined  # the first release had it here
from speedcards.protocol.setup import BotName, Setup
from speedcards.protocol.site import SiteNotice

Phase: TypeAlias = Literal["lobby", "picking", "dealt", "playing", "over"]
# Each game adds to these four lists. `vocabulary` puts them together.
Cause: TypeAlias = str
CountdownTo: TypeAlias = str
WarningAbout: TypeAlias = str
TableReason: TypeAlias = str
Forfeit: TypeAlias = Literal["away", "stalling"]
Unrated: TypeAlias = Literal[
    "opponent", "options", "handicap", "relaxed", "profiles", "pings", "seats", "game", "party"
]
ErrorCode: TypeAlias = Literal[
    "stale",
    "bad_message",
    "no_table",
    "full",
    "replaced",
    "limit",
    "closed",
    "crashed",
    "stopping",
    "banned",
]


class Invite(Message, frozen=True):
    url: str
    watch_url: str
    qr: str
    local_only: bool


class Seated(Message, frozen=True, tag="seated"):
    table: str
    seat: int
    secret: str
    last_id: int
    fits: dict[Card, Cards]
    invite: Invite
    partner_secret: str | None = None
    partner_secrets: tuple[str, ...] = ()
    """On a shared device with three or four seats, those of the other people, in seat order."""


class Watching(Message, frozen=True, tag="watching"):
    fits: dict[Card, Cards]


class Resized(Message, frozen=True, tag="resized"):
    """The number of seats has changed, and with it perhaps the deck."""

    fits: dict[Card, Cards]


class PlayerState(Message, frozen=True):
    name: str
    bot: bool
    rating: int | None
    present: bool
    left: bool
    wants_deal: bool
    pauses_left: int | None
    away_ms: int | None = None
    holder: int = 0
    pause_ms: int | None = None
    conceded: bool = False
    doubted: bool = False
    out: bool = False
    """Whether the game in progress, or just finished, went on without this player."""
    level: BotName | None = None
    """Which built-in bot this is, where the setup does not say."""
    excused: bool = False
    """Away since the server froze. If they do not return, the game is called off."""


class Outcome(Message, frozen=True):
    winner: int | None
    by: Literal["out", "count", "resign", "abandoned"]
    margin: int | None
    forfeit: Forfeit | None
    jokers: Cards
    duration_ms: int
    why: str | None = None
    """Narrows `by` down. This list is open."""
    counts: tuple[int, ...] = ()
    places: tuple[int, ...] = ()
    """With three or four seats, the place of each from 1. Those who tie have the same."""
    clock_ms: int | None = None
    """In the daily deal, the player's own time, if they played it to the end."""


class TableState(Message, frozen=True, tag="table"):
    phase: Phase
    setup: Setup
    players: tuple[PlayerState | None, ...]
    paused: bool
    game_number: int
    score: tuple[int, ...]
    match_winner: int | None
    picker: int | None
    unrated: Unrated | None
    result: Outcome | None
    closes_ms: int | None = None
    away_limit_ms: int | None = None
    held: bool = False
    overtime: bool = False
    practice: bool = False
    """Whether this is the daily deal played again, which does not count."""
    host: int = 0
    departed: tuple[PlayerState | None, ...] = ()
    """Beside a result: for each seat that has been emptied since, who played in it."""


class Held(Message, frozen=True, tag="held"):
    seat: int
    table: TableState
    closes_ms: int | None = None
    """Between games, how long the table stays open if nothing happens."""


class Viewed(Message, frozen=True, tag="view"):
    cards: Any
    """The game's own kind of view."""
    cause: Cause
    by: int | None = None
    pile: int | None = None
    ack: int | None = None
    timing: Any = None
    """The game's clocks as this was sent, in a game that has its own."""


class Ok(Message, frozen=True, tag="ok"):
    id: int


class Refusal(Message, frozen=True, tag="refused"):
    id: int
    reason: TableReason


class Countdown(Message, frozen=True, tag="countdown"):
    to: CountdownTo
    ms: int


class StallWarning(Message, frozen=True, tag="warning"):
    about: WarningAbout | None
    seat: int | None
    ms: int


class Pings(Message, frozen=True, tag="pings"):
    ms: tuple[int | None, ...]
    level: bool


class Moved(Message, frozen=True, tag="moved"):
    url: str


class Error(Message, frozen=True, tag="error"):
    code: ErrorCode
    message: str
    reason: str | None = None
    """Narrows `code` down. Unlike the other lists, this one is open."""
    watch_key: str | None = None
    key: str | None = None
    """Names the sentence in `message`, for a client that translates it."""
    values: dict[str, Value] | None = None

    @classmethod
    def of(cls, code: ErrorCode, said: Said, reason: str | None = None) -> Self:
        return cls(code, said.text, reason, key=said.key, values=said.values or None)

    @property
    def said(self) -> Said:
        return Said(self.key or self.code, self.values or {}, self.message)


Notice: TypeAlias = (
    Seated
    | Watching
    | Resized
    | TableState
    | Held
    | Viewed
    | Ok
    | Refusal
    | Countdown
    | StallWarning
    | GameNotice
    | Pings
    | Moved
    | Error
    | SiteNotice
)
