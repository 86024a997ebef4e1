"""The parts of one party, and what involves several of them: arriving, going and being saved."""

import random
from typing import Literal

from msgspec.structs import asdict

from speedcards.core.pace import NEVER
from speedcards.party import sentences
from speedcards.party.contest import Contest
from speedcards.party.crier import Crier
from speedcards.party.games import Games
from speedcards.party.member import Member, Person
from speedcards.party.outputs import Dismiss, Output
from speedcards.party.pace import PartyPace
from speedcards.party.pins import Pins
from speedcards.party.report import Reporter
from speedcards.party.roster import Roster
from speedcards.party.saved import VERSION, SavedParty
from speedcards.protocol.codec import Rejected
from speedcards.protocol.party import Plan

_FAREWELLS = {"left": sentences.LEFT, "removed": sentences.REMOVED}


class Gathering:
    def __init__(self, plan: Plan, roster: Roster, pace: PartyPace, rng: random.Random) -> None:
        self.pace = pace
        self.rng = rng
        self.outbox: list[Output] = []
        self.roster = roster
        self.pins = Pins(rng)
        self.games = Games(self.outbox, pace)
        self.contest = Contest(plan, roster, self.games, pace, rng)
        self.reporter = Reporter(roster, self.contest, self.games)
        self.crier = Crier(self.reporter, roster, self.contest, self.games, pace)
        self.host_seen_ms = -NEVER
        """When the host last had a socket."""

    def save(self) -> SavedParty:
        """Without its times."""
        roster, contest = self.roster, self.contest
        return SavedParty(
            VERSION,
            contest.plan,
            contest.phase,
            contest.edition,
            contest.paused,
            roster.host,
            roster.locked,
            roster.typed_names,
            roster.last_number,
            self.games.last_number,
            [member.saved for member in roster],
            contest.knockout.bracket if contest.knockout else None,
        )

    def take_up(self, saved: SavedParty, now_ms: float) -> None:
        roster, contest = self.roster, self.contest
        roster.take_up(Member(**asdict(each), seen_ms=now_ms) for each in saved.members)
        roster.host, roster.locked, roster.last_number = saved.host, saved.locked, saved.last_member
        self.games.last_number, self.host_seen_ms = saved.last_game, now_ms
        contest.keep_time(now_ms)
        contest.regroup()
        contest.phase, contest.edition, contest.paused = saved.phase, saved.edition, saved.paused
        if saved.left_ms is not None:
            contest.ends_ms = contest.clock_ms + saved.left_ms
        if saved.bracket:
            contest.take_up(saved.bracket)

    def stand_in(self, now_ms: float) -> int | None:
        """Whoever came first, of the people who are here. They get no power over the others."""
        if now_ms < self.stand_in_from_ms:
            return None
        return next((each.number for each in self.roster if each.present and not each.bot), None)

    @property
    def stand_in_from_ms(self) -> float:
        host = self.roster.get(self.roster.host)
        if not host or host.connected:
            return NEVER
        if host.gone:
            return -NEVER
        # Starting again would wipe results that the host may be coming back for.
        return NEVER if self.contest.phase == "over" else self.host_seen_ms + self.pace.stand_in_ms

    def find_place(
        self, person: Person, secret: str | None, pin: str | None, now_ms: float
    ) -> Member | None:
        """The place that a browser has or is given, or None for a newcomer."""
        member = self.roster.recognise(person, secret)
        if pin is not None:
            return self._move_place(person, member, pin, now_ms)
        if member is None:
            if secret:
                raise Rejected("no_table", sentences.NO_PLACE(), "no_place")
        elif member.gone == "removed":
            raise Rejected("closed", sentences.REMOVED(), "removed")
        elif member.gone and member.number != self.roster.host:
            self.roster.check_not_full()
        return member

    def see_off(self, member: Member, why: Literal["left", "removed"]) -> None:
        if member.connected:
            self.outbox.append(Dismiss(member.number, sentences.closed(_FAREWELLS[why], why)))
        member.gone, member.connected = why, False
        self.games.withdraw(member)
        if why == "removed":
            self.roster.disown(member)
            self.roster.rename(member, "")
        self.roster.show_names()

    def _move_place(self, person: Person, held: Member | None, pin: str, now_ms: float) -> Member:
        number = self.pins.redeem(pin, held.number if held else None, now_ms)
        member = None if number is None else self.roster.get(number)
        if not member or member.gone:
            raise Rejected("no_table", sentences.WRONG_PIN(), "wrong_pin")
        if member is held:
            return member
        if held:
            if held.number == self.roster.host:
                raise Rejected("no_table", sentences.HOSTS_BROWSER(), "wrong_pin")
            self.see_off(held, held.gone or "left")
            self.roster.disown(held)
            held.secret_digest = ""
        self.roster.give_place(member, person)
        self.games.move(member)
        return member
