"""Today's deal: opening a table with it, and keeping its cards from those yet to play."""

from weakref import WeakKeyDictionary

from msgspec.structs import replace

from speedcards.core.kind import Kind
from speedcards.core.sentences import Sentence
from speedcards.protocol.setup import Assists, Setup
from speedcards.server.clock import now_ms
from speedcards.server.lobby import Lobby
from speedcards.server.room import Room
from speedcards.server.site import timing
from speedcards.server.site.attempts import Attempts
from speedcards.server.site.peers import Peers
from speedcards.server.site.quota import Quota
from speedcards.server.site.storage import Storage
from speedcards.server.site.visitors import as_player
from speedcards.store import crowds, daily, running_attempts
from speedcards.store.daily_board import Attempt
from speedcards.store.profiles import Profile
from speedcards.store.running_attempts import Entry, Ticket

PLAY_FIRST = Sentence(
    "play_daily_first", "This is today's daily deal. Play it first, and then you can watch."
)


class DailyDeal:
    def __init__(
        self, lobby: Lobby, storage: Storage, peers: Peers, quota: Quota, pace: timing.SitePace
    ) -> None:
        self.attempts = Attempts(lobby, storage, peers, pace.second_try_ms)
        self._quota = quota
        self.starts: WeakKeyDictionary[Room, daily.Start] = WeakKeyDictionary()
        self._lobby = lobby
        self._storage = storage
        self._secret = storage.database.read(daily.site_secret)

    async def open(self, kind: Kind, profile: Profile, address: str) -> tuple[Ticket, bool]:
        """The way to the running attempt or else to a new table, and whether that game counts."""
        game, bot = kind.name, kind.listing.daily_bot
        assert bot
        entry = Entry(timing.today(), game, profile.id)
        earlier = await self._storage.read(running_attempts.unfinished, entry)
        fate = await self.attempts.fate(earlier) if earlier else None
        if earlier and fate == "running":
            return earlier, True
        self._quota.charge_row(address, profile.id, now_ms())
        if earlier and fate == "cut_off":
            await self._storage.write(running_attempts.cut_off, entry, earlier, timing.epoch_ms())
        shuffler = daily.shuffler(self._secret, entry.day, game)
        # The table comes first, so that an attempt is never spent on a server that is full.
        room = self._lobby.open_room(
            Setup(game, "daily", bot), address, dealer=lambda rules: rules.deal(shuffler)
        )
        seat = room.sit(as_player(profile, game, "Guest"), Assists())
        ticket = Ticket(room.code, room.secrets[seat])
        try:
            started = await self._storage.write(
                running_attempts.start, entry, ticket, earlier, timing.epoch_ms()
            )
        except BaseException:
            room.close()
            raise
        if isinstance(started, Ticket):  # another request got there first
            room.close()
            return started, True
        self.starts[room] = started._replace(crowd=self.crowd_of(address))
        if not started.counts:
            room.mark_as_practice()
        if started.counts and not room.closed:
            self.attempts.follow(room, entry, ticket)
        return ticket, started.counts

    async def as_it_stands(self, attempt: Attempt, entry: Entry) -> Attempt | None:
        """An attempt as its player should see it. None for one that is given back."""
        if attempt.outcome != "started":
            return attempt
        ticket = await self._storage.read(running_attempts.unfinished, entry)
        fate = await self.attempts.fate(ticket) if ticket else "spent"
        if fate != "cut_off":
            return replace(attempt, running=fate == "running")
        overdue = await self._storage.read(running_attempts.is_overdue, entry)
        return replace(attempt, outcome="abandoned") if overdue else None

    def crowd_of(self, address: str) -> int:
        return crowds.crowd_of(self._secret, address)

    async def is_open_to(self, profile: Profile | None, day: str | None, game: str) -> bool:
        """Whether somebody may see the cards of that day's deal."""
        if day is None or day < timing.today():
            return True
        return bool(profile and await self._storage.read(daily.has_played, day, game, profile.id))


def share_text(kind: Kind, day: str, attempt: Attempt, origin: str) -> str:
    if attempt.clock_rank and attempt.clock_ms is not None:
        result = f"{attempt.clock_ms / 1000:.1f} s on the clock"
    elif attempt.time_ms is not None:
        result = f"Won in {attempt.time_ms / 1000:.1f} s"
    elif attempt.note == "not_human" and attempt.outcome == "won":
        result = "Won, but not timed"
    else:
        result = {"won": "Won on the count", "drawn": "Drawn"}.get(attempt.outcome, "The bot won")
    return f"{kind.title} daily deal {day}\n{result}\n{origin}/daily/{kind.name}"
