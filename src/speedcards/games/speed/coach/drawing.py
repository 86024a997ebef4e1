"""Advice for a player who draws their own cards, and forgets to."""

from collections.abc import Iterator
from functools import partial

from speedcards.core.coaching.moments import Lesson, Spot, Tip
from speedcards.core.coaching.sight import Sight
from speedcards.core.coaching.trial import Option, Step, Trial, zones_of
from speedcards.core.coaching.words import words
from speedcards.core.sentences import Sentence
from speedcards.games.speed.coach.reading import outlook
from speedcards.games.speed.rules import Game

SLOW_DRAW_MS = 2000
CARDS_LOST_PER_CARD = 0.5
"""For each that somebody else played meanwhile, since a new card might not have fitted."""

_SLOW_DRAW = Sentence(
    "coach_slow_draw",
    "You had no card to play for {count} second, and room to draw. Draw right away!",
    "You had no card to play for {count} seconds, and room to draw. Draw right away!",
)
_WHAT_NOW = Sentence("try_what_now", "Look at your cards. What should you do now?")
_DREW = Sentence("try_drew", "Yes! When nothing fits, draw a card.")


def slow_draws(seen: list[Sight[Game]]) -> Iterator[Lesson]:
    """A wait in which nobody else played lost nothing."""
    since: Sight[Game] | None = None
    for sight in seen:
        if not sight.accepted:
            continue
        game = sight.game
        is_over = game.result or sight.seat in game.dropped_out
        has_room = not sight.open_plays and not game.hand_is_full(sight.seat)
        should_draw = has_room and game.started and not is_over and not game.flip_due
        if since and (not should_draw or (sight.own and sight.do == "draw")):
            waited_ms = sight.last_chance_ms - since.seen_ms
            meanwhile = seen[since.number + 1 : sight.number + 1]
            landed = sum(each.turns_a_top and not each.own for each in meanwhile)
            if waited_ms >= SLOW_DRAW_MS and landed:
                cost = landed * CARDS_LOST_PER_CARD
                tip = partial(_tip, since, waited_ms)
                yield Lesson("slow_draw", since.number, since.t, cost, tip)
            since = None
        if should_draw and not since:
            since = sight


def _tip(since: Sight[Game], waited_ms: int) -> Tip:
    view = since.game.view(since.seat)
    left = view.draw[since.seat]
    zones = zones_of(outlook(since.game.rules, view)) | {"draw": (None,)}
    drawn = zones | {f"stack{len(view.hand)}": (None,), "draw": (None,) * (left > 1)}
    steps = [Step(zones, (Option("draw", None, 1),)), Step(drawn, passed=words(_DREW))]
    picture = Spot(view.hand, faint=view.hand), Spot((None,), count=left)
    said = words(_SLOW_DRAW, count=waited_ms // 1000)
    return Tip(said, picture, Trial(words(_WHAT_NOW), steps, waited_ms))
