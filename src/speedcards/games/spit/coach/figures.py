"""A whole game's figures."""

from speedcards.core.coaching.cards_left import CardsLeft
from speedcards.core.coaching.chances import LostChance, lost_chances
from speedcards.core.coaching.moments import Lesson, worth_telling
from speedcards.core.coaching.reflexes import typical_ms
from speedcards.core.coaching.sight import (
    Race,
    Sight,
    longest_streak,
    lost_races,
    median_reaction_ms,
    sights,
)
from speedcards.core.replay import Replay
from speedcards.games.spit.coach.moments import lessons
from speedcards.games.spit.coach.reading import reading_of
from speedcards.games.spit.coach.report import Analysis, PlayerAnalysis, Round
from speedcards.games.spit.coach.rounds import extra_cards, finished_rounds, slap_times_ms
from speedcards.games.spit.coach.verdict import verdict
from speedcards.games.spit.rules import SEATS, Game


def analyse(judged: Replay[Game]) -> Analysis:
    rounds = list(finished_rounds(judged))
    cards_left = [CardsLeft(0, 0, tuple(map(judged.start.cards_left, SEATS)))]
    for ended, packs in zip(rounds, judged.end.totals, strict=True):
        cards_left.append(CardsLeft(ended.action, ended.t, packs))
    seen = [sights(judged, seat) for seat in SEATS]
    lost = [lost_races(each) for each in seen]
    chances = [list(lost_chances(each, reading_of(judged.start.rules))) for each in seen]
    found = [list(lessons(seen[seat], chances[seat], rounds)) for seat in SEATS]
    players = tuple(_player(judged, seen, seat, rounds, lost, chances, found) for seat in SEATS)
    return Analysis(_duration_ms(seen[0]), cards_left, rounds, players)


def _duration_ms(seen: list[Sight[Game]]) -> int:
    """From the first flip to the last accepted action."""
    accepted = [sight for sight in seen if sight.accepted]
    first = next((sight for sight in accepted if sight.game.stage != "arranging"), accepted[-1])
    return accepted[-1].t - first.t


def _player(
    judged: Replay[Game],
    seen_by: list[list[Sight[Game]]],
    seat: int,
    rounds: list[Round],
    races_lost: list[list[Race]],
    chances: list[list[LostChance]],
    found: list[list[Lesson]],
) -> PlayerAnalysis:
    """The last three are by seat."""
    seen = seen_by[seat]
    slapped = [ended for ended in rounds if ended.slapper == seat]
    return PlayerAnalysis(
        cards_played=sum(sight.own_card for sight in seen),
        reaction_ms=median_reaction_ms(seen),
        longest_run=longest_streak(seen),
        plays_missed=sum(chance.how in ("gave_up", "missed") for chance in chances[seat]),
        rounds_cleared=sum(ended.cleared == seat for ended in rounds),
        slaps_won=len(slapped),
        right_piles=sum(extra_cards(ended, seat) <= 0 for ended in slapped),
        slap_ms=typical_ms(list(slap_times_ms(judged, seen))),
        races_won=races_lost[1 - seat],
        races_lost=races_lost[seat],
        moments=worth_telling(found[seat]),
        verdict=verdict(judged, seen_by, seat, chances, found),
    )
