"""`speedcards replay`."""

import json
from collections.abc import Callable, Iterator
from functools import partial
from operator import itemgetter
from pathlib import Path
from typing import Annotated, Any

import msgspec
import typer
from msgspec import Struct

from speedcards.cli.failure import BAD_INPUT, complain
from speedcards.core.choices import changed_options
from speedcards.core.errors import Malformed
from speedcards.games import KINDS
from speedcards.protocol.names import printable
from speedcards.records import Record, Replay, parse_record
from speedcards.records import replay as judge
from speedcards.records.analysis import describe
from speedcards.records.archive import MAX_ARCHIVE_BYTES, Archive, is_archive
from speedcards.records.files import read_file


def replay(
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", help="Game records, or zip files of them.")
    ],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print each game as a JSON line.")
    ] = False,
    game: Annotated[
        int | None, typer.Option(metavar="NUMBER", help="Which game of a zip file to judge.")
    ] = None,
) -> None:
    """Judge game records again, action by action."""
    judged = [_judge_file(path, game, as_json=as_json) for path in files]
    if not all(judged):
        raise typer.Exit(BAD_INPUT)


def _judge_file(path: Path, chosen: int | None, *, as_json: bool) -> bool:
    """False if anything in it is broken."""
    try:
        data = read_file(path, MAX_ARCHIVE_BYTES)
        if not is_archive(data):
            return _judge_game(str(path), partial(parse_record, data), as_json=as_json)
        archive = Archive(data)
        numbers = archive.numbers if chosen is None else [chosen]
        labels = {number: f"{path}/{archive.file_name(number)}" for number in numbers}
    except Malformed as error:
        complain(f"{path}: {error}")
        return False
    if len(labels) > 1 and not as_json:
        print("\n".join(_contents(path, archive)), end="\n\n")
        return True
    judged = [
        _judge_game(label, partial(archive.record, number), as_json=as_json)
        for number, label in labels.items()
    ]
    return all(judged)


def _judge_game(label: str, read: Callable[[], Record], *, as_json: bool) -> bool:
    try:
        record = read()
        judged = judge(record)
    except Malformed as error:
        complain(f"{label}: {error}")
        return False
    analysis = record.kind.coach.analyse(judged)
    if as_json:
        print(json.dumps(judged.summary() | {"analysis": msgspec.to_builtins(analysis)}))
    else:
        print("\n".join(_story(label, record, judged, analysis)), end="\n\n")
    return True


def _contents(path: Path, archive: Archive) -> Iterator[str]:
    yield f"{printable(str(path))} holds {len(archive.numbers):,} games:"
    for number in archive.numbers:
        entry = archive.entry(number)
        game = KINDS[entry.game].title if entry.game in KINDS else entry.game
        about = [entry.date, game, " against ".join(entry.players)]
        yield f"{number:5}  {'  '.join(filter(None, about)) if entry.players else entry.file}"
    yield "Choose one by its number, as in --game 1."


def _story(label: str, record: Record, judged: Replay[Any], analysis: Struct) -> Iterator[str]:
    notation, end = record.kind.notation, judged.end
    names = record.players or [f"Seat {seat}" for seat in range(record.rules.seats)]
    yield f"{printable(label)}: {_title(record)}"
    yield from (f"  {line}" for line in notation.tell_position(judged.start, names))
    yield ""
    for index, step in enumerate(judged.steps):
        refusal = "" if step.outcome == "ok" else f": refused, {judged.explanations[index]}"
        yield f"{step.action.t / 1000:9.3f} s  {notation.tell_action(step, names)}{refusal}"
    yield ""
    yield notation.tell_result(end, names) if end.result else "The game is not finished."
    if end.result and len(names) > 2:
        placed = sorted(zip(end.places, names, strict=True), key=itemgetter(0))
        yield "Places: " + ", ".join(f"{place}. {name}" for place, name in placed)
    yield from (f"  {line}" for line in notation.tell_position(end, names))
    yield from describe(record, analysis, names)


def _title(record: Record) -> str:
    chosen = [
        name if value is True else f"no {name}" if value is False else f"{name} {value}"
        for name, value in changed_options(record.rules.options).items()
    ]
    return ", ".join([record.kind.title, *chosen, *filter(None, [record.date])])
