"""A party's tables: doing at them what the party asks, and telling it what came of them."""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import TypeAlias

from speedcards.core.assists import Assists
from speedcards.party import CallTime, ChangePlayer, CloseTable, GiveUp, HoldGame, OpenTable, Party
from speedcards.protocol.codec import Rejected
from speedcards.protocol.notices import Error
from speedcards.server.clock import now_ms
from speedcards.server.limits import Full
from speedcards.server.lobby import Lobby
from speedcards.server.room import Room
from speedcards.store import credentials
from speedcards.table import FinishedGame

Order: TypeAlias = OpenTable | CallTime | HoldGame | ChangePlayer | GiveUp | CloseTable
Report: TypeAlias = Callable[[Callable[[Party], None]], None]
"""Takes something to tell the party."""


class Tables:
    def __init__(self, lobby: Lobby, address: str, report: Report) -> None:
        self._lobby = lobby
        self._address = address
        self._report = report
        self._rooms: dict[int, Room] = {}
        """By game, until it has ended. A table then closes by itself."""
        self._games: dict[Room, int] = {}
        self._orders: deque[Order] = deque()
        self._obeying: asyncio.Handle | None = None

    @property
    def people_playing(self) -> bool:
        rooms = self._rooms.values()
        return any(r.table.in_game and not r.table.paused and any(r.connections) for r in rooms)

    def order(self, order: Order) -> None:
        """One is carried out per turn of the loop, so that plays come between fifty new tables."""
        self._orders.append(order)
        self._obeying = self._obeying or asyncio.get_running_loop().call_soon(self._obey_next)

    def close(self, last_word: Error) -> None:
        self._orders.clear()
        for room in list(self._games):
            self._release(room)
            room.close(last_word)

    def announced(self, room: Room) -> None:
        if room.table.in_game and (game := self._games.get(room)) is not None:
            room.on_announcement = None
            self._report(lambda party: party.dealt(game, now_ms()))

    def finished(self, room: Room, finished: FinishedGame) -> None:
        game, seats = self._release(room), room.table.seats
        idle = [number for number, seat in enumerate(seats) if seat.wandered_off]
        self._report(lambda party: party.finished(game, finished.outcome, now_ms(), idle=idle))

    def closed(self, room: Room) -> None:
        game = self._release(room)
        if room.last_word:
            self._report(lambda party: party.lost(game, now_ms()))
        else:
            absent = [n for n, seat in enumerate(room.table.seats) if not seat.present]
            self._report(lambda party: party.missed(game, absent, now_ms()))

    def _obey_next(self) -> None:
        self._obeying = None
        if self._orders:
            self._obeying = asyncio.get_running_loop().call_soon(self._obey_next)
            # As a report, so that a fault stops the party and does not leave a game hanging.
            self._report(lambda _: self._obey(self._orders.popleft()))

    def _obey(self, order: Order) -> None:
        if isinstance(order, OpenTable):
            self._open(order)
            return
        if not (room := self._rooms.get(order.game)):
            return
        match order:
            case CallTime():
                room.call_time()
            case HoldGame():
                room.suspend(suspended=order.held)
            case GiveUp():
                room.give_up(order.seat)
            case ChangePlayer():
                room.replace_player(order.seat, order.player)
                if order.moved:
                    secret = room.reissue(order.seat)
                    self._report(lambda to: to.reseated(order.game, order.seat, secret, now_ms()))
            case CloseTable():
                self._release(room)
                room.close(order.error)

    def _open(self, order: OpenTable) -> None:
        game = order.game
        try:
            room = self._lobby.open_room(order.setup, self._address)
        except Rejected as rejection:
            if self._lobby.dealing:
                full = isinstance(rejection, Full)
                self._lobby.metrics.shortages.report("tables" if full else "one address's tables")
            self._report(lambda party: party.lost(game, now_ms()))
            return
        self._rooms[game], self._games[room] = room, game
        room.booker, room.on_announcement = self, self.announced
        for seat, player in enumerate(order.players):
            room.sit(player, Assists(), seat)
        room.count_down(order.countdown_ms, order.no_show_ms)
        secrets = ["" if each.level else room.secrets[n] for n, each in enumerate(order.players)]
        game_id = room.next_game_id = credentials.new_game_id()
        self._report(
            lambda party: party.opened(game, room.code, secrets, room.watch_key, game_id, now_ms())
        )

    def _release(self, room: Room) -> int:
        game = self._games.pop(room)
        del self._rooms[game]
        room.booker = room.on_announcement = None
        return game
