"""Tables' and parties' codes, read as people really type and paste them.

web/pages/codes.js does the same.
"""

import re
import unicodedata

# Nothing that is taken for something else: 0 and O, 1 and I and L, 2 and Z, 5 and S.
ALPHABET = "ABCDEFGHJKMNPQRTUVWXY346789"
LENGTH = 5

_CODE = re.compile(f"[{ALPHABET}]{{{LENGTH}}}")
_IN_LINK = re.compile(r"(?:/|%2F)[TP](?:/|%2F)((?:[A-Z0-9][ -]*){4}[A-Z0-9])(?![A-Z0-9])")
_THREE_LETTERS = re.compile("[A-Z]{3}")
_WORD = re.compile("[A-Z0-9]+")
_CYRILLIC = str.maketrans("АВСЕНЈКМРԚТԜХУҮЗ", "ABCEHJKMPQTWXYY3")
_GREEK = str.maketrans("ΑΒΕΗΚΜΝΡΤΥΧ", "ABEHKMNPTYX")  # noqa: RUF001


def is_code(text: str) -> bool:
    return _CODE.fullmatch(text) is not None


def is_party_code(text: str) -> bool:
    """A table's has a digit in the middle, so the two never collide. Neither spells a word."""
    return is_code(text) and text[LENGTH // 2].isalpha() and not _THREE_LETTERS.search(text)


def read_code(text: str) -> str | None:
    """The code in a link, a sentence or a text that is only a code, from any keyboard."""
    plain = _plain(text)
    if link := _IN_LINK.search(plain):
        plain = link[1]
    if is_code(whole := "".join(filter(str.isalnum, plain))):
        return whole
    # Every code has a digit, which tells it from a word such as THERE.
    found = {word for word in _WORD.findall(plain) if is_code(word) and not word.isalpha()}
    return found.pop() if len(found) == 1 and "/" not in plain else None


def _plain(text: str) -> str:
    """In capitals, with no accent or invisible mark, and in ASCII where that has a look-alike."""
    visible = (
        str(int(char)) if char.isdecimal() else char
        for char in unicodedata.normalize("NFKD", text)
        if unicodedata.category(char) not in ("Mn", "Cf")
    )
    return "".join(visible).upper().translate(_CYRILLIC).translate(_GREEK)
