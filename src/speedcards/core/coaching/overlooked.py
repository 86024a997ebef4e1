"""Advice on the plays that a player missed, or was too slow to make."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import pairwise
from typing import Any

from speedcards.core.coaching.chances import MISSED_AFTER_MS, LostChance, played_before_the_flip
from speedcards.core.coaching.moments import Lesson, Tip, going_to
from speedcards.core.coaching.outlook import Reading
from speedcards.core.coaching.sight import Sight
from speedcards.core.coaching.trial import Trial, one_play
from speedcards.core.coaching.words import Words, words
from speedcards.core.play import Play
from speedcards.core.sentences import Sentence

_WITHIN_REACH_MS = 600
"""Nobody is told to beat a card that came sooner than this."""
_CARDS_PER_MS = 1 / 20_000
"""Among chances that each cost one card, the one that lay longest is the plainest."""

_MISSED = Sentence(
    "coach_missed",
    "Your {card} could go on the {top} for {count} second. Keep looking at both piles.",
    "Your {card} could go on the {top} for {count} seconds. Keep looking at both piles.",
)
_MISSED_AMONG_MANY = Sentence(
    "coach_missed_among_many",
    "Your {card} could go on the {top} for {count} second. Keep looking at all the piles.",
    "Your {card} could go on the {top} for {count} seconds. Keep looking at all the piles.",
)
_NOT_STUCK = Sentence("coach_not_stuck", "You were not stuck! Your {card} could go on the {top}.")
_BEATEN = Sentence(
    "coach_beaten",
    "Your {card} could go on the {top}, but the {other} got there first. That left you stuck.",
)
_FIND_IT = Sentence("try_find_the_play", "Play a card that fits, as fast as you can.")
_FOUND_IT = Sentence("try_found_the_play", "Yes! The {card} goes on the {top}.")


def overlooked(
    lost: Iterable[LostChance], seen: list[Sight[Any]], reading: Reading
) -> Iterator[Lesson]:
    for each in lost:
        how, play, since, until, waited_ms = chance = _on_its_last_top(each, seen)
        if how == "raced" or played_before_the_flip(play.card, seen, until):
            continue
        cost, tip = min(waited_ms * _CARDS_PER_MS, 0.5), partial(_tip, chance, reading)
        if how == "gave_up" or (how == "missed" and waited_ms >= MISSED_AFTER_MS):
            yield Lesson("overlooked", since.number, since.t, 1 + cost, tip)
        elif how == "beaten" and waited_ms >= _WITHIN_REACH_MS and _is_stuck(until):
            yield Lesson("beaten", since.number, since.t, 0.5 + cost, tip)


def _is_stuck(sight: Sight[Any]) -> bool:
    return not sight.open_plays and not sight.game.result


def _on_its_last_top(chance: LostChance, seen: list[Sight[Any]]) -> LostChance:
    """A card may fit several tops in turn, and a tip that tells of time or a rival names one."""
    how, play, since, until, _ = chance
    if how == "gave_up":
        return chance
    for before, sight in pairwise(seen[since.number : until.number]):
        if sight.game.centre[play.pile][:1] != before.game.centre[play.pile][:1]:
            since = sight
    return chance._replace(since=since, waited_ms=until.last_chance_ms - since.seen_ms)


def _tip(chance: LostChance, reading: Reading) -> Tip:
    how, play, since, until, waited_ms = chance
    outlook = reading.outlook(since.game.view(since.seat))

    def cards_of(play: Play) -> dict[str, str]:
        return {"card": play.card, "top": outlook.tops[play.pile] or ""}

    def judge(play: Play) -> tuple[bool, Words]:
        return True, words(_FOUND_IT, cards_of(play), reading.spoken)

    if how == "beaten" and until.play:
        said = words(_BEATEN, cards_of(play) | {"other": until.play.card}, reading.spoken)
    elif how == "gave_up":
        said = words(_NOT_STUCK, cards_of(play), reading.spoken)
    else:
        sentence = _MISSED if len(outlook.tops) == 2 else _MISSED_AMONG_MANY
        said = words(sentence, cards_of(play), reading.spoken, count=waited_ms // 1000)
    par_ms = None if how == "gave_up" else waited_ms
    trial = Trial(words(_FIND_IT), one_play(outlook, since.open_plays, judge), par_ms)
    return Tip(said, going_to(outlook.tops, [play]), trial, (play,))
