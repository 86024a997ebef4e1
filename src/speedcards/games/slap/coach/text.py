"""A game's analysis as text."""

from collections.abc import Iterator, Sequence

from speedcards.core.coaching.text import in_ms, opening, tell_races
from speedcards.games.slap.coach.report import Analysis, PlayerAnalysis
from speedcards.games.slap.rules import Pattern

_HEADINGS: dict[Pattern, str] = {
    "double": "Doubles",
    "sandwich": "Sandwiches",
    "marriage": "Marriages",
    "top_bottom": "Top and bottom",
    "tens": "Tens",
}


def describe(analysis: Analysis, names: Sequence[str]) -> Iterator[str]:
    for name, player in zip(names, analysis.players, strict=True):
        yield from opening(name, player.verdict)
        yield from (f"  {heading:17}{figure}" for heading, figure in _figures(player))
        yield from (f"  {moment}" for moment in player.moments)


def _figures(player: PlayerAnalysis) -> Iterator[tuple[str, object]]:
    yield "Median slap", in_ms(player.reaction_ms)
    yield "Fastest slap", in_ms(player.fastest_ms)
    yield "Piles won", player.piles_won
    yield "Piles slapped", player.piles_slapped
    yield "Cards won", player.cards_won
    yield "Patterns missed", player.patterns_missed
    yield "Wrong slaps", player.wrong_slaps
    yield "Races won", tell_races([race.margin_ms for race in player.races_won])
    yield "Races lost", tell_races([race.margin_ms for race in player.races_lost])
    for each in player.patterns:
        usually = "" if each.reaction_ms is None else f", median {each.reaction_ms} ms"
        slow = " (the slow one)" if each.pattern == player.slow_pattern else ""
        yield (
            _HEADINGS[each.pattern],
            f"won {each.won} of {each.shown}, missed {each.missed}{usually}{slow}",
        )
