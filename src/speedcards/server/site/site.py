"""The site's parts, put together, and what a socket asks of them."""

import asyncio
import contextlib

from aiohttp import web

from speedcards.protocol.codec import Rejected
from speedcards.protocol.codes import is_code
from speedcards.protocol.requests import FirstMessage, Join, Peek, Watch
from speedcards.server.codes import is_watch_key, normal_code
from speedcards.server.config import Config
from speedcards.server.lobby import Lobby
from speedcards.server.site.daily_deal import PLAY_FIRST, DailyDeal
from speedcards.server.site.health import saving_is_stuck
from speedcards.server.site.live import LiveList
from speedcards.server.site.peers import Peers
from speedcards.server.site.pruning import prune
from speedcards.server.site.quick_match import QuickMatch
from speedcards.server.site.quota import Quota
from speedcards.server.site.reviews import Reviewer
from speedcards.server.site.saver import Saver
from speedcards.server.site.storage import Storage
from speedcards.server.site.visitors import Visitors, secret_of
from speedcards.store import Unavailable
from speedcards.store.serving import open_to_serve


class Site:
    def __init__(self, config: Config, lobby: Lobby) -> None:
        """Opens the database, or raises `StoreError`."""
        database = open_to_serve(config.data, config.database)
        self.config = config
        self.shortages = lobby.metrics.shortages
        self.storage = Storage(database)
        self.quota = Quota(config.limits)
        self.visitors = Visitors(config, self.storage, self.quota)
        self.saver = Saver(database, config, lobby, self.quota)
        self.reviewer = Reviewer()
        self.live = LiveList()
        self.peers = Peers(self.storage)
        if database.shared:
            from speedcards.server.cluster.member import Member

            self.peers = Member(config, lobby, self.storage, self.live)
        self.daily = DailyDeal(lobby, self.storage, self.peers, self.quota, config.site_pace)
        self.quick_match = QuickMatch(config, lobby, self.storage, self.peers, self.live)
        self._lobby = lobby
        self._tasks: list[asyncio.Task[None]] = []
        lobby.on_game_finished.append(
            lambda room, game: self.saver.add(
                room, game, self.daily.starts.get(room), self.peers.doubt()
            )
        )
        lobby.on_room_closed.append(self.live.discard)
        gauge = lobby.metrics.gauge
        gauge("unsaved_games", "Finished games not yet saved", lambda: self.saver.unsaved)
        gauge("seekers", "Sockets in quick match", lambda: len(self.quick_match.searches))

    async def start(self, port: int) -> None:
        chores = self.saver.run(), self.quick_match.run(), self.quick_match.keep_informed()
        self._tasks = [asyncio.create_task(chore) for chore in chores]
        database = self.storage.database
        pruning = prune(self.config, database, lambda: saving_is_stuck(database, self.saver))
        self._tasks.append(asyncio.create_task(pruning))
        await self.peers.start(port)

    async def finish_saving(self) -> None:
        """Call it while the tables are still open, so that their players hear the end."""
        await self.saver.flush(self.config.site_pace.last_save_ms)
        for task in self._tasks:
            task.cancel()
        self.saver.give_up()

    async def close(self) -> None:
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self.daily.attempts.close()
        await self.peers.stop()
        await self.saver.close()
        await self.reviewer.close()
        await self.storage.close()

    async def other_server_for(self, hello: FirstMessage) -> str | None:
        """The socket URL to send this message to, if not here. May raise `Unavailable`."""
        lobby = self._lobby
        if isinstance(hello, Join | Peek):
            code = normal_code(hello.table)
            if hello.secret is not None:
                # By the secret alone, or the answer would tell which codes are in use.
                return await self.peers.locate_seat(hello.secret)
            unknown = code not in lobby.rooms and is_code(code)
            return await self.peers.locate_table(code) if unknown else None
        if isinstance(hello, Watch):
            unknown = hello.key not in lobby.rooms_by_watch_key and is_watch_key(hello.key)
            return await self.peers.locate_table(hello.key) if unknown else None
        return None if lobby.dealing else self.peers.stand_in()

    def is_in_rated_game(self, profile_id: str) -> bool:
        tables = (room.table for room in self._lobby.rooms.values())
        return any(
            seat.player.profile == profile_id
            for table in tables
            if table.in_game and table.unrated is None
            for seat in table.seats
        )

    async def check_may_watch(self, request: web.Request, watch_key: str) -> None:
        room = self._lobby.rooms_by_watch_key.get(watch_key)
        start = self.daily.starts.get(room) if room else None
        if start is None:
            return
        with contextlib.suppress(Unavailable):
            profile = await self.visitors.identify(secret_of(request))
            if await self.daily.is_open_to(profile, start.day, start.game):
                return
        raise Rejected("closed", PLAY_FIRST())
