"""Gives short names to the variables and private members that no other file can see.

When in doubt a name is kept. A declaration that is not recognised does no harm: its name is then
treated like that of the variable or global which it hides, and so goes on hiding it.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count

from .tokens import Token, nest

# Letters that are common in the rest of the file compress best.
_LETTERS = "etnrsoailcdupmfgbvwyhkxjqzETNRSOAILCDUPMFGBVWYHKXJQZ"
_SOMETIMES_KEYWORDS = {"as", "async", "from", "get", "of", "set", "static"}
_STATEMENT_ENDS = ("", ";", "{")


@dataclass(eq=False)
class _Variable:
    name: str
    uses: list[Token] = field(default_factory=list)
    keeps_name: bool = False


@dataclass(eq=False)
class _Scope:
    parent: "_Scope | None" = None
    is_block: bool = False
    variables: dict[str, _Variable] = field(default_factory=dict)
    needs: set[_Variable] = field(default_factory=set)
    """The outer variables that are used inside it, and which it must not hide."""

    def declare(self, pattern: Token) -> None:
        """Takes a name, a list of parameters, or an array or object to destructure."""
        if pattern.is_name and pattern.text not in _SOMETIMES_KEYWORDS:
            self.variables.setdefault(pattern.text, _Variable(pattern.text))
        texts = _texts(pattern.inside)
        for at in range(len(pattern.inside)):
            if texts[at - 1] in ("", ",") and texts[at] != ",":
                skipped = 1 if texts[at] == "..." else 2 if texts[at + 1] == ":" else 0
                self.declare(pattern.inside[at + skipped])

    def find(self, name: str) -> _Variable | None:
        if name in self.variables:
            return self.variables[name]
        variable = self.parent.find(name) if self.parent else None
        if variable:
            self.needs.add(variable)
        return variable


class _Reading:
    """The scopes of a script, outermost first, and each place that names a variable."""

    def __init__(self, tokens: Sequence[Token]) -> None:
        self.scopes = [_Scope()]
        self.uses: list[tuple[Token, _Scope, bool]] = []
        """With whether the word is also a property's name, as in `{ card }`."""
        self._read(nest(tokens), self.scopes[0])

    def _open(self, parent: _Scope, *, is_block: bool = False) -> _Scope:
        self.scopes.append(_Scope(parent, is_block))
        return self.scopes[-1]

    def _read(self, tokens: Sequence[Token], outer: _Scope, body_of: str = "") -> None:
        texts = _texts(tokens)
        open_until = [(len(tokens), outer)]
        class_follows = False
        for at, token in enumerate(tokens):
            while open_until[-1][0] <= at:
                open_until.pop()
            scope = open_until[-1][1]
            if end := _end_of_scope(texts, at):
                scope = self._open(scope)
                open_until.append((end, scope))
                if texts[at - 1] != "for" and texts[at - 2] != "for":
                    scope.declare(token)
            if token.text == "{":
                kind = "class" if class_follows else "" if ";" in _texts(token.inside) else "object"
                self._read(token.inside, self._open(scope, is_block=True), kind)
                class_follows = False
            elif token.inside:
                self._read(token.inside, scope)
            elif token.is_name and not _names_a_member(texts, at, body_of):
                class_follows |= token.text == "class"
                if _declares_privately(texts, at):
                    scope.declare(tokens[at + 1])
                begins = body_of == "object" and texts[at - 1] in ("", ",")
                self.uses.append((token, scope, begins and texts[at + 1] in ("", ",", "=", "as")))


def shorten_names(tokens: Sequence[Token]) -> None:
    """Changes the tokens' texts."""
    reading = _Reading(tokens)
    kept = set()
    for token, scope, is_shorthand in reading.uses:
        variable = scope.find(token.text)
        if variable:
            variable.uses.append(token)
            variable.keeps_name |= is_shorthand
        if is_shorthand or not variable:
            kept.add(token.text)

    for scope in reading.scopes:
        if scope.parent and scope.is_block:  # a function's body cannot declare a parameter again
            scope.needs.update(scope.parent.variables.values())
        names = _short_names(kept | {variable.name for variable in scope.needs})
        for variable in scope.variables.values():
            if not variable.keeps_name:
                variable.name = next(names)
                for token in variable.uses:
                    token.text = variable.name

    private: dict[str, str] = defaultdict(_short_names(set()).__next__)
    for token in tokens:
        if token.is_name and token.text[0] == "#":
            token.text = "#" + private[token.text]


def _short_names(taken: set[str]) -> Iterator[str]:
    names = (f"{letter}{number or ''}" for number in count() for letter in _LETTERS)
    return (name for name in names if name not in taken)


def _texts(tokens: Sequence[Token]) -> list[str]:
    """Looking two places past either end finds empty texts."""
    return [*(token.text for token in tokens), "", ""]


def _end_of_scope(texts: list[str], at: int) -> int:
    """Where the function or loop whose head is here ends, or 0 if there is none."""
    if texts[at + 1] == "=>":
        return at + 3 if texts[at + 2] == "{" else _end_of_expression(texts, at + 2)
    if texts[at] != "(" or texts[at - 1] in ("if", "switch", "while"):
        return 0
    if texts[at + 1] == "{":
        return at + 2
    return _end_of_expression(texts, at + 1) if "for" in (texts[at - 1], texts[at - 2]) else 0


def _end_of_expression(texts: list[str], at: int) -> int:
    conditions = 0
    while texts[at] not in ("", ",", ";"):
        conditions += (texts[at] == "?") - (texts[at] == ":")
        if conditions < 0:
            break
        at += 1
    return at


def _names_a_member(texts: list[str], at: int, body_of: str) -> bool:
    before, after = texts[at - 1], texts[at + 1]
    if before in (".", "?.", "as"):
        return True
    if body_of and after == "(" and texts[at + 2] == "{":
        return "function" not in (before, texts[at - 2])
    if body_of == "class":
        return before in (*_STATEMENT_ENDS, "static")
    return body_of == "object" and before in ("", ",") and after == ":"


def _declares_privately(texts: list[str], at: int) -> bool:
    before = texts[at - 2] if texts[at - 1] == "async" else texts[at - 1]
    return texts[at] in ("class", "const", "function", "let") and before in _STATEMENT_ENDS
