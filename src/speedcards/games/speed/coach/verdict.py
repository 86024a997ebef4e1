"""What decided a game of Speed or Caffeine."""

from collections.abc import Sequence

from speedcards.core.coaching.chances import LostChance, lost_chances
from speedcards.core.coaching.duels import chance_factors, choice_factors, luck
from speedcards.core.coaching.moments import Lesson
from speedcards.core.coaching.sight import Sight
from speedcards.core.coaching.verdict import (
    Factor,
    Verdict,
    decided_by,
    sides_for,
    undecided,
    unfinished,
)
from speedcards.core.coaching.words import words
from speedcards.core.replay import Replay
from speedcards.core.sentences import Sentence
from speedcards.games.speed.coach.drawing import CARDS_LOST_PER_CARD
from speedcards.games.speed.coach.reading import cards_in_sight, reading_of
from speedcards.games.speed.rules import Game

_CHANCE_WORTH = 1.0
"""In cards of margin."""
_CHOICE_WORTH = 0.5
"""Less, because nobody can tell how many poor choices the opponent made too."""
_CHANCES_LOST_PER_CARD = 0.4
"""On average, by a card that is left in a loser's hand."""

_OUTSHOUTED = Sentence(
    "verdict_outshouted", "You played all your cards, but somebody else shouted “Speed!” first."
)
_SHOUTED_FIRST = Sentence("verdict_shouted_first", "Your quick shout made all the difference!")
_HANDICAP = Sentence(
    "verdict_handicap",
    "You started with {count} more card to play, and that was the whole difference.",
    "You started with {count} more cards to play, and that was the whole difference.",
)
_HEAD_START = Sentence(
    "verdict_head_start",
    "You had a head start of {count} card, and you held on to win.",
    "You had a head start of {count} cards, and you held on to win.",
)
_SLOW_DRAWS = Sentence(
    "verdict_slow_draws",
    "Slow draws cost you this game. You had room for a new card, and waited, {count} time.",
    "Slow draws cost you this game. You had room for a new card, and waited, {count} times.",
)


def verdict(
    judged: Replay[Game],
    seen: Sequence[list[Sight[Game]]],
    seat: int,
    lost: Sequence[LostChance],
    lessons: Sequence[Lesson],
) -> Verdict | None:
    """`seen` is by seat. `lost` and `lessons` are this seat's."""
    if not (result := judged.end.result):
        return unfinished(judged, seat)
    sides = sides_for(judged, seat)

    def lead(game: Game) -> int:
        view = game.view(seat)
        return cards_in_sight(view, sides.loser) - cards_in_sight(view, sides.winner)

    margin = lead(sides.game) if result.margin is None else result.margin
    if early := undecided(judged, sides, margin):
        return early
    if not margin and result.by == "out":
        return Verdict.of("reactions", words(_SHOUTED_FIRST if sides.won else _OUTSHOUTED))
    head_start = lead(judged.start)
    if head_start >= margin:
        return Verdict.of("cards", words(_HEAD_START if sides.won else _HANDICAP, count=head_start))

    # Of the other hand, the player knows only the cards that left it.
    rival = seen[sides.winner + sides.loser - seat]
    shown = {sight.play.card for sight in rival if sight.own_card and sight.play}
    theirs = list(lost_chances(rival, reading_of(judged.start.rules), shown))
    chosen = [each for each in lessons if each.kind in ("longer_run", "block")]
    unknown = round(_CHANCES_LOST_PER_CARD * sides.game.view(seat).held[sides.loser] * sides.won)
    factors = chance_factors(sides, seen, lost, theirs, _CHANCE_WORTH, unknown)
    factors += choice_factors(sides, chosen, _CHOICE_WORTH)
    if not sides.won:
        waits = [each.cost for each in lessons if each.kind == "slow_draw"]
        costs = [CARDS_LOST_PER_CARD] * round(sum(waits) / CARDS_LOST_PER_CARD)
        factors.append(Factor("missed_plays", costs, (), words(_SLOW_DRAWS, count=len(waits))))
    return decided_by(factors, margin - head_start, luck(sides, seen[seat]))
