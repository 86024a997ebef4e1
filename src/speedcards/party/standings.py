"""Everybody's place. Those who tie share one, and the next is that much lower."""

from speedcards.party.contest import Contest
from speedcards.party.roster import Roster


def places(roster: Roster, contest: Contest) -> dict[int, int]:
    """By member, from the first place down."""
    merits: dict[int, tuple[int, ...]] = {}
    if contest.knockout:
        merits.update(contest.knockout.bracket.progress())
    elif contest.phase != "lobby":
        for member in roster:
            may_score = contest.phase == "running" or member.game is not None
            if member.games or (member.entrant and may_score):
                merits[member.number] = (member.points,)
    ranked = sorted(number for number in merits if roster[number].gone != "removed")
    ranked.sort(key=merits.__getitem__, reverse=True)
    first_with: dict[tuple[int, ...], int] = {}
    return {
        number: first_with.setdefault(merits[number], place)
        for place, number in enumerate(ranked, 1)
    }
