"""Splits JavaScript, as the project's formatter writes it, into tokens and nested brackets."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

STRING = r""" "(?:[^"\\\n]|\\.)*" | '(?:[^'\\\n]|\\.)*' """
# The formatter puts a space after a division, which tells it from a regular expression.
_REGEX = r"/(?!=?\s)(?:[^/\\\[\n]|\\.|\[(?:[^\]\\\n]|\\.)*\])+/\w*"
_TOKEN = re.compile(
    rf"""\s+ | (?P<name>\#?(?!\d)[\w$]+) | (?P<comment>//[^\n]*|/\*.*?\*/)
    | (?P<literal>{STRING}|{_REGEX}) | \d[\w.]* | => | ===? | \.\.\. | \?[.?] | .""",
    re.VERBOSE | re.DOTALL,
)
_TEMPLATE_TEXT = re.compile(r"[`}](?:[^`\\$]|\\.|\$(?!\{))*(?:`|\$\{)", re.DOTALL)


@dataclass(slots=True, eq=False)
class Token:
    text: str
    is_literal: bool = False
    is_name: bool = False
    inside: Sequence["Token"] = ()
    """For an opening bracket, once nested: what stands between it and its closing one."""


def read_tokens(source: str) -> Iterator[Token]:
    """Comments come as spacing."""
    braces: list[str] = []
    at = 0
    while part := _TOKEN.match(source, at):
        closed = braces.pop() if part[0] == "}" else ""
        if (part[0] == "`" or closed == "${") and (text := _TEMPLATE_TEXT.match(source, at)):
            part = text
            if text[0].endswith("${"):
                braces.append("${")
            yield Token(text[0], is_literal=True)
        elif part.lastgroup == "comment":
            yield Token("\n" * part[0].count("\n") or " ")
        else:
            if part[0] == "{":
                braces.append("{")
            yield Token(part[0], part.lastgroup == "literal", part.lastgroup == "name")
        at = part.end()


def nest(tokens: Sequence[Token]) -> list[Token]:
    """The outermost tokens, without spacing. An opening bracket stands for all that it encloses."""
    levels: list[list[Token]] = [[]]
    for token in tokens:
        text = token.text
        if text[0] in ")]}":
            levels.pop()
            if not token.is_literal:
                continue
        if not text.isspace():
            levels[-1].append(token)
        if text[-1] in "([{":
            levels.append([])
            token.inside = levels[-1]
    return levels[0]
