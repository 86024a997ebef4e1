"""From a party socket's first message to a place in the party, a big screen or a glimpse."""

import re
import secrets
from functools import partial

from aiohttp import web

from speedcards.core.sentences import Sentence
from speedcards.party import Person
from speedcards.protocol.codec import Rejected
from speedcards.protocol.codes import is_party_code
from speedcards.protocol.notices import Invite, Moved
from speedcards.protocol.party import Enter, Entered, Glance, Host, PartyHello, Show, Showing
from speedcards.protocol.understanding import check_understood
from speedcards.server.clock import now_ms
from speedcards.server.codes import is_watch_key, normal_code
from speedcards.server.config import Config
from speedcards.server.invitations import invitation
from speedcards.server.limits import AddressLedger
from speedcards.server.party.parties import Parties
from speedcards.server.party.venue import Venue
from speedcards.server.reader import Reader
from speedcards.server.site.site import Site
from speedcards.server.site.visitors import secret_of
from speedcards.store import Unavailable
from speedcards.store.names import generated_name

_SECRET = re.compile(r"(?P<party>[0-9a-f]{16})\..+")
"""The party's id, and then what the party itself gave out."""

_NO_PARTY = Sentence("no_such_party", "No party has this code. Check it, or ask for a new one.")
_GONE = Sentence("party_gone", "This party has closed.")
_TOO_MANY_SCREENS = Sentence("too_many_screens", "This party has as many screens as it can take.")
_SCREEN_ACTED = Sentence("screen_acted", "A big screen cannot act.")


class Reception:
    def __init__(self, config: Config, site: Site, parties: Parties, ledger: AddressLedger) -> None:
        self._config = config
        self._site = site
        self._parties = parties
        self._ledger = ledger

    async def serve(self, request: web.Request, hello: PartyHello, reader: Reader) -> None:
        connection = reader.connection
        person = None if isinstance(hello, Show) else await self._identify(request)
        try:
            venue = await self._venue_for(hello, connection.address)
        except Unavailable:
            return  # a socket that closes without an error is tried again
        # From here nothing awaits until the socket is attached, or the party could close first.
        if isinstance(venue, Moved):
            connection.send(venue)
            return
        check_understood(hello, venue.party.plan.setup())
        connection.hello = hello
        if isinstance(hello, Show) or person is None:
            await self._show(venue, self._invite(request, venue), reader)
        elif isinstance(hello, Glance):
            connection.send(venue.party.glance(person, _own_part(hello.secret)))
        else:
            member, secret = _let_in(venue, hello, person)
            keys, invite = venue.keys, self._invite(request, venue)
            venue.attach(connection, Entered(keys.code, member, f"{keys.id}.{secret}", invite))
            try:
                await reader.listen(partial(venue.receive, member, connection), lambda *_: None)
            finally:
                venue.detach(member, connection)

    async def _identify(self, request: web.Request) -> Person:
        if profile := await self._site.visitors.admit(request):
            return Person(profile.id, profile.name, secret_of(request))
        return Person(None, generated_name(secrets.token_hex()))

    async def _venue_for(self, hello: PartyHello, address: str) -> Venue | Moved:
        find, venue = self._parties.find, None
        if isinstance(hello, Host):
            check_understood(hello, hello.plan.setup())
            return await self._parties.open(hello, address)
        if isinstance(hello, Show):
            if is_watch_key(hello.key):
                venue = await find("screen_key", hello.key, address)
        elif hello.secret is None:
            return await self._guess(normal_code(hello.party), address)
        # By the secret alone, so that it finds no codes and needs no limit on guesses.
        elif secret := _SECRET.fullmatch(hello.secret):
            venue = await find("id", secret["party"], address)
        if venue is None:
            raise Rejected("closed", _GONE(), "expired")
        return venue

    async def _guess(self, code: str, address: str) -> Venue | Moved:
        self._ledger.check_may_guess(address, now_ms())
        venue = await self._parties.find("code", code, address) if is_party_code(code) else None
        # Again, or many guesses that were sent together would all be answered.
        self._ledger.check_may_guess(address, now_ms())
        if venue is None:
            self._ledger.guessed_wrong(address, now_ms(), code)
            raise Rejected("no_table", _NO_PARTY(), "no_party")
        return venue

    async def _show(self, venue: Venue, invite: Invite, reader: Reader) -> None:
        connection, screens = reader.connection, venue.audience.screens
        if len(screens) >= self._config.limits.screens_per_party:
            raise Rejected("limit", _TOO_MANY_SCREENS())
        connection.send(Showing(venue.keys.code, invite))
        connection.send(venue.party.state(now_ms()))
        screens.add(connection)
        try:
            if await reader.next_text() is not None:
                raise Rejected("bad_message", _SCREEN_ACTED())
        finally:
            screens.discard(connection)

    def _invite(self, request: web.Request, venue: Venue) -> Invite:
        keys = venue.keys
        return invitation(request, self._config, keys.code, f"/screen/{keys.screen_key}")


def _let_in(venue: Venue, hello: Host | Enter, person: Person) -> tuple[int, str]:
    enter = partial(venue.party.enter, person, now_ms(), name=hello.name)
    if isinstance(hello, Host):
        return enter(plays=hello.plays)
    return enter(secret=_own_part(hello.secret), pin=hello.pin, bot=hello.bot)


def _own_part(secret: str | None) -> str | None:
    return secret and secret.partition(".")[2]
