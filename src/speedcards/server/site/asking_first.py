"""One busy seeker's side of an offer: what they were asked, and whom they have turned down."""

from speedcards.protocol.requests import MAX_DECLINED, Seek, SeekStatus
from speedcards.protocol.site import Offer
from speedcards.server.site.pairing import Seeker
from speedcards.server.site.timing import SitePace

_WITHDRAWN = Offer(None, 0, waiting=False)


class AskingFirst:
    def __init__(self, pace: SitePace) -> None:
        self.status: SeekStatus = "free"
        self.offer = _WITHDRAWN
        self._pace = pace
        self._ends_ms = 0.0
        self._declined_ms: dict[str, float] = {}
        """When, by tag, oldest first."""

    @property
    def declined(self) -> tuple[str, ...]:
        return tuple(self._declined_ms)

    def hear(self, hello: Seek, now_ms: float) -> None:
        for tag in hello.declined:
            self._decline(tag, now_ms)
        if hello.status == self.status:
            return
        self.status = hello.status
        if self.status == "finishing":
            self._ends_ms = now_ms + self._pace.finishing_ms
        else:
            self.offer = _WITHDRAWN  # so that one who is busy again is asked afresh

    def consider(self, other: Seeker | None, now_ms: float) -> Offer | None:
        """Takes whoever the latest round would offer. Returns what to tell the seeker, if any."""
        self._expire(now_ms)
        if other is None or self.status == "free" or other.tag in self._declined_ms:
            stood, self.offer = self.offer.id, _WITHDRAWN
            return _WITHDRAWN if stood else None
        offer = Offer(other.tag, self._pace.offer_ms, waiting=other.status == "free")
        news, self.offer = offer != self.offer, offer
        if not news or self.status == "finishing":
            return None
        self._ends_ms = now_ms + offer.ms
        return offer

    def _expire(self, now_ms: float) -> None:
        since_ms = now_ms - self._pace.declined_ms
        self._declined_ms = {tag: at for tag, at in self._declined_ms.items() if at > since_ms}
        if (tag := self.offer.id) is None or now_ms < self._ends_ms:
            return
        if self.status == "finishing":
            self.status, self.offer = "busy", _WITHDRAWN  # they are asked again
        else:
            self._decline(tag, now_ms)

    def _decline(self, tag: str, now_ms: float) -> None:
        self._declined_ms.setdefault(tag, now_ms)
        if len(self._declined_ms) > MAX_DECLINED:
            del self._declined_ms[next(iter(self._declined_ms))]
