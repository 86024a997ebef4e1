"""Tables that end in every way that a real one can, without the cost of playing any cards."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from speedcards.party import CallTime, ChangePlayer, CloseTable, GiveUp, HoldGame, OpenTable, Output
from speedcards.protocol.notices import Outcome
from speedcards.simulation.parties.auditor import PartyAuditor
from speedcards.simulation.parties.world import PartyWorld

_LOOK_AGAIN_MS = 5000


@dataclass(slots=True)
class _Table:
    asked: OpenTable
    closes_ms: float
    held: bool = False


class PretendTables:
    def __init__(
        self, world: PartyWorld, auditor: PartyAuditor, attentive: Callable[[int], bool]
    ) -> None:
        self._world = world
        self._auditor = auditor
        self._attentive = attentive
        self.tables: dict[int, _Table] = {}

    def hear(self, output: Output) -> None:
        world, rng = self._world, self._world.rng
        match output:
            case OpenTable() if rng.random() < 0.005:
                self._auditor.ended(output.game)
                world.party.lost(output.game, world.now_ms)
            case OpenTable():
                closes_ms = world.now_ms + output.countdown_ms + output.no_show_ms
                table = self.tables[output.game] = _Table(output, closes_ms)
                world.open(output)
                self._later(output.countdown_ms, self._deal, table)
            case CloseTable():
                self.tables.pop(output.game, None)
            case HoldGame():
                self.tables[output.game].held = output.held
            case CallTime() if rng.random() < 0.95:
                table = self.tables[output.game]
                self._finish(table, replace(self._counted(table), by="abandoned", why="time"))
            case GiveUp() if (
                found := self.tables.get(output.game)
            ) and found.asked.setup.seats == 2:
                self._finish(found, Outcome(1 - output.seat, "resign", None, None, (), 0))
            case ChangePlayer(moved=True):
                secret = f"seat of {self.tables[output.game].asked.members[output.seat]}"
                world.party.reseated(output.game, output.seat, secret, world.now_ms)

    def _later(self, delay_ms: float, event: Callable[[_Table], None], table: _Table) -> None:
        self._world.after(delay_ms, partial(self._if_open, event, table))

    def _if_open(self, event: Callable[[_Table], None], table: _Table) -> None:
        if self.tables.get(table.asked.game) is table:
            event(table)

    def _absent(self, table: _Table) -> list[int]:
        seated = enumerate(zip(table.asked.members, table.asked.players, strict=True))
        return [
            seat for seat, (who, player) in seated if not (player.level or self._attentive(who))
        ]

    def _deal(self, table: _Table) -> None:
        world, game = self._world, table.asked.game
        if not (absent := self._absent(table)):
            self._auditor.dealt(game)
            world.party.dealt(game, world.now_ms)
            self._later(world.rng.uniform(20_000, 120_000), self._play_out, table)
        elif world.now_ms < table.closes_ms:
            self._later(_LOOK_AGAIN_MS, self._deal, table)
        else:
            del self.tables[game]
            self._auditor.ended(game)
            world.party.missed(game, absent, world.now_ms)

    def _play_out(self, table: _Table) -> None:
        if table.held:
            self._later(4 * _LOOK_AGAIN_MS, self._play_out, table)
            return
        rng = self._world.rng
        if len(self._absent(table)) == table.asked.setup.seats or rng.random() < 0.02:
            self._finish(table, _abandoned(rng.choice(("away", "idle", "server"))))
        else:
            self._finish(table, self._counted(table))

    def _counted(self, table: _Table) -> Outcome:
        rng, seats, absent = self._world.rng, table.asked.setup.seats, self._absent(table)
        scores = [9 if seat in absent else rng.randrange(8) for seat in range(seats)]
        places = tuple(1 + sum(other < own for other in scores) for own in scores)
        winner = places.index(1) if places.count(1) == 1 else None
        if seats > 2:
            return Outcome(winner, "count", None, None, (), 0, places=places)
        return Outcome(winner, "count", max(scores) - min(scores), None, (), 0)

    def _finish(self, table: _Table, outcome: Outcome) -> None:
        game, idle = table.asked.game, self._absent(table)
        del self.tables[game]
        self._auditor.finished(game, outcome, idle)
        self._world.party.finished(game, outcome, self._world.now_ms, idle=idle)


def _abandoned(why: str) -> Outcome:
    return Outcome(None, "abandoned", None, None, (), 0, why=why)
