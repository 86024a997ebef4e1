"""The times when a player had more than one play, and the longer runs that they passed over."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any, NamedTuple

from speedcards.core.coaching.chances import played_before_the_flip
from speedcards.core.coaching.moments import Lesson, Tip, going_to
from speedcards.core.coaching.outlook import Outlook, Reading
from speedcards.core.coaching.sight import TOO_LATE_TO_STOP_MS, Sight
from speedcards.core.coaching.trial import Trial, whole_run
from speedcards.core.coaching.words import Words, words
from speedcards.core.play import Play
from speedcards.core.sentences import Sentence

_MOST_CARDS = 8
"""Face up. More would make a trial too large to send, and are too many to plan with."""

_LONGER_RUN = Sentence(
    "coach_start_the_run",
    "You could have played {count} card in a row. Start with your {card} on the {top}.",
    "You could have played {count} cards in a row. Start with your {card} on the {top}.",
)
_PLAY_THE_RUN = Sentence(
    "try_play_the_run", "Play {count} card in a row.", "Play {count} cards in a row."
)
_WHOLE_RUN = Sentence(
    "try_whole_run", "Yes! That is {count} card in a row.", "Yes! That is {count} cards in a row."
)
_SHORT_RUN = Sentence(
    "try_short_run",
    "That was {count} card, and nothing else fits. You can get to {best}.",
    "That was {count} cards, and nothing else fits. You can get to {best}.",
)


class Choice(NamedTuple):
    before: Sight[Any]
    outlook: Outlook
    """Without the cards that had come too late to be read."""
    play: Play


def choices(seen: list[Sight[Any]], reading: Reading) -> Iterator[Choice]:
    for sight in seen:
        before = seen[sight.number - 1]
        if not (sight.own_card and sight.play and len(before.open_plays) > 1):
            continue
        if not (read := _last_read(seen, sight)):
            continue
        outlook = reading.outlook(before.game.view(sight.seat))
        known = {card for cards in reading.outlook(read.view(sight.seat)).stacks for card in cards}
        stacks = tuple(cards if known.issuperset(cards) else () for cards in outlook.stacks)
        outlook = outlook._replace(stacks=stacks)
        if sight.play in outlook.plays() and sum(map(len, stacks)) <= _MOST_CARDS:
            yield Choice(before, outlook, sight.play)


def _last_read(seen: list[Sight[Any]], sight: Sight[Any]) -> Any:
    """The game when the player chose. None if somebody else's card has changed it since."""
    chosen_ms = sight.seen_ms - TOO_LATE_TO_STOP_MS
    number = sight.number - 1
    while number and (earlier := seen[number]).t > chosen_ms:
        if earlier.accepted and not earlier.own and earlier.do in ("play", "move", "flip", "deal"):
            return None
        number -= 1
    return seen[number].game


def answer_to(choice: Choice, seen: list[Sight[Any]]) -> Play | None:
    """The next card to land after the one that was chosen, if it was somebody else's."""
    later = (seen[number] for number in range(choice.before.number + 2, len(seen)))
    answer = next((sight for sight in later if sight.turns_a_top), None)
    return answer.play if answer and not answer.own else None


def longer_run(outlook: Outlook, play: Play) -> tuple[Play, ...]:
    """The longest run, if this play rules it out. Otherwise nothing."""
    best = outlook.longest_run()
    return best if len(best) > 1 + len(outlook.after(play).longest_run()) else ()


def longer_runs(
    made: Iterable[Choice], seen: list[Sight[Any]], reading: Reading
) -> Iterator[Lesson]:
    for before, outlook, play in made:
        best = longer_run(outlook, play)
        if best and (cost := len(best) - _played_in_the_end(best, seen, before)) > 0:
            tip = partial(_run_tip, outlook, best, reading)
            yield Lesson("longer_run", before.number, before.t, cost, tip)


def _played_in_the_end(best: tuple[Play, ...], seen: list[Sight[Any]], before: Sight[Any]) -> int:
    """With luck, a poor start still makes as long a run, or gets the same cards out later."""
    in_a_row = 0
    for sight in seen[before.number + 1 :]:
        if sight.turns_a_top and not sight.own:
            break
        in_a_row += sight.own_card
    return max(in_a_row, sum(played_before_the_flip(card, seen, before) for card, _ in best))


def _run_tip(outlook: Outlook, best: tuple[Play, ...], reading: Reading) -> Tip:
    def judge(length: int) -> tuple[bool, Words]:
        if length == len(best):
            return True, words(_WHOLE_RUN, count=length)
        return False, words(_SHORT_RUN, count=length, best=len(best))

    first = {"card": best[0].card, "top": outlook.tops[best[0].pile] or ""}
    trial = Trial(words(_PLAY_THE_RUN, count=len(best)), whole_run(outlook, judge))
    said = words(_LONGER_RUN, first, reading.spoken, count=len(best))
    return Tip(said, going_to(outlook.tops, best), trial, best)
