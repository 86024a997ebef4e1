"""Short numbers that the host reads out, so that a member can move to another browser."""

import random
from dataclasses import dataclass

_DIGITS = 4
_GUESSES = 5
"""After so many wrong ones, every number that is waiting is withdrawn."""


@dataclass(slots=True)
class _Offer:
    member: int
    until_ms: float
    used: bool = False


class Pins:
    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        self._offers: dict[str, _Offer] = {}
        self._wrong = 0

    def offer(self, member: int, until_ms: float, now_ms: float) -> str:
        """Asking twice gives the same number, which the child may be typing already."""
        self._offers = {pin: each for pin, each in self._offers.items() if each.until_ms > now_ms}
        waiting = (pin for pin, o in self._offers.items() if o.member == member and not o.used)
        pin = next(waiting, None) or self._new_pin()
        self._offers[pin], self._wrong = _Offer(member, until_ms), 0
        return pin

    def redeem(self, typed: str, holder: int | None, now_ms: float) -> int | None:
        """Whose place it gives. It works again only for the browser that is now its `holder`."""
        offer = self._offers.get("".join(str(int(char)) for char in typed if char.isdecimal()))
        if offer and offer.until_ms > now_ms and (not offer.used or offer.member == holder):
            offer.used = True
            return offer.member
        self._wrong += 1
        if self._wrong >= _GUESSES:
            self.withdraw()
        return None

    def withdraw(self) -> None:
        self._offers.clear()

    def _new_pin(self) -> str:
        while (pin := f"{self._rng.randrange(10**_DIGITS):0{_DIGITS}}") in self._offers:
            pass
        return pin
