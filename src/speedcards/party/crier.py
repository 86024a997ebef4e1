"""Decides who is told what, and when, so that a hundred members cost little.

What a member must act on goes at once. The whole state goes to everybody only now and then, less
often in a larger party, and not to those who are busy in a game.
"""

from speedcards.core.pace import NEVER
from speedcards.party.contest import Contest
from speedcards.party.games import Games
from speedcards.party.member import Member
from speedcards.party.outputs import SCREENS, Tell
from speedcards.party.pace import PartyPace
from speedcards.party.report import Reporter
from speedcards.party.roster import Roster
from speedcards.protocol.party import You


class Crier:
    def __init__(
        self, reporter: Reporter, roster: Roster, contest: Contest, games: Games, pace: PartyPace
    ) -> None:
        self._reporter = reporter
        self._roster = roster
        self._contest = contest
        self._games = games
        self._pace = pace
        self._told: dict[int, You] = {}
        self._asking: set[int] = set()
        self._headline: tuple[object, ...] = ()
        self._news = False
        self._next_ms = -NEVER

    @property
    def deadline_ms(self) -> float:
        return self._next_ms if self._news else NEVER

    def note_change(self) -> None:
        self._news = True

    def send_afresh(self, member: int) -> None:
        self._asking.add(member)

    def tell(self, stand_in: int | None, now_ms: float) -> list[Tell]:
        roster, contest, reporter = self._roster, self._contest, self._reporter
        headline = (
            (contest.phase, contest.plan, contest.edition, contest.paused, contest.ends_ms),
            (roster.host, roster.typed_names, stand_in),
        )
        to_all = headline != self._headline
        due = to_all or self.deadline_ms <= now_ms
        listeners = [member for member in roster if member.connected]
        rows = reporter.rows()
        yours = {member.number: reporter.you(member, rows[member.number]) for member in listeners}
        hearers, personal = [SCREENS] if due else [], []
        for member in listeners:
            number = member.number
            you, told = yours[number], None if number in self._asking else self._told.get(number)
            if to_all or not told or you.ticket != told.ticket or (due and self._follows(member)):
                hearers.append(number)
            if not told or (you != told and (due or _gist(you) != _gist(told))):
                personal.append(Tell((number,), you))
            else:
                yours[number] = told
        self._told, self._headline = yours, headline
        self._asking.clear()
        if due:
            self._news = False
            self._next_ms = now_ms + self._pace.tell_ms + self._pace.tell_per_member_ms * len(rows)
        if not hearers:
            return personal
        return [Tell(tuple(hearers), reporter.state(rows, stand_in)), *personal]

    def _follows(self, member: Member) -> bool:
        game = self._games.get(member.game)
        return not (game and game.dealt) or member.number == self._roster.host


def _gist(you: You) -> tuple[object, ...]:
    """All but the place, which other people's games keep changing."""
    row = you.member
    return you.ticket, you.missed, you.resting, row.status, row.name, row.namesake, row.out
