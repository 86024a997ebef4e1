"""A big screen that is told of made-up parties, to see it with crowds too large to play."""

from msgspec.structs import replace

from speedcards.protocol.codec import encode
from speedcards.protocol.notices import Invite
from speedcards.protocol.party import MatchState, MemberState, PartyState, Plan, Showing

CODE = "W4W4W"
LONGEST = "Wilhelmina Wolstenholmes"
_FIRST_NAMES = "Ada Ben Chloe Dev Ben Farah Gus Hana Isabella Jo Kwame Lucía Mo Nina Oliver"

# Time stands still, and a page turns only when the test says so.
_STAGE = """{
  Date.now = performance.now = () => 0;
  window.slowTimers = [];
  const later = setTimeout;
  const cancel = clearTimeout;
  window.setTimeout = (run, ms) => (ms > 5000 ? -slowTimers.push(run) : later(run, ms));
  window.clearTimeout = (id) => (id < 0 ? delete slowTimers[-id - 1] : cancel(id));
  window.WebSocket = class {
    constructor() { window.socket = this; }
    send() {}
    close() {}
  };
}"""


def members(count, name=None):
    """Everybody has `name`, if it is given."""
    names = [name] if name else _FIRST_NAMES.split()
    given = [names[i % len(names)] for i in range(count)]
    return tuple(
        MemberState(number, each, "ready", namesake=given.count(each) > 1)
        for number, each in enumerate(given, 1)
    )


def lobby(people, **plan):
    return PartyState("lobby", Plan(game="speed", **plan), 1, 1, people, ())


def arena(people, points=None, **changes):
    """`points` are by member, and by default fall with the member's number."""
    points = points or [2 * ((len(people) - i) * 12 // len(people)) for i in range(len(people))]
    scored = [
        replace(each, points=own, wins=own // 2, games=12, place=1 + sum(p > own for p in points))
        for each, own in zip(people, points, strict=True)
    ]
    ranked = tuple(sorted(scored, key=lambda each: each.place))
    return replace(lobby(ranked), **{"phase": "running", "left_ms": 581_000} | changes)


def knockout(people, played=0, **changes):
    """After `played` rounds, in which the first of each two has won."""
    size = 1 << (len(people) - 1).bit_length()
    seeds = [1]
    while len(seeds) < size:
        seeds = [each for seed in seeds for each in (seed, 2 * len(seeds) + 1 - seed)]
    entrants, bracket = [seed if seed <= len(people) else None for seed in seeds], []
    while len(entrants) > 1:
        pairs = zip(entrants[::2], entrants[1::2], strict=True)
        bracket.append(tuple(_match(pair, len(bracket), played) for pair in pairs))
        entrants = [match.winner for match in bracket[-1]]
    ranked = tuple(
        replace(each, games=1, place=(1 << (each.number - 1).bit_length()) // 2 + 1)
        for each in people
    )
    phase = "over" if played == len(bracket) else "running"
    party = lobby(ranked, format="knockout", best_of=3)
    return replace(party, phase=phase, bracket=tuple(bracket), **changes)


def _match(pair, round_number, played):
    if not round_number and None in pair:
        return MatchState(pair, (0, 0), pair[0], "bye")
    if round_number < played:
        return MatchState(pair, (2, 1), pair[0], "play")
    return MatchState(pair, (0, 0), game=None if None in pair else pair[0])


def invite(url=f"http://192.168.1.23:7733/p/{CODE}", *, local_only=False):
    return Invite(url, url.replace("/p/", "/screen/"), f"/t/{CODE}/qr.svg", local_only)


class StagedScreen:
    def __init__(self, page, site):
        self.page = page
        page.add_init_script(_STAGE)
        page.goto(f"{site.url}/screen/staged")
        page.locator(".screen").wait_for()

    def show(self, party, way_in=None):
        self.tell(Showing(CODE, way_in or invite()), party)

    def tell(self, *messages):
        hear = "(all) => all.forEach((data) => socket.onmessage({ data }))"
        self.page.evaluate(hear, [encode(each).decode() for each in messages])

    def turn_the_page(self):
        self.page.evaluate("() => slowTimers.forEach((run, i) => delete slowTimers[i] && run())")
