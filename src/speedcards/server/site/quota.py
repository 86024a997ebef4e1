"""How much each address may add to the database, and how its people share that.

Everybody behind an address draws on one common allowance. So that a script which empties it does
not stop the others' games from being saved, each profile there also has a reserve that nobody else
can touch. Profiles cost nothing to make, so an address has only so many reserves, and new profiles
may hold only half of them.
"""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from speedcards.core.sentences import Sentence
from speedcards.protocol.codec import Rejected
from speedcards.server.limits import BucketsByAddress, Limits, TokenBucket
from speedcards.store.profiles import Profile
from speedcards.table import FinishedGame, terms_of

# On the high side of what SQLite takes, with indexes and a new profile's rows.
SEAT_BYTES = 750
ACTION_BYTES = 12
ROW_BYTES = 500
"""A profile, a further device of one, or a daily attempt."""

_DAY_S = 86_400
_DAY_MS = _DAY_S * 1000
_MAX_REMEMBERED = 200_000
_USED_UP = Sentence(
    "storage_used_up", "Your network has stored too much on this site today. Try again later."
)


class _Reserve(NamedTuple):
    left: TokenBucket
    regular: bool
    used_ms: float


class Quota:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        day_bytes = limits.stored_bytes_per_day
        self._common = BucketsByAddress(day_bytes / _DAY_S, day_bytes)
        self._reserves: dict[tuple[str, str], _Reserve] = {}
        """By address and profile, the least recently used first."""
        self._held: Counter[tuple[str, bool]] = Counter()
        """By address, and by whether regulars hold them."""
        self._regulars: dict[str, None] = {}

    def notice(self, profile: Profile, epoch_ms: int) -> None:
        """A profile is a regular from a day after its first saved game."""
        if profile.first_game_ms is not None and epoch_ms - profile.first_game_ms >= _DAY_MS:
            self._regulars[profile.id] = self._regulars.pop(profile.id, None)
            if len(self._regulars) > _MAX_REMEMBERED:
                del self._regulars[next(iter(self._regulars))]

    def charge_game(
        self, game: FinishedGame, addresses: Collection[str], now_ms: float
    ) -> str | None:
        """The address that pays for the game, or None if none can.

        Any of its players may pay, so nobody escapes a loss by using up their own share.
        """
        size = SEAT_BYTES * len(game.players) + ACTION_BYTES * len(game.actions)
        if not _is_worth_keeping(game):
            half = self._limits.stored_bytes_per_day / 2
            return self._charge_common(size, addresses, now_ms, kept_back=half)
        profiles = [player.profile for player in game.players if player.profile]
        return self._charge(size, addresses, profiles, now_ms)

    def charge_row(self, address: str, profile_id: str, now_ms: float, rows: int = 1) -> None:
        if self._charge(rows * ROW_BYTES, [address], [profile_id], now_ms) is None:
            raise Rejected("limit", _USED_UP())

    def _charge(
        self, size: int, addresses: Collection[str], profiles: Collection[str], now_ms: float
    ) -> str | None:
        # Reserves are taken before they are needed, or a flood would get to them first.
        self._release_unused(now_ms)
        reserves = [
            (address, reserve)
            for address in addresses
            for profile in profiles
            if (reserve := self._reserve(address, profile, now_ms))
        ]
        if (payer := self._charge_common(size, addresses, now_ms)) is not None:
            return payer
        return next((address for address, left in reserves if left.take(now_ms, size)), None)

    def _charge_common(
        self, size: int, addresses: Collection[str], now_ms: float, kept_back: float = 0
    ) -> str | None:
        payer = max(addresses, key=lambda each: self._common.of(each, now_ms).available(now_ms))
        left = self._common.of(payer, now_ms)
        enough = left.available(now_ms) >= size + kept_back
        return payer if enough and left.take(now_ms, size) else None

    def _reserve(self, address: str, profile: str, now_ms: float) -> TokenBucket | None:
        reserve = self._reserves.pop((address, profile), None)
        if reserve is None:
            regular, most = profile in self._regulars, self._limits.connections_per_address
            by_new, by_regulars = self._held[address, False], self._held[address, True]
            if by_new + by_regulars >= most or (not regular and by_new >= most / 2):
                return None
            size = self._limits.stored_bytes_per_connection
            reserve = _Reserve(TokenBucket(size / _DAY_S, size, now_ms), regular, now_ms)
            self._held[address, regular] += 1
        self._reserves[address, profile] = reserve._replace(used_ms=now_ms)
        return reserve.left

    def _release_unused(self, now_ms: float) -> None:
        """After a day a reserve is full again, so passing it on adds nothing to the bound."""
        while self._reserves:
            (address, profile), oldest = next(iter(self._reserves.items()))
            if now_ms - oldest.used_ms < _DAY_MS and len(self._reserves) <= _MAX_REMEMBERED:
                return
            del self._reserves[address, profile]
            self._held[address, oldest.regular] -= 1
            if not self._held[address, oldest.regular]:
                del self._held[address, oldest.regular]


def _is_worth_keeping(game: FinishedGame) -> bool:
    """Resigning at bots all day is not."""
    people = [seat for seat, player in enumerate(game.players) if not player.bot]
    against_a_person = terms_of(game.setup).remote and len(people) > 1
    # Only a player's own action has a lag. What an assist does for them has none.
    own = (action for action in game.actions if action.lag_ms is not None)
    return against_a_person or any(
        action.do != "resign" and action.seat in (people or [0]) for action in own
    )
