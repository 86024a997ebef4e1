"""Plays arenas between bots of mixed levels at real tables, and measures the pairing."""

import argparse
import json
from statistics import fmean, quantiles
from typing import get_args

from speedcards.core.ladder import BotName
from speedcards.games import KINDS
from speedcards.protocol.party import Plan
from speedcards.simulation.parties.real_games import Apart, Played, play_arena

MIXED = ["1", "2", "2", "3", "3", "4", "4", "5", "5", "6", "7", "8"]


def report_pairing(games: list[Played]) -> None:
    waits_s = [wait_ms / 1000 for game in games for wait_ms in game.waits_ms]
    cut_short = sum(game.outcome.why == "time" for game in games)
    drawn = sum(game.outcome.winner is None for game in games)
    print(f"{len(games)} games, {cut_short} cut short at the end, {drawn} drawn")
    print(f"instant repeats: {fmean(game.repeat for game in games if game.waits_ms):.1%}")
    print(
        f"from the end of a game to the next deal: mean {fmean(waits_s):.1f} s, "
        f"95th percentile {quantiles(waits_s, n=20)[-1]:.1f} s, longest {max(waits_s):.1f} s"
    )
    report_apart("places", [game.places for game in games])
    report_apart("points", [game.points for game in games])


def report_apart(unit: str, gaps: list[Apart]) -> None:
    opponents, any_two = map(fmean, zip(*gaps, strict=True))
    print(f"{unit} between opponents: mean {opponents:.1f}, and between any two {any_two:.1f}")


def report_closeness(games: list[Played], title: str) -> None:
    wins = (
        0.5 if game.outcome.winner is None else game.table.members[game.outcome.winner] == 1
        for game in games
    )
    margin = fmean(game.outcome.margin or 0 for game in games if game.outcome.why != "time")
    cards = fmean(abs(game.table.setup.handicap) for game in games)
    print(
        f"{title}: the first bot scores {fmean(wins):.0%} of {len(games)}, "
        f"mean margin {margin:.1f} cards, mean handicap {cards:.1f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=KINDS, default=next(iter(KINDS)))
    parser.add_argument("--options", type=json.loads, help="the house rules, as JSON")
    parser.add_argument("--bots", nargs="+", choices=get_args(BotName), default=MIXED)
    parser.add_argument("--times", type=int, default=1, help="enter each bot so many times")
    parser.add_argument("--seats", type=int, default=2)
    parser.add_argument("--minutes", type=int, default=20)
    parser.add_argument("--handicap", action="store_true")
    parser.add_argument("--arenas", type=int, default=20)
    given = parser.parse_args()
    plan = Plan(
        game=given.game,
        options=given.options,
        seats=given.seats,
        minutes=given.minutes,
        handicap=given.handicap,
    )
    levels = given.bots * given.times
    arenas = [play_arena(plan, levels, seed) for seed in range(given.arenas)]
    if len(levels) > 2:
        report_pairing([game for games in arenas for game in games])
    else:
        report_closeness([games[0] for games in arenas], "first game")
        report_closeness([game for games in arenas for game in games[1:]], "later games")


if __name__ == "__main__":
    main()
