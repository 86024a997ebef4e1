"""Advice on the face-down cards that one move would have turned."""

from collections.abc import Iterator
from functools import partial

from speedcards.core.coaching.moments import Lesson, Spot, Tip
from speedcards.core.coaching.sight import TOO_LATE_TO_STOP_MS, Sight
from speedcards.core.coaching.trial import Option, Step, Trial, ending, zones_of
from speedcards.core.coaching.words import words
from speedcards.core.sentences import Sentence
from speedcards.games.spit.coach.reading import outlook
from speedcards.games.spit.rules import IN_PLAY, Game, Shift

_OVERLOOKED_AFTER_MS = 4000

_FILL_THE_GAP = Sentence(
    "coach_fill_the_gap", "You had an empty space. Move your {card} there to turn over a new card."
)
_STACK_THE_PAIR = Sentence(
    "coach_stack_the_pair", "Put your {card} on your {top} to turn over a new card."
)
_TURN_ONE = Sentence("try_turn_a_card", "Move one of your cards, so that a new one turns over.")
_TURNED = Sentence("try_turned", "Yes! Now the card that was under it can turn over.")
_NOT_TURNED = Sentence("try_not_turned", "That move does not turn a new card over.")


def unturned(seen: list[Sight[Game]]) -> list[Lesson]:
    """Only for a player who passes over more moves than they make. A rare slip costs nothing."""
    passed_over = list(_passed_over(seen))
    made = sum(sight.own and sight.accepted and sight.do == "move" for sight in seen)
    return passed_over if len(passed_over) > made else []


def _passed_over(seen: list[Sight[Game]]) -> Iterator[Lesson]:
    """The player had no play, and gave up or waited, and no move of theirs came before a flip."""
    since: Sight[Game] | None = None
    shift: Shift | None = None
    pending: Lesson | None = None
    for sight in seen:
        if not sight.accepted:
            continue
        way = _way_to_turn_a_card(sight)
        if since and shift and (sight.own or not way):
            waited_ms = sight.last_chance_ms - since.t
            gave_up = sight.own and sight.do == "ready" and waited_ms > TOO_LATE_TO_STOP_MS
            if gave_up or waited_ms >= _OVERLOOKED_AFTER_MS:
                pending = Lesson("unturned", since.number, since.t, 1, partial(_tip, since, shift))
            since = None
        if sight.own and sight.do in ("move", "play"):
            pending = None
        elif pending and sight.do in ("flip", "deal"):
            yield pending
            pending = None
        if way and not since:
            since, shift = sight, way
    if pending:
        yield pending


def _way_to_turn_a_card(sight: Sight[Game]) -> Shift | None:
    game, seat = sight.game, sight.seat
    if game.result or game.stage not in IN_PLAY or game.declared[seat] or sight.open_plays:
        return None
    return next((each for each in game.useful_shifts(seat) if _turns(game, seat, each)), None)


def _turns(game: Game, seat: int, shift: Shift) -> bool:
    return len(game.up[seat][shift.source]) == 1 and bool(game.down[seat][shift.source])


def _tip(since: Sight[Game], shift: Shift) -> Tip:
    game, seat = since.game, since.seat
    view = game.view(seat)
    zones = zones_of(outlook(game.rules, view)._replace(rival=()))
    options, endings = [], []
    for number, each in enumerate(game.rules.shifts(view), 1):
        source, target = f"stack{each.source}", f"stack{each.stack}"
        after = zones | {source: zones[source][:-1], target: (*zones[target], each.card)}
        passed = _turns(game, seat, each)
        options.append(Option(source, target, number))
        endings.append(ending(after, words(_TURNED if passed else _NOT_TURNED), passed=passed))
    trial = Trial(words(_TURN_ONE), [Step(zones, tuple(options)), *endings])
    there = view.up[seat][shift.stack][:1]
    if there:
        said = words(_STACK_THE_PAIR, {"card": shift.card, "top": there[0]})
    else:
        said = words(_FILL_THE_GAP, {"card": shift.card})
    return Tip(said, (Spot(there, ((1, shift.card),)),), trial)
