"""A party whose guests arrive late, drop and leave, and whose host and server are no steadier.

After a while the trouble stops, and the party must then come to its end. A seed fixes everything.
"""

import itertools
import random
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal

from speedcards.core.pace import MINUTE_MS
from speedcards.games import KINDS
from speedcards.party import MAX_GUESTS, Dismiss, Expired, OpenTable, Output, Party, Person, Tell
from speedcards.protocol import party as asked
from speedcards.protocol.codec import Rejected
from speedcards.protocol.party import PartyRequest, PartyState, Pin, Plan
from speedcards.protocol.requests import Leave, Pause
from speedcards.simulation.parties.auditor import TYPED, PartyAuditor
from speedcards.simulation.parties.pretend_tables import PretendTables
from speedcards.simulation.parties.world import PACE, PartyWorld

_TROUBLE_MS = 4 * MINUTE_MS
_MUST_END_MS = 150 * MINUTE_MS


@dataclass(slots=True)
class _Guest:
    person: Person
    name: str
    member: int = 0
    secret: str | None = None
    connected: bool = False
    hidden: bool = False
    dreaming: bool = False
    """Their page is open, and they are not at it."""


def run_party_chaos(seed: int, players: int | None = None) -> Counter[str]:
    """What happened, counted. Small parties are the commonest, and any size may come."""
    rng = random.Random(seed)
    players = players or round(2 * (MAX_GUESTS / 2) ** (rng.random() ** 1.5))
    return _Chaos(seed, players, rng).run()


def _any_plan(rng: random.Random) -> Plan:
    kind = rng.choice(list(KINDS.values()))
    seats = rng.choice([2, *kind.seats])
    handicap = kind.has_handicap and rng.random() < 0.3
    if rng.random() < 0.5:
        best_of: Literal[1, 3] = 3 if rng.random() < 0.3 else 1
        return Plan(game=kind.name, format="knockout", best_of=best_of, handicap=handicap)
    minutes = rng.randint(1, 5)
    return Plan(game=kind.name, seats=seats, minutes=minutes, handicap=handicap and seats == 2)


class _Chaos:
    def __init__(self, seed: int, players: int, rng: random.Random) -> None:
        self._rng = rng
        self._world = PartyWorld(_any_plan(rng), seed, self._hear)
        self._auditor = PartyAuditor(self._present)
        self._tables = PretendTables(self._world, self._auditor, self._attentive)
        self._guests = [
            _Guest(Person(f"profile {n}", f"Guest {n}"), f"{TYPED} {rng.randrange(players)}")
            for n in range(players)
        ]
        self._by_member: dict[int, _Guest] = {}
        self._ids = itertools.count(1)
        self._expired = self._cut_short = False

    def run(self) -> Counter[str]:
        world, rng, guests = self._world, self._rng, self._guests
        self._enter(guests[0])
        for guest in guests[1:]:
            late = rng.random() < 0.25
            world.after(rng.uniform(0, _TROUBLE_MS if late else 9000), partial(self._enter, guest))
        world.after(10_000, self._get_going)
        troubles = (
            (self._guest_acts, 2 * len(guests)),
            (self._host_acts, 12),
            (self._restart, 2),
        )
        for trouble, most in troubles:
            for _ in range(rng.randint(0, most)):
                world.after(rng.uniform(0, _TROUBLE_MS), trouble)
        while not self._expired and (world.now_ms < _TROUBLE_MS or not self._at_rest):
            assert world.now_ms < _MUST_END_MS, "the party does not end"
            world.step()
        self._auditor.tally[self._check_the_end()] += 1
        return self._auditor.tally

    @property
    def _state(self) -> PartyState:
        return self._world.party.state(self._world.now_ms)

    @property
    def _at_rest(self) -> bool:
        shown = self._auditor.shown
        return shown is not None and shown.phase in ("lobby", "over") and not self._tables.tables

    def _check_the_end(self) -> str:
        if self._expired:
            assert not any(guest.connected for guest in self._guests), "it closed on somebody"
            return "deserted parties"
        self._world.step(self._world.now_ms + 2000)
        state, auditor = self._state, self._auditor
        auditor.check_points(state)
        if state.bracket and not self._cut_short:
            assert state.bracket[-1][0].winner, "a knockout ended with no champion"
        return f"{state.plan.format}s" if state.phase == "over" else "parties left in the lobby"

    def _hear(self, output: Output) -> None:
        self._auditor.hear(output)
        self._tables.hear(output)
        match output:
            case OpenTable():
                people = [self._by_member[n] for n in output.members if n in self._by_member]
                assert all(each.connected and not each.hidden for each in people), (
                    "paired while away"
                )
            case Dismiss():
                if (guest := self._by_member[output.member]).member == output.member:
                    guest.connected = False
            case Expired():
                self._expired = True
            case Tell(notice=Pin() as pin):
                self._world.after(3000, partial(self._change_browser, pin))

    def _present(self, member: int) -> bool:
        guest = self._by_member[member]
        return guest.member == member and guest.connected and not guest.hidden

    def _attentive(self, member: int) -> bool:
        return self._present(member) and not self._by_member[member].dreaming

    def _enter(self, guest: _Guest, pin: str | None = None) -> bool:
        party, now_ms = self._world.party, self._world.now_ms
        try:
            guest.member, guest.secret = party.enter(
                guest.person, now_ms, name=guest.name, secret=guest.secret, pin=pin
            )
        except Rejected:
            guest.secret = None
            return False
        guest.connected, guest.hidden = True, False
        self._by_member[guest.member] = guest
        return True

    def _change_browser(self, pin: Pin) -> None:
        guest = self._by_member[pin.member]
        if guest.member != pin.member:
            return
        person, secret = guest.person, guest.secret
        guest.person, guest.secret = Person(f"profile {next(self._ids)}b", "Newcomer"), None
        if self._enter(guest, pin.pin):
            assert guest.member == pin.member
            self._auditor.tally["places moved"] += 1
        else:
            guest.person, guest.secret = person, secret

    def _ask(self, guest: _Guest, request: Callable[[int], PartyRequest]) -> None:
        if guest.connected:
            made = request(next(self._ids))
            self._auditor.unanswered.add(made.id)
            self._world.party.receive(guest.member, made, self._world.now_ms)
            self._world.settle()
            assert not guest.connected or made.id not in self._auditor.unanswered, "no answer"

    def _hide(self, guest: _Guest, hidden: bool) -> None:
        guest.hidden = hidden
        if guest.connected and not hidden:
            self._auditor.stirred(guest.member)
        self._ask(guest, partial(asked.Hide, hidden=hidden))

    def _wake(self, guest: _Guest) -> None:
        guest.dreaming = False
        self._ask(guest, partial(asked.Rest, resting=False))

    def _guest_acts(self) -> None:
        world, rng, guest = self._world, self._rng, self._rng.choice(self._guests)
        undo: Callable[[], object] = partial(self._wake, guest)
        match rng.choices(("drop", "hide", "dream", "rest", "leave"), (4, 3, 2, 1, 1))[0]:
            case "drop" if guest.connected:
                guest.connected = False
                world.party.disconnect(guest.member, world.now_ms)
                undo = partial(self._enter, guest)
            case "hide":
                self._hide(guest, True)
                undo = partial(self._hide, guest, False)
            case "dream":
                guest.dreaming = True
            case "rest":
                self._ask(guest, asked.Rest)
            case "leave":
                self._ask(guest, Leave)
                undo = partial(self._enter, guest)
        if rng.random() < 0.8:
            world.after(rng.expovariate(1 / 20_000), undo)

    def _host_acts(self) -> None:
        rng, state = self._rng, self._state
        anybody = rng.choice(state.members).number
        powers: list[Callable[[int], PartyRequest]] = [
            partial(Pause, paused=rng.random() < 0.6),
            partial(asked.Extend, minutes=1),
            partial(asked.Replan, plan=_any_plan(rng)),
            partial(asked.Configure, locked=rng.random() < 0.3, typed_names=rng.random() < 0.7),
            partial(asked.Configure, plays=rng.random() < 0.5),
            partial(asked.Rename, member=anybody, name=f"{TYPED} 0"),
            partial(asked.Remind, names={anybody: f"{TYPED} 1"}),
            partial(asked.Remove, member=anybody),
            partial(asked.HandOver, member=anybody),
            partial(asked.AskPin, member=anybody),
            asked.AddBot,
            asked.AskResults,
            asked.Start,
        ]
        ends = rng.random() < 0.04
        self._cut_short |= ends
        power = partial(asked.End, now=rng.random() < 0.5) if ends else rng.choice(powers)
        self._ask(self._by_member[state.host], power)

    def _get_going(self) -> None:
        """Whoever may, starts a party that is in its lobby and ends a pause."""
        if (state := self._auditor.shown) and (state.paused or state.phase == "lobby"):
            leader = self._by_member[state.stand_in or state.host]
            self._ask(leader, partial(Pause, paused=False) if state.paused else asked.Start)
        self._world.after(30_000, self._get_going)

    def _restart(self) -> None:
        world, before = self._world, self._state
        self._auditor.check_points(before)
        world.party = Party.restore(self._auditor.saved, world.now_ms, pace=PACE, rng=world.rng)
        self._tables.tables.clear()
        self._auditor.restarted()
        after = self._state
        self._auditor.check_points(after)
        kept = [(each.phase, each.paused, each.host, each.locked) for each in (before, after)]
        assert kept[0] == kept[1], "a restart lost more than the games"
        assert _results(before) == _results(after), "a restart changed the bracket"
        assert 0 <= (after.left_ms or 0) - (before.left_ms or 0) <= PACE.save_clock_ms + 1
        for guest in self._guests:
            if guest.connected:
                guest.connected = False
                world.after(self._rng.uniform(0, 8000), partial(self._enter, guest))


def _results(state: PartyState) -> list[object]:
    return [(each.members, each.wins, each.winner) for matches in state.bracket for each in matches]
