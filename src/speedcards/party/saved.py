"""What is kept of a party, for a restarted or another server to take it up."""

import msgspec

from speedcards.core.errors import Malformed
from speedcards.party.bracket import Bracket
from speedcards.party.member import SavedMember
from speedcards.protocol.party import PartyPhase, Plan

VERSION = 1


class _Versioned(msgspec.Struct):
    version: int


class SavedParty(_Versioned):
    """A field that is added needs a default. Any other change needs a new version."""

    plan: Plan
    phase: PartyPhase
    edition: int
    paused: bool
    host: int
    locked: bool
    typed_names: bool
    last_member: int
    last_game: int
    members: list[SavedMember]
    bracket: Bracket | None
    left_ms: int | None = None
    age_ms: int = 0


def read(state: bytes) -> SavedParty:
    try:
        version = msgspec.json.decode(state, type=_Versioned).version
        if version != VERSION:
            raise Malformed(
                f"a saved party has version {version}, and this release reads {VERSION}"
            )
        return msgspec.json.decode(state, type=SavedParty)
    except msgspec.DecodeError as error:
        raise Malformed(f"a saved party cannot be read: {error}") from None
