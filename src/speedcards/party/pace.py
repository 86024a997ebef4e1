"""Every duration that a party keeps."""

from dataclasses import dataclass

from speedcards.core.pace import MINUTE_MS


@dataclass(frozen=True, slots=True)
class PartyPace:
    countdown_ms: int = 4000
    """From a pairing to its deal."""
    no_show_ms: int = 15_000
    finish_ms: int = MINUTE_MS
    """For the games that are running at the end."""

    other_opponent_ms: int = 30_000
    """How long two who have just met wait for somebody else."""
    nearer_opponent_ms: int = 12_000
    """How long two who are far apart in the standings wait for somebody nearer."""
    gather_ms: int = 6000
    """How long a large arena collects players, to have a choice among them."""
    walkover_ms: int = 45_000
    """How long a bracket waits for somebody who is not ready."""
    lately_ms: int = 5 * MINUTE_MS
    """Somebody who is away at the start is in the draw if they were here this recently."""
    retry_ms: int = 5000
    """After a lost table or a restart, and for a table to answer when time is called."""

    pin_ms: int = 5 * MINUTE_MS
    stand_in_ms: int = 3 * MINUTE_MS
    deserted_ms: int = 60 * MINUTE_MS
    lifetime_ms: int = 12 * 60 * MINUTE_MS

    tell_ms: int = 150
    tell_per_member_ms: int = 10
    """With `tell_ms`, the least time between two states that are sent to everybody."""
    save_clock_ms: int = 10_000
    """How often a running arena is saved for the sake of its clock alone."""
