"""Every duration that a party keeps."""

from dataclasses import dataclass, replace

from speedcards.core.pace import MINUTE_MS, Pace


@dataclass(frozen=True, slots=True)
class PartyPace:
    countdown_ms: int = 4000
    """From a pairing to its deal."""
    no_show_ms: int = 15_000
    away_ms: int = 20_000
    """How long a game waits for somebody who has dropped."""
    idle_game_ms: int = MINUTE_MS
    """How long a game may go with nobody acting."""
    finish_ms: int = MINUTE_MS
    """For the games that are running at the end."""

    other_opponent_ms: int = 30_000
    """How long two who have just met wait for somebody else."""
    gather_ms: int = 1500
    """How long a large arena collects players, to have a choice among them."""
    walkover_ms: int = 45_000
    """How long a bracket waits for somebody who is not ready."""
    retry_ms: int = 5000
    """After a table could not be had."""

    pin_ms: int = 5 * MINUTE_MS
    stand_in_ms: int = 3 * MINUTE_MS
    deserted_ms: int = 60 * MINUTE_MS
    lifetime_ms: int = 12 * 60 * MINUTE_MS

    tell_ms: int = 150
    tell_per_member_ms: int = 10
    """With `tell_ms`, the least time between two states that are sent to everybody."""
    save_clock_ms: int = 10_000
    """How often a running arena is saved for the sake of its clock alone."""

    def at_table(self, pace: Pace) -> Pace:
        """Others are waiting for these players, so a party's table has less patience."""
        away_ms = min(pace.away_ms, self.away_ms)
        return replace(
            pace,
            away_ms=away_ms,
            patient_away_ms=away_ms,
            pause_budget_ms=min(pace.pause_budget_ms, away_ms),
            idle_game_ms=min(pace.idle_game_ms, self.idle_game_ms),
        )
