"""A game's analysis as text."""

from collections.abc import Iterator, Sequence

from speedcards.core.coaching.text import in_ms, opening, tell_races
from speedcards.games.spit.coach.report import Analysis, PlayerAnalysis


def describe(analysis: Analysis, names: Sequence[str]) -> Iterator[str]:
    if analysis.rounds:
        yield ""
        yield from _cards_left(analysis, names)
    for name, player in zip(names, analysis.players, strict=True):
        yield from opening(name, player.verdict)
        yield from _figures(player, len(analysis.rounds))
        yield from (f"  {moment}" for moment in player.moments)


def _cards_left(analysis: Analysis, names: Sequence[str]) -> Iterator[str]:
    points = analysis.cards_left
    yield "Cards left after each round"
    # The names come last, because their width on a terminal depends on their script.
    yield "  Start" + "".join(f" {number:3}" for number in range(1, len(points)))
    for seat, name in enumerate(names):
        yield "   " + "".join(f" {point.left[seat]:3}" for point in points) + f"  {name}"


def _figures(player: PlayerAnalysis, rounds: int) -> Iterator[str]:
    yield f"  Median reaction  {in_ms(player.reaction_ms)}"
    yield f"  Longest run      {player.longest_run}"
    yield f"  Plays missed     {player.plays_missed}"
    yield f"  Rounds cleared   {player.rounds_cleared} of {rounds}"
    yield f"  Slaps won        {player.slaps_won}"
    yield f"  Right pile       {player.right_piles} of {player.slaps_won}"
    yield f"  Median slap      {in_ms(player.slap_ms)}"
    yield f"  Races won        {tell_races([race.margin_ms for race in player.races_won])}"
    yield f"  Races lost       {tell_races([race.margin_ms for race in player.races_lost])}"
