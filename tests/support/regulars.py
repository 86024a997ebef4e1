"""People who go back to quick match after every game, on a fake clock."""

import random
from statistics import fmean
from typing import NamedTuple

from speedcards.protocol.setup import Assists
from speedcards.server.site.pairing import Lingering, Seeker, pair_up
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


def evening(people, minutes, lengths_ms, seed, *, remembering=True):
    rng = random.Random(seed)
    names = [str(number) for number in range(people)]
    players = {n: Player(n, n, False, n, round(rng.gauss(1500, 200))) for n in names}
    pings = {name: rng.uniform(10, 40) for name in names}
    seeks_at = {name: rng.uniform(0, 20_000) for name in names}
    last, live_until_ms, repeats, waits_ms = {}, 0, 0, []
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
        live = ["speed"] if seekers and live_until_ms > now_ms else []
        in_play = lingering.in_play(live, now_ms)
        for pair in pair_up(seekers, (), in_play):
            ends_ms = now_ms + LOBBY_MS + rng.choice(lengths_ms)
            for one, other in (pair, pair[::-1]):
                if one.id in last:
                    repeats += last[one.id] == other.id
                    waits_ms.append(one.waited_ms)
                last[one.id] = other.id
                seeks_at[one.id] = ends_ms + rng.uniform(*READING_MS)
            left_ms = min(seeks_at[each.id] for each in pair) - LOADING_MS
            live_until_ms = max(live_until_ms, left_ms)
    return Evening(len(waits_ms), repeats, waits_ms)
