"""Bots, their connections and one hosted table, moved from one event to the next."""

import heapq
import itertools
import random
from collections.abc import Callable, Sequence
from functools import partial

from speedcards.core.assists import Assists
from speedcards.core.bot import BotFactory
from speedcards.protocol.notices import Notice
from speedcards.protocol.requests import Request
from speedcards.protocol.setup import Setup
from speedcards.simulation.network import LOCAL, FakeSocket, Line
from speedcards.table import (
    NEVER,
    Closed,
    Dealer,
    FinishedGame,
    HangUp,
    HostedTable,
    Output,
    Pace,
    Ping,
    Player,
    Vacated,
)
from speedcards.table.bot_player import BotPlayer

_PACE = Pace()


class World:
    """Each of `bots` is a client, in one of the seats that the setup keeps for people.

    With `people` the table takes them for people, for whom its built-in bots hurry.
    """

    def __init__(
        self,
        setup: Setup,
        bots: Sequence[BotFactory],
        seed: int | str,
        lines: Sequence[Line] | None = None,
        *,
        levelling: bool = True,
        dealer: Dealer | None = None,
        people: bool = False,
    ) -> None:
        self.now_ms = 0.0
        self.finished: list[FinishedGame] = []
        self.players: dict[int, BotPlayer] = {}
        self.sockets: dict[int, FakeSocket] = {}
        # A stream for each user of chance, so that the same seed deals the same cards to any bots.
        self.rng = random.Random(f"{seed} network")
        self._seed = seed
        self._people = people
        self.hosted = HostedTable(
            setup,
            0,
            pace=_PACE,
            rng=random.Random(f"{seed} table"),
            coin=self.rng,
            bot_rng=partial(_seat_rng, seed),
            dealer=dealer,
            levelling=levelling,
        )
        self.table = self.hosted.facts
        self._events: list[tuple[float, int, Callable[[], None]]] = []
        self._order = itertools.count()
        if len(bots) != (wanted := self.table.terms.people):
            raise ValueError(f"this table needs {wanted} players, not {len(bots)}")
        for bot, line in zip(bots, lines or [LOCAL] * len(bots), strict=True):
            self.sit(bot, line)

    def player_for(self, seat: int) -> Player:
        name = chr(ord("A") + seat)
        return Player(name, name, bot=not self._people)

    def sit(self, bot: BotFactory, line: Line) -> int:
        seat = next(number for number, each in enumerate(self.table.seats) if each.vacant)
        self.hosted.sit(self.player_for(seat), Assists(), seat, self.now_ms)
        self.players[seat] = BotPlayer(seat, _seat_rng(self._seed, seat), bot)
        self.sockets[seat] = FakeSocket(seat, line, self.rng)
        return seat

    def play(self) -> FinishedGame:
        self.connect_all()
        while not self.finished:
            self.step()
        return self.finished[0]

    def connect_all(self) -> None:
        for socket in self.sockets.values():
            self.hosted.connect(socket.seat, 0, remote=not socket.local)
        self.route(self.hosted.advance(0))

    def schedule(self, at_ms: float, event: Callable[[], None]) -> None:
        heapq.heappush(self._events, (at_ms, next(self._order), event))

    def step(self) -> None:
        """Move to the next instant. The table judges last, so that it sees an exact tie as one."""
        events, players = self._events, self.players.values()
        now_ms = min(events[0][0] if events else NEVER, self.hosted.deadline_ms)
        for player in players:
            now_ms = min(now_ms, player.deadline_ms)
        if now_ms == NEVER:
            raise RuntimeError("the table closed, and nothing is left to happen")
        self.now_ms = now_ms
        for player in players:
            if player.deadline_ms <= now_ms:
                for request in player.advance(now_ms):
                    self.client_sends(player.seat, request)
        while events and events[0][0] <= now_ms:
            heapq.heappop(events)[2]()
        self.route(self.hosted.advance(now_ms))

    def client_sends(self, seat: int, request: Request) -> None:
        socket = self.sockets[seat]
        if socket.local:
            self.table_hears(socket, request)
        else:
            arrival_ms = socket.up.arrival_ms(self.now_ms)
            self.schedule(arrival_ms, partial(self.table_hears, socket, request))

    def table_hears(self, socket: FakeSocket, request: Request) -> None:
        if not socket.cut:
            self.hosted.receive(socket.seat, request, self.now_ms)

    def client_hears(self, socket: FakeSocket, notice: Notice) -> None:
        if not socket.cut:
            self.players[socket.seat].receive(notice, self.now_ms)

    def table_hangs_up(self, socket: FakeSocket) -> None:
        socket.cut = True

    def route(self, outputs: list[Output]) -> None:
        for to, output in outputs:
            socket = self.sockets.get(to)
            if isinstance(output, FinishedGame):
                self.finished.append(output)
            elif socket is None or isinstance(output, Closed):
                continue
            elif isinstance(output, Vacated):
                socket.cut = True
                del self.sockets[to], self.players[to]
            elif isinstance(output, HangUp):
                self.table_hangs_up(socket)
            elif isinstance(output, Ping):
                answer_ms = socket.down.arrival_ms(self.now_ms) + socket.line.pong_delay_ms
                self.schedule(answer_ms, partial(self._client_pongs, socket, output.token))
            elif socket.local:
                self.client_hears(socket, output)
            else:
                arrival_ms = socket.down.arrival_ms(self.now_ms)
                self.schedule(arrival_ms, partial(self.client_hears, socket, output))

    def _client_pongs(self, socket: FakeSocket, token: int) -> None:
        def arrive() -> None:
            if not socket.cut:
                self.hosted.pong(socket.seat, token, socket.line.transit, self.now_ms)

        self.schedule(socket.up.arrival_ms(self.now_ms), arrive)


def _seat_rng(seed: int | str, seat: int) -> random.Random:
    return random.Random(f"{seed} seat {seat}")


def play_game(
    setup: Setup,
    bots: Sequence[BotFactory],
    seed: int | str,
    lines: Sequence[Line] | None = None,
    *,
    levelling: bool = True,
    people: bool = False,
) -> FinishedGame:
    """One game, always the same for the same arguments. A bot's exception passes through."""
    return World(setup, bots, seed, lines, levelling=levelling, people=people).play()
