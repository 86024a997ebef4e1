"""A party's games in progress, from asking for a table until it has a result or is called off."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from speedcards.party import sentences
from speedcards.party.bracket import Match
from speedcards.party.member import Member
from speedcards.party.outputs import (
    CallTime,
    ChangePlayer,
    CloseTable,
    GiveUp,
    HoldGame,
    OpenTable,
    Output,
)
from speedcards.party.pace import PartyPace
from speedcards.protocol.party import Ticket
from speedcards.protocol.setup import Setup


@dataclass(slots=True)
class Game:
    number: int
    members: tuple[Member, ...]
    setup: Setup
    paired_ms: float
    match: Match | None
    fun: bool
    numbers: tuple[int, ...] = field(init=False)
    labels: list[str] = field(init=False)
    """The names that its table shows."""
    table: str = ""
    """Its code, once it is open."""
    watch_key: str = ""
    game_id: str = ""
    secrets: list[str] = field(default_factory=list)
    dealt: bool = False
    time_called: bool = False

    def __post_init__(self) -> None:
        self.numbers = tuple(member.number for member in self.members)
        self.labels = [member.label for member in self.members]

    @property
    def only_bots(self) -> bool:
        return all(member.level for member in self.members)

    def seat_of(self, member: Member) -> int:
        return self.numbers.index(member.number)

    def ticket(self, member: Member) -> Ticket | None:
        secret = self.secrets[self.seat_of(member)] if self.table else ""
        if not secret:
            return None
        return Ticket(self.number, self.table, secret, self.numbers, self.game_id, self.fun)


class Games:
    def __init__(self, outbox: list[Output], pace: PartyPace) -> None:
        self._outbox = outbox
        self._pace = pace
        self._games: dict[int, Game] = {}
        self.last_number = 0

    def __iter__(self) -> Iterator[Game]:
        return iter(list(self._games.values()))

    def __len__(self) -> int:
        return len(self._games)

    def get(self, number: int | None) -> Game | None:
        return None if number is None else self._games.get(number)

    def open(
        self, members: Sequence[Member], setup: Setup, now_ms: float, match: Match | None, fun: bool
    ) -> None:
        number = self.last_number = self.last_number + 1
        game = self._games[number] = Game(number, tuple(members), setup, now_ms, match, fun)
        for member in members:
            member.game = number
        players, pace = tuple(member.player for member in members), self._pace
        all_free_ms = max(now_ms - max(member.ready_ms for member in members), 0)
        countdown_ms = pace.countdown_ms - round(min(all_free_ms, pace.gather_ms))
        self._outbox.append(
            OpenTable(number, setup, game.numbers, players, countdown_ms, pace.no_show_ms)
        )

    def forget(self, game: Game) -> None:
        del self._games[game.number]
        for member in game.members:
            if member.game == game.number:
                member.game = None

    def call_off(self, game: Game) -> None:
        self.forget(game)
        self._outbox.append(
            CloseTable(game.number, sentences.closed(sentences.CALLED_OFF, "called_off"))
        )

    def call_off_undealt(self) -> None:
        for game in self:
            if not game.dealt:
                self.call_off(game)

    def call_time(self, game: Game) -> None:
        if not game.time_called:
            game.time_called = True
            self._outbox.append(CallTime(game.number))

    def hold(self, held: bool) -> None:
        self.call_off_undealt()
        self._outbox += [HoldGame(number, held) for number in self._games]

    def excuse(self, member: Member) -> None:
        """Let a member off a game that has not been dealt."""
        if (game := self.get(member.game)) and not game.dealt:
            self.call_off(game)

    def withdraw(self, member: Member) -> None:
        self.excuse(member)
        if game := self.get(member.game):
            self._outbox.append(GiveUp(game.number, game.seat_of(member)))

    def move(self, member: Member) -> None:
        """Their seat's secret is in a browser that is no longer theirs."""
        if game := self.get(member.game):
            seat = game.seat_of(member)
            if game.secrets:
                game.secrets[seat] = ""
            self._outbox.append(ChangePlayer(game.number, seat, member.player, moved=True))

    def show_names(self) -> None:
        for game in self._games.values():
            for seat, member in enumerate(game.members):
                if game.labels[seat] != member.label:
                    game.labels[seat] = member.label
                    self._outbox.append(ChangePlayer(game.number, seat, member.player))
