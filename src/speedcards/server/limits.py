"""What one client, and one address, may use. docs/limits.md lists these."""

from dataclasses import dataclass

from speedcards.protocol.codec import Rejected


@dataclass(frozen=True, slots=True)
class Limits:
    messages_per_s: float = 30
    message_burst: int = 90
    first_message_s: float = 10
    unsent_bytes: int = 64 * 1024

    # A school is one address. These leave room for several classes at once.
    connections_per_address: int = 300
    connects_per_s: float = 20
    tables_per_address: int = 200
    wrong_guess_burst: int = 60
    wrong_guesses_per_s: float = 0.2

    watchers_per_table: int = 500
    connections: int = 20_000
    tables: int = 10_000


class TokenBucket:
    __slots__ = ("_burst", "_filled_ms", "_per_ms", "_tokens")

    def __init__(self, per_s: float, burst: int, now_ms: float) -> None:
        self._per_ms = per_s / 1000
        self._burst = burst
        self._tokens = float(burst)
        self._filled_ms = now_ms

    def available(self, now_ms: float) -> float:
        return min(self._tokens + (now_ms - self._filled_ms) * self._per_ms, self._burst)

    def take(self, now_ms: float) -> bool:
        tokens = self.available(now_ms)
        if tokens < 1:
            return False
        self._tokens, self._filled_ms = tokens - 1, now_ms
        return True

    def is_full(self, now_ms: float) -> bool:
        return self.available(now_ms) >= self._burst


class _Usage:
    __slots__ = ("connections", "connects", "guesses")

    def __init__(self, limits: Limits, now_ms: float) -> None:
        self.connections = 0
        self.connects = TokenBucket(
            limits.connects_per_s, 2 * limits.connections_per_address, now_ms
        )
        self.guesses = TokenBucket(limits.wrong_guesses_per_s, limits.wrong_guess_burst, now_ms)


class AddressLedger:
    """Each address's connections and wrong guesses."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._usage: dict[str, _Usage] = {}
        self.connections = 0

    @property
    def addresses(self) -> int:
        return len(self._usage)

    def connect(self, address: str, now_ms: float) -> None:
        usage = self._usage.get(address)
        if usage is None:
            usage = self._usage[address] = _Usage(self._limits, now_ms)
        if self.connections >= self._limits.connections:
            raise Rejected("limit", "The server is full. Try again in a few minutes.")
        if usage.connections >= self._limits.connections_per_address:
            raise Rejected("limit", "Your network has too many connections to this server.")
        if not usage.connects.take(now_ms):
            raise Rejected("limit", "Your network is connecting too often. Wait a moment.")
        usage.connections += 1
        self.connections += 1

    def disconnect(self, address: str) -> None:
        self._usage[address].connections -= 1
        self.connections -= 1

    def check_may_guess(self, address: str, now_ms: float) -> None:
        # A right guess is refused too, or the limit would only hide the misses.
        if self._usage[address].guesses.available(now_ms) < 1:
            raise Rejected("limit", "Too many wrong table codes. Wait a minute and try again.")

    def guessed_wrong(self, address: str, now_ms: float) -> None:
        self._usage[address].guesses.take(now_ms)

    def forget_quiet_addresses(self, now_ms: float) -> None:
        self._usage = {
            address: usage
            for address, usage in self._usage.items()
            if usage.connections
            or not (usage.connects.is_full(now_ms) and usage.guesses.is_full(now_ms))
        }
