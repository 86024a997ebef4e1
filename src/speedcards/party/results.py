"""The standings as a CSV file, for a spreadsheet."""

import re
import unicodedata
from collections.abc import Iterable

from speedcards.protocol.party import MemberState

_HEADINGS = "Place,Name,Number,Points,Games,Wins,Draws,Losses,Bot"
_BYTE_ORDER_MARK = "\ufeff"
"""Without it Excel does not read the file as UTF-8."""
_VALUE = re.compile(
    r"true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d[\d\W]*", re.IGNORECASE
)
_AFTER_SEMICOLON = re.compile(r';(?=[ "]*[-=+@])')


def to_csv(members: Iterable[MemberState]) -> str:
    lines = [_HEADINGS, *(_line(member) for member in members if member.place or member.games)]
    return _BYTE_ORDER_MARK + "".join(f"{line}\r\n" for line in lines)


def _line(member: MemberState) -> str:
    losses = member.games - member.wins - member.draws
    counts = (member.number, member.points, member.games, member.wins, member.draws, losses)
    cells = (member.place or "", _text(member.name), *counts, "yes" if member.bot else "no")
    return ",".join(map(str, cells))


def _text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from reading a formula, a number, a date or a truth."""
    starts_a_word = unicodedata.category(name[0]).startswith(("L", "So"))
    if not starts_a_word or _VALUE.fullmatch(name):
        name = f"'{name}"
    # Where the separator is a semicolon, a cell can start after one in spite of the quotes.
    return '"{}"'.format(_AFTER_SEMICOLON.sub(";'", name).replace('"', '""'))
