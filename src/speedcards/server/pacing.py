"""Slowing the sockets of an address that asks for more work than people could.

Work is counted in messages. Each socket has enough of its own for anybody's play, whatever its
neighbours do. Beyond that it draws on what its address has to spare, and when that is gone too
it is not read for a while. Nothing is refused.
"""

from speedcards.server.limits import Limits, TokenBucket

GAME_WORK = 20
"""Dealing, ending and saving a game, in messages."""
PARTY_REQUEST_WORK = 5
"""It can be answered with the state of a whole party."""
SETTLE_AT = 5
"""Work is paid for in lumps, so that most messages cost only an addition."""


class Pacer:
    __slots__ = ("_behind", "_messages_per_s", "_own", "spare", "work")

    def __init__(self, limits: Limits, now_ms: float) -> None:
        self.work = 0
        """Done and not yet paid for."""
        self.spare: TokenBucket | None = None
        """The address's, once the socket has been let in."""
        self._own = TokenBucket(limits.own_work_per_s, limits.message_burst, now_ms)
        self._messages_per_s = limits.messages_per_s
        self._behind = False

    def settle(self, now_ms: float) -> float:
        """Pay for the work, and return the seconds to wait before reading on."""
        work, self.work = self.work, 0
        self._behind = self._behind and not self._own.is_full(now_ms)
        if self._own.take(now_ms, work) or (self.spare and self.spare.take(now_ms, work)):
            # What piled up during a wait would look like too many messages, if read all at once.
            return work / self._messages_per_s if self._behind else 0
        self._behind = True
        return self._own.borrow(now_ms, work)
