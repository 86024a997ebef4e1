"""The quick matches that anyone may watch, and whose players may soon be looking again."""

import heapq
from collections import Counter
from collections.abc import Container, Iterable
from dataclasses import dataclass

from msgspec import Struct

from speedcards.server.clock import now_ms
from speedcards.server.room import Room
from speedcards.server.site import nearness
from speedcards.server.site.nearness import Coming

LISTED = 50


class LivePlayer(Struct, frozen=True):
    name: str
    bot: bool
    rating: int | None


class LiveTable(Struct, frozen=True):
    key: str
    game: str
    players: list[LivePlayer]


class Listed(LiveTable, frozen=True):
    """With what only the site's own servers may know."""

    coming: tuple[Coming, ...] = ()


@dataclass(slots=True)
class _Course:
    """How far a table has come."""

    dealt: int = 0
    """Each player's cards."""
    began_ms: float | None = None
    ended_ms: float | None = None
    rematched: bool = False

    def follow(self, room: Room) -> None:
        table = room.table
        if self.ended_ms is not None:
            self.rematched |= table.in_game
        elif table.phase == "over":
            self.ended_ms = now_ms()
        elif table.phase == "playing" and table.game and self.began_ms is None:
            self.dealt, self.began_ms = table.game.cards_left(0), now_ms()

    def nearly_done(self, room: Room) -> bool:
        """Those who have had one rematch may well want another, so they never are."""
        if self.ended_ms is not None:
            return not self.rematched and now_ms() - self.ended_ms < nearness.READING_MS
        table = room.table
        if self.began_ms is None or not table.game or table.paused:
            return False
        left = min(map(table.game.cards_left, range(len(table.seats))))
        return nearness.ends_soon(self.dealt, left, now_ms() - self.began_ms)


class LiveList:
    def __init__(self) -> None:
        self._rooms: dict[Room, _Course] = {}

    def add(self, room: Room) -> None:
        course = self._rooms[room] = _Course()
        room.on_announcement = course.follow

    def discard(self, room: Room) -> None:
        self._rooms.pop(room, None)

    def coming(self) -> set[Coming]:
        return {each for room in self._rooms for each in self._coming_from(room)}

    def best(self) -> list[Listed]:
        """A full list of each game, so that none is crowded out for a reader who knows only it."""
        running = sorted(filter(_worth_watching, self._rooms), key=_strength, reverse=True)
        listed: Counter[str] = Counter()
        tables = []
        for room in running:
            listed[game := room.table.setup.game] += 1
            if listed[game] <= LISTED:
                tables.append(_describe(room, self._coming_from(room)))
        return tables

    def _coming_from(self, room: Room) -> tuple[Coming, ...]:
        if not self._rooms[room].nearly_done(room):
            return ()
        table = room.table
        people = (seat.player for seat in table.seats if seat.present and not seat.player.bot)
        return tuple(Coming(table.setup.game, each.profile) for each in people)


def best_of(tables: Iterable[Listed], games: Container[str]) -> list[LiveTable]:
    wanted = (LiveTable(each.key, each.game, each.players) for each in tables if each.game in games)
    return heapq.nlargest(
        LISTED, wanted, key=lambda table: sum(player.rating or 0 for player in table.players)
    )


def _worth_watching(room: Room) -> bool:
    return room.table.in_game or all(seat.present for seat in room.table.seats)


def _strength(room: Room) -> tuple[int, int]:
    return sum(seat.player.rating or 0 for seat in room.table.seats), -room.number


def _describe(room: Room, coming: tuple[Coming, ...]) -> Listed:
    players = [seat.player for seat in room.table.seats]
    listed = [LivePlayer(player.public_name, player.bot, player.rating) for player in players]
    return Listed(room.watch_key, room.table.setup.game, listed, coming)
