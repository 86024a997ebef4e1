"""One hosted table, joined to its sockets and the event loop's timer.

Nothing here awaits, so an action is judged and both replies are written before anything else
can happen, and no lock is needed.
"""

import logging
import random
import secrets
from collections.abc import Callable
from functools import partial
from typing import Protocol

from speedcards.core.assists import Assists
from speedcards.protocol.codec import Rejected, request_decoder
from speedcards.protocol.notices import Error, Held, Invite, Notice
from speedcards.protocol.setup import Setup
from speedcards.server import farewells, welcomes
from speedcards.server.alarm import Alarm
from speedcards.server.clock import now_ms
from speedcards.server.codes import TableKeys
from speedcards.server.connection import Connection
from speedcards.server.courier import Courier
from speedcards.server.metrics import Metrics
from speedcards.server.tickets import Tickets
from speedcards.table import (
    Closed,
    Dealer,
    FinishedGame,
    HostedTable,
    Pace,
    Player,
    Vacated,
)
from speedcards.table.doubt import Transit

_log = logging.getLogger(__name__)
_COIN = random.Random()


class Keeper(Protocol):
    """Whoever looks after the rooms."""

    metrics: Metrics
    secret_prefix: str

    def game_finished(self, room: "Room", game: FinishedGame) -> None: ...
    def room_closed(self, room: "Room") -> None: ...


class Booker(Protocol):
    """The party that a table is for."""

    def finished(self, room: "Room", finished: FinishedGame) -> None: ...
    def closed(self, room: "Room") -> None: ...


def host_table(setup: Setup, pace: Pace, rng: random.Random, dealer: Dealer | None) -> HostedTable:
    def bot_rng(_seat: int) -> random.Random:
        return random.Random(secrets.randbits(128))

    return HostedTable(
        setup, now_ms(), pace=pace, rng=rng, coin=_COIN, bot_rng=bot_rng, dealer=dealer
    )


class Room:
    def __init__(self, keys: TableKeys, number: int, hosted: HostedTable, keeper: Keeper) -> None:
        self.code, self.watch_key = keys
        self.number = number
        """Stands for the room in logs, where its code would be an invitation."""
        self.table = hosted.facts
        self.closed = False
        self.last_word: Error | None = None
        self.booker: Booker | None = None
        self.next_game_id: str | None = None
        """What its next game will be saved as, if its players have been told that already."""
        self.on_announcement: Callable[[Room], None] | None = None
        self._seats = len(self.table.seats)
        self._courier = Courier(self.table, keeper.metrics)
        self.connections = self._courier.connections
        self.tickets = Tickets(keeper.secret_prefix)
        self._decode = request_decoder(self.table.setup)
        self._keeper = keeper
        self._hosted = hosted
        self._alarm = Alarm()
        self._now_ms = now_ms()
        self._alarm.set(hosted.deadline_ms, self._ring)

    @property
    def watcher_count(self) -> int:
        return self._courier.watcher_count

    @property
    def secrets(self) -> dict[int, str]:
        """By seat."""
        return self.tickets.held

    def seat_with(self, secret: str) -> int | None:
        return self.tickets.seat_with(secret)

    def sit(
        self, player: Player, assists: Assists, seat: int | None = None, secret: str | None = None
    ) -> int:
        """Claim the first free seat, or this one in place of any holder."""
        seat = self._hosted.sit(player, assists, seat, self._now_ms)
        self._step(self._now_ms)  # the last holder's secret and socket go first
        self.tickets.issue(seat, secret)
        return seat

    def catch_up(self) -> None:
        """Do what is due, which may free a seat or close the table."""
        self._step(now_ms())

    def peek(self, secret: str) -> Held | None:
        """None unless the secret still holds a seat. Its player stays as away as they were."""
        self.catch_up()
        table, seat = self.table, self.seat_with(secret)
        if seat is None or self.closed or table.closed or table.seats[seat].left:
            return None
        return self._hosted.glance(seat, self._now_ms)

    def attach(self, seat: int, connection: Connection, invite: Invite) -> None:
        """Put a socket in a seat, in place of any that is there."""
        if self.closed or seat not in self.secrets:
            raise Rejected.saying(farewells.CLOSED)
        if previous := self.connections[seat]:
            previous.close(farewells.REPLACED)
        self.connections[seat] = connection
        connection.send(welcomes.seated(self.table, self.code, seat, self.secrets, invite))
        self._step(now_ms(), lambda at_ms: self._hosted.connect(seat, at_ms))

    def detach(self, seat: int, connection: Connection) -> None:
        if self.connections[seat] is connection:
            self.connections[seat] = None
            self._step(now_ms(), lambda at_ms: self._hosted.disconnect(seat, at_ms))

    def receive(self, seat: int, text: str, arrived_ms: float) -> None:
        request = self._decode(text)
        self._step(arrived_ms, lambda at_ms: self._hosted.receive(seat, request, at_ms))

    def pong(self, seat: int, transit: Transit | None, token: int, arrived_ms: float) -> None:
        self._step(arrived_ms, lambda at_ms: self._hosted.pong(seat, token, transit, at_ms))

    def give_up(self, seat: int) -> None:
        if connection := self.connections[seat]:
            connection.close(farewells.LEFT)
        self._step(now_ms(), lambda at_ms: self._hosted.give_up(seat, at_ms))

    def change_assists(self, seat: int, assists: Assists) -> None:
        self._step(now_ms(), lambda at_ms: self._hosted.change_assists(seat, assists, at_ms))

    def replace_player(self, seat: int, player: Player) -> None:
        self._step(now_ms(), lambda at_ms: self._hosted.replace_player(seat, player, at_ms))

    def tell(self, seat: int, message: Notice) -> None:
        if self.connections[seat]:
            self._step(now_ms(), lambda at_ms: self._hosted.tell(seat, message, at_ms))

    def expect_deal(self, within_ms: float, no_show_ms: float) -> None:
        self._step(now_ms(), lambda at_ms: self._hosted.expect_deal(within_ms, no_show_ms, at_ms))

    def count_down(self, countdown_ms: float, no_show_ms: float) -> None:
        self._step(now_ms(), lambda at_ms: self._hosted.count_down(countdown_ms, no_show_ms, at_ms))

    def suspend(self, *, suspended: bool) -> None:
        self._step(now_ms(), lambda at_ms: self._hosted.suspend(at_ms, suspended=suspended))

    def call_time(self) -> None:
        self._step(now_ms(), self._hosted.call_time)

    def reissue(self, seat: int) -> str:
        """Give a seat a new secret, and turn away whoever sits there with the old one."""
        if connection := self.connections[seat]:
            connection.close(farewells.REPLACED)
            self.detach(seat, connection)
        self.tickets.issue(seat)
        return self.secrets[seat]

    def excuse_absences(self) -> None:
        self._hosted.excuse_absences(now_ms())

    def stop_dealing(self) -> None:
        self._hosted.stop_dealing()

    def mark_as_practice(self) -> None:
        self._hosted.mark_as_practice()

    def watch(self, connection: Connection) -> None:
        self.catch_up()
        if self.closed:
            raise Rejected.saying(farewells.CLOSED)
        self._courier.add_watcher(connection, self._hosted.watchers_snapshot(self._now_ms))
        self._hosted.set_watched(True)

    def unwatch(self, connection: Connection) -> None:
        self._courier.remove_watcher(connection)
        self._hosted.set_watched(self.watcher_count > 0)

    def close(self, last_word: Error | None = None) -> None:
        """With no `last_word`, each seat is told why its table has ended."""
        if self.closed:
            return
        self.closed, self.last_word = True, last_word
        self._alarm.cancel()
        self._courier.close(last_word)
        self._keeper.room_closed(self)

    def note_announcement(self) -> None:
        if self.on_announcement:
            self.on_announcement(self)

    def note_event(self, seat: int, event: object) -> Callable[[], None]:
        if isinstance(event, FinishedGame):
            return partial(self._keeper.game_finished, self, event)
        if isinstance(event, Closed):
            return self.close
        connection, self.connections[seat] = self.connections[seat], None
        if isinstance(event, Vacated):
            self.tickets.withdraw(seat, event)
            if connection:
                return partial(connection.close, farewells.ON_DEPARTURE[event.why])
        return connection.abort if connection else lambda: None

    def _step(self, at_ms: float, change: Callable[[float], None] | None = None) -> None:
        """Make a change, and do what is then due. A fault ends this table and no other."""
        if self.closed:
            return
        if at_ms > self._now_ms:
            self._now_ms = at_ms
        hosted, at_ms = self._hosted, self._now_ms
        try:
            if change:
                change(at_ms)
            if hosted.deadline_ms <= at_ms:
                outputs = hosted.advance(at_ms)
                if self._seats != len(self.table.seats):
                    self._seats = len(self.table.seats)
                    self._decode = request_decoder(self.table.setup)
                    self._courier.resize()
                self._courier.deliver(outputs, at_ms, self)
            if hosted.deadline_ms != self._alarm.at_ms and not self.closed:
                self._alarm.set(hosted.deadline_ms, self._ring)
        except Exception:
            _log.exception("table crashed", extra={"table": self.number})
            self._keeper.metrics.crashes.inc()
            self.close(farewells.CRASHED)

    def _ring(self, due_ms: float) -> None:
        # It can ring a fraction of a millisecond before our clock says so.
        self._step(max(due_ms, now_ms()))
