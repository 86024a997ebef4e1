"""Messages to and from JSON. Decoding also validates."""

import operator
from collections.abc import Callable, Iterable
from functools import lru_cache, reduce
from typing import Any, Self, TypeVar

import msgspec
from msgspec.structs import astuple

from speedcards.core.errors import Malformed, quote
from speedcards.core.kind import Kind
from speedcards.core.sentences import Said, Sentence
from speedcards.games import KINDS
from speedcards.protocol.names import printable
from speedcards.protocol.notices import Error, ErrorCode, Notice
from speedcards.protocol.party import PartyHello, PartyRequest
from speedcards.protocol.requests import VERSION, FirstMessage, Hello, Request
from speedcards.protocol.setup import Setup
from speedcards.protocol.vocabulary import notices_of, requests_of

MAX_MESSAGE_BYTES = 2048
MAX_NESTING = 8

_OUT_OF_DATE = Sentence("out_of_date", "This page is out of date. Reload it to play.")
_TOO_LONG = Sentence(
    "message_too_long", "A message is at most {count} byte.", "A message is at most {count} bytes."
)
_TOO_DEEP = Sentence("message_too_deep", "A message is nested at most {depth} deep.")
_BAD_MESSAGE = Sentence("bad_message", "Bad message: {detail}")

_T = TypeVar("_T")


class Rejected(Exception):
    """Ends a connection, with the error that its client is sent."""

    def __init__(self, code: ErrorCode, said: Said, reason: str | None = None) -> None:
        super().__init__(said.text)
        self.error = Error.of(code, said, reason)

    @classmethod
    def saying(cls, error: Error) -> Self:
        rejection = cls(error.code, error.said)
        rejection.error = error
        return rejection


def error_body(code: str, said: Said) -> dict[str, object]:
    """An error as the HTTP API answers it."""
    values = {"values": said.values} if said.values else {}
    return {"error": code, "message": said.text, "key": said.key, **values}


class _Tagged(msgspec.Struct):
    type: str


encode = msgspec.json.Encoder().encode

_tags = msgspec.json.Decoder(_Tagged)
_versions = msgspec.json.Decoder(Hello)
_first_messages: msgspec.json.Decoder[FirstMessage | PartyHello] = msgspec.json.Decoder(
    FirstMessage | PartyHello
)
_party_requests: msgspec.json.Decoder[PartyRequest] = msgspec.json.Decoder(PartyRequest)


def decode_first_message(text: str) -> FirstMessage | PartyHello:
    # The version comes first: the rest of a stale page's message may have any shape.
    if _decode(_versions, text).protocol != VERSION:
        raise Rejected("stale", _OUT_OF_DATE())
    return _decode(_first_messages, text)


def decode_party_request(text: str) -> PartyRequest:
    return _decode(_party_requests, text)


@lru_cache(maxsize=64)
def _request_decoder(kind: Kind, seats: int) -> Callable[[str], Request]:
    types = requests_of(kind)
    decoder: msgspec.json.Decoder[Request] = msgspec.json.Decoder(_one_of(types))

    def decode(text: str) -> Request:
        try:
            request = _decode(decoder, text)
            request.check(seats)
        except Malformed as error:
            raise Rejected("bad_message", _bad_message(error)) from None
        except Rejected:
            if (verb := _decode(_tags, text).type) in _tags_of(types):
                raise
            detail = f"a table of {kind.title} has no action {quote(verb)}"
            raise Rejected("bad_message", _bad_message(detail)) from None
        return request

    return decode


def request_decoder(setup: Setup) -> Callable[[str], Request]:
    """It gives only requests that make sense at such a table, and raises `Rejected` for others."""
    return _request_decoder(setup.kind, setup.seats)


@lru_cache(maxsize=32)
def _notice_decoder(kind: Kind) -> Callable[[str | bytes], Notice | None]:
    public_classes = notices_of(kind)
    decoder: msgspec.json.Decoder[Notice] = msgspec.json.Decoder(_one_of(public_classes))

    def decode(text: str | bytes) -> Notice | None:
        try:
            notice = decoder.decode(text)
        except msgspec.ValidationError:
            if _tags.decode(text).type in _tags_of(public_classes):
                raise
            return None
        public = public_classes[type(notice)]
        return notice if type(notice) is public else public(*astuple(notice))

    return decode


def decode_notice(text: str | bytes, game: str | None = None) -> Notice | None:
    """None for a type of message that a later release added.

    A `table` message names the game, and comes before any message that depends on it.
    """
    return _notice_decoder(KINDS[game or next(iter(KINDS))])(text)


def _one_of(types: Iterable[type]) -> Any:
    return reduce(operator.or_, types)


def _tags_of(types: Iterable[Any]) -> set[str]:
    return {each.__struct_config__.tag for each in types}


def _decode(decoder: msgspec.json.Decoder[_T], text: str) -> _T:
    size = len(text) if text.isascii() else len(text.encode(errors="replace"))
    if size > MAX_MESSAGE_BYTES:
        raise Rejected("bad_message", _TOO_LONG(count=MAX_MESSAGE_BYTES))
    if text.count("[") + text.count("{") > MAX_NESTING and _nesting(text) > MAX_NESTING:
        raise Rejected("bad_message", _TOO_DEEP(depth=MAX_NESTING))
    try:
        return decoder.decode(text)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Rejected("bad_message", _bad_message(error)) from None


def _bad_message(cause: Exception | str) -> Said:
    return _BAD_MESSAGE(detail=printable(str(cause))[:200])


def _nesting(text: str) -> int:
    deepest = depth = 0
    in_string = escaped = False
    for char in text:
        if escaped:
            escaped = False
        elif in_string:
            in_string, escaped = char != '"', char == "\\"
        elif char == '"':
            in_string = True
        elif char in "[{":
            depth += 1
            deepest = max(deepest, depth)
        elif char in "]}":
            depth -= 1
    return deepest
