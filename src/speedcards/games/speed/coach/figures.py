"""A whole game's figures."""

import heapq

from speedcards.core.coaching.cards_left import CardsLeft
from speedcards.core.coaching.chances import lost_chances
from speedcards.core.coaching.moments import worth_telling
from speedcards.core.coaching.sight import (
    Race,
    Sight,
    longest_streak,
    lost_races,
    median_reaction_ms,
    sights,
)
from speedcards.core.replay import Replay
from speedcards.games.speed.coach.moments import lessons
from speedcards.games.speed.coach.reading import reading_of
from speedcards.games.speed.coach.report import Analysis, PlayerAnalysis
from speedcards.games.speed.coach.verdict import verdict
from speedcards.games.speed.rules import Game


def analyse(judged: Replay[Game]) -> Analysis:
    cards_left = _cards_left(judged)
    start_ms, end_ms = cards_left[0].t, cards_left[-1].t
    seen = [sights(judged, seat) for seat in judged.start.rules.seat_numbers]
    lost = [lost_races(each) for each in seen]
    players = tuple(
        _player(judged, seen, seat, _time_in_game_ms(own, start_ms, end_ms), lost)
        for seat, own in enumerate(seen)
    )
    return Analysis(end_ms - start_ms, cards_left, players)


def _won(seen: list[Sight[Game]], lost: list[list[Race]]) -> list[Race]:
    """A card that beats two others has won two races, each by its own margin."""
    races = heapq.merge(*lost, key=lambda race: race.action)
    return [race for race in races if seen[race.action].own]


def _time_in_game_ms(seen: list[Sight[Game]], start_ms: int, end_ms: int) -> int:
    left_ms = next((sight.t for sight in seen if sight.seat in sight.game.dropped_out), end_ms)
    return max(min(left_ms, end_ms) - start_ms, 0)


def _counts(game: Game) -> tuple[int, ...]:
    return tuple(map(game.cards_left, game.rules.seat_numbers))


def _cards_left(judged: Replay[Game]) -> list[CardsLeft]:
    """A point for the first flip, for each card that lands, and for the last accepted action."""
    game = judged.start
    points = [CardsLeft(0, 0, _counts(game))]
    last = points[0]
    for number, (action, outcome, after) in enumerate(judged.steps, 1):
        if outcome != "ok" or not after.started:
            continue
        last = CardsLeft(number, action.t, _counts(after))
        if not game.started:
            points = [last]
        elif action.do == "play":
            points.append(last)
        game = after
    return points if last is points[-1] else [*points, last]


def _player(
    judged: Replay[Game],
    seen: list[list[Sight[Game]]],
    seat: int,
    duration_ms: int,
    races_lost: list[list[Race]],
) -> PlayerAnalysis:
    own = seen[seat]
    played = sum(sight.own_card for sight in own)
    chances = list(lost_chances(own, reading_of(judged.start.rules)))
    found = list(lessons(own, chances))
    return PlayerAnalysis(
        cards_played=played,
        reaction_ms=median_reaction_ms(own),
        cards_per_minute=round(played * 60_000 / duration_ms, 1) if duration_ms else None,
        longest_run=longest_streak(own),
        races_won=_won(own, races_lost),
        races_lost=races_lost[seat],
        moments=worth_telling(found),
        verdict=verdict(judged, seen, seat, chances, found),
    )
