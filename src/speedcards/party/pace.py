"""Every duration that a party keeps."""

from dataclasses import dataclass

from speedcards.core.pace import MINUTE_MS


@dataclass(frozen=True, slots=True)
class PartyPace:
    countdown_ms: int = 3500
    """From when the last of its players is free until a game is dealt."""
    gather_ms: int = 1500
    """The first part of that, in which an arena sees who else finishes before it pairs them."""
    no_show_ms: int = 15_000
    finish_ms: int = MINUTE_MS
    """For the games that are running at the end."""

    other_opponent_ms: int = 30_000
    """How long two who have just met, or are far apart in the standings, wait for others."""
    bots_give_way_ms: int = 12_000
    """How long a person waits before a game between bots is called off for them."""
    for_fun_ms: int = 6000
    """How long somebody who is out of a knockout has to choose to watch, before a game for fun."""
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
