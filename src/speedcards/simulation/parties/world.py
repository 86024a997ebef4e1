"""One party, moved from each event to the next."""

import heapq
import itertools
import random
from collections.abc import Callable

from speedcards.party import OpenTable, Output, Party, PartyPace
from speedcards.protocol.party import Plan
from speedcards.table import NEVER

PACE = PartyPace()


class PartyWorld:
    def __init__(self, plan: Plan, seed: int | str, hear: Callable[[Output], None]) -> None:
        self.now_ms = 0.0
        self.rng = random.Random(f"{seed} party")
        self.party = Party(plan, 0, pace=PACE, rng=self.rng)
        self._hear = hear
        self._events: list[tuple[float, int, Callable[[], object]]] = []
        self._order = itertools.count()

    def after(self, delay_ms: float, event: Callable[[], object]) -> None:
        heapq.heappush(self._events, (self.now_ms + delay_ms, next(self._order), event))

    def open(self, table: OpenTable) -> None:
        secrets = [f"seat of {member}" for member in table.members]
        self.party.opened(table.game, f"table {table.game}", secrets, "key", "id", self.now_ms)

    def settle(self) -> None:
        """Carry out all that the party wants done by now."""
        for _ in range(100):
            if self.party.deadline_ms > self.now_ms:
                return
            for output in self.party.advance(self.now_ms):
                self._hear(output)
        raise RuntimeError("the party's deadline does not move on")

    def step(self, until_ms: float = NEVER) -> None:
        self.settle()
        event_ms = self._events[0][0] if self._events else NEVER
        self.now_ms = min(event_ms, self.party.deadline_ms, until_ms)
        if self.now_ms == NEVER:
            raise RuntimeError("nothing is left to happen")
        self.settle()
        if event_ms <= self.now_ms:
            heapq.heappop(self._events)[2]()
            self.settle()
