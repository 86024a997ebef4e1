"""A party's table: one game that deals itself, waits for nobody long, and obeys the party."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from msgspec import structs

from speedcards.core.pace import NEVER, Pace
from speedcards.core.result import rank_seats
from speedcards.protocol.setup import Setup
from speedcards.table import report
from speedcards.table.seating import Appointment

if TYPE_CHECKING:
    from speedcards.table.table import Table

_RELAXED_TIMES = 3
"""A relaxed table has no clocks elsewhere. Here a whole party would wait, so it has slow ones."""
_SELF_PLAYING_TIMES = 4
"""In a game that moves by itself, attentive players can have nothing to do for 100 seconds."""
_DESERTED_MS = 15_000


@dataclass(slots=True)
class Booking:
    deal_ms: float = NEVER
    suspended: bool = False
    """Whether the whole party is paused."""


def booked_pace(pace: Pace, setup: Setup) -> Pace:
    times = _RELAXED_TIMES if setup.relaxed else 1
    idle_ms = pace.party_idle_ms * (
        _SELF_PLAYING_TIMES if setup.kind.listing.plays_itself else times
    )
    return replace(
        pace,
        away_ms=pace.party_away_ms,
        pause_budget_ms=pace.party_away_ms,
        party_start_ms=pace.party_start_ms * times,
        stall_ms=pace.stall_ms * times,
        idle_game_ms=idle_ms,
        idle_warning_ms=min(pace.idle_warning_ms, idle_ms // 3),
        idle_table_ms=2 * idle_ms,
        deserted_table_ms=max(_DESERTED_MS, pace.party_away_ms),
    )


def count_down(table: "Table", countdown_ms: float, no_show_ms: float) -> None:
    """Deal once the countdown is over and everybody is here. Close if they are not in time."""
    booking = table.booking
    booking.deal_ms = table.now_ms + countdown_ms
    table.seating.appointment = Appointment(booking.deal_ms + no_show_ms, NEVER)
    if not table.deal_if_wanted():
        table.announce()
        for notice in report.clocks(table, table.now_ms):
            table.outbox.send_to_all(notice)


def suspend(table: "Table") -> None:
    """Stop a dealt game. Phones lock while a teacher talks, so meanwhile nobody counts as away."""
    if table.booking.suspended:
        return
    table.booking.suspended = True
    if absence := table.undecided:
        absence.suspend(table.now_ms)
    table.announce()


def carry_on(table: "Table") -> None:
    booking = table.booking
    if not booking.suspended:
        return
    booking.suspended = False
    if absence := table.undecided:
        away = [n for n, seat in enumerate(table.seats) if not seat.present and n not in table.out]
        absence.carry_on(away, table.now_ms)
    table.announce()


def call_time(table: "Table") -> None:
    """The party can wait no longer. Unless the cards have a result, the leader is the winner."""
    if not (round_ := table.round) or not table.absence:
        return
    begun = round_.phase == "playing"  # a handicap is no lead
    round_.call_off("time", table.absence.game_ms(table.now_ms))
    if round_.outcome and round_.outcome.why == "time":
        behind = [-round_.referee.standing(seat) * begun for seat in range(len(table.seats))]
        places = rank_seats(None, behind, round_.game.dropped_out)
        round_.outcome = structs.replace(
            round_.outcome,
            winner=places.index(1) if places.count(1) == 1 else None,
            places=places if len(places) > 2 else (),
        )
