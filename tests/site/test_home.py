from speedcards.server.app import SITE
from tests.support.games import contents, packed, save
from tests.support.visitor import Visitor


async def test_home_remembers_each_game_on_any_device_and_stores_no_visitor(site, dialler):
    database, ada = site.server.app[SITE].storage.database, await Visitor.arrive(dialler, site)
    nothing = {"games": {}, "daily": {"days": 0, "best": 0, "today": []}}
    assert await ada.get("/api/me/home") == nothing
    assert contents(database)["profiles"] == []

    me = (await ada.get("/api/me"))["id"]
    save(database, packed(me, bot="8"), packed(me, bot="2"), packed(me, bot="1", winner=1))
    save(database, packed(me, bot="4", game="ratslap"))
    suggested = (await ada.get("/api/me/stats/speed"))["skill"]["suggested_level"]
    tablet = await Visitor.arrive(dialler, site)
    await tablet.post("/api/me/recover", await ada.post("/api/me/recovery-code"))
    games = (await tablet.get("/api/me/home"))["games"]
    assert games == {"speed": {"beaten": [2, 8], "suggested_level": suggested}}
    assert (await ada.get("/api/me/home?understands=ratslap"))["games"]["ratslap"]["beaten"] == [4]
