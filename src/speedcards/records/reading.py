"""Bytes from anywhere in; a `Record`, or `Malformed` with the cause, out."""

import codecs
import json
import re
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

import msgspec

from speedcards.protocol.names import printable
from speedcards.records.record import FORMAT, Record
from speedcards.rules import (
    Action,
    Malformed,
    Options,
    Piles,
    Position,
    Rules,
    Verb,
    parse_card,
    rules_for,
)

MAX_RECORD_BYTES = 5_000_000
_MAX_NAME_CHARS = 60
_MAX_MS = 2**53  # what every JSON reader can hold exactly

_T = TypeVar("_T")
_Millis = Annotated[int, msgspec.Meta(ge=0, le=_MAX_MS)]


class _Header(msgspec.Struct):
    format: Annotated[int, msgspec.Meta(ge=1, le=10**6)]


class _Options(msgspec.Struct, forbid_unknown_fields=True):
    # Unlike other unknown keys, an unknown option could change the judgement.
    jokers: bool = False
    doubles: bool = False
    shout: Literal["auto", "manual"] = "auto"
    tie_ms: _Millis = Options().tie_ms


class _Start(msgspec.Struct):
    hands: Piles
    draw: Piles
    sides: Piles
    centre: Piles


class _Action(msgspec.Struct):
    t: Annotated[float, msgspec.Meta(ge=0, le=_MAX_MS)]
    do: Verb
    seat: Literal[0, 1] | None = None
    card: str | None = None
    pile: Literal[0, 1] | None = None
    sides: Piles | None = None
    lag_ms: Any = None


class _File(msgspec.Struct):
    game: str
    start: _Start
    actions: list[_Action]
    options: _Options | None = None
    # Other writers may give these any shape; they are used only in the shape that we write.
    players: Any = None
    date: Any = None


def read_record(path: Path) -> Record:
    try:
        with path.open("rb") as file:
            return parse_record(file.read(MAX_RECORD_BYTES + 1))
    except OSError as error:
        raise Malformed(f"cannot be read: {error.strerror or error}") from error


def parse_record(data: bytes) -> Record:
    """Check all that can be checked without judging. `replay` finds a wrong reshuffle."""
    if len(data) > MAX_RECORD_BYTES:
        raise Malformed("over 5 MB, the most that a record may be")
    document = _parse_json(_decode_text(data))
    version = _convert(document, _Header).format
    if version > FORMAT:
        raise Malformed(f"format {version} is newer than format {FORMAT}: upgrade speedcards")
    file = _convert(document, _File)
    options = Options(**msgspec.structs.asdict(file.options or _Options()))
    rules = rules_for(file.game.strip().lower(), options)
    start = Position(*map(_parse_piles, msgspec.structs.astuple(file.start)))
    rules.check_position(start)
    date = printable(file.date)[:_MAX_NAME_CHARS] if isinstance(file.date, str) else None
    return Record(rules, start, _parse_actions(file.actions, rules), _names(file.players), date)


def _decode_text(data: bytes) -> str:
    encoding = json.detect_encoding(data)  # by byte-order mark, or by where the zero bytes are
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        if encoding != "utf-8":
            name = codecs.lookup(encoding).name.upper()
            raise Malformed(f"not JSON: broken {name} text at byte {error.start}") from error
        # Older Windows editors save this way, and only a name can be affected.
        text = data.decode("cp1252", errors="replace")
    return text.lstrip("\ufeff").rstrip("\x1a\0")


def _parse_json(text: str) -> object:
    if not text.strip():
        raise Malformed("not JSON: the file is empty")
    try:
        return json.loads(text, parse_float=_parse_number)
    except json.JSONDecodeError as error:
        cause = re.sub(r"( starting)? at$", "", error.msg).lower()
        raise Malformed(f"not JSON: {cause} at line {error.lineno}, column {error.colno}") from None
    except RecursionError:
        raise Malformed("not a record: the JSON is nested too deeply") from None
    except ValueError:
        raise Malformed("not a record: a number has too many digits") from None


def _parse_number(text: str) -> float:
    """Some tools write every number with a point."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _convert(document: object, shape: type[_T]) -> _T:
    try:
        return msgspec.convert(document, shape)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise Malformed(f"not a record: {printable(str(error))[:200]}") from None


def _parse_piles(piles: Piles) -> Piles:
    return tuple(map(parse_card, piles[0])), tuple(map(parse_card, piles[1]))


def _parse_actions(written: list[_Action], rules: Rules) -> list[Action]:
    actions: list[Action] = []
    previous_ms = 0.0
    for number, entry in enumerate(written, 1):
        try:
            if entry.t < previous_ms:
                raise Malformed(f"time runs backwards, from {previous_ms:.15g} to {entry.t:.15g}")
            actions.append(_parse_action(entry, rules))
        except Malformed as error:
            raise Malformed(f"action {number}: {error}") from None
        previous_ms = entry.t
    return actions


def _parse_action(entry: _Action, rules: Rules) -> Action:
    at_ms = round(entry.t)
    if entry.do == "flip":
        sides = _parse_piles(entry.sides) if entry.sides else None
        for card in sides[0] + sides[1] if sides else ():
            rules.check_card(card)
        return Action(at_ms, "flip", sides=sides)
    if entry.seat is None:
        raise Malformed(f"a {entry.do} needs a seat")
    lag_ms = entry.lag_ms if type(entry.lag_ms) is int and 0 <= entry.lag_ms <= _MAX_MS else None
    if entry.do != "play":
        return Action(at_ms, entry.do, entry.seat, lag_ms=lag_ms)
    if entry.card is None or entry.pile is None:
        raise Malformed("a play needs a card and a pile")
    card = parse_card(entry.card)
    rules.check_card(card)
    return Action(at_ms, "play", entry.seat, card, entry.pile, lag_ms=lag_ms)


def _names(players: object) -> tuple[str, str] | None:
    match players:
        case [str(first), str(second)]:
            return printable(first)[:_MAX_NAME_CHARS], printable(second)[:_MAX_NAME_CHARS]
    return None
