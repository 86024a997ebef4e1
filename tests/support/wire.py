"""A bare protocol client for tests: JSON in, JSON out, and a memory of both."""

import asyncio
import json

import aiohttp


class Wire:
    def __init__(self, socket):
        self.socket = socket
        self.heard = []
        self.last_id = 0
        self.seated = self.table = self.cards = None
        self._unread = asyncio.Queue()
        # Always reading, so that pings are answered while the test looks elsewhere.
        self._reader = asyncio.create_task(self._read())

    async def send(self, kind, **keys):
        await self.socket.send_json({"type": kind, **keys})

    async def hello(self, kind, **keys):
        """Send a first message, and return the answer."""
        await self.send(kind, protocol=1, **keys)
        return await self.next()

    async def act(self, kind, **keys):
        """Send an action, and return its answer."""
        action_id = await self.fire(kind, **keys)
        return await self.until(lambda m: action_id in (m.get("id"), m.get("ack")))

    async def fire(self, kind, **keys):
        """Send an action without waiting, and return its id."""
        self.last_id += 1
        await self.send(kind, id=self.last_id, **keys)
        return self.last_id

    async def next(self):
        """The next message, or None once the socket has closed."""
        return await asyncio.wait_for(self._unread.get(), 30)

    async def until(self, wanted=None, **keys):
        """Skip to the first message that passes `wanted` and has these keys."""
        async with asyncio.timeout(60):
            while message := await self.next():
                if keys.items() <= message.items() and (wanted is None or wanted(message)):
                    return message
        raise AssertionError(f"the socket closed after {self.heard[-2:]}")

    def stop_reading(self):
        self._reader.cancel()

    async def close(self):
        await self.socket.close()
        await asyncio.wait([self._reader])

    async def _read(self):
        async for frame in self.socket:
            if frame.type is not aiohttp.WSMsgType.TEXT:
                break
            message = json.loads(frame.data)
            self.heard.append(message)
            match message["type"]:
                case "seated":
                    self.seated, self.last_id = message, message["last_id"]
                case "table":
                    self.table = message
                case "view":
                    self.cards = message["cards"]
            self._unread.put_nowait(message)
        self._unread.put_nowait(None)


class Dialler:
    """Opens `Wire`s to anything with a `url`, and closes them all at the end."""

    def __init__(self):
        connector = aiohttp.TCPConnector(limit=0)
        self.http = aiohttp.ClientSession(connector=connector, cookie_jar=aiohttp.DummyCookieJar())
        self._wires = []

    async def dial(self, site, path="/ws", **options):
        options.setdefault("ssl", getattr(site, "ssl", True))
        wire = Wire(await self.http.ws_connect(site.url + path, **options))
        self._wires.append(wire)
        return wire

    async def open(self, site, game="speed", *, hello=None, **setup):
        wire = await self.dial(site)
        answer = await wire.hello("open", setup={"game": game, **setup}, **(hello or {}))
        assert answer["type"] == "seated", answer
        return wire

    async def join(self, site, table, **keys):
        wire = await self.dial(site)
        answer = await wire.hello("join", table=table, **keys)
        assert answer["type"] == "seated", answer
        return wire

    async def rejoin(self, site, wire, **keys):
        return await self.join(site, wire.seated["table"], secret=wire.seated["secret"], **keys)

    async def pair(self, site, game="speed", *, guest_site=None, **setup):
        """Two friends whose game has had its first flip."""
        host = await self.open(site, game, **setup)
        guest = await self.join(guest_site or site, host.seated["table"])
        await start_game(host, guest)
        return host, guest

    async def close(self):
        await asyncio.gather(*(wire.close() for wire in self._wires))
        await self.http.close()


async def start_game(*wires):
    # Until both links are measured the terms can change, which withdraws a request to deal.
    for wire in wires:
        await wire.until(lambda message: None not in message["ms"], type="pings")
    for wire in wires:
        await wire.fire("deal")
    for wire in wires:
        await wire.until(type="view", cause="deal")
        await wire.fire("ready")
    for wire in wires:
        await wire.until(type="table", phase="playing")
        await wire.until(type="view")
