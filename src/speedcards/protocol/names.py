"""Names in any script, kept as plain text."""

import unicodedata

MAX_NAME_CHARS = 24

# Joiners shape Persian, Indic scripts and emoji. Other invisible characters only do tricks.
_JOINERS = "\u200c\u200d"
_UNPRINTABLE = {"Cc", "Cf", "Cs", "Zl", "Zp"}


def printable(text: str) -> str:
    """One line without terminal escapes or changes of direction."""
    spaced = " ".join(text.split())
    return "".join(
        char
        for char in spaced
        if char in _JOINERS or unicodedata.category(char) not in _UNPRINTABLE
    )


def clean_name(text: str) -> str:
    """A name as it is shown. Empty if nothing would be seen."""
    return printable(unicodedata.normalize("NFC", text)).strip(" " + _JOINERS)
