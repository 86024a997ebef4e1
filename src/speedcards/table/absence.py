"""Players who are not playing: who stops the game, for how long, and who left it first."""

from collections.abc import Iterable

from speedcards.core.pace import NEVER, Pace

PAUSES_A_GAME = 2
_SAME_OUTAGE_MS = 2500


class Absence:
    """One game's absences and pauses, and the clock that stands still meanwhile.

    A patient table, where no person is kept waiting, always stops. If its time is ranked, pauses
    beyond the usual number count as `overtime_ms`, or a player could do their thinking in them.
    """

    def __init__(self, pace: Pace, now_ms: float, seats: int, *, patient: bool) -> None:
        self._pace = pace
        self.patient = patient
        self.away_limit_ms = pace.patient_away_ms if patient else pace.away_ms
        self._pauses_left = [PAUSES_A_GAME] * seats
        self._budget_ms = [float(pace.pause_budget_ms)] * seats
        self._gone_at_ms = [NEVER] * seats
        """When each seat's time to return runs out."""
        self._pause_ends_ms: dict[int, float] = {}
        """For each seat that is holding the game up, when it no longer may."""
        self.conceded: dict[int, float] = {}
        """For each seat that has given up, when its time to return would have run out."""
        self.excused: set[int] = set()
        """Seats that the server may have lost by its own fault. They use no pause, nor forfeit."""
        self._excusing_until_ms = -NEVER
        self.held = False
        """Whether a player has asked for the pause."""
        self.timed = False
        """Whether a ranked time is being taken."""
        self.in_overtime = False
        self.overtime_ms = 0.0
        self._stopped_ms = now_ms
        self.resume_ms = NEVER
        self.paused = False
        self.origin_ms = now_ms
        """While the game runs, its clock reads the time since this moment."""
        self.reached_ms = 0.0
        """The game's last deadline. Rounding could make that instant read a little earlier."""
        self.deadline_ms = NEVER

    def game_ms(self, now_ms: float) -> float:
        game_ms = (self._stopped_ms if self.paused else now_ms) - self.origin_ms
        return game_ms if game_ms > self.reached_ms else self.reached_ms

    def pauses_left(self, seat: int) -> int | None:
        return None if self.patient and not self.timed else self._pauses_left[seat]

    def pauses_ms(self) -> float:
        """What pauses add to the first seat's own time. The usual ones cost their countdown."""
        return (PAUSES_A_GAME - self._pauses_left[0]) * self._pace.resume_ms + self.overtime_ms

    def pause_ms(self, seat: int, now_ms: float) -> int | None:
        """How much longer the game stands still for this seat, or would if it dropped now."""
        if self.patient:
            return None
        if seat in self._pause_ends_ms:
            return round(self._pause_ends_ms[seat] - now_ms)
        return round(self._budget_ms[seat]) if self._pauses_left[seat] else 0

    def time_to_return_ms(self, seat: int, now_ms: float) -> int | None:
        gone_at_ms = self._gone_at_ms[seat]
        return None if gone_at_ms == NEVER else round(gone_at_ms - now_ms)

    def drop(self, seat: int, now_ms: float) -> None:
        if seat in self.conceded:
            return
        self._gone_at_ms[seat] = now_ms + self.away_limit_ms
        if now_ms <= self._excusing_until_ms:
            self.excused.add(seat)
            self._pause_ends_ms[seat] = NEVER if self.patient else self._gone_at_ms[seat]
            self._stop(now_ms)
        elif self.patient:
            self._pause_ends_ms[seat] = NEVER
            self._stop_patiently(seat, now_ms)
        elif self._pauses_left[seat] and self._budget_ms[seat] > 0:
            self._pauses_left[seat] -= 1
            self._pause_ends_ms[seat] = now_ms + self._budget_ms[seat]
            self._stop(now_ms)
        self._review(now_ms)

    def arrive(self, seat: int, now_ms: float) -> None:
        self._gone_at_ms[seat] = NEVER
        if seat in self.excused:
            self.excused.remove(seat)
            self._pause_ends_ms.pop(seat, None)
        self._release(seat, now_ms)
        self._review(now_ms)

    def dismiss(self, seats: Iterable[int], now_ms: float) -> None:
        """The game goes on without these seats, and so waits for them no longer."""
        for seat in seats:
            self.arrive(seat, now_ms)

    def excuse(self, now_ms: float) -> None:
        """The server has been frozen, and will soon find out whose links that has cost."""
        self._excusing_until_ms = now_ms + self._pace.silent_link_ms + 2 * self._pace.ping_every_ms
        self.excused.update(seat for seat, at_ms in enumerate(self._gone_at_ms) if at_ms != NEVER)

    def hold(self, seat: int, now_ms: float, *, held: bool) -> None:
        """Start or end a pause that was asked for."""
        self.held = held
        if held:
            self._stop_patiently(seat, now_ms)
        self._review(now_ms)

    def suspend(self, now_ms: float) -> None:
        """Stop for something outside the table. Whoever is away is not timed until `carry_on`."""
        self.held = True
        self._stop(now_ms)
        self.dismiss(range(len(self._gone_at_ms)), now_ms)

    def carry_on(self, away: Iterable[int], now_ms: float) -> None:
        self.held = False
        for seat in away:
            self._pauses_left[seat] += 1
            self._budget_ms[seat] = self._pace.pause_budget_ms
            self.drop(seat, now_ms)
        self._review(now_ms)

    def concede(self, seat: int, now_ms: float) -> None:
        """A seat gives up. If another went away before it, the game stops to see who loses."""
        self.conceded.setdefault(seat, min(self._gone_at_ms[seat], now_ms + self.away_limit_ms))
        self._gone_at_ms[seat] = NEVER
        self._stop(now_ms)
        self._review(now_ms)

    def first_to_concede(self) -> int | None:
        """The seat that has given up, unless one that went away before it is still away."""
        seat = min(self.conceded, key=self.conceded.__getitem__, default=None)
        if seat is None or self.patient or self.conceded[seat] < min(self._gone_at_ms):
            return seat
        return None

    def overdue(self, now_ms: float) -> list[int]:
        """The seats whose time to return has run out."""
        return [seat for seat, at_ms in enumerate(self._gone_at_ms) if at_ms <= now_ms]

    def vanished_together(self, now_ms: float) -> list[int]:
        """Those who are overdue or nearly so. They have more likely lost the server than left."""
        return self.overdue(now_ms + _SAME_OUTAGE_MS)

    def expire(self, now_ms: float) -> None:
        for seat, ends_ms in list(self._pause_ends_ms.items()):
            if ends_ms <= now_ms:
                self._release(seat, now_ms)
        if self.resume_ms <= now_ms:
            self.origin_ms += now_ms - self._stopped_ms
            if self.in_overtime:
                self.overtime_ms += now_ms - self._stopped_ms
            self.resume_ms, self.paused, self.in_overtime = NEVER, False, False
        self._review(now_ms)

    def _stop_patiently(self, seat: int, now_ms: float) -> None:
        if self.timed and not self.paused:
            self.in_overtime = not self._pauses_left[seat]
            self._pauses_left[seat] = max(self._pauses_left[seat] - 1, 0)
        self._stop(now_ms)

    def _stop(self, now_ms: float) -> None:
        if not self.paused:
            self.paused, self._stopped_ms = True, now_ms
        self.resume_ms = NEVER

    def _release(self, seat: int, now_ms: float) -> None:
        if seat in self._pause_ends_ms:
            self._budget_ms[seat] = self._pause_ends_ms.pop(seat) - now_ms

    def _review(self, now_ms: float) -> None:
        """Count down to play once nothing holds the game up, and find the next deadline."""
        if self.paused and not (self._pause_ends_ms or self.held or self.conceded):
            self.resume_ms = min(self.resume_ms, now_ms + self._pace.resume_ms)
        self.deadline_ms = min(self.resume_ms, *self._gone_at_ms, *self._pause_ends_ms.values())
