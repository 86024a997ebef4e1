"""A whole game's figures."""

from speedcards.core.coaching.cards_left import CardsLeft
from speedcards.core.coaching.reflexes import FASTEST_HUMAN_REACTION_MS
from speedcards.core.replay import Replay
from speedcards.games.slap.coach.moments import coach
from speedcards.games.slap.coach.report import (
    Analysis,
    Contest,
    PatternFigures,
    PlayerAnalysis,
)
from speedcards.games.slap.coach.showings import (
    Showing,
    attempts_by,
    right_slaps,
    showings,
    usual_slap_ms,
)
from speedcards.games.slap.coach.slowness import slow_pattern
from speedcards.games.slap.coach.verdict import verdict
from speedcards.games.slap.rules import Game, Pattern, Taken


def analyse(judged: Replay[Game]) -> Analysis:
    rules, shown, cards_left = judged.start.rules, showings(judged), _cards_left(judged)
    takings = [
        after.taken
        for action, outcome, after in judged.steps
        if outcome == "ok" and action.do in ("slap", "collect") and after.taken
    ]
    players = tuple(_player(judged, seat, shown, takings) for seat in range(rules.seats))
    return Analysis(cards_left[-1].t - cards_left[0].t, cards_left, players)


def _cards_left(judged: Replay[Game]) -> list[CardsLeft]:
    """A point on each side of everything but a turn, between which the packs only dwindle."""
    last = CardsLeft(0, 0, tuple(map(len, judged.start.packs)))
    points = [last]
    for number, (action, outcome, after) in enumerate(judged.steps, 1):
        if outcome != "ok":
            continue
        if last.action == 0 and action.do == "turn":
            points = [CardsLeft(0, action.t, last.left)]  # play starts after a countdown
        earlier, last = last, CardsLeft(number, action.t, tuple(map(len, after.packs)))
        if action.do != "turn":
            points += [last] if earlier is points[-1] else [earlier, last]
    return points if last is points[-1] else [*points, last]


def _player(
    judged: Replay[Game], seat: int, shown: list[Showing], takings: list[Taken]
) -> PlayerAnalysis:
    in_force, slow = judged.start.rules.patterns_in_force, slow_pattern(shown, seat)
    own = [taken for taken in takings if taken.seat == seat]
    times_ms = [attempt.reaction_ms for attempt in right_slaps(shown, seat)]
    races = [
        (winner.seat, loser.seat, Contest(winner.action, winner.t, loser.t - winner.t))
        for each in shown
        if (winner := each.winner)
        for loser in each.attempts
        if loser.outcome == "late"
    ]
    return PlayerAnalysis(
        reaction_ms=usual_slap_ms(shown, seat),
        fastest_ms=min((ms for ms in times_ms if ms >= FASTEST_HUMAN_REACTION_MS), default=None),
        piles_won=len(own),
        piles_slapped=sum(bool(taken.patterns) for taken in own),
        cards_won=sum(taken.count for taken in own),
        patterns_missed=sum(each.missed_by(seat) for each in shown),
        wrong_slaps=sum(each.outcome == "wrong" for each in attempts_by(shown, seat)),
        patterns=[_pattern(seat, pattern, shown) for pattern in in_force],
        slow_pattern=slow,
        races_won=[race for winner, _, race in races if winner == seat],
        races_lost=[race for _, loser, race in races if loser == seat],
        moments=coach(shown, seat, slow),
        verdict=verdict(judged, shown, takings, seat),
    )


def _pattern(seat: int, pattern: Pattern, shown: list[Showing]) -> PatternFigures:
    seen = [each for each in shown if each.pattern == pattern and seat in each.game.still_in]
    return PatternFigures(
        pattern,
        shown=len(seen),
        won=sum(each.outcome == "won" for each in attempts_by(seen, seat)),
        missed=sum(each.missed_by(seat) for each in seen),
        reaction_ms=usual_slap_ms(seen, seat),
    )
