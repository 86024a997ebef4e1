"""A tournament, without I/O: events and the time in; tables, notices and a deadline out."""

from speedcards.party.member import Person
from speedcards.party.outputs import (
    SCREENS,
    CallTime,
    ChangePlayer,
    CloseTable,
    Dismiss,
    Expired,
    GiveUp,
    HoldGame,
    OpenTable,
    Output,
    Save,
    Tell,
)
from speedcards.party.pace import PartyPace
from speedcards.party.party import Party
from speedcards.party.roster import MAX_BOTS, MAX_GUESTS

__all__ = [
    "MAX_BOTS",
    "MAX_GUESTS",
    "SCREENS",
    "CallTime",
    "ChangePlayer",
    "CloseTable",
    "Dismiss",
    "Expired",
    "GiveUp",
    "HoldGame",
    "OpenTable",
    "Output",
    "Party",
    "PartyPace",
    "Person",
    "Save",
    "Tell",
]
