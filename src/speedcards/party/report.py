"""A party as its members and its big screen see it."""

from speedcards.party import standings
from speedcards.party.contest import Contest
from speedcards.party.games import Game, Games
from speedcards.party.member import Member
from speedcards.party.roster import Roster
from speedcards.protocol.party import GameState, MatchState, MemberState, PartyState, You


class Reporter:
    def __init__(self, roster: Roster, contest: Contest, games: Games) -> None:
        self._roster = roster
        self._contest = contest
        self._games = games
        self._featured: int | None = None

    def mentioned(self) -> set[int]:
        """The members who must be listed even if they have gone."""
        roster, knockout = self._roster, self._contest.knockout
        return {
            roster.host,
            *(knockout.bracket.entrants if knockout else ()),
            *(each.number for each in roster if each.games and each.gone != "removed"),
            *(each.number for each in roster if each.game is not None),
        }

    def rows(self) -> dict[int, MemberState]:
        roster, knockout = self._roster, self._contest.knockout
        places, mentioned = standings.places(roster, self._contest), self.mentioned()
        still_in = knockout.still_in() if knockout else None
        listed = [member for member in roster if not member.gone or member.number in mentioned]
        listed.sort(key=lambda member: places.get(member.number, len(listed) + 1))
        return {
            member.number: MemberState(
                member.number,
                member.name,
                member.status,
                namesake=member.namesake,
                forgotten=member.forgotten,
                renamed=member.renamed,
                bot=member.bot,
                level=member.level,
                place=places.get(member.number),
                points=member.points,
                games=member.games,
                wins=member.wins,
                draws=member.draws,
                out=still_in is not None and member.plays and member.number not in still_in,
            )
            for member in listed
        }

    def state(self, rows: dict[int, MemberState], stand_in: int | None) -> PartyState:
        roster, contest = self._roster, self._contest
        games = [game for game in self._games if game.table]
        return PartyState(
            contest.phase,
            contest.plan,
            contest.edition,
            roster.host,
            tuple(rows.values()),
            tuple(GameState(g.number, g.numbers, g.watch_key, g.dealt, g.fun) for g in games),
            left_ms=contest.left_ms,
            paused=contest.paused,
            locked=roster.locked,
            generated_names=not roster.typed_names,
            stand_in=stand_in,
            featured=self._feature(games, rows),
            bracket=self._bracket(games),
        )

    def you(self, member: Member, row: MemberState) -> You:
        game = self._games.get(member.game)
        return You(
            row, game.ticket(member) if game else None, member.missed, member.resting, member.gained
        )

    def _feature(self, games: list[Game], rows: dict[int, MemberState]) -> int | None:
        """The game of the best placed people. It stays, unless it is for fun or between bots."""

        def dullness(game: Game) -> tuple[bool, bool, bool, float]:
            places = [rows[number].place or len(rows) for number in game.numbers]
            return (
                game.fun,
                game.only_bots,
                game.number != self._featured,
                sum(places) / len(places),
            )

        self._featured = min(games, key=dullness).number if games else None
        return self._featured

    def _bracket(self, games: list[Game]) -> tuple[tuple[MatchState, ...], ...]:
        knockout, clock_ms = self._contest.knockout, self._contest.clock_ms
        if not knockout:
            return ()
        played_at = {id(game.match): game.number for game in games}
        return tuple(
            tuple(
                MatchState(
                    (match.members[0], match.members[1]),
                    (match.wins[0], match.wins[1]),
                    match.winner,
                    match.by,
                    played_at.get(id(match)),
                    knockout.walkover_ms(match, clock_ms),
                )
                for match in matches
            )
            for matches in knockout.bracket.rounds
        )
