"""`speedcards replay`."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from speedcards.cli.coaching import describe
from speedcards.cli.failure import BAD_INPUT, complain
from speedcards.protocol.names import printable
from speedcards.records import Record, Replay, Step, read_record
from speedcards.records import replay as judge
from speedcards.records.analysis import Analysis, analyse
from speedcards.rules import Game, Malformed, Options
from speedcards.rules.errors import EXPLANATIONS

_PILES = ("left", "right")
_VERBS = {"draw": "draws", "ready": "is ready", "shout": 'shouts "Speed!"', "resign": "resigns"}


def replay(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Game records.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON a file.")] = False,
) -> None:
    """Judge game records again, action by action."""
    broken = False
    for path in files:
        try:
            record = read_record(path)
            judged = judge(record)
        except Malformed as error:
            complain(f"{path}: {error}")
            broken = True
            continue
        analysis = analyse(record)
        if as_json:
            print(json.dumps(judged.summary() | {"analysis": msgspec.to_builtins(analysis)}))
        else:
            print("\n".join(_story(path, record, judged, analysis)), end="\n\n")
    if broken:
        raise typer.Exit(BAD_INPUT)


def _story(path: Path, record: Record, judged: Replay, analysis: Analysis) -> Iterator[str]:
    names = record.players or ("Seat 0", "Seat 1")
    yield f"{printable(str(path))}: {_title(record)}"
    yield from _position(judged.start, names)
    yield ""
    for step in judged.steps:
        yield f"{step.action.t / 1000:9.3f} s  {_deed(step, names)}"
    yield ""
    yield _verdict(judged.end, names)
    yield from _position(judged.end, names)
    yield from describe(analysis, names)


def _title(record: Record) -> str:
    rules, defaults = record.rules, Options()
    chosen = [
        name if value is True else f"{name} {value}"
        for name in rules.option_names
        if (value := getattr(rules.options, name)) != getattr(defaults, name)
    ]
    return ", ".join([rules.name.title(), *chosen, *filter(None, [record.date])])


def _position(game: Game, names: tuple[str, str]) -> Iterator[str]:
    for name, hand, pile in zip(names, game.hands, game.draw_piles, strict=True):
        yield f"  {name} holds {' '.join(hand) or 'nothing'}, with {len(pile)} to draw"
    if game.started:
        yield f"  The centre shows {_tops(game)}"


def _deed(step: Step, names: tuple[str, str]) -> str:
    action, game = step.action, step.game
    if action.seat is None:
        deed = "Reshuffle and flip" if action.sides else "Flip"
        if step.outcome == "ok":
            deed = "The cards are counted" if game.result else f"{deed}: {_tops(game)}"
    elif action.pile is not None:
        deed = f"{names[action.seat]} plays {action.card} on the {_PILES[action.pile]}"
    else:
        deed = f"{names[action.seat]} {_VERBS[action.do]}"
        if action.do == "draw" and step.outcome == "ok":
            deed += f" {game.hands[action.seat][-1]}"
    return deed if step.outcome == "ok" else f"{deed}: refused, {EXPLANATIONS[step.outcome]}"


def _tops(game: Game) -> str:
    return " and ".join(pile[0] if pile else "nothing" for pile in game.centre)


def _verdict(game: Game, names: tuple[str, str]) -> str:
    if game.result is None:
        return "The game is not finished."
    winner, by, margin = game.result
    if winner is None:
        return "A draw: " + ("both went out together." if by == "out" else "the counts are equal.")
    if by == "resign":
        return f"{names[winner]} wins: {names[1 - winner]} resigned."
    how = "by going out" if by == "out" else "on the count"
    return f"{names[winner]} wins {how}, by {margin} card{'' if margin == 1 else 's'}."
