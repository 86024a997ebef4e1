"""A position to try again, with every way through it already judged.

A client shows a step, and follows whichever option the player takes. It needs no rules.
"""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from msgspec import Struct

from speedcards.core.cards import Card
from speedcards.core.coaching.outlook import Outlook
from speedcards.core.coaching.words import Words
from speedcards.core.play import Play

Zones: TypeAlias = dict[str, tuple[Card | None, ...]]
"""The cards in each place, the top one last. None is face down. docs/coach.md lists the names."""


class Option(Struct, frozen=True):
    take: str
    """The zone that the player touches."""
    to: str | None
    """Where its top card goes. None for a slap or a draw."""
    step: int


class Step(Struct, frozen=True, omit_defaults=True):
    zones: Zones
    options: tuple[Option, ...] = ()
    counts: dict[str, int] | None = None
    """The sizes of the zones that show one."""
    wait: tuple[int, int] | None = None
    """After so many milliseconds with no option taken, this step follows."""
    passed: Words | None = None
    failed: Words | None = None
    """A step with either of these is the last."""


class Trial(Struct, frozen=True):
    task: Words
    steps: list[Step]
    """It starts at the first."""
    par_ms: int | None = None
    """The time to beat, from the last step but one to the last."""


def zones_of(outlook: Outlook) -> Zones:
    zones: Zones = {f"rival{n}": cards[:1] for n, cards in enumerate(outlook.rival)}
    zones |= {f"pile{n}": (top,) if top else () for n, top in enumerate(outlook.tops)}
    for n, cards in enumerate(outlook.stacks):
        beneath = (None,) if outlook.down and outlook.down[n] else ()
        zones[f"stack{n}"] = (*beneath, *reversed(cards))
    return zones


def ending(zones: Zones, said: Words, *, passed: bool) -> Step:
    return Step(zones, passed=said) if passed else Step(zones, failed=said)


def one_play(
    outlook: Outlook, plays: Sequence[Play], judge: Callable[[Play], tuple[bool, Words]]
) -> list[Step]:
    """The steps of a trial that ends with its first card. `judge` says whether that passes."""
    options, endings = [], []
    for number, play in enumerate(plays, 1):
        passed, said = judge(play)
        options.append(option_for(outlook, play, number))
        endings.append(ending(zones_of(outlook.after(play)), said, passed=passed))
    return [Step(zones_of(outlook), tuple(options)), *endings]


def whole_run(outlook: Outlook, judge: Callable[[int], tuple[bool, Words]]) -> list[Step]:
    """The steps of a trial that goes on until no card fits. `judge` gets the run's length."""
    numbers: dict[object, int] = {}
    steps: dict[int, Step] = {}

    def visit(at: Outlook, length: int) -> int:
        key = at.stacks, at.tops
        if key not in numbers:
            number = numbers[key] = len(numbers)
            ways = [option_for(at, play, visit(at.after(play), length + 1)) for play in at.plays()]
            if ways:
                steps[number] = Step(zones_of(at), tuple(ways))
            else:
                passed, said = judge(length)
                steps[number] = ending(zones_of(at), said, passed=passed)
        return numbers[key]

    visit(outlook, 0)
    return [steps[number] for number in range(len(steps))]


def option_for(outlook: Outlook, play: Play, step: int) -> Option:
    return Option(f"stack{outlook.stack_of(play.card)}", f"pile{play.pile}", step)
