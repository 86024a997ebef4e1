"""What a table waits for while it has no game in progress."""

from typing import TYPE_CHECKING

from speedcards.core.pace import NEVER

if TYPE_CHECKING:
    from speedcards.table.table import Table


def closes_ms(table: "Table", active_ms: float) -> float:
    """When it closes, if nothing happens after `active_ms`."""
    seating, pace = table.seating, table.pace
    if table.terms.booked and not table.round:
        return seating.appointment_ends_ms
    attended = seating.inviting or any(seat.present for seat in seating.clients)
    wait_ms = pace.idle_table_ms if attended else pace.deserted_table_ms
    return min(active_ms + wait_ms, seating.appointment_ends_ms)


def deadline_ms(table: "Table") -> float:
    """Until it closes, deals by itself, or has somebody stand in for its host."""
    event_ms = min(table.seating.stand_in_from_ms, table.booking.deal_ms)
    next_ms = min(table.closes_ms, event_ms if event_ms > table.now_ms else NEVER)
    return NEVER if table.closed else next_ms
