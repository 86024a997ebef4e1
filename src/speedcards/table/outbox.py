"""Messages that are waiting to leave a table."""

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
        self.messages += (0, notice), (1, notice)
        if self.watched:
            self.messages.append((WATCHERS, notice))

    def take(self) -> list[tuple[int, Notice]]:
        messages, self.messages = self.messages, []
        return messages
