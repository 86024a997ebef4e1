"""What a game is worth. At a table of any size, the average is one point."""

from collections.abc import Collection, Sequence

from speedcards.party.member import Member
from speedcards.protocol.notices import Outcome

WIN, DRAW, LOSS = 2, 1, 0


def places_of(outcome: Outcome, seats: int, idle: Collection[int]) -> Sequence[int] | None:
    """Each seat's place, or None for a game that does not count."""
    if outcome.places:
        return outcome.places
    if outcome.winner is not None:
        return [1 if seat == outcome.winner else 2 for seat in range(seats)]
    if outcome.by != "abandoned" or outcome.why == "time":
        return [1] * seats
    if outcome.why != "server" and 0 < len(idle) < seats:
        # Or walking away from a lost game would be better than finishing it.
        return [2 if seat in idle else 1 for seat in range(seats)]
    return None


def points_for(places: Sequence[int]) -> list[int]:
    best, worst = min(places), max(places)

    def points(place: int) -> int:
        if place == best:
            return WIN if places.count(best) == 1 else DRAW
        return LOSS if place == worst else DRAW

    return [points(place) for place in places]


def award(member: Member, points: int) -> None:
    member.points += points
    member.games += 1
    member.wins += points == WIN
    member.draws += points == DRAW
