"""How players are doing: one profile's statistics, and the leaderboard."""

from collections.abc import Collection

from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, select, true

from speedcards.core.ladder import LEVELS
from speedcards.games import KINDS
from speedcards.skill import bot_ratings, suggested_level
from speedcards.store import needs, skills
from speedcards.store.history import iso_date
from speedcards.store.profiles import Profile
from speedcards.store.ratings import Rating, shown
from speedcards.store.schema import ladder, profiles, seats, standings

CHART_GAMES = 200
LEADERBOARD_SIZE = 100


class Point(Struct, frozen=True):
    date: str
    id: str
    value: int


class Rung(Struct, frozen=True):
    level: int
    played: int = 0
    won: int = 0
    best_ms: int | None = None
    best_id: str | None = None


class GroupGames(Struct, frozen=True):
    played: int
    won: int


class SkillFigure(Struct, frozen=True):
    figure: int
    level: float
    games: int
    suggested_level: int
    chart: list[Point]


class Climb(Struct, frozen=True):
    beaten: list[int]
    suggested_level: int


class Statistics(Struct, kw_only=True):
    played: int = 0
    won: int = 0
    drawn: int = 0
    lost: int = 0
    streak: int = 0
    best_streak: int = 0
    group: GroupGames | None = None
    """Games of three or four, which the counts above leave out."""
    rating: Rating | None = None
    rating_chart: list[Point]
    rating_chart_from: int | None = None
    """The rating before the chart's first game."""
    reaction_chart: list[Point]
    ladder: list[Rung]
    next_level: int | None
    skill: SkillFigure | None = None
    bot_ratings: tuple[int, ...]


class Leader(Struct, frozen=True):
    rank: int
    name: str
    rating: int
    games: int
    you: bool


def statistics(
    connection: Connection, profile_id: str, game: str, understood: needs.Understood = None
) -> Statistics:
    rungs = climbed(connection, profile_id, game)
    rated = seats.c.rating_after.is_not(None)
    readable = needs.met_by(understood)
    found = Statistics(
        rating_chart=_chart(connection, profile_id, game, seats.c.rating_after, rated),
        reaction_chart=_chart(connection, profile_id, game, seats.c.reaction_ms, readable),
        ladder=rungs,
        next_level=next_level(rungs),
        bot_ratings=bot_ratings(KINDS[game]),
    )
    if found.rating_chart:
        first = {"game_id": found.rating_chart[0].id, "profile_id": profile_id}
        found.rating_chart_from = connection.scalar(
            select(seats.c.rating_before).filter_by(**first)
        )
    row = connection.execute(select(standings).filter_by(profile_id=profile_id, game=game)).first()
    if row:
        found.played, found.won, found.drawn = row.played, row.won, row.drawn
        found.lost = row.played - row.won - row.drawn
        found.streak, found.best_streak = row.streak, row.best_streak
        if row.group_played:
            found.group = GroupGames(row.group_played, row.group_won)
        if row.rated_games:
            found.rating = shown(row)
        if estimate := skills.read_estimate(row.skill):
            figure, column = estimate.figure, seats.c.skill_after
            found.skill = SkillFigure(
                figure,
                skills.shown_level(game, figure),
                estimate.games,
                suggested_level(KINDS[game], figure, [rung.level for rung in rungs if rung.won]),
                _chart(connection, profile_id, game, column, column.is_not(None)),
            )
    return found


def climbs(connection: Connection, profile: Profile, games: Collection[str]) -> dict[str, Climb]:
    """For those of these games in which it has a skill figure or has beaten a bot."""
    beaten: dict[str, list[int]] = {game: [] for game in profile.skills}
    wins = select(*ladder.c["game", "level"]).filter_by(profile_id=profile.id)
    for game, level in connection.execute(wins.where(ladder.c.won > 0).order_by(ladder.c.level)):
        beaten.setdefault(game, []).append(level)
    return {
        game: Climb(levels, suggested_level(KINDS[game], profile.skills.get(game), levels))
        for game, levels in beaten.items()
        if game in games
    }


def climbed(connection: Connection, profile_id: str, game: str) -> list[Rung]:
    columns = ladder.c["level", "played", "won", "best_ms", "best_id"]
    rows = connection.execute(select(*columns).filter_by(profile_id=profile_id, game=game))
    played = {row.level: Rung(*row) for row in rows}
    return [played.get(level, Rung(level)) for level in LEVELS]


def next_level(rungs: list[Rung]) -> int | None:
    above = max((rung.level for rung in rungs if rung.won), default=0) + 1
    return above if above in LEVELS else None


def leaderboard(connection: Connection, game: str, viewer: str | None) -> list[Leader]:
    rows = connection.execute(
        select(profiles.c.id, profiles.c.name, standings.c.rating, standings.c.rated_games)
        .join_from(standings, profiles)
        .where(standings.c.game == game, standings.c.settled == true(), ~profiles.c.banned)
        .order_by(standings.c.rating.desc())
        .limit(LEADERBOARD_SIZE)
    )
    return [
        Leader(rank, name, round(rating), played, profile_id == viewer)
        for rank, (profile_id, name, rating, played) in enumerate(rows, 1)
    ]


def _chart(
    connection: Connection,
    profile_id: str,
    game: str,
    value: ColumnElement[int],
    among: ColumnElement[bool],
) -> list[Point]:
    rows = connection.execute(
        select(seats.c.finished_ms, seats.c.game_id, value)
        .where(seats.c.profile_id == profile_id, seats.c.game == game, among)
        .order_by(seats.c.finished_ms.desc(), seats.c.game_id.desc())
        .limit(CHART_GAMES)
    ).all()
    return [Point(iso_date(at_ms), id_, y) for at_ms, id_, y in reversed(rows) if y is not None]
