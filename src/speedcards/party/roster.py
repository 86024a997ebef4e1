"""Who is in a party, what they are called, and how a browser shows which of them it is."""

import hashlib
import random
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache

from speedcards.core.ladder import DISPLAY_NAMES, BotName
from speedcards.party import sentences
from speedcards.party.member import NAMELESS, Member, Person
from speedcards.protocol.codec import Rejected
from speedcards.protocol.names import clean_name

MAX_GUESTS = 100
MAX_BOTS = 20
_MAX_REMEMBERED = 200
"""Counting those who have gone."""

_NUMBER_AT_END = re.compile(r"#\d+$")


class Roster:
    def __init__(self, *, typed_names: bool) -> None:
        self._members: dict[int, Member] = {}
        self.last_number = 0
        self.host = 1
        self.locked = False
        self.typed_names = typed_names

    def take_up(self, members: Iterable[Member]) -> None:
        self._members = {member.number: member for member in members}
        for member in self:
            if member.level:
                self.give_place(member, _built_in(member.level))
        self.show_names()

    def __iter__(self) -> Iterator[Member]:
        return iter(self._members.values())

    def __getitem__(self, number: int) -> Member:
        return self._members[number]

    def get(self, number: int) -> Member | None:
        return self._members.get(number)

    @property
    def people(self) -> list[Member]:
        return [member for member in self if not member.gone and not member.level]

    @property
    def full(self) -> bool:
        return sum(member.number != self.host for member in self.people) >= MAX_GUESTS

    @property
    def attended(self) -> bool:
        return any(member.connected for member in self)

    def recognise(self, person: Person, secret: str | None) -> Member | None:
        """By the secret, or else by the profile, of which a restart leaves only the cookie."""
        digest = _digest(secret) if secret else None
        cookie_digest = _cookie_digest(person) or None
        by_profile = None
        for member in self:
            if member.secret_digest == digest:
                return member
            same_profile = person.profile and member.person.profile == person.profile
            if same_profile or member.cookie_digest == cookie_digest:
                by_profile = member
        return by_profile

    def give_place(self, member: Member, person: Person) -> None:
        member.person, member.cookie_digest = person, _cookie_digest(person)
        member.generated_name = member.generated_name or person.generated_name

    def disown(self, member: Member) -> None:
        """No profile leads back to this place any more."""
        member.person, member.cookie_digest = NAMELESS, ""

    def secret_for(self, member: Member, offered: str | None, rng: random.Random) -> str:
        """The one offered if it is right, and otherwise a new one in place of the old."""
        if offered and _digest(offered) == member.secret_digest:
            return offered
        secret = rng.randbytes(16).hex()
        member.secret_digest = _digest(secret)
        return secret

    def check_not_full(self) -> None:
        if self.full:
            raise Rejected("full", sentences.FULL(count=MAX_GUESTS), "party_full")

    def add_person(self, person: Person, *, bot: bool, needed: set[int]) -> Member:
        if self.locked:
            raise Rejected("full", sentences.LOCKED(), "locked")
        self.check_not_full()
        if not self._make_room(needed):
            raise Rejected("full", sentences.NO_ROOM(), "party_full")
        return self._add(Member(self.last_number + 1, bot=bot), person)

    def add_bot(self, level: BotName, needed: set[int]) -> None:
        if sum(member.level is not None and not member.gone for member in self) >= MAX_BOTS:
            raise sentences.Denial(sentences.TOO_MANY_BOTS(count=MAX_BOTS))
        if not self._make_room(needed):
            raise sentences.Denial(sentences.NO_ROOM())
        self._add(Member(self.last_number + 1, bot=True, level=level), _built_in(level))
        self.show_names()

    def forget_the_gone(self, needed: Iterable[int] = ()) -> None:
        kept = {self.host, *needed}
        self._members = {each.number: each for each in self if not each.gone or each.number in kept}

    def rename(self, member: Member, typed: str) -> None:
        member.typed_name = clean_name(typed)
        member.has_typed_name = bool(member.typed_name)
        self.show_names()

    def show_names(self) -> None:
        for member in self:
            untyped = member.generated_name or NAMELESS.generated_name
            member.name = (self.typed_names and member.typed_name) or untyped
        shown = [member for member in self if not member.gone or member.games]
        bearers = Counter(_look(member.name) for member in shown)
        for member in shown:
            member.namesake = bearers[_look(member.name)] > 1

    def _add(self, member: Member, person: Person) -> Member:
        self.give_place(member, person)
        # A latecomer owes no waiting for the time before they came.
        waits = [other.waited_ms for other in self.people if other.games]
        member.waited_ms = sum(waits) // len(waits) if waits else 0
        self.last_number = member.number
        self._members[member.number] = member
        return member

    def _make_room(self, needed: set[int]) -> bool:
        if len(self._members) >= _MAX_REMEMBERED:
            self.forget_the_gone(needed)
        return len(self._members) < _MAX_REMEMBERED


def _built_in(level: BotName) -> Person:
    return Person(None, DISPLAY_NAMES[level])


def _cookie_digest(person: Person) -> str:
    """Unlike any hash that a profile keeps of the same cookie."""
    return _digest(f"party {person.cookie}") if person.cookie else ""


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()[:32]


@lru_cache(maxsize=256)
def _look(name: str) -> str:
    """The same for names that a reader would take for one: Zoe, zoë, and `Zoe #7` typed in."""
    letters = unicodedata.normalize("NFKD", name).casefold()
    plain = "".join(
        char for char in letters if unicodedata.category(char) not in ("Mn", "Cf", "Zs")
    )
    return _NUMBER_AT_END.sub("", plain)
