"""Finished games on their way to the database, and what their players are told meanwhile."""

import asyncio
import contextlib
import dataclasses
import itertools
import logging
import time
from collections import Counter, deque
from weakref import WeakKeyDictionary, ref

from speedcards.protocol.site import Saved
from speedcards.server.clock import now_ms
from speedcards.server.config import Config
from speedcards.server.lobby import Lobby
from speedcards.server.room import Room
from speedcards.server.site import timing
from speedcards.server.site.peers import Doubt
from speedcards.server.site.quota import Quota
from speedcards.server.site.storage import Lane
from speedcards.server.site.turns import Turn, Turns
from speedcards.store import Damaged, Database, StoreError, Unavailable, credentials, daily, saving
from speedcards.table import FinishedGame

MAX_UNSAVED = 20_000
MAX_UNSAVED_PER_ADDRESS = 5000

_BATCH = 50
_GATHER_S = 0.25
"""The least time between two commits, so that on a busy server games share one."""
_RETRY_S = 0.5

_log = logging.getLogger(__name__)


class _Waiting:
    __slots__ = (
        "attempt",
        "doubt",
        "finished_ms",
        "game",
        "id",
        "number",
        "owners",
        "rated",
        "room",
        "timer",
        "turn",
    )
    turn: Turn

    def __init__(self, room: Room, game: FinishedGame, attempt: daily.Start | None) -> None:
        self.id = room.next_game_id or credentials.new_game_id()
        room.next_game_id = None
        self.finished_ms = timing.epoch_ms()
        self.room = ref(room)
        self.number = game.game_number
        self.owners = {player.profile for player in game.players if player.profile}
        self.game: FinishedGame | saving.PackedGame = game
        self.attempt = attempt
        self.rated = game.rated
        self.doubt: Doubt | None = None
        self.timer: asyncio.TimerHandle | None = None

    def packed(self) -> saving.PackedGame:
        if isinstance(self.game, FinishedGame):
            self.game = saving.pack(self.game, self.id, self.finished_ms, self.attempt)
            time.sleep(0)  # hands the interpreter to the event loop, if that is waiting
        return self.game


class Saver:
    def __init__(self, database: Database, config: Config, lobby: Lobby, quota: Quota) -> None:
        self.unsaved_by: Counter[str] = Counter()
        self._database = database
        self._pace = config.site_pace
        self._lobby = lobby
        self._quota = quota
        self._turns = Turns()
        self._lane = Lane("saving")
        self._queue: deque[_Waiting] = deque()
        self._work = asyncio.Event()
        self._idle = asyncio.Event()
        self._idle.set()
        self._last_word: WeakKeyDictionary[Room, Saved] = WeakKeyDictionary()

    @property
    def unsaved(self) -> int:
        return len(self._queue)

    def add(
        self,
        room: Room,
        game: FinishedGame,
        attempt: daily.Start | None,
        doubt: Doubt | None = None,
    ) -> None:
        only_bots = all(player.level for player in game.players)
        if game.outcome.by == "abandoned" or room.table.terms.lesson or only_bots:
            return
        loop, waiting = asyncio.get_running_loop(), _Waiting(room, game, attempt)
        waiting.doubt = doubt
        shortages = self._lobby.metrics.shortages
        payer = self._quota.charge_game(game, self._lobby.addresses_at(room) or {""}, now_ms())
        if payer is None:
            shortages.report("today's storage for one address")
            loop.call_soon(self._tell, waiting, Saved(waiting.number, "lost", why="quota"))
            return
        if self.unsaved >= MAX_UNSAVED or self._turns.backlog(payer) >= MAX_UNSAVED_PER_ADDRESS:
            shortages.report("room for games that wait to be saved")
            loop.call_soon(self._tell, waiting, Saved(waiting.number, "lost"))
            return
        waiting.turn = self._turns.give(payer, waiting.owners)
        retrying = Saved(waiting.number, "retrying")
        waiting.timer = loop.call_later(
            self._pace.slow_save_ms / 1000, self._tell, waiting, retrying
        )
        self._queue.append(waiting)
        self.unsaved_by.update(waiting.owners)
        self._idle.clear()
        self._work.set()

    def remind(self, room: Room, seat: int) -> None:
        """Tell a player who has reconnected what became of the table's last game."""
        word = self._last_word.get(room)
        if word and room.table.seats[seat].played(word.game_number) and not room.table.in_game:
            room.tell(seat, word)

    async def run(self) -> None:
        failing, suspects = False, 0
        while await self._work.wait():
            if not suspects:
                self._queue = deque(sorted(self._queue, key=lambda each: each.turn.number))
            batch = list(itertools.islice(self._queue, 1 if suspects else _BATCH))
            try:
                results = await self._lane.run(self._save, batch)
            except Unavailable as error:
                if not failing:
                    _log.warning("cannot save games, and will retry", extra={"cause": str(error)})
                failing = True
                await self._lane.run(_shrink, list(self._queue))
                await asyncio.sleep(_RETRY_S)
                continue
            except Exception as error:
                if len(batch) > 1:
                    suspects = len(batch)  # one bad game must not take the others with it
                    continue
                a_bug = not isinstance(error, StoreError)
                _log.error("game not saved", exc_info=a_bug, extra={"cause": str(error)})
                self._settle(Saved(batch[0].number, "lost"))
            else:
                if failing:
                    _log.warning("games are being saved again")
                failing = False
                for waiting, receipt in zip(batch, results, strict=True):
                    self._settle(Saved(waiting.number, "saved", waiting.id, **receipt._asdict()))
            suspects = max(suspects - 1, 0)
            if len(self._queue) < _BATCH:
                await asyncio.sleep(_GATHER_S)

    async def flush(self, within_ms: float) -> None:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(within_ms / 1000):
                await self._idle.wait()

    def give_up(self) -> None:
        """Call it once `run` has been cancelled."""
        if self._queue:
            facts = {"games": len(self._queue), "rated": sum(each.rated for each in self._queue)}
            _log.error("stopping with games unsaved", extra=facts)
        while self._queue:
            self._settle(Saved(self._queue[0].number, "lost"))

    async def close(self) -> None:
        await self._lane.close()

    def _save(self, batch: list[_Waiting]) -> list[saving.Receipt]:
        for waiting in batch:
            if waiting.doubt:
                self._database.read(waiting.doubt)
                waiting.doubt = None
        return _save_despite_damage(self._database, [waiting.packed() for waiting in batch])

    def _settle(self, word: Saved) -> None:
        waiting = self._queue.popleft()
        self._turns.end(waiting.turn)
        if waiting.timer:
            waiting.timer.cancel()
        for owner in waiting.owners:
            self.unsaved_by[owner] -= 1
            if not self.unsaved_by[owner]:
                del self.unsaved_by[owner]
        if not self._queue:
            self._work.clear()
            self._idle.set()
        self._tell(waiting, word)

    def _tell(self, waiting: _Waiting, word: Saved) -> None:
        room = waiting.room()
        if room is None or room.closed:
            return
        if word.game_number >= self._last_word.get(room, word).game_number:
            self._last_word[room] = word
        seats = room.table.seats  # some may have changed hands since
        for seat, change in enumerate(word.ratings or ()):
            if seats[seat].played(word.game_number):
                rated = dataclasses.replace(seats[seat].player, rating=change.after)
                room.replace_player(seat, rated)
        for seat, sitting in enumerate(seats):
            if sitting.played(word.game_number):
                room.tell(seat, word)


def _save_despite_damage(
    database: Database, games: list[saving.PackedGame]
) -> list[saving.Receipt]:
    try:
        return database.write(saving.save, games)
    except Damaged as error:
        if len(games) == 1 and games[0].rated:  # it may be only the ratings that are broken
            return _save_despite_damage(database, [dataclasses.replace(games[0], rated=False)])
        raise StoreError(str(error)) from error  # waiting would not help


def _shrink(queue: list[_Waiting]) -> None:
    for waiting in queue:
        with contextlib.suppress(Exception):  # it is reported when the game's turn comes
            waiting.packed()
