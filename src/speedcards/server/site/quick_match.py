"""The searches on this server, and the tables that they end at."""

import asyncio
import contextlib
import dataclasses
import logging
from collections import Counter, defaultdict

from speedcards.core.sentences import Sentence
from speedcards.games import KINDS
from speedcards.protocol.codec import Rejected
from speedcards.protocol.notices import Error, Moved
from speedcards.protocol.requests import Seek
from speedcards.protocol.setup import Setup
from speedcards.protocol.site import Matched
from speedcards.protocol.understanding import check_understood
from speedcards.server.config import Config
from speedcards.server.connection import Connection
from speedcards.server.lobby import STOPPING, Lobby
from speedcards.server.reader import Reader
from speedcards.server.site import timing
from speedcards.server.site.live import LiveList
from speedcards.server.site.pairing import Pair, Seeker
from speedcards.server.site.peers import Peers
from speedcards.server.site.search import Search
from speedcards.server.site.storage import Storage
from speedcards.server.site.visitors import as_player
from speedcards.store import Unavailable, rivals
from speedcards.store.profiles import Profile

_ROUND_S = 0.25
_LOOKUP_S = 2
_JUST_PLAYED_MS = 5 * 60_000

_SEEKING_ELSEWHERE = Sentence(
    "seeking_elsewhere", "You are looking for a game in another tab or on another device."
)
_NOT_OFFERED = Sentence("no_quick_match", "{game} has no quick match.")

_log = logging.getLogger(__name__)


class QuickMatch:
    def __init__(
        self, config: Config, lobby: Lobby, storage: Storage, peers: Peers, live: LiveList
    ) -> None:
        self.searches: dict[str, Search] = {}
        self._config = config
        self._lobby = lobby
        self._storage = storage
        self._peers = peers
        self._live = live
        self._by_profile: dict[str, Search] = {}
        self._free_here: defaultdict[str, set[Search]] = defaultdict(set)
        """The people among the searches who are not busy."""
        self._free_elsewhere: Counter[str] = Counter()
        self._occupied = asyncio.Event()
        self._news = asyncio.Event()
        peers.on_placed = self._news.set

    def seekers(self) -> list[Seeker]:
        return [seeker for search in self.searches.values() if (seeker := search.as_seeker())]

    async def serve(self, hello: Seek, profile: Profile | None, reader: Reader) -> None:
        """Until the socket closes."""
        last_opponent = await self._last_opponent(hello, profile)
        search = self._enter(hello, profile, reader.connection)
        search.last_opponent = last_opponent
        try:
            await reader.listen(search.receive, search.pong)
        finally:
            self._leave(search)

    async def _last_opponent(self, hello: Seek, profile: Profile | None) -> str | None:
        if profile is None or not profile.stored or hello.bot:
            return None
        since_ms = timing.epoch_ms() - _JUST_PLAYED_MS
        with contextlib.suppress(Unavailable, TimeoutError):
            async with asyncio.timeout(_LOOKUP_S):
                return await self._storage.read(
                    rivals.last_opponent, profile.id, hello.game, since_ms
                )
        return None

    def _enter(self, hello: Seek, profile: Profile | None, connection: Connection) -> Search:
        kind = KINDS[hello.game]
        if not kind.listing.quick_match:
            raise Rejected("bad_message", _NOT_OFFERED(game=kind.title))
        check_understood(hello, Setup(kind.name))  # or its opponent would wait for nobody
        guest_name = "Visiting bot" if hello.bot else "Guest"
        player = as_player(profile, hello.game, guest_name, bot=hello.bot)
        search = Search(hello, player, connection, self._config)
        if profile:
            if earlier := self._by_profile.get(profile.id):
                self._end(earlier, Error.of("replaced", _SEEKING_ELSEWHERE()))
            self._by_profile[profile.id] = search
        self.searches[search.id] = search
        self._inform(search)
        self._occupied.set()
        return search

    def _leave(self, search: Search) -> None:
        if self.searches.pop(search.id, None):
            self._free_here[search.hello.game].discard(search)
            self._by_profile.pop(search.player.profile or "", None)

    async def keep_informed(self) -> None:
        """Apart from the rounds, so that a slow database does not silence anybody's link."""
        while await self._occupied.wait():
            await asyncio.sleep(_ROUND_S)
            for search in list(self.searches.values()):
                if self._lobby.dealing:
                    self._inform(search)
                else:
                    url = self._peers.stand_in()
                    self._end(search, Moved(url) if url else STOPPING)

    async def run(self) -> None:
        while await self._occupied.wait():
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_ROUND_S):
                    await self._news.wait()
            self._news.clear()
            if not self.searches:
                self._occupied.clear()  # after one more round, which tells the other servers
            try:
                await self._round()
            except Unavailable:
                self._occupied.set()
            except Exception:
                _log.exception("a round of quick match failed")

    async def _round(self) -> None:
        ours = self.seekers() if self._lobby.dealing else []
        coming = self._live.coming() if any(each.last_opponent for each in ours) else set()
        (pairs, offers, reasons), placed, elsewhere = await self._peers.pair(ours, coming)
        self._free_elsewhere = Counter(
            each.game for each in elsewhere if each.status == "free" and not each.player.bot
        )
        for seeker_id, matched in placed.items():
            if search := self.searches.get(seeker_id):
                self._end(search, matched)
        our_ids = {seeker.id for seeker in ours}
        for pair in pairs:
            await self._peers.prepare_to_open()
            here = (self.searches.get(seeker.id) for seeker in pair if seeker.id in our_ids)
            if all(search and search.free for search in here):
                await self._seat(pair)
            await asyncio.sleep(0)  # plays go first
        for search in list(self.searches.values()):
            search.follow(offers.get(search.id), reasons.get(search.id))
        if pairs:
            self._news.set()

    async def _seat(self, pair: Pair) -> None:
        searches = [self.searches.get(seeker.id) for seeker in pair]
        opener = next(filter(None, searches))
        try:
            room = self._lobby.open_room(Setup(pair[0].game, "stranger"), opener.connection.address)
        except Rejected as rejection:
            if self._lobby.dealing:  # or else they are about to be sent to another server
                self._end(opener, rejection.error)
            return
        namesakes = pair[0].player.public_name == pair[1].player.public_name
        for number, seeker in enumerate(pair, 1):
            player = seeker.player
            if namesakes:
                player = dataclasses.replace(player, public_name=f"{player.public_name} {number}")
            room.sit(player, seeker.assists)
        self._live.add(room)
        pace = self._config.site_pace
        room.expect_deal(pace.no_deal_ms, pace.no_show_ms)
        news = [Matched(room.code, secret) for secret in room.secrets.values()]
        for seeker, search, matched in zip(pair, searches, news, strict=True):
            if search is None:
                await self._peers.send_matched(seeker.id, matched)
        for search, matched in zip(searches, news, strict=True):
            if search:
                self._end(search, matched)

    def _inform(self, search: Search) -> None:
        game = search.hello.game
        here = self._free_here[game]
        if search.free and not search.player.bot:
            here.add(search)
        else:
            here.discard(search)
        search.keep_informed(len(here) + self._free_elsewhere[game])

    def _end(self, search: Search, last_word: Matched | Moved | Error) -> None:
        search.connection.send(last_word)
        search.connection.close()
        self._leave(search)
