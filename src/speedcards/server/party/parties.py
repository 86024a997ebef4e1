"""Every party on this server, and finding or taking up those that are not."""

import asyncio
import itertools
import logging

from speedcards.core.errors import Malformed
from speedcards.core.sentences import Sentence
from speedcards.protocol.codec import Rejected
from speedcards.protocol.notices import Error, Moved
from speedcards.protocol.party import Host
from speedcards.server.clock import now_ms
from speedcards.server.config import Config
from speedcards.server.limits import BucketsByAddress, Full
from speedcards.server.lobby import Lobby
from speedcards.server.party.custody import Custody
from speedcards.server.party.venue import Grounds, Venue
from speedcards.server.site.site import Site
from speedcards.store import Unavailable
from speedcards.store.parties import Label, Stored

_POLL_S = 0.1
_TOO_MANY = Sentence("too_many_parties", "Your network has too many parties going on.")
_TOO_OFTEN = Sentence(
    "parties_too_often", "Your network has made too many parties. Wait a minute and try again."
)
_STOPPING = Error.of(
    "stopping", Sentence("no_party_now", "The server is restarting. Try again in a moment.")()
)

_log = logging.getLogger(__name__)


class Parties:
    def __init__(self, config: Config, lobby: Lobby, site: Site) -> None:
        self.venues: set[Venue] = set()
        self.custody = Custody(site.storage, site.peers)
        self._config = config
        self._lobby = lobby
        self._peers = site.peers
        self._grounds = Grounds(config, lobby, self.custody, self._forget)
        self._by_label: dict[tuple[str, str], Venue] = {}
        self._taking_up: dict[str, asyncio.Task[bool]] = {}
        self._made = BucketsByAddress(
            config.limits.new_parties_per_s, config.limits.new_party_burst
        )
        self._numbers = itertools.count(1)
        self._tasks: list[asyncio.Task[None]] = []
        lobby.on_taken_for_dead.append(self._drop_all)
        gauge = lobby.metrics.gauge
        gauge("parties", "Parties held", lambda: len(self.venues))
        gauge("party_members", "Members of parties who are connected", self._members_connected)
        gauge(
            "unsaved_parties", "Parties with a change not yet saved", lambda: self.custody.unsaved
        )

    def start(self) -> None:
        self._tasks = [asyncio.create_task(c) for c in (self.custody.run(), self.custody.sweep())]

    async def open(self, hello: Host, address: str) -> Venue | Moved:
        if self._lobby.dealing:
            self._make_room_for(address)
            if not self._made.of(address, now_ms()).take(now_ms()):
                raise Rejected("limit", _TOO_OFTEN())
            hold = await self.custody.begin()
            if self._lobby.dealing:
                self._make_room_for(address)  # others may have come meanwhile
                number = next(self._numbers)
                _log.info("party made", extra={"party": number, "game": hello.plan.game})
                return self._keep(Venue.new(hello, hold, number, address, self._grounds))
        if url := self._peers.stand_in():
            return Moved(url)
        raise Rejected.saying(_STOPPING)

    async def find(self, label: Label, value: str, address: str) -> Venue | Moved | None:
        """It takes up a party that no server holds. `Unavailable` means: ask again later."""
        while not (venue := self._by_label.get((label, value))):
            found = await self.custody.find(label, value)
            if venue := self._by_label.get((label, value)):
                break
            if found is None:
                return None
            if url := self._peers.unless_ours(found.holder_url):
                return Moved(url)
            if not self._lobby.dealing:
                if url := self._peers.stand_in():
                    return Moved(url)
                raise Unavailable("the server is stopping")
            # A whole class comes back at once, and all wait for the first.
            if (party_id := found.keys.id) not in self._taking_up:
                self._taking_up[party_id] = asyncio.create_task(self._take_up(found, address))
            if not await asyncio.shield(self._taking_up[party_id]):
                return None
        return venue

    async def hand_over(self, within_ms: float) -> None:
        """Leave each party to the next server once its games are over, or after so long."""
        deadline_ms = now_ms() + within_ms
        if not self.venues:  # the last word on one that has just closed may still be waiting
            await self.custody.flush(self._config.site_pace.last_save_ms)
        while self.venues:
            overdue = now_ms() >= deadline_ms
            if ready := [venue for venue in self.venues if overdue or not venue.has_games]:
                await self._let_go(ready)
            else:
                await asyncio.sleep(_POLL_S)

    async def close(self) -> None:
        tasks = [*self._tasks, *self._taking_up.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        if self.custody.unsaved:
            _log.error("stopping with parties unsaved", extra={"parties": self.custody.unsaved})
        await self.custody.close()

    async def _take_up(self, found: Stored, address: str) -> bool:
        """False if the party is beyond saving."""
        try:
            self._make_room_for(address)
            taken = await self.custody.take_up(found)
        finally:
            del self._taking_up[found.keys.id]
        if taken is None:
            return True
        hold, state = taken
        if not self._lobby.dealing:
            self.custody.write(hold, state, "let_go")
            raise Unavailable("the server is stopping")
        number = next(self._numbers)
        try:
            self._keep(Venue.restored(state, hold, number, address, self._grounds))
        except Malformed:
            # Its row stays, as it may be a later release's, which another server can read.
            _log.warning("a party's saved state cannot be read")
            self.custody.write(hold, state, "let_go")
            return False
        _log.info("party taken up", extra={"party": number})
        return True

    async def _let_go(self, venues: list[Venue]) -> None:
        """Its people are sent on only once the next server can have its last state."""
        for venue in venues:
            venue.let_go()
        try:
            await self.custody.flush(self._config.site_pace.last_save_ms)
        finally:
            url = self._peers.stand_in()
            for venue in venues:
                venue.audience.close(Moved(url) if url else None)

    def _drop_all(self) -> None:
        for venue in list(self.venues):
            venue.drop()

    def _make_room_for(self, address: str) -> None:
        """A party that nobody is at waits in the database, where it can still be returned to."""
        limits = self._config.limits
        own = [venue for venue in self.venues if venue.address == address]
        crowded = len(own) >= limits.parties_per_address
        if not crowded and len(self.venues) < limits.parties:
            return
        deserted = [each for each in (own if crowded else self.venues) if each.deserted]
        if not deserted:
            raise Rejected("limit", _TOO_MANY()) if crowded else Full("parties")
        oldest = min(deserted, key=lambda venue: venue.number)
        oldest.let_go()
        oldest.audience.close(None)

    def _keep(self, venue: Venue) -> Venue:
        self.venues.add(venue)
        self._by_label |= dict.fromkeys(venue.keys._asdict().items(), venue)
        return venue

    def _forget(self, venue: Venue) -> None:
        self.venues.discard(venue)
        for label in venue.keys._asdict().items():
            self._by_label.pop(label, None)

    def _members_connected(self) -> int:
        return sum(len(venue.audience.members) for venue in self.venues)
