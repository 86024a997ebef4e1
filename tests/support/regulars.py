"""People who go back to quick match after every game, on a fake clock."""

import random
from statistics import fmean
from typing import NamedTuple

from speedcards.protocol.setup import Assists
from speedcards.server.site.nearness import Coming, Lingering, ends_soon
from speedcards.server.site.pairing import Seeker, pair_up
from speedcards.table import Player

ROUND_MS = 250
LOADING_MS = 750
"""From leaving a table to being in the next round."""
LOBBY_MS = 6000
READING_MS = (2000, 12_000)
"""How long each looks at the result."""


class Evening(NamedTuple):
    follow_ups: int
    repeats: int
    waits_ms: list

    @property
    def mean_wait_s(self):
        return fmean(self.waits_ms) / 1000


def evening(people, minutes, games, seed, *, remembering=True):
    """Each of `games` lists, second by second, the cards of whoever has fewest."""
    rng = random.Random(seed)
    names = [str(number) for number in range(people)]
    players = {n: Player(n, n, False, n, round(rng.gauss(1500, 200))) for n in names}
    pings = {name: rng.uniform(10, 40) for name in names}
    seeks_at = {name: rng.uniform(0, 20_000) for name in names}
    last, tables, repeats, waits_ms = {}, {}, 0, []
    lingering = Lingering()
    for now_ms in range(0, minutes * 60_000, ROUND_MS):
        seekers = [
            Seeker(
                *(name, "speed", players[name], Assists(), False, pings[name], now_ms - at_ms),
                last_opponent=last.get(name) if remembering else None,
            )
            for name, at_ms in seeks_at.items()
            if at_ms <= now_ms
        ]
        coming = [
            Coming("speed", name)
            for name, (dealt_ms, game) in tables.items()
            if seekers and dealt_ms <= now_ms < seeks_at[name] - LOADING_MS
            if _nearly_over(game, now_ms - dealt_ms)
        ]
        for pair in pair_up(seekers, (), lingering.including(coming, now_ms)):
            dealt_ms, game = now_ms + LOBBY_MS, rng.choice(games)
            ends_ms = dealt_ms + 1000 * len(game)
            for one, other in (pair, pair[::-1]):
                if one.id in last:
                    repeats += last[one.id] == other.id
                    waits_ms.append(one.waited_ms)
                last[one.id], tables[one.id] = other.id, (dealt_ms, game)
                seeks_at[one.id] = ends_ms + rng.uniform(*READING_MS)
    return Evening(len(waits_ms), repeats, waits_ms)


def _nearly_over(game, played_ms):
    second = played_ms // 1000
    return second >= len(game) or ends_soon(game[0], game[second], played_ms)
