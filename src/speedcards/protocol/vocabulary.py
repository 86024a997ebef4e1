"""All that can be said at a table of one game: the table's messages and words, and the game's."""

from typing import Any, Literal, get_args

from msgspec import defstruct
from msgspec.structs import fields

from speedcards.core.kind import Kind
from speedcards.core.messages import GameNotice, Numbered, Resign
from speedcards.protocol.notices import Countdown, Notice, Refusal, StallWarning, Viewed
from speedcards.protocol.requests import TableRequest

REASONS = ("paused", "wrong_phase", "repeat", "not_dealing")
CAUSES = ("deal", "resign", "sync")
COUNTDOWNS = ("pick", "start", "resume", "deal")
WARNINGS = ("start", "idle")


def requests_of(kind: Kind) -> tuple[type[Numbered], ...]:
    return (*get_args(TableRequest), Resign, *kind.messages.requests)


def notices_of(kind: Kind) -> dict[type, type[Notice]]:
    """Each type to decode with, and the public class that it stands for.

    They differ where the public class leaves a field open, for any game to fill.
    """
    own = kind.messages
    narrowed: dict[type[Notice], dict[str, Any]] = {
        Viewed: {"cards": own.view, "cause": _words(CAUSES, own.causes)},
        Refusal: {"reason": _words(REASONS, own.reasons)},
        Countdown: {"to": _words(COUNTDOWNS, own.countdowns)},
        StallWarning: {"about": _words(WARNINGS, own.warnings) | None},
    }
    if own.timing:
        narrowed[Viewed]["timing"] = own.timing | None
    shared = (notice for notice in get_args(Notice) if notice is not GameNotice)
    return {
        _narrow(notice, narrowed[notice]) if notice in narrowed else notice: notice
        for notice in (*shared, *own.notices)
    }


def _words(of_the_table: tuple[str, ...], of_the_game: tuple[str, ...]) -> Any:
    return Literal[of_the_table + of_the_game]


def _narrow(notice: type[Notice], types: dict[str, Any]) -> type:
    defaults = {field.name: field.default for field in fields(notice)}
    narrowed = [(name, type_, defaults[name]) for name, type_ in types.items()]
    return defstruct(notice.__name__, narrowed, bases=(notice,))
