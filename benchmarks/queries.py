"""Every page's queries, with 100,000 stored games: `python -m benchmarks.queries`."""

import dataclasses
import random
import statistics
from collections.abc import Callable
from time import perf_counter

from sqlalchemy import Connection

from benchmarks.scratch_database import from_command_line
from speedcards.protocol.understanding import everything
from speedcards.store import (
    Database,
    blocking,
    credentials,
    daily,
    daily_board,
    history,
    profiles,
    progress,
    saving,
    streaks,
)
from tests.support.games import packed

DAY = "2026-05-04"
PROFILES = 10_000
KEEN_SECRET = credentials.first_secret()
KEEN = credentials.own_profile_id(KEEN_SECRET) or ""
"""Has half of all games. Its rated ones are its oldest, which is the worst case for a chart."""
RUNS = 50


def fill(database: Database, games: int) -> None:
    rng = random.Random(1)
    others = [credentials.hashed(str(number))[:28] for number in range(PROFILES)]
    kinds = {
        (game, opponent, winner): packed("a", second, winner, game=game, opponent=opponent)
        for game in ("speed", "caffeine")
        for opponent, second in (("stranger", "b"), ("bot", None), ("daily", None))
        for winner in (0, 1)
    }

    def make(connection: Connection, number: int) -> saving.PackedGame:
        game, attempt = rng.choice(("speed", "speed", "caffeine")), None
        owners: list[str | None] = [*rng.sample(others, 2)]
        if number % 2:
            owners[0], opponent = KEEN, "stranger" if number < games // 4 else "bot"
        elif number % 10:
            opponent = "stranger"
        else:
            game, opponent, owners[0] = "speed", "daily", others[number // 10 % PROFILES]
            attempt = daily.start(connection, DAY, game, str(owners[0]), 0)
        model = kinds[game, opponent, rng.getrandbits(1)]
        return dataclasses.replace(
            model,
            id=credentials.new_game_id(),
            finished_ms=1_780_000_000_000 + 1000 * number,
            attempt=attempt,
            sitters=tuple(
                sitter._replace(profile=sitter.profile and owner)
                for sitter, owner in zip(model.sitters, owners, strict=True)
            ),
        )

    def save_some(connection: Connection, start: int) -> None:
        numbers = range(start, min(start + 1000, games))
        saving.save(connection, [make(connection, number) for number in numbers])

    for start in range(0, games, 1000):
        database.write(save_some, start)


def pages(database: Database, games: int) -> dict[str, Callable[[], object]]:
    read, known = database.read, everything()
    deep = (1_780_000_000_000 + 100 * games, "")
    game_id = read(history.page_of, KEEN, size=1, before=deep).games[0].summary.id
    daily_player = credentials.hashed("7")[:28]

    def page(*queries: Callable[[], object]) -> Callable[[], object]:
        """Each request also looks up who is asking."""
        return lambda: [(read(profiles.identify, KEEN_SECRET), query()) for query in queries]

    return {
        "profile, both games": page(
            lambda: None,
            lambda: read(progress.statistics, KEEN, "speed", known),
            lambda: read(progress.statistics, KEEN, "caffeine", known),
            lambda: read(history.page_of, KEEN, size=20, understood=known),
            lambda: read(blocking.blocked_by, KEEN),
        ),
        "history, far back": page(
            lambda: read(
                history.page_of, KEEN, size=20, game="caffeine", before=deep, understood=known
            )
        ),
        "replay": page(
            lambda: read(history.one_game, game_id, KEEN),
            lambda: read(daily.has_played, DAY, "speed", KEEN),
        ),
        "leaderboard": page(lambda: read(progress.leaderboard, "speed", KEEN)),
        "daily deal": page(
            lambda: read(daily_board.read, DAY, "speed", daily_player),
            lambda: read(streaks.of_profile, daily_player, DAY),
        ),
    }


def measure(database: Database, games: int) -> None:
    fill(database, games)
    database.close()  # so that the first run finds nothing in a connection's cache
    for name, load in pages(database, games).items():
        took_ms = []
        for _ in range(RUNS):
            started_s = perf_counter()
            load()
            took_ms.append((perf_counter() - started_s) * 1000)
        print(
            f"{name:20} median {statistics.median(took_ms):5.1f} ms, worst {max(took_ms):5.1f} ms"
        )


def main() -> None:
    with from_command_line(__doc__, games=100_000) as (database, games):
        measure(database, games)
        if database.file:
            size = sum(file.stat().st_size for file in database.file.path.parent.iterdir())
            print(f"{size / games:.0f} bytes per game")


if __name__ == "__main__":
    main()
