"""Dropped players: who pauses the game, for how long, and the clock that stops meanwhile."""

from speedcards.table.pace import NEVER, Pace

PAUSES_A_GAME = 2
_SAME_OUTAGE_MS = 2500


class Absence:
    """One game's absences. A patient table, where no person is kept waiting, has no budget."""

    def __init__(self, pace: Pace, now_ms: float, *, patient: bool) -> None:
        self._pace = pace
        self._patient = patient
        self._pauses_left = [PAUSES_A_GAME, PAUSES_A_GAME]
        self._budget_ms = [float(pace.pause_budget_ms)] * 2
        self._gone_at_ms = [NEVER, NEVER]
        """When each seat's time to return runs out."""
        self._pause_ends_ms: dict[int, float] = {}
        """For each seat that is holding the game up, when it no longer may."""
        self._stopped_ms = now_ms
        self.resume_ms = NEVER
        self.paused = False
        self.origin_ms = now_ms
        """While the game runs, its clock reads the time since this moment."""
        self.deadline_ms = NEVER

    def game_ms(self, now_ms: float) -> float:
        return (self._stopped_ms if self.paused else now_ms) - self.origin_ms

    def pauses_left(self, seat: int) -> int | None:
        return None if self._patient else self._pauses_left[seat]

    def time_to_return_ms(self, seat: int, now_ms: float) -> int | None:
        gone_at_ms = self._gone_at_ms[seat]
        return None if gone_at_ms == NEVER else round(gone_at_ms - now_ms)

    def drop(self, seat: int, now_ms: float) -> None:
        pace = self._pace
        self._gone_at_ms[seat] = now_ms + (pace.patient_away_ms if self._patient else pace.away_ms)
        if self._patient:
            self._pause(seat, now_ms, NEVER)
        elif self._pauses_left[seat] and self._budget_ms[seat] > 0:
            self._pauses_left[seat] -= 1
            self._pause(seat, now_ms, now_ms + self._budget_ms[seat])
        self._set_deadline()

    def arrive(self, seat: int, now_ms: float) -> None:
        self._gone_at_ms[seat] = NEVER
        self._release(seat, now_ms)
        self._set_deadline()

    def overdue(self, now_ms: float) -> list[int]:
        """The seats whose time to return has run out."""
        if min(self._gone_at_ms) > now_ms:
            return []
        # Two players who vanish together have more likely lost the server than left.
        return [seat for seat in (0, 1) if self._gone_at_ms[seat] <= now_ms + _SAME_OUTAGE_MS]

    def expire(self, now_ms: float) -> None:
        for seat, ends_ms in list(self._pause_ends_ms.items()):
            if ends_ms <= now_ms:
                self._release(seat, now_ms)
        if self.resume_ms <= now_ms:
            self.origin_ms += now_ms - self._stopped_ms
            self.resume_ms, self.paused = NEVER, False
        self._set_deadline()

    def _pause(self, seat: int, now_ms: float, ends_ms: float) -> None:
        if not self.paused:
            self.paused, self._stopped_ms = True, now_ms
        self._pause_ends_ms[seat] = ends_ms
        self.resume_ms = NEVER

    def _release(self, seat: int, now_ms: float) -> None:
        if seat not in self._pause_ends_ms:
            return
        self._budget_ms[seat] = self._pause_ends_ms.pop(seat) - now_ms
        if not self._pause_ends_ms:
            self.resume_ms = now_ms + self._pace.resume_ms

    def _set_deadline(self) -> None:
        self.deadline_ms = min(self.resume_ms, *self._gone_at_ms, *self._pause_ends_ms.values())
