"""The chances that a player lost: a card had a place to go, and then had none."""

from collections.abc import Collection, Iterator
from typing import Any, Literal, NamedTuple, TypeAlias

from speedcards.core.cards import Card
from speedcards.core.coaching.outlook import Reading
from speedcards.core.coaching.sight import (
    TOO_LATE_TO_STOP_MS,
    Sight,
    lost_races,
    median_reaction_ms,
)
from speedcards.core.play import Play

MISSED_AFTER_MS = 2000
_MISSED_AFTER_REACTIONS = 2
"""A slow player has not missed a play until twice their usual time has passed."""

How: TypeAlias = Literal["gave_up", "missed", "raced", "beaten"]


class LostChance(NamedTuple):
    how: How
    """They declared ready, were far slower than usual, lost a race, or were still looking."""
    play: Play
    since: Sight[Any]
    """When the play appeared, or when they last played a card, if that was later."""
    until: Sight[Any]
    waited_ms: int


def lost_chances(
    seen: list[Sight[Any]], reading: Reading, only: Collection[Card] | None = None
) -> Iterator[LostChance]:
    """At most one per action. With `only`, as if the player held no other cards."""
    raced = {race.action for race in lost_races(seen)}
    too_long_ms = max(MISSED_AFTER_MS, _MISSED_AFTER_REACTIONS * (median_reaction_ms(seen) or 0))
    for play, since, until, gave_up in _gone(seen, only):
        waited_ms = until.last_chance_ms - since.seen_ms
        how: How
        if until.number in raced:
            how = "raced"
        elif gave_up:
            how = "gave_up"
        elif waited_ms >= too_long_ms:
            how = "missed"
        elif waited_ms > TOO_LATE_TO_STOP_MS and until.play and until.play.pile == play.pile:
            how = "beaten"
        else:
            continue
        if how == "raced" or not reading.may_hold_back(since.game.view(since.seat)):
            yield LostChance(how, play, since, until, waited_ms)


def played_before_the_flip(card: Card, seen: list[Sight[Any]], after: Sight[Any]) -> bool:
    """Then the card found a place after all, and nothing was lost by its waiting."""
    for number in range(after.number + 1, len(seen)):
        sight = seen[number]
        if sight.accepted and sight.do in ("flip", "deal"):
            break
        if sight.own_card and sight.play and sight.play.card == card:
            return True
    return False


def _gone(
    seen: list[Sight[Any]], only: Collection[Card] | None
) -> Iterator[tuple[Play, Sight[Any], Sight[Any], bool]]:
    """Each with since and until when it was open, and whether the player had given up on it."""
    waiting: dict[Play, Sight[Any]] = {}
    """The oldest first."""
    given_up: set[Play] = set()
    for sight in seen:
        if not sight.accepted or not (waiting or sight.open_plays):
            continue
        if sight.own and sight.do == "ready":
            in_view_ms = sight.last_chance_ms - TOO_LATE_TO_STOP_MS
            given_up |= {play for play, since in waiting.items() if since.seen_ms < in_view_ms}
        still_fit = {play.card for play in sight.open_plays}
        gone = [play for play in waiting if play.card not in still_fit]
        if sight.own_card:
            waiting = {}
        elif gone and sight.do not in ("move", "resign"):
            yield gone[0], waiting[gone[0]], sight, gone[0] in given_up
        waiting = {play: since for play, since in waiting.items() if play in sight.open_plays}
        given_up &= waiting.keys()
        for play in sight.open_plays:
            if play not in waiting and (only is None or play.card in only):
                waiting[play] = _first_sight_of(play.card, seen, sight)
    if play_left := next((play for play in waiting if play in given_up), None):
        yield play_left, waiting[play_left], seen[-1], True


def _first_sight_of(card: Card, seen: list[Sight[Any]], sight: Sight[Any]) -> Sight[Any]:
    """A player's own card moves at once, but one that it turns up comes with the table's answer."""
    turned = sight.own_card and card in seen[sight.number - 1].game.hidden_from(sight.seat)
    return sight._replace(lag_ms=0) if turned else sight
