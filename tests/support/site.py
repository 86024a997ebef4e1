"""The real server on a thread of its own, with deals that a test can set."""

import asyncio
import dataclasses
import random
import tempfile
import threading
import time
from collections import deque
from pathlib import Path

from speedcards.games.speed.rules import Position, Rules
from speedcards.server.config import Config
from speedcards.server.limits import Limits
from speedcards.server.running import Server, run_on_fastest_loop
from speedcards.server.site.timing import SitePace
from speedcards.table import Pace
from tests.support.new_site import put_new_site_in

# Countdowns are short. Clocks that act for a slow player are long, because the machine may be slow.
QUICK = Pace(
    pick_ms=1500,
    start_ms=150,
    flip_ms=100,
    reshuffle_ms=250,
    resume_ms=150,
    slap_ms=600_000,
    hurry_start_ms=600_000,
    stall_ms=600_000,
    party_start_ms=50,
    party_away_ms=600_000,
    party_idle_ms=600_000,
)
PATIENT = SitePace(no_show_ms=600_000, no_deal_ms=600_000)
ROOMY = Limits(messages_per_s=2000, message_burst=2000)


def position(hands, draw=("", ""), sides=("", ""), centre=("", "")):
    """Each pair is two strings of cards, top first: `position(("5H 9C", "3D"), sides=...)`."""
    pairs = (hands, draw, sides, centre)
    return Position(*(tuple(tuple(pile.split()) for pile in pair) for pair in pairs))


def hold_up_the_daily_bot(monkeypatch):
    """It can never play this deal, so the game waits for the player's 5 of hearts."""
    deal = position(("5H 9C", "2C 2D"), sides=("4S 8S", "JD JH"))
    monkeypatch.setattr(Rules, "deal", lambda *_: deal)


def wait_until(condition, timeout_s=30):
    deadline = time.monotonic() + timeout_s
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.02)
    return value


class Site:
    """`settings` are fields of `Config`."""

    def __init__(self, **settings):
        self._deals = deque()
        self._shuffler = random.Random(1)
        defaults = {"port": 0, "pace": QUICK, "limits": ROOMY, "dealer": self._deal}
        defaults["site_pace"] = PATIENT
        self._folder = tempfile.TemporaryDirectory(prefix="speedcards-")
        put_new_site_in(Path(self._folder.name))
        self.config = Config(**(defaults | {"data": Path(self._folder.name)} | settings))
        self.server = None

    @property
    def port(self):
        return self.config.port

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def deal_next(self, *positions):
        """The next deals at any table. Later ones are shuffled, from a fixed seed."""
        self._deals.extend(positions)

    def call(self, function):
        """Run `function()` on the server's loop, and return what it does."""

        async def run():
            return function()

        return asyncio.run_coroutine_threadsafe(run(), self._loop).result(30)

    def room(self, code):
        return self.server.lobby.rooms[code]

    def game(self, code):
        """The `Game` at a table, hidden cards and all."""
        return self.call(lambda: self.room(code).table.round.game)

    def start(self):
        started = threading.Event()
        failures = []

        async def serve():
            self._loop, self._stopping = asyncio.get_running_loop(), asyncio.Event()
            try:
                server = Server(self.config)
                await server.start()
            except Exception as error:
                failures.append(error)
                return
            else:
                self.server = server
                self.config = dataclasses.replace(self.config, port=server.port)
            finally:
                started.set()
            await self._stopping.wait()
            await server.stop()

        self._thread = threading.Thread(target=lambda: run_on_fastest_loop(serve()), daemon=True)
        self._thread.start()
        started.wait()
        if failures:
            raise failures[0]
        return self

    def stop(self):
        if self.server:
            self._loop.call_soon_threadsafe(self._stopping.set)
            self._thread.join()
            self.server = None

    def restart(self):
        """On the same port."""
        self.stop()
        self.start()

    def _deal(self, rules):
        return self._deals.popleft() if self._deals else rules.deal(self._shuffler)
