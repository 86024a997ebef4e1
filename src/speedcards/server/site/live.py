"""The quick matches that anyone may watch."""

import heapq
from collections import Counter
from collections.abc import Container, Iterable

from msgspec import Struct

from speedcards.server.room import Room

LISTED = 50


class LivePlayer(Struct, frozen=True):
    name: str
    bot: bool
    rating: int | None


class LiveTable(Struct, frozen=True):
    key: str
    game: str
    players: list[LivePlayer]


class LiveList:
    def __init__(self) -> None:
        self.rooms: set[Room] = set()

    def games_in_play(self) -> set[str]:
        """Those at which a person is playing."""
        tables = (room.table for room in self.rooms if _worth_watching(room))
        return {t.setup.game for t in tables if not all(seat.player.bot for seat in t.seats)}

    def best(self) -> list[LiveTable]:
        """A full list of each game, so that none is crowded out for a reader who knows only it."""
        running = sorted(filter(_worth_watching, self.rooms), key=_strength, reverse=True)
        listed: Counter[str] = Counter()
        tables = []
        for room in running:
            listed[game := room.table.setup.game] += 1
            if listed[game] <= LISTED:
                tables.append(_describe(room))
        return tables


def best_of(tables: Iterable[LiveTable], games: Container[str]) -> list[LiveTable]:
    wanted = (table for table in tables if table.game in games)
    return heapq.nlargest(
        LISTED, wanted, key=lambda table: sum(player.rating or 0 for player in table.players)
    )


def _worth_watching(room: Room) -> bool:
    return room.table.in_game or all(seat.present for seat in room.table.seats)


def _strength(room: Room) -> tuple[int, int]:
    return sum(seat.player.rating or 0 for seat in room.table.seats), -room.number


def _describe(room: Room) -> LiveTable:
    players = [seat.player for seat in room.table.seats]
    listed = [LivePlayer(player.public_name, player.bot, player.rating) for player in players]
    return LiveTable(room.watch_key, room.table.setup.game, listed)
