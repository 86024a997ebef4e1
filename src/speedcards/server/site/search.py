"""One socket that is looking for an opponent."""

import secrets

from speedcards.core.sentences import Sentence
from speedcards.games import KINDS
from speedcards.protocol.codec import Rejected, decode_first_message
from speedcards.protocol.requests import Seek
from speedcards.protocol.site import BotOffer, Searching, Why
from speedcards.server.clock import now_ms
from speedcards.server.config import Config
from speedcards.server.connection import Connection, ping_frame
from speedcards.server.site.asking_first import AskingFirst
from speedcards.server.site.pairing import Seeker, tag_of
from speedcards.server.site.seeding import figure_of
from speedcards.skill import suited_bot
from speedcards.table import Player
from speedcards.table.link import Link

_ONLY_SEEK = Sentence("seeker_acted", "A search takes only another seek for the same game.")


class Search:
    def __init__(self, hello: Seek, player: Player, connection: Connection, config: Config) -> None:
        self.id = secrets.token_hex(8)
        self.hello = hello
        self.player = player
        self.connection = connection
        self.last_opponent: str | None = None
        self._config = config
        self._tag = tag_of(player.profile or self.id)
        self._report_ms = now_ms()
        self._since_ms = self._report_ms - hello.waited_ms
        self._why: Why | None = None
        self._asking = AskingFirst(config.site_pace)
        self._asking.hear(hello, self._report_ms)
        self._may_offer_bot = not player.bot
        self._link = Link()
        self._link.connect(self._report_ms, remote=True)

    @property
    def free(self) -> bool:
        return self._asking.status == "free"

    def receive(self, text: str, arrived_ms: float) -> None:
        again = decode_first_message(text)
        if not isinstance(again, Seek) or again.game != self.hello.game:
            raise Rejected("bad_message", _ONLY_SEEK())
        self.hello = again
        self._asking.hear(again, arrived_ms)

    def pong(self, token: int, arrived_ms: float) -> None:
        self._link.pong(token, arrived_ms)

    def as_seeker(self) -> Seeker | None:
        """None until the link has been measured."""
        ping_ms, hello = self._link.round_trip_ms, self.hello
        if ping_ms is None or not self.connection.open:
            return None
        return Seeker(
            id=self.id,
            game=hello.game,
            player=self.player,
            assists=hello.assists,
            meet_bots=hello.meet_bots,
            ping_ms=ping_ms,
            waited_ms=now_ms() - self._since_ms,
            last_opponent=self.last_opponent,
            status=self._asking.status,
            tag=self._tag,
            offered=self._asking.offer.id,
            declined=self._asking.declined,
        )

    def follow(self, on_offer: Seeker | None, why: Why | None) -> None:
        """Takes in a round that has not seated it."""
        if offer := self._asking.consider(on_offer, now_ms()):
            self.connection.send(offer)
        why = why if self.free else None
        if why != self._why:
            self._why, self._report_ms = why, now_ms()

    def keep_informed(self, people_free: int) -> None:
        at_ms, pace = now_ms(), self._config.pace
        waited_ms = at_ms - self._since_ms
        if at_ms - self._link.heard_ms > pace.silent_link_ms:
            self.connection.abort()
        if at_ms >= self._report_ms:
            self._report_ms = at_ms + pace.ping_every_ms
            others = max(people_free - (self.free and not self.player.bot), 0)
            self.connection.send(Searching(round(waited_ms), others, self._why))
            self.connection.write(ping_frame(self._link.ping(at_ms)))
        if self._may_offer_bot and waited_ms >= self._config.site_pace.bot_offer_ms:
            self._may_offer_bot = False
            self.connection.send(
                BotOffer(suited_bot(KINDS[self.hello.game], figure_of(self.player)))
            )
