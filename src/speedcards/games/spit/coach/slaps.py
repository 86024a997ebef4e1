"""Advice on the slap that ends a round."""

from collections.abc import Iterator, Sequence
from functools import partial

from speedcards.core.cards import with_item
from speedcards.core.coaching.moments import Lesson, Spot, Tip
from speedcards.core.coaching.sight import Sight
from speedcards.core.coaching.trial import Option, Step, Trial, Zones, option_for, zones_of
from speedcards.core.coaching.words import words
from speedcards.core.sentences import Sentence
from speedcards.games.spit.coach.reading import outlook
from speedcards.games.spit.coach.report import Round
from speedcards.games.spit.coach.rounds import extra_cards
from speedcards.games.spit.rules import Game

_WRONG_PILE = Sentence(
    "coach_wrong_pile",
    "You slapped the pile with {count} card. The other pile had only {smaller}.",
    "You slapped the pile with {count} cards. The other pile had only {smaller}.",
)
_LOST_SLAP = Sentence(
    "coach_lost_slap",
    "You ran out first, but lost the slap, and that cost you {count} card. "
    "Pick your pile before you play your last card.",
    "You ran out first, but lost the slap, and that cost you {count} cards. "
    "Pick your pile before you play your last card.",
)
_SLAP = Sentence("try_slap_a_pile", "The round is over. Slap the pile that you want.")
_PLAY_AND_SLAP = Sentence("try_play_and_slap", "Play your last card, then slap the smaller pile.")
_RIGHT_PILE = Sentence("try_right_pile", "Yes! You want as few cards as you can get.")
_BIGGER_PILE = Sentence("try_bigger_pile", "That is the bigger pile. You want the smaller one.")


def slap_lessons(seen: list[Sight[Game]], rounds: Sequence[Round]) -> Iterator[Lesson]:
    seat = seen[0].seat
    for ended in rounds:
        before, extra = seen[ended.action - 1], extra_cards(ended, seat)
        if extra > 0 and ended.slapper == seat:
            tip = partial(_wrong_pile, before, ended)
            yield Lesson("wrong_pile", before.number, before.t, extra, tip)
        elif extra > 0 and ended.slapper is not None and ended.cleared == seat:
            tip = partial(_lost_slap, seen, ended)
            yield Lesson("lost_slap", before.number, before.t, extra, tip)


def _wrong_pile(before: Sight[Game], ended: Round) -> Tip:
    zones = zones_of(outlook(before.game.rules, before.game.view(before.seat)))
    piles = {name: cards for name, cards in zones.items() if name.startswith("pile")}
    said = words(_WRONG_PILE, count=max(ended.piles), smaller=min(ended.piles))
    return Tip(said, _picture(before.game), Trial(words(_SLAP), _slapping(piles, ended.piles, 0)))


def _lost_slap(seen: list[Sight[Game]], ended: Round) -> Tip:
    last_card = next(sight for sight in reversed(seen[: ended.action]) if sight.own_card)
    before = seen[last_card.number - 1]
    view = before.game.view(before.seat)
    start = outlook(before.game.rules, view)._replace(rival=())
    options: list[Option] = []
    later: list[Step] = []
    for play in before.open_plays:
        sizes = with_item(view.centre, play.pile, view.centre[play.pile] + 1)
        options.append(option_for(start, play, 1 + len(later)))
        later += _slapping(zones_of(start.after(play)), sizes, 1 + len(later))
    steps = [Step(zones_of(start), tuple(options), _counts(view.centre)), *later]
    trial = Trial(words(_PLAY_AND_SLAP), steps, ended.t - last_card.t)
    said = words(_LOST_SLAP, count=extra_cards(ended, before.seat))
    return Tip(said, _picture(last_card.game), trial)


def _slapping(zones: Zones, sizes: Sequence[int], number: int) -> list[Step]:
    """The step with this number, and the two that can follow it."""
    counts = _counts(sizes)
    slaps = tuple(
        Option(f"pile{pile}", None, number + (1 if size == min(sizes) else 2))
        for pile, size in enumerate(sizes)
    )
    return [
        Step(zones, slaps, counts),
        Step(zones, counts=counts, passed=words(_RIGHT_PILE)),
        Step(zones, counts=counts, failed=words(_BIGGER_PILE)),
    ]


def _counts(sizes: Sequence[int]) -> dict[str, int]:
    return {f"pile{pile}": size for pile, size in enumerate(sizes)}


def _picture(game: Game) -> tuple[Spot, ...]:
    fewest = min(map(len, game.centre))
    return tuple(
        Spot(pile[:1], faint=pile[:1] if len(pile) > fewest else (), count=len(pile))
        for pile in game.centre
    )
