"""The competition itself: its phase and its clock, starting games and counting their results.

Its clock stands still in a pause. Every time here is by that clock, unless it is called `now_ms`.
"""

import random
from collections.abc import Collection, Sequence

from speedcards.core.pace import MINUTE_MS, NEVER
from speedcards.party import handicap, knockout, pairing, scoring
from speedcards.party.bracket import Bracket, Match
from speedcards.party.games import Game, Games
from speedcards.party.knockout import Knockout
from speedcards.party.member import Member
from speedcards.party.pace import PartyPace
from speedcards.party.roster import Roster
from speedcards.protocol.notices import Outcome
from speedcards.protocol.party import PartyPhase, Plan


class Contest:
    def __init__(
        self, plan: Plan, roster: Roster, games: Games, pace: PartyPace, rng: random.Random
    ) -> None:
        self.plan = plan
        self.phase: PartyPhase = "lobby"
        self.edition = 1
        self.knockout: Knockout | None = None
        self.paused = False
        self.clock_ms = 0.0
        self.ends_ms = NEVER
        """Of an arena, and after the end of any contest, of the time to finish."""
        self._roster = roster
        self._games = games
        self._pace = pace
        self._rng = rng
        self._origin_ms = 0.0
        self._due_ms = NEVER
        self._retry_ms = self._regrouped_ms = -NEVER

    @property
    def under_way(self) -> bool:
        return self.phase in ("running", "finishing")

    @property
    def deadline_ms(self) -> float:
        return NEVER if self.paused else self._due_ms + self._origin_ms

    @property
    def left_ms(self) -> int | None:
        if not self.under_way or self.ends_ms == NEVER:
            return None
        if self.phase == "finishing" and any(game.time_called for game in self._games):
            return 0
        return max(round(self.ends_ms - self.clock_ms), 0)

    def keep_time(self, now_ms: float) -> None:
        if self.paused:
            self._origin_ms = now_ms - self.clock_ms
        elif now_ms >= self.deadline_ms:  # rounding must not leave the clock just short of it
            self.clock_ms = max(now_ms - self._origin_ms, self._due_ms)
        else:
            self.clock_ms = max(now_ms - self._origin_ms, self.clock_ms)

    def clear(self, plan: Plan) -> None:
        """Back to the lobby, with the same people."""
        if self.phase != "lobby":
            for game in self._games:
                self._games.call_off(game)
            self.phase, self.knockout, self.ends_ms = "lobby", None, NEVER
            self.edition += 1
            self._roster.forget_the_gone()
            for member in self._roster:
                member.clear_score()
            self._roster.show_names()
        if plan.game != self.plan.game:
            for member in self._roster:
                member.strength, member.strength_games = 0.0, 0
        self.plan = plan

    def start(self, entrants: Sequence[Member]) -> None:
        self.phase = "running"
        if self.plan.format == "knockout":
            self.take_up(knockout.draw(entrants, self._roster, self._rng))
        else:
            self.ends_ms = self.clock_ms + self.plan.minutes * MINUTE_MS

    def take_up(self, bracket: Bracket) -> None:
        self.knockout = Knockout(bracket, self.plan.best_of, self._roster, self._pace, self._rng)

    def regroup(self) -> None:
        """After a restart, the first two browsers to come back must not leave the third out."""
        self._regrouped_ms = self.clock_ms + self._pace.retry_ms

    def pause(self, paused: bool) -> None:
        if paused != self.paused:
            self.paused = paused
            self._games.hold(paused)

    def extend(self, by_ms: float) -> None:
        """In the time to finish, this opens the arena again."""
        self.ends_ms = by_ms + (self.ends_ms if self.phase == "running" else self.clock_ms)
        self.phase = "running"

    def end(self, *, at_once: bool = False) -> None:
        self.pause(False)
        if self.phase == "running":
            self.phase, self.ends_ms = "finishing", self.clock_ms + self._pace.finish_ms
            self._games.call_off_undealt()
        if at_once and self.left_ms:
            self.ends_ms = self.clock_ms

    def step(self) -> None:
        """Do whatever is due, and start every game that can start."""
        self._due_ms = NEVER
        if self.phase == "running" and not self.paused:
            if self.clock_ms < self.ends_ms:
                self._start_games()
            if self.clock_ms >= self.ends_ms or (self.knockout and self.knockout.bracket.champion):
                self.end()
        if self.phase in ("finishing", "over"):
            self._wind_down()
        self._due_ms = min(self._due_ms, self.ends_ms)

    def dealt(self, game: Game) -> None:
        game.dealt = True
        if game.match:
            game.match.begun = True
        for member in game.members:
            member.waited_ms += round(max(game.paired_ms - member.ready_ms, 0))
            member.last_opponents = tuple(n for n in game.numbers if n != member.number)
            member.last_game, member.gained, member.ready_ms = game.number, None, NEVER

    def finished(self, game: Game, outcome: Outcome, idle: Collection[int]) -> None:
        self._games.forget(game)
        members = game.members
        idle = [seat for seat in idle if not members[seat].attended(game.number)]
        places = scoring.places_of(outcome, len(members), idle)
        points = scoring.points_for(places) if places else []
        winner = members[points.index(scoring.WIN)] if scoring.WIN in points else None
        if points and not game.fun:
            for member, gained in zip(members, points, strict=True):
                scoring.award(member, gained)
                member.gained = gained
        if self.plan.handicap and not idle:
            handicap.learn(members[0], members[1], game.setup.handicap, outcome)
        if self.knockout and game.match:
            self.knockout.record(game.match, winner.number if winner else None)
        for seat in idle:
            had_no_time = outcome.by == "resign" and members[seat] is winner
            if not had_no_time and outcome.why != "server":
                self._rest(members[seat])

    def missed(self, game: Game, seats: Collection[int]) -> None:
        self.lost(game, retry=not seats)
        for seat in seats:
            self._rest(game.members[seat])
            if self.knockout and game.match:
                self.knockout.charge_no_show(game.members[seat])

    def lost(self, game: Game, *, retry: bool = True) -> None:
        self._games.forget(game)
        if retry:
            self._retry_ms = self.clock_ms + self._pace.retry_ms

    def _rest(self, member: Member) -> None:
        """Their page is open and they are not at it. Anybody else is simply away until back."""
        if member.present and not member.level and not member.resting:
            member.resting = member.missed = True

    def _wind_down(self) -> None:
        games = self._games
        if self.clock_ms >= self.ends_ms:
            for game in games:
                if game.time_called:  # its table has not answered
                    games.call_off(game)
            for game in games:
                games.call_time(game)
            self.ends_ms = self.clock_ms + self._pace.retry_ms
        counted = [game for game in games if not game.fun]
        if not counted:
            self.pause(False)
            self.phase = "over"
        elif all(game.only_bots for game in counted) and not self.paused:
            for game in counted:  # the podium does not wait for bots
                games.call_time(game)
        if not games:
            self.ends_ms = NEVER
        if self.knockout:
            self.knockout.stop_waiting(self.clock_ms)

    def _start_games(self) -> None:
        waiting = self._note_who_waits()
        if self.clock_ms < self._regrouped_ms and all(p.connected for p in self._roster.people):
            self._regrouped_ms = -NEVER
        held_ms = max(self._retry_ms, self._regrouped_ms)
        if self.clock_ms < held_ms or not self._roster.attended:
            # With everybody gone it is more likely the network's fault, so nobody loses by it.
            self._due_ms = held_ms if self.clock_ms < held_ms else NEVER
            if self.knockout:
                self.knockout.stop_waiting(self.clock_ms)
        elif self.knockout:
            while match := self.knockout.bots_in_the_way():
                if game := self._games.get(self._roster[match.pair[0]].game):
                    self._games.call_off(game)
                self.knockout.settle_between_bots(match)
            for match in self.knockout.playable(self.clock_ms):
                self._open([self._roster[number] for number in match.pair], match)
            self._due_ms = self.knockout.deadline_ms
            if not self.knockout.bracket.champion:
                self._pair_for_fun(waiting, self.knockout.still_in())
        elif self.clock_ms + self._pace.countdown_ms < self.ends_ms:
            self._pair(waiting, fun=False)
            if game := self._in_a_persons_way(waiting):
                self._games.call_off(game)
                self._start_games()

    def _in_a_persons_way(self, waiting: Sequence[Member]) -> Game | None:
        """A game between bots that somebody has waited on for long, or with no other hope."""
        people = (each for each in waiting if each.game is None and not each.level)
        since_ms = min((person.ready_ms for person in people), default=NEVER)
        patience_ms = self._pace.bots_give_way_ms if len(self._games) > 1 else 0
        if self.clock_ms < since_ms + patience_ms:
            return None
        # Only games from before they came, or the same bots could be paired and parted for ever.
        older = [game for game in self._games if game.only_bots and game.paired_ms < since_ms]
        return older[-1] if older else None

    def _note_who_waits(self) -> list[Member]:
        waiting = []
        for member in self._roster:
            if member.game is None:
                if member.willing:
                    member.ready_ms = min(member.ready_ms, self.clock_ms)
                    waiting.append(member)
                else:
                    member.ready_ms = NEVER
        return waiting

    def _pair_for_fun(self, waiting: Sequence[Member], still_in: set[int]) -> None:
        """Those who are out get a moment to choose to watch. Bots only make up the numbers."""
        out = [member for member in waiting if member.number not in still_in]
        people = [member for member in out if not member.level]
        self._due_ms = min(self._due_ms, pairing.next_look_ms(people, self.clock_ms, self._pace))
        keen = [each for each in people if self.clock_ms >= each.ready_ms + self._pace.for_fun_ms]
        bots = sorted((member for member in out if member.level), key=lambda bot: bot.last_game)
        self._pair(keen + bots[: len(keen) % 2], fun=True)

    def _pair(self, waiting: Sequence[Member], *, fun: bool) -> None:
        playing = (member for game in self._games if game.fun == fun for member in game.members)
        busy = [member for member in playing if member.willing]
        seats, clock_ms = self.plan.seats, self.clock_ms
        for group in pairing.pair(waiting, busy, seats, clock_ms, self._pace, self._rng):
            self._open(group, fun=fun)
        left = [member for member in waiting if member.game is None]
        self._due_ms = min(self._due_ms, pairing.next_look_ms(left, clock_ms, self._pace))

    def _open(self, group: list[Member], match: Match | None = None, *, fun: bool = False) -> None:
        self._rng.shuffle(group)
        cards = handicap.between(group[0], group[1]) if self.plan.handicap else 0
        self._games.open(group, self.plan.setup(len(group), cards), self.clock_ms, match, fun)
