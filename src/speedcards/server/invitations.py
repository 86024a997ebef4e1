"""The links that lead to a table or a party."""

from aiohttp import web

from speedcards.protocol.notices import Invite
from speedcards.server.addresses import is_at_loopback, is_local_only, shareable_origin
from speedcards.server.codes import path_of
from speedcards.server.config import Config
from speedcards.server.password import PASSWORD, pass_query


def invitation(request: web.Request, config: Config, code: str, watching_path: str) -> Invite:
    origin = shareable_origin(request, config)
    query = pass_query(request.app.get(PASSWORD))
    return Invite(
        f"{origin}{path_of(code)}{query}",
        f"{origin}{watching_path}{query}",
        f"/t/{code}/qr.svg",
        is_local_only(config) and is_at_loopback(request),
    )
