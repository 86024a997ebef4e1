"""A party with no server and no cards, whose games end as a test says."""

import pytest

from speedcards.party import CloseTable, OpenTable, Party, Person, Save, Tell
from speedcards.protocol.codec import Rejected
from speedcards.protocol.notices import Outcome
from speedcards.protocol.party import Denied, Plan, Start, You
from speedcards.simulation.parties.world import PACE, PartyWorld

DRAWN = Outcome(None, "count", None, None, (), 0)


def abandoned(why):
    return Outcome(None, "abandoned", None, None, (), 0, why=why)


class BareParty:
    """Member 1 is the host, and member n has the profile n and typed the name `Kid n`."""

    def __init__(self, people, seed=0, *, deals=True, **plan):
        self.outputs, self.tables, self.secrets, self.yours = [], {}, {}, {}
        self.deals = deals
        self.world = PartyWorld(Plan(**{"game": "speed", **plan}), seed, self._hear)
        for number in range(1, people + 1):
            self.enter(number, name=f"Kid {number}")

    @classmethod
    def started(cls, *arguments, **keywords):
        party = cls(*arguments, **keywords)
        party.ask(1, Start)
        return party

    def _hear(self, output):
        self.outputs.append(output)
        match output:
            case OpenTable():
                self.tables[output.game] = output
                self.world.open(output)
                if self.deals:
                    self.world.party.dealt(output.game, self.world.now_ms)
            case CloseTable():
                del self.tables[output.game]
            case Tell(notice=You()):
                self.yours[output.to[0]] = output.notice

    def call(self, method, *arguments, **keywords):
        answer = getattr(self.world.party, method)(*arguments, self.world.now_ms, **keywords)
        self.world.settle()
        return answer

    def enter(self, profile, **keywords):
        person = Person(f"profile {profile}", f"Otter {profile}", f"cookie {profile}")
        member, secret = self.call("enter", person, **keywords)
        self.secrets[member] = secret
        return member

    def turned_away(self, profile, **keywords):
        with pytest.raises(Rejected) as rejection:
            self.enter(profile, **keywords)
        return rejection.value.error.reason

    def answer(self, member, request, *arguments, **keywords):
        before = len(self.outputs)
        self.call("receive", member, request(7, *arguments, **keywords))
        notices = [each.notice for each in self.outputs[before:] if isinstance(each, Tell)]
        return next((each for each in notices if getattr(each, "id", None) == 7), None)

    def ask(self, *arguments, **keywords):
        answer = self.answer(*arguments, **keywords)
        assert not isinstance(answer, Denied), answer
        return answer

    def denial(self, *arguments, **keywords):
        return self.answer(*arguments, **keywords).key

    def wait(self, ms):
        until_ms = self.world.now_ms + ms
        while self.world.now_ms < until_ms:
            self.world.step(until_ms)

    def table_of(self, member):
        return next((table for table in self.tables.values() if member in table.members), None)

    def finish(self, member, outcome, idle=()):
        table = self.tables.pop(self.table_of(member).game)
        self.call("finished", table.game, outcome, idle=[table.members.index(n) for n in idle])

    def wins(self, member, margin=5, idle=()):
        seat = self.table_of(member).members.index(member)
        self.finish(member, Outcome(seat, "out", margin, None, (), 0), idle)

    def misses(self, member):
        table = self.tables.pop(self.table_of(member).game)
        self.call("missed", table.game, [table.members.index(member)])

    def restart(self):
        world = self.world
        world.party = Party.restore(self.last(Save).state, world.now_ms, pace=PACE, rng=world.rng)
        self.tables.clear()
        world.settle()

    def all(self, kind):
        return [output for output in self.outputs if isinstance(output, kind)]

    def last(self, kind):
        return self.all(kind)[-1]

    def row(self, member):
        return next(row for row in self.state.members if row.number == member)

    @property
    def state(self):
        return self.world.party.state(self.world.now_ms)

    @property
    def pairs(self):
        return sorted(sorted(table.members) for table in self.tables.values())
