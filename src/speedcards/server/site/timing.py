"""The site's durations, and its calendar."""

import time
from dataclasses import dataclass
from datetime import UTC, datetime

_DAY_MS = 86_400_000


@dataclass(frozen=True, slots=True)
class SitePace:
    bot_offer_ms: int = 10_000
    offer_ms: int = 20_000
    """How long a busy seeker has to answer an offer."""
    finishing_ms: int = 3 * 60_000
    """One who wants to finish a game first is asked again after this long."""
    declined_ms: int = 5 * 60_000
    no_show_ms: int = 15_000
    no_deal_ms: int = 45_000
    slow_save_ms: int = 1500
    """After this long, players are told that their game is not saved yet."""
    last_save_ms: int = 3000
    """How long a server that must stop now keeps trying to save."""
    second_try_ms: int = 5 * 60_000
    """A daily attempt that the server cuts off is given back only if it is younger than this."""
    hand_over_ms: int = 45_000
    """How long a server that is stopping keeps a party waiting for its last games."""
    prune_ms: int = 30_000
    """How often the host's limits on stored games are looked at."""


def epoch_ms() -> int:
    return time.time_ns() // 1_000_000


def today() -> str:
    return datetime.fromtimestamp(epoch_ms() // 1000, UTC).date().isoformat()


def until_tomorrow_ms() -> int:
    return _DAY_MS - epoch_ms() % _DAY_MS
