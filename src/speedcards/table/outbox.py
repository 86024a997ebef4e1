"""Messages that are waiting to leave a table."""

from collections.abc import Iterable

from speedcards.protocol.notices import Notice

WATCHERS = 2
"""An address, beside seats 0 and 1."""


class Outbox:
    __slots__ = ("messages", "watched")

    def __init__(self) -> None:
        self.messages: list[tuple[int, Notice]] = []
        self.watched = False

    def send(self, to: int, notice: Notice) -> None:
        self.messages.append((to, notice))

    def send_to_all(self, notice: Notice) -> None:
        for to in (0, 1, WATCHERS) if self.watched else (0, 1):
            self.send(to, notice)

    def send_each(self, to: int, notices: Iterable[Notice]) -> None:
        for notice in notices:
            self.send(to, notice)

    def take(self) -> list[tuple[int, Notice]]:
        messages, self.messages = self.messages, []
        return messages
