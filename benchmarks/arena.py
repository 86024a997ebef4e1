"""Plays arenas between bots of mixed levels at real tables, and measures the pairing."""

import argparse
from statistics import fmean, quantiles
from typing import get_args

from speedcards.core.ladder import BotName
from speedcards.games import KINDS
from speedcards.protocol.party import Plan
from speedcards.simulation.parties.real_games import Arena, Played, play_arena

MIXED = ["1", "2", "2", "3", "3", "4", "4", "5", "5", "6", "7", "8"]


def report_pairing(arenas: list[Arena]) -> None:
    games = [game for arena in arenas for game in arena.games]
    waits_s = [wait_ms / 1000 for game in games for wait_ms in game.waits_ms]
    countdown_s = games[0].table.countdown_ms / 1000
    print(f"{len(games)} games, {sum(arena.unfinished for arena in arenas)} cut off at the end")
    print(f"instant repeats: {fmean(game.repeat for game in games if game.waits_ms):.1%}")
    print(
        f"wait to be paired: mean {fmean(waits_s):.1f} s, "
        f"95th percentile {quantiles(waits_s, n=20)[-1]:.1f} s, longest {max(waits_s):.1f} s"
    )
    print(f"wait to be dealt, with the countdown: mean {fmean(waits_s) + countdown_s:.1f} s")
    print(
        f"points between opponents: mean {fmean(game.points_apart for game in games):.1f}, "
        f"and between any two {fmean(game.field_apart for game in games):.1f}"
    )


def report_closeness(games: list[Played], title: str) -> None:
    wins = (
        0.5 if game.outcome.winner is None else game.table.members[game.outcome.winner] == 1
        for game in games
    )
    margin = fmean(game.outcome.margin or 0 for game in games)
    cards = fmean(abs(game.table.setup.handicap) for game in games)
    print(
        f"{title}: the first bot scores {fmean(wins):.0%} of {len(games)}, "
        f"mean margin {margin:.1f} cards, mean handicap {cards:.1f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=KINDS, default=next(iter(KINDS)))
    parser.add_argument("--bots", nargs="+", choices=get_args(BotName), default=MIXED)
    parser.add_argument("--times", type=int, default=1, help="enter each bot so many times")
    parser.add_argument("--seats", type=int, default=2)
    parser.add_argument("--minutes", type=int, default=20)
    parser.add_argument("--handicap", action="store_true")
    parser.add_argument("--arenas", type=int, default=20)
    given = parser.parse_args()
    plan = Plan(game=given.game, seats=given.seats, minutes=given.minutes, handicap=given.handicap)
    levels = given.bots * given.times
    arenas = [play_arena(plan, levels, seed) for seed in range(given.arenas)]
    if len(levels) > 2:
        report_pairing(arenas)
    else:
        report_closeness([arena.games[0] for arena in arenas], "first game")
        report_closeness([game for arena in arenas for game in arena.games[1:]], "later games")


if __name__ == "__main__":
    main()
