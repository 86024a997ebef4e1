"""Driving a party on a real server, over sockets, as browsers do.

host = await make_party(ada, name="Ada", format="knockout")  # `ada` is a `Visitor`
guest = await enter(ben, host.code, "Ben")
await host.ask("start")
tables = await sit_down(host, guest)
await tables[0].fire("resign")
await host.sees(lambda party: party["phase"] == "over")
"""

import asyncio
from dataclasses import replace

from speedcards.party import PartyPace
from speedcards.protocol.understanding import PARTY, everything
from tests.support.site import PATIENT
from tests.support.visitor import concede

KNOWN = sorted({PARTY, *everything()})
# Nobody waits to be paired, and nobody is given up on, because the machine may be slow.
BRISK = PartyPace(
    countdown_ms=20,
    other_opponent_ms=0,
    gather_ms=0,
    for_fun_ms=0,
    tell_ms=10,
    no_show_ms=600_000,
    finish_ms=600_000,
    walkover_ms=600_000,
    bots_give_way_ms=0,
)
SURE_TO_SAVE = replace(PATIENT, last_save_ms=60_000, hand_over_ms=600_000)
"""A server that stops waits for its database, however slow that is."""


class Partygoer:
    """A party socket, and the latest that it has heard."""

    def __init__(self, visitor, wire):
        self.visitor, self.wire, self.welcome = visitor, wire, wire.answer
        assert self.welcome["type"] in ("entered", "showing"), self.welcome
        self.code, self.number = self.welcome["party"], self.welcome.get("member")
        self._last_game = None

    @property
    def party(self):
        return self._latest("party")

    @property
    def you(self):
        return self._latest("you")

    @property
    def screen_key(self):
        return self._latest("entered")["invite"]["watch_url"].partition("?")[0].rpartition("/")[2]

    def member(self, number):
        return next(each for each in self.party["members"] if each["number"] == number)

    async def ask(self, kind, **keys):
        """Send a request that must be granted, and return its answer."""
        answer = await self.wire.act(kind, **keys)
        assert answer["type"] != "denied", answer
        return answer

    async def sees(self, wanted, kind="party"):
        """Wait until the latest message of that kind passes `wanted`."""
        while not ((latest := self._latest(kind)) and wanted(latest)):
            await self.wire.until(type=kind)
        return latest

    async def ticket(self):
        """For a game that it has not sat down at yet."""
        you = await self.sees(
            lambda you: you.get("ticket") and you["ticket"]["secret"] != self._last_game, "you"
        )
        return you["ticket"]

    async def sit(self, **keys):
        """The wire of its next table."""
        ticket = await self.ticket()
        self._last_game = secret = ticket["secret"]
        wire = await self.visitor.join(ticket["table"], secret=secret, understands=KNOWN, **keys)
        assert wire.answer["type"] == "seated", wire.answer
        return wire

    async def come_back(self, **keys):
        """On a new socket, as after a reload. Like a browser, it tries again if that closes."""
        secret = self.welcome["secret"]
        async with asyncio.timeout(60):
            while not (wire := await knock(self.visitor, self.code, secret=secret, **keys)).answer:  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        return Partygoer(self.visitor, wire)

    def _latest(self, kind):
        return next((each for each in reversed(self.wire.heard) if each["type"] == kind), None)


async def make_party(visitor, game="speed", *, name="", plays=True, path="/ws", **plan):
    keys = {"plan": {"game": game, **plan}, "name": name, "plays": plays, "understands": KNOWN}
    return Partygoer(visitor, await visitor.hello("host", path, **keys))


async def knock(visitor, code, **keys):
    """A wire, whose `answer` may be an error."""
    return await visitor.hello("enter", party=code, understands=KNOWN, **keys)


async def enter(visitor, code, name="", **keys):
    return Partygoer(visitor, await knock(visitor, code, name=name, **keys))


async def show(visitor, key):
    return Partygoer(visitor, await visitor.hello("show", key=key, understands=KNOWN))


async def gather(visitors, *names, **plan):
    """The first is the host."""
    host = await make_party(visitors[0], name=names[0], **plan)
    guests = zip(visitors[1:], names[1:], strict=True)
    return [host, *[await enter(visitor, host.code, name) for visitor, name in guests]]


async def beat(winner, loser):
    """They play their next game, and the party hears of it. Returns the game's id."""
    wires, games = await sit_down(winner, loser), winner.you["member"].get("games", 0)
    saved = await concede(*reversed(wires))
    await winner.sees(lambda you: you["member"].get("games", 0) > games, "you")
    return saved["id"]


async def sit_down(*players):
    """Their wires at their next tables, once those have dealt."""
    wires = [await player.sit() for player in players]
    for wire in wires:
        await wire.until(type="table", game_number=1)
    return wires
