"""A party that deals at once, and then waits for a slow machine as long as it takes."""

from dataclasses import replace

from speedcards.party import PartyPace
from tests.support.party import SURE_TO_SAVE
from tests.support.site import QUICK

_HOUR_MS = 3_600_000

PARTY_PACE = PartyPace(
    countdown_ms=150,
    no_show_ms=_HOUR_MS,
    finish_ms=_HOUR_MS,
    walkover_ms=_HOUR_MS,
    other_opponent_ms=_HOUR_MS,
    stand_in_ms=_HOUR_MS,
    gather_ms=0,
    for_fun_ms=0,
    tell_ms=20,
)
_TABLE_PACE = replace(
    QUICK,
    party_start_ms=_HOUR_MS,
    party_away_ms=_HOUR_MS,
    party_idle_ms=_HOUR_MS,
    silent_link_ms=_HOUR_MS,
    # Or a game whose cards turn by themselves would end while it is being looked at.
    beat_ms=_HOUR_MS,
    own_turn_ms=_HOUR_MS,
)
UNHURRIED = {"pace": _TABLE_PACE, "party_pace": PARTY_PACE, "site_pace": SURE_TO_SAVE}
"""For `start_site`."""
