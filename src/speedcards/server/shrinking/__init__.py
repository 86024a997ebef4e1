"""Leaves comments, spacing and long local names out of the client's code.

A script keeps its line breaks, so an error in a browser names the line of the source.
The imports are relative so that `tests/served.test.js` can run this with a bare Python.
"""

import re
from itertools import groupby

from .renaming import shorten_names
from .tokens import STRING, read_tokens

# One space stays between two words, and in `a - -b`.
_JS_SPACE = re.compile(r" (?:(?<![\w$+-] ) *|(?<=[\w$] )(?! *[\w$]) *|(?<=[+-] )(?! *[+-]) *)")
# A line break ends a statement by itself, unless the next line could continue it.
_JS_SEMICOLON = re.compile(r";(?=\n+[A-Za-z}])")

_CSS_PART = re.compile(rf"({STRING}) | (/\*.*?\*/) | ([^/\"']+|.)", re.VERBOSE | re.DOTALL)
_CSS_SPACE = re.compile(r"(?<=[:,;{}])\s+|\s+(?=\{)|;\s*(?=\})|(?<=\s)\s+")


def shrink_js(source: str) -> str:
    tokens = list(read_tokens(source))
    shorten_names(tokens)
    kept = []
    for is_literal, run in groupby(tokens, key=lambda token: token.is_literal):
        text = "".join(token.text for token in run)
        kept.append(text if is_literal else _JS_SEMICOLON.sub("", _JS_SPACE.sub("", text)))
    return "".join(kept)


def shrink_css(source: str) -> str:
    return "".join(
        string or _CSS_SPACE.sub("", code) for string, _comment, code in _CSS_PART.findall(source)
    )
