"""Advice on playing the card that is hardest to follow, which takes only counting the cards."""

from collections.abc import Iterable, Iterator, Set
from functools import partial

from msgspec.structs import replace

from speedcards.core.coaching.choices import Choice, answer_to
from speedcards.core.coaching.moments import Lesson, Tip, going_to
from speedcards.core.coaching.outlook import Outlook, Reading
from speedcards.core.coaching.sight import Sight
from speedcards.core.coaching.trial import Trial, one_play
from speedcards.core.coaching.words import Words, words
from speedcards.core.sentences import Sentence
from speedcards.games.speed.rules import Card, Game, Play

_BLOCK = Sentence(
    "coach_hard_to_follow",
    "Your {other} let your opponent in. "
    "Block them with your {card}: fewer of the hidden cards fit on it.",
)
_BLOCK_THEM = Sentence(
    "try_hard_to_follow",
    "Play the card that is hardest to follow. "
    "The number above a card says how many hidden cards fit on it.",
)
_BLOCKED = Sentence("try_hardest", "Yes! That one gives your opponent the least chance.")
_NOT_BLOCKED = Sentence(
    "try_easy_to_follow",
    "{count} hidden card fits on that one. Another card is harder to follow.",
    "{count} hidden cards fit on that one. Another card is harder to follow.",
)


def block(outlook: Outlook, play: Play, unseen: Set[Card]) -> Play | None:
    """The play that the fewest unseen cards could follow, if more could follow this one."""
    followers = partial(_followers, outlook, unseen)
    best = min(outlook.plays(), key=followers)
    return best if followers(best) < followers(play) else None


def blocks(made: Iterable[Choice], seen: list[Sight[Game]], reading: Reading) -> Iterator[Lesson]:
    """Only where the next card was the opponent's, and one that could have been kept out."""
    unseen, counted = set(seen[0].game.rules.deck), 0
    for choice in made:
        before, outlook, play = choice
        answer = answer_to(choice, seen)
        if not answer or answer.pile != play.pile:
            continue
        for sight in seen[counted : before.number + 1]:
            view = sight.game.view(sight.seat)
            unseen.difference_update(view.hand, view.tops)
        counted = before.number + 1
        if not (better := block(outlook, play, unseen)):
            continue
        tops = filter(None, outlook.after(better).tops)
        if not any(answer.card in outlook.fits[top] for top in tops):
            tip = partial(_tip, choice, better, frozenset(unseen), reading)
            yield Lesson("block", before.number, before.t, 1, tip)


def _followers(outlook: Outlook, unseen: Set[Card], play: Play) -> int:
    return len(outlook.fits[play.card] & unseen)


def _tip(choice: Choice, better: Play, unseen: Set[Card], reading: Reading) -> Tip:
    outlook, plays = choice.outlook, choice.outlook.plays()
    followers = partial(_followers, outlook, unseen)

    def judge(play: Play) -> tuple[bool, Words]:
        if followers(play) == followers(better):
            return True, words(_BLOCKED)
        return False, words(_NOT_BLOCKED, count=followers(play))

    first, *endings = one_play(outlook, plays, judge)
    counts = {f"stack{outlook.stack_of(play.card)}": followers(play) for play in plays}
    trial = Trial(words(_BLOCK_THEM), [replace(first, counts=counts), *endings])
    said = words(_BLOCK, {"card": better.card, "other": choice.play.card}, reading.spoken)
    return Tip(said, going_to(outlook.tops, [better]), trial, (better,))
