"""A party: all that a server or a simulation has to drive.

Call any method with the time, which never runs backwards. Call `advance` as soon as `deadline_ms`
has come, which is at once after any event, and carry out what it returns, in order.

- A member is in at most one game.
- Each game that is asked for ends once: it is `finished`, `missed` or `lost`, or the party closes
  its table. Whatever is reported of it afterwards is ignored.
- Each request gets one answer, after the state that shows its effect on whoever asked.
"""

import random
from collections.abc import Collection, Sequence
from typing import Self

from msgspec.json import encode

from speedcards.core.pace import NEVER
from speedcards.party import requests, saved, sentences
from speedcards.party.games import Game
from speedcards.party.gathering import Gathering
from speedcards.party.member import Person
from speedcards.party.outputs import Dismiss, Expired, Output, Save, Tell
from speedcards.party.pace import PartyPace
from speedcards.party.roster import Roster
from speedcards.protocol.codec import Rejected
from speedcards.protocol.notices import Outcome
from speedcards.protocol.party import Denied, Glimpse, PartyRequest, PartyState, Plan


class Party:
    def __init__(
        self,
        plan: Plan,
        now_ms: float,
        *,
        pace: PartyPace,
        rng: random.Random,
        typed_names: bool = True,
    ) -> None:
        """`rng` draws lots and makes secrets."""
        self._parts = Gathering(plan, Roster(typed_names=typed_names), pace, rng)
        self._pace = pace
        self._answers: list[Tell] = []
        self._born_ms = self._attended_ms = self._saved_ms = now_ms
        self._last_saved: tuple[bytes, float] | None = None
        self._expired = False
        self.deadline_ms = now_ms

    @classmethod
    def restore(cls, state: bytes, now_ms: float, *, pace: PartyPace, rng: random.Random) -> Self:
        """As it was saved, with everybody away and no game in progress. Raises `Malformed`."""
        was = saved.read(state)
        party = cls(was.plan, now_ms, pace=pace, rng=rng, typed_names=was.typed_names)
        party._parts.take_up(was, now_ms)
        party._born_ms -= was.age_ms
        return party

    @property
    def plan(self) -> Plan:
        return self._parts.contest.plan

    @property
    def host(self) -> int:
        return self._parts.roster.host

    def state(self, now_ms: float) -> PartyState:
        parts = self._parts
        parts.contest.keep_time(now_ms)
        return parts.reporter.state(parts.reporter.rows(), parts.stand_in(now_ms))

    def glance(self, person: Person, secret: str | None = None) -> Glimpse:
        parts, roster = self._parts, self._parts.roster
        member = roster.recognise(person, secret)
        row = parts.reporter.rows()[member.number] if member and not member.gone else None
        closed = (roster.locked, roster.full, not roster.typed_names)
        return Glimpse(parts.contest.phase, self.plan, len(roster.people), *closed, row)

    def enter(
        self,
        person: Person,
        now_ms: float,
        *,
        name: str | None = None,
        secret: str | None = None,
        pin: str | None = None,
        bot: bool = False,
        plays: bool = True,
    ) -> tuple[int, str]:
        """Connect a member, and give their number and secret. Raises `Rejected`.

        The first to enter is the host, and `plays` is for them alone.
        """
        if self._expired:
            raise Rejected("closed", sentences.EXPIRED(), "expired")
        parts, roster = self._at(now_ms), self._parts.roster
        member = parts.find_place(person, secret, pin, now_ms)
        if not member:
            member = roster.add_person(person, bot=bot, needed=parts.reporter.mentioned())
            member.plays = plays or member.number != roster.host
        member.gone, member.connected, member.hidden = None, True, False
        if person.profile or not member.generated_name:
            roster.give_place(member, person)
        keeps_name = member.renamed or (pin is not None and member.typed_name)
        if name is not None and not keeps_name:
            roster.rename(member, name)
        roster.show_names()
        parts.crier.send_afresh(member.number)
        # These were for their last socket.
        self._answers = [each for each in self._answers if each.to != (member.number,)]
        parts.outbox[:] = [
            each
            for each in parts.outbox
            if type(each) is not Dismiss or each.member != member.number
        ]
        return member.number, roster.secret_for(member, secret, parts.rng)

    def disconnect(self, member: int, now_ms: float) -> None:
        if (leaver := self._at(now_ms).roster.get(member)) and leaver.connected:
            if leaver.present:
                leaver.seen_ms = now_ms
            leaver.connected = False

    def receive(self, member: int, request: PartyRequest, now_ms: float) -> None:
        parts = self._at(now_ms)
        if not (sender := parts.roster.get(member)) or not sender.connected:
            return
        try:
            notice = requests.answer(parts, sender, request, now_ms)
        except sentences.Denial as denial:
            said = denial.said
            notice = Denied(request.id, said.text, said.key, said.values or None)
        if sender.connected:
            self._answers.append(Tell((member,), notice))

    def opened(
        self,
        game: int,
        table: str,
        secrets: Sequence[str],
        watch_key: str,
        game_id: str,
        now_ms: float,
    ) -> None:
        """`secrets` are by seat, and empty for a built-in bot."""
        if found := self._game(game, now_ms):
            found.table, found.secrets, found.watch_key = table, list(secrets), watch_key
            found.game_id = game_id

    def reseated(self, game: int, seat: int, secret: str, now_ms: float) -> None:
        if (found := self._game(game, now_ms)) and found.secrets:
            found.secrets[seat] = secret

    def dealt(self, game: int, now_ms: float) -> None:
        if (found := self._game(game, now_ms)) and not found.dealt:
            self._parts.contest.dealt(found)

    def finished(
        self, game: int, outcome: Outcome, now_ms: float, *, idle: Collection[int] = ()
    ) -> None:
        """`idle` are the seats that never acted, or were away at the end."""
        self.dealt(game, now_ms)
        if found := self._game(game, now_ms):
            self._parts.contest.finished(found, outcome, idle)

    def missed(self, game: int, seats: Collection[int], now_ms: float) -> None:
        """The table has closed without dealing, because these seats did not come."""
        if found := self._game(game, now_ms):
            self._parts.contest.missed(found, seats)

    def lost(self, game: int, now_ms: float) -> None:
        """The table could not be opened, or has crashed."""
        if found := self._game(game, now_ms):
            self._parts.contest.lost(found)

    def advance(self, now_ms: float) -> list[Output]:
        parts, contest = self._parts, self._parts.contest
        self._keep_time(now_ms)
        if self._expired or now_ms >= self._expires_ms:
            return self._expire()
        if now_ms >= contest.deadline_ms:
            parts.crier.note_change()
        contest.step()
        parts.games.show_names()
        outputs = [*parts.outbox, *parts.crier.tell(parts.stand_in(now_ms), now_ms), *self._answers]
        parts.outbox.clear()
        self._answers.clear()
        if state := self._unsaved(now_ms):
            outputs.append(Save(state))
        stand_in_ms = parts.stand_in_from_ms
        self.deadline_ms = min(
            contest.deadline_ms,
            parts.crier.deadline_ms,
            stand_in_ms if stand_in_ms > now_ms else NEVER,
            self._save_clock_ms,
            self._expires_ms,
        )
        return outputs

    def _keep_time(self, now_ms: float) -> None:
        parts = self._parts
        parts.contest.keep_time(now_ms)
        if parts.roster.attended:
            self._attended_ms = now_ms
            if parts.roster[parts.roster.host].connected:
                parts.host_seen_ms = now_ms

    def _at(self, now_ms: float) -> Gathering:
        """The parts, for an event that happens now."""
        self._keep_time(now_ms)
        self._parts.crier.note_change()
        self.deadline_ms = NEVER if self._expired else now_ms
        return self._parts

    def _game(self, number: int, now_ms: float) -> Game | None:
        return self._at(now_ms).games.get(number)

    @property
    def _expires_ms(self) -> float:
        roster = self._parts.roster
        if roster.last_number and not roster.people:
            return -NEVER
        deserted_ms = NEVER if roster.attended else self._attended_ms + self._pace.deserted_ms
        return min(deserted_ms, self._born_ms + self._pace.lifetime_ms)

    def _expire(self) -> list[Output]:
        self.deadline_ms = NEVER
        if self._expired:
            return []
        self._expired, parts = True, self._parts
        for game in parts.games:
            parts.games.call_off(game)
        return [*parts.outbox, Expired(sentences.closed(sentences.EXPIRED, "expired"))]

    @property
    def _save_clock_ms(self) -> float:
        contest = self._parts.contest
        ticking = contest.left_ms is not None and not contest.paused
        return self._saved_ms + self._pace.save_clock_ms if ticking else NEVER

    def _unsaved(self, now_ms: float) -> bytes | None:
        party, contest = self._parts.save(), self._parts.contest
        timeless = (encode(party), contest.ends_ms)
        if timeless == self._last_saved and now_ms < self._save_clock_ms:
            return None
        self._last_saved, self._saved_ms = timeless, now_ms
        party.left_ms, party.age_ms = contest.left_ms, round(now_ms - self._born_ms)
        return encode(party)
