"""One party, joined to its sockets, its tables, the database and the event loop's timer.

A party's own work is never done while a table is judging a play. It waits for a timer, and in a
large party for long enough that many events share one step.
"""

import logging
import random
from collections.abc import Callable
from typing import NamedTuple, Self

from speedcards.core.sentences import Sentence
from speedcards.party import Dismiss, Expired, Output, Party, Save, Tell
from speedcards.protocol.codec import decode_party_request
from speedcards.protocol.notices import Error
from speedcards.protocol.party import Entered, Host
from speedcards.server.alarm import Alarm
from speedcards.server.clock import now_ms
from speedcards.server.config import Config
from speedcards.server.connection import Connection
from speedcards.server.lobby import Lobby
from speedcards.server.pacing import PARTY_REQUEST_WORK
from speedcards.server.party.audience import Audience
from speedcards.server.party.custody import Custody, Hold
from speedcards.server.party.tables import Tables

_REST_PER_MEMBER_MS = 1
"""A step's cost grows with the party, and so does the rest after it."""

_SYSTEM_RANDOM = random.SystemRandom()
_ELSEWHERE = Sentence("party_replaced", "This party is now open in another tab or browser.")
_INTERRUPTED = Sentence(
    "party_interrupted",
    "The server was interrupted, so this game was called off. The party goes on.",
)
_FAULT = Sentence(
    "party_crashed", "A fault on the server stopped this party. Try opening it again."
)
_REPLACED = Error.of("replaced", _ELSEWHERE())
_CALLED_OFF = Error.of("closed", _INTERRUPTED(), "called_off")
_CRASHED = Error.of("crashed", _FAULT())

_log = logging.getLogger(__name__)


class Grounds(NamedTuple):
    """What all of a server's parties share."""

    config: Config
    lobby: Lobby
    custody: Custody
    on_closed: Callable[["Venue"], None]


class Venue:
    def __init__(
        self, party: Party, hold: Hold, number: int, address: str, grounds: Grounds, state: bytes
    ) -> None:
        self.party = party
        self.keys = hold.keys
        self.number = number
        """Stands for the party in logs, where its code would be an invitation."""
        self.address = address
        """The one that it and its tables count against."""
        self.audience = Audience(grounds.config.pace)
        self.closed = False
        self._hold = hold
        self._grounds = grounds
        self._state = state
        self._tables = Tables(grounds.lobby, address, self._report)
        self._alarm = Alarm()
        self._rested_ms = 0.0
        self._host, self._plan = party.host, party.plan
        hold.on_lost = self.drop
        self._schedule()

    @classmethod
    def new(cls, hello: Host, hold: Hold, number: int, address: str, grounds: Grounds) -> Self:
        pace, typed = grounds.config.party_pace, hello.typed_names
        party = Party(hello.plan, now_ms(), pace=pace, rng=_SYSTEM_RANDOM, typed_names=typed)
        return cls(party, hold, number, address, grounds, b"")

    @classmethod
    def restored(
        cls, state: bytes, hold: Hold, number: int, address: str, grounds: Grounds
    ) -> Self:
        """Raises `Malformed`."""
        party = Party.restore(state, now_ms(), pace=grounds.config.party_pace, rng=_SYSTEM_RANDOM)
        return cls(party, hold, number, address, grounds, state)

    @property
    def has_games(self) -> bool:
        return self._tables.people_playing

    @property
    def deserted(self) -> bool:
        return not self.audience.everybody

    def attach(self, connection: Connection, welcome: Entered) -> None:
        """For somebody whom the party has just let in."""
        if previous := self.audience.members.get(welcome.member):
            previous.close(_REPLACED)
        self.audience.admit(connection, welcome, is_host=welcome.member == self.party.host)
        self._schedule()

    def detach(self, member: int, connection: Connection) -> None:
        if self.audience.members.get(member) is connection:
            self.audience.forget(member)
            self._report(lambda party: party.disconnect(member, now_ms()))

    def receive(self, member: int, connection: Connection, text: str, _arrived_ms: float) -> None:
        request = decode_party_request(text)
        connection.pacer.work += PARTY_REQUEST_WORK - 1
        if self.audience.members.get(member) is connection:
            self._report(lambda party: party.receive(member, request, now_ms()))

    def let_go(self) -> None:
        """Save it for whichever server is asked for it next. The caller closes its `audience`."""
        self._step(now_ms())
        if not self.closed:
            self._close(_CALLED_OFF)
            self._grounds.custody.write(self._hold, self._state, "let_go")

    def drop(self) -> None:
        """Another server may have it now. Its people connect again, and find out which."""
        if not self.closed:
            _log.warning("party given up", extra={"party": self.number})
            self._close(_CALLED_OFF)
            self.audience.close(None)

    def _report(self, event: Callable[[Party], None]) -> None:
        """A fault stops this party and no other. Its last saved state can be taken up again."""
        if self.closed:
            return
        try:
            event(self.party)
        except Exception:
            _log.exception("party crashed", extra={"party": self.number})
            self._grounds.lobby.metrics.party_crashes.inc()
            self._close(_CRASHED)
            self.audience.close(_CRASHED)
        self._schedule()

    def _schedule(self) -> None:
        at_ms = max(self.party.deadline_ms, self._rested_ms)
        if at_ms < self._alarm.at_ms and not self.closed:
            self._alarm.set(at_ms, self._step)

    def _step(self, _due_ms: float) -> None:
        self._rested_ms = now_ms() + _REST_PER_MEMBER_MS * len(self.audience.members)
        self._report(self._advance)

    def _advance(self, party: Party) -> None:
        if party.plan != self._plan:
            self.audience.keep_those_who_understand(party.plan.setup())
        if party.host != self._host:
            self.audience.welcome_as_host(party.host)
        self._host, self._plan = party.host, party.plan
        for output in party.advance(now_ms()):
            self._carry_out(output)

    def _carry_out(self, output: Output) -> None:
        match output:
            case Tell():
                self.audience.tell(output.to, output.notice)
            case Dismiss():
                self.audience.dismiss(output.member, output.error)
            case Save():
                self._state = output.state
                self._grounds.custody.write(self._hold, output.state)
            case Expired():
                _log.info("party closed", extra={"party": self.number})
                self._close(output.error)
                self.audience.close(output.error)
                self._grounds.custody.write(self._hold, b"", "remove")
            case _:
                self._tables.order(output)

    def _close(self, word_at_tables: Error) -> None:
        self.closed = True
        self._alarm.cancel()
        self._tables.close(word_at_tables)
        self._grounds.on_closed(self)
