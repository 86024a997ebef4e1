import asyncio
import gc
import weakref

from speedcards.server import garbage
from tests.support.site import wait_until


class Knot:
    def __init__(self):
        self.itself = self


async def test_a_finished_table_is_freed_without_any_collection(site, dialler):
    gc.disable()
    try:
        host, guest = await dialler.pair(site)
        table = weakref.ref(site.room(host.seated["table"]).table)
        await guest.act("leave")
        await host.until(type="saved", status="saved")
        await host.act("leave")
        await host.until(type="error", code="closed")
        await asyncio.gather(host.close(), guest.close())
        await asyncio.to_thread(wait_until, lambda: table() is None)
    finally:
        gc.enable()


async def test_cycles_that_have_grown_old_are_collected_once_memory_grows(monkeypatch):
    monkeypatch.setattr(garbage, "_STEP_S", 0)
    monkeypatch.setattr(garbage, "_GROWTH_BEFORE_FULL", 1.02)
    collector = asyncio.create_task(garbage.collect_in_small_steps())
    try:
        await asyncio.sleep(0)
        knot = Knot()
        gc.collect(1)
        gone = weakref.ref(knot)
        del knot
        ballast = []
        while gone():
            assert len(ballast) < 5000
            ballast.append([object() for _ in range(200)])
            await asyncio.sleep(0)
    finally:
        collector.cancel()
        await asyncio.wait([collector])
        gc.unfreeze()
    assert gc.isenabled()
