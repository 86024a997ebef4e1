"""Finished games for the store, and what a database must always satisfy."""

import dataclasses
import itertools
import random
from functools import cache

from msgspec.structs import replace
from sqlalchemy import select

from speedcards.bots.catalogue import built_in
from speedcards.core.bot import Move
from speedcards.games.speed.bots.yardstick import RandomBot
from speedcards.games.speed.rules import Action
from speedcards.protocol.notices import Outcome
from speedcards.protocol.setup import Setup
from speedcards.records import Record, replay
from speedcards.simulation.world import play_game
from speedcards.store import credentials, saving, schema
from speedcards.table import FinishedGame, Player, terms_of

BOT = object()

_clock_ms = itertools.count(1_780_000_000_000, 1000)


@cache
def played(game, winner):
    """A whole game by two bots, which that seat won by going out. None gives a draw."""
    games = (play_game(Setup(game), (built_in("random"),) * 2, seed) for seed in range(1000))
    ending = (winner, "count" if winner is None else "out")
    return next(each for each in games if (each.outcome.winner, each.outcome.by) == ending)


def resigned(after_cards):
    """A game of Speed that seat 1 gives up once so many cards have been played."""
    whole = played("speed", 0)
    steps = replay(Record(whole.setup.rules, whole.start, whole.actions)).steps
    plays = [n for n, step in enumerate(steps) if (step.action.do, step.outcome) == ("play", "ok")]
    end = plays[after_cards]
    actions = [*whole.actions[:end], Action(whole.actions[end].t, "resign", 1)]
    outcome = replace(whole.outcome, by="resign", margin=None)
    return dataclasses.replace(whole, actions=actions, outcome=outcome)


class Script(RandomBot):
    """Plays whatever fits, as soon as a bot may."""

    def decide(self, view, now_ms, waiting):
        plays = self.rules.plays(view)
        return Move(plays[0], now_ms) if plays else None


@cache
def scripted():
    return play_game(Setup("speed"), (Script, built_in("3")), 1)


def packed(
    first, second=None, winner=0, *, game="speed", attempt=None, took_ms=None, like=None, **setup
):
    """A game between two profiles, which is rated, or by one profile against a bot."""
    finished = like or played(game, winner)
    setup = Setup(game, **({"opponent": "stranger" if second else "bot"} | setup))
    opponent = Player("Typed", "Guest", profile=second) if second else Player("Fox", "Fox", True)
    finished = dataclasses.replace(
        finished,
        setup=setup,
        players=(Player("Typed", "Guest", profile=first), opponent),
        rated=terms_of(setup).remote and first != second,
    )
    game = saving.pack(finished, credentials.new_game_id(), next(_clock_ms), attempt)
    if took_ms:
        game = dataclasses.replace(game, outcome=replace(game.outcome, duration_ms=took_ms))
    if terms_of(setup).timed and not (like and like.setup == setup):
        clock_ms = game.outcome.duration_ms // 2
        game = dataclasses.replace(game, outcome=replace(game.outcome, clock_ms=clock_ms))
    return game


def group_game(*sitters, **setup):
    """A game for profiles, guests (None) and BOTs. All but seat 0 resign, the last seat first."""
    setup = Setup("speed", seats=len(sitters), **setup)
    start = setup.rules.deal(random.Random(1))
    actions = [Action(20_000, "resign", seat) for seat in range(setup.seats - 1, 0, -1)]
    places = replay(Record(setup.rules, start, actions)).end.places
    players = tuple(
        Player("Fox", "Fox", True, level="5")
        if each is BOT
        else Player("Typed", "Guest", profile=each)
        for each in sitters
    )
    outcome = Outcome(0, "resign", None, None, (), 20_000, places=places)
    finished = FinishedGame(setup, players, 1, False, start, actions, outcome)
    return saving.pack(finished, credentials.new_game_id(), next(_clock_ms))


def save(database, *games):
    """Each game's rating changes."""
    return [receipt.ratings for receipt in database.write(saving.save, games)]


def contents(database):
    """Every lasting row."""
    with database.snapshot() as connection:
        return {
            table.name: connection.execute(select(table).order_by(*table.primary_key)).all()
            for table in schema.LASTING
        }


def assert_consistent(database):
    """Each game has all its seats, and each standing is exactly what its games add up to."""
    rows = contents(database)
    assert sorted(seat.game_id for seat in rows["seats"]) == sorted(
        game.id for game in rows["games"] for _ in (game.places.split() if game.places else "01")
    )
    counted = {game.id for game in rows["games"] if game.opponent != "shared"}
    seats = {}
    for seat in rows["seats"]:
        if seat.profile_id and seat.game_id in counted:
            seats.setdefault((seat.profile_id, seat.game), []).append(seat)
    assert len(seats) == len(rows["standings"])
    for standing in rows["standings"]:
        own = seats[standing.profile_id, standing.game]
        moves = [s.rating_after - s.rating_before for s in own if s.rating_after is not None]
        assert (standing.played + standing.group_played, standing.rated_games) == (
            len(own),
            len(moves),
        )
        assert round(standing.rating) == 1500 + sum(moves)
