"""Members with no browser, to keep one page company at a party."""

import asyncio

from tests.support.party import enter, make_party
from tests.support.visitor import Visitor
from tests.support.wire import Dialler


class Company:
    """Use it in a `with`. Its sockets run on the server's loop: Playwright has this thread's."""

    def __init__(self, site):
        self._site = site
        self._dialler = site.call(Dialler)
        self.host = None
        self.guests = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.run(self._dialler.close())

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._site._loop).result(90)

    def gather(self, *names, **plan):
        """Makes a party whose host only runs it. Returns the path of its big screen."""
        self.host = self.run(make_party(self._visitor(), plays=False, **plan))
        self.enter(self.host.code, *names)
        return f"/screen/{self.host.screen_key}"

    def enter(self, code, *names):
        self.guests += [self.run(enter(self._visitor(), code, name)) for name in names]

    def ask(self, kind, **keys):
        return self.run(self.host.ask(kind, **keys))

    def sit_down(self):
        """The guests' wires at their next tables, by seat."""
        wires = [self.run(guest.sit()) for guest in self.guests]
        return sorted(wires, key=lambda wire: wire.seated["seat"])

    def _visitor(self):
        return self.run(Visitor.arrive(self._dialler, self._site))
