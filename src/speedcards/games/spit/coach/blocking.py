"""Advice on leaving the opponent with nothing to play. Their cards lie open, so it can be seen."""

from collections.abc import Iterable, Iterator
from functools import partial

from speedcards.core.coaching.choices import Choice, answer_to
from speedcards.core.coaching.moments import Lesson, Tip, going_to
from speedcards.core.coaching.outlook import Outlook
from speedcards.core.coaching.sight import Sight
from speedcards.core.coaching.trial import Trial, one_play
from speedcards.core.coaching.words import Words, words
from speedcards.core.play import Play
from speedcards.core.sentences import Sentence
from speedcards.games.spit.rules import Game

_BLOCK = Sentence(
    "coach_leave_nothing",
    "Your play let your opponent get their {other} out. "
    "Put your {card} on the {top}, and they have nothing to play.",
)
_BLOCK_THEM = Sentence("try_leave_nothing", "Play one card, and leave your opponent with no play.")
_BLOCKED = Sentence("try_left_nothing", "Yes! None of their cards fits now.")
_NOT_BLOCKED = Sentence("try_left_a_play", "Now their {card} can go on the {top}.")


def block(outlook: Outlook, play: Play) -> Play | None:
    """A play that leaves the opponent none, if this one leaves them some."""
    if not _answers(outlook, play):
        return None
    return next((other for other in outlook.plays() if not _answers(outlook, other)), None)


def blocks(made: Iterable[Choice], seen: list[Sight[Game]]) -> Iterator[Lesson]:
    """Only where the next card was the opponent's, and one that could have been kept out."""
    for choice in made:
        (before, outlook, play), answer = choice, answer_to(choice, seen)
        if answer and answer in _answers(outlook, play) and (better := block(outlook, play)):
            tip = partial(_tip, outlook, better, answer)
            yield Lesson("block", before.number, before.t, 1, tip)


def _answers(outlook: Outlook, play: Play) -> list[Play]:
    return outlook.after(play).of_rival().plays()


def _tip(outlook: Outlook, better: Play, answer: Play) -> Tip:
    def judge(play: Play) -> tuple[bool, Words]:
        for card, pile in _answers(outlook, play):
            top = outlook.after(play).tops[pile] or ""
            return False, words(_NOT_BLOCKED, {"card": card, "top": top})
        return True, words(_BLOCKED)

    cards = {"card": better.card, "top": outlook.tops[better.pile] or "", "other": answer.card}
    trial = Trial(words(_BLOCK_THEM), one_play(outlook, outlook.plays(), judge))
    return Tip(words(_BLOCK, cards), going_to(outlook.tops, [better]), trial, (better,))
