import asyncio
import random
import threading
from types import SimpleNamespace

import pytest

from speedcards.core.drilling.sprint import sprint_for
from speedcards.server.app import SITE
from speedcards.server.site.api import drills
from tests.support.games import contents
from tests.support.visitor import Visitor

SLOW_SANDWICHES = [["", True, 400], ["double", True, 500], ["sandwich", True, 1200]] * 6
SCORES, SPRINT = "/api/me/drills/ratslap", "/api/drill/ratslap"


async def test_scores_are_the_profiles_and_go_with_it(start_site, database_url, dialler, arrive):
    site = start_site(database=database_url)
    ada, ben = await arrive(site, 2)
    assert (await ada.get(SPRINT))["focus"] is None
    for _ in range(2):
        kept = await ada.post(SCORES, {"id": 7, "answers": SLOW_SANDWICHES})
        assert (kept["sprints"], kept["best"]) == (1, 12)
    await ada.post(SCORES, {"id": 8, "answers": [["double", True, 0]]})

    tablet = Visitor(dialler, site)
    await tablet.post("/api/me/recover", await ada.post("/api/me/recovery-code"))
    kept = await tablet.get(SCORES)
    assert (kept["best"], [score["value"] for score in kept["scores"]]) == (12, [12, 1])
    sprint = await tablet.get(SPRINT)
    assert sprint["focus"]["text"] == "Sandwiches slow you down, so here are more."
    assert {each["topic"] for each in sprint["questions"] if "bonus_ms" in each} == {"sandwich"}
    for other in (await ben.get(SCORES), await ada.get("/api/me/drills/snap")):
        assert (other["sprints"], other["scores"]) == (0, [])

    database = site.server.app[SITE].storage.database
    assert len(contents(database)["drills"]) == 1
    await ada.call("DELETE", "/api/me")
    assert not contents(database)["drills"]


async def test_a_sprint_needs_no_cookie_and_its_score_does(site, dialler):
    nobody = Visitor(dialler, site)
    assert (await nobody.get(SPRINT))["ms"] == 30_000
    refusal = await nobody.post(SCORES, {"id": 1, "answers": SLOW_SANDWICHES}, status=401)
    assert refusal["error"] == "no_profile"
    await nobody.get("/api/drill/chess", status=404)


async def test_a_burst_of_sprints_does_not_hold_up_reading(site, arrive, monkeypatch):
    (ada,), burst = await arrive(site, 1), 4
    arrived, may_finish = threading.Semaphore(0), threading.Event()

    def last_step_before_the_queue():
        arrived.release()
        return random.Random(0)

    def slow_sprint(*arguments):
        may_finish.wait()
        return sprint_for(*arguments)

    monkeypatch.setattr(drills, "random", SimpleNamespace(Random=last_step_before_the_queue))
    monkeypatch.setattr(drills, "sprint_for", slow_sprint)
    sprints = asyncio.gather(*(ada.get(SPRINT) for _ in range(burst)))
    try:
        for _ in range(burst):
            assert await asyncio.to_thread(arrived.acquire, timeout=60)
        assert (await ada.get(SCORES))["sprints"] == 0
    finally:
        may_finish.set()
    assert [sprint["ms"] for sprint in await sprints] == [30_000] * burst


@pytest.mark.parametrize(
    ("answers", "cause"),
    [
        ([], "at least one answer"),
        ([["wrap", True, 1]], "no topic"),
        ([["double", True, -1]], ">= 0"),
        ([["double", True, 1]] * 46, "at most 45 questions"),
        ([["", True, 1]] * 1000, "at most 8192 bytes"),
    ],
)
async def test_a_report_that_no_sprint_could_make_is_refused(site, arrive, answers, cause):
    (ada,) = await arrive(site, 1)
    assert cause in (await ada.post(SCORES, {"id": 1, "answers": answers}, status=400))["message"]
