"""A class that plays in a party of Speed, for the picture of the big screen."""

import asyncio
import random
from collections.abc import AsyncIterator
from typing import Any

import aiohttp

from speedcards.protocol.understanding import PARTY, everything

NAMES = "Amara Ben Chloé Dev Elif Ben Grace Hugo Isla Jun Kwame Lucía"
_HELLO = {"protocol": 1, "understands": sorted({PARTY, *everything()})}


async def _heard(socket: aiohttp.ClientWebSocketResponse) -> AsyncIterator[dict[str, Any]]:
    async for frame in socket:
        yield frame.json()


async def _play(http: aiohttp.ClientSession, ticket: dict[str, Any], thinking_s: float) -> None:
    latest: dict[str, Any] = {}
    async with http.ws_connect("/ws") as table:
        seat = {"table": ticket["table"], "secret": ticket["secret"]}
        await table.send_json({"type": "join", **seat, **_HELLO})

        async def play_cards() -> None:
            for number in range(1, 10_000):
                await asyncio.sleep(thinking_s * random.uniform(0.5, 1.5))
                cards = latest.get("view", {}).get("cards", {"tops": []})
                for pile, top in enumerate(cards["tops"]):
                    if top and (fitting := set(cards["hand"]) & {*latest["seated"]["fits"][top]}):
                        play = {"type": "play", "card": fitting.pop(), "pile": pile}
                        await table.send_json({**play, "id": number})
                        break

        playing = asyncio.create_task(play_cards())
        async for message in _heard(table):
            latest[message["type"]] = message
            if message["type"] == "table" and message["result"]:
                break
        playing.cancel()


async def _attend(http: aiohttp.ClientSession, code: str, name: str) -> None:
    thinking_s, played = random.uniform(0.25, 0.6), None
    async with http.ws_connect("/ws") as party, asyncio.TaskGroup() as games:
        await party.send_json({"type": "enter", "party": code, "name": name, **_HELLO})
        async for message in _heard(party):
            if (ticket := message.get("ticket")) and ticket["game"] != played:
                played = ticket["game"]
                games.create_task(_play(http, ticket, thinking_s))


async def attend(url: str, code: str) -> None:
    """Until the server stops."""
    async with aiohttp.ClientSession(url, cookie_jar=aiohttp.DummyCookieJar()) as http:
        await asyncio.gather(*(_attend(http, code, name) for name in NAMES.split()))
