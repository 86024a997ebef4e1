"""`/api/me/home`: all that the home page remembers of a player, in one answer."""

from collections.abc import Collection

from aiohttp import web
from sqlalchemy import Connection

from speedcards.server.site import timing
from speedcards.server.site.api.answers import answer
from speedcards.server.site.api.asking import known_kinds
from speedcards.server.site.api.gate import Gate
from speedcards.server.site.site import Site
from speedcards.store import progress, streaks
from speedcards.store.profiles import Profile


class Home:
    def __init__(self, site: Site, gate: Gate) -> None:
        self._storage = site.storage
        self._gate = gate

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/api/me/home", self._show)]

    async def _show(self, request: web.Request) -> web.Response:
        games = [kind.name for kind in known_kinds(request)]
        profile = await self._gate.owner(request)
        return answer(await self._storage.read(_remembered, profile, games, timing.today()))


def _remembered(
    connection: Connection, profile: Profile, games: Collection[str], today: str
) -> dict[str, object]:
    return {
        "games": progress.climbs(connection, profile, games),
        "daily": streaks.of_profile(connection, profile.id, today),
    }
