"""Wins across the games at one table."""


class Score:
    """A best of 3 or 5 starts afresh once it is won. Single games keep a running score."""

    def __init__(self, best_of: int) -> None:
        self._best_of = best_of
        self.games_dealt = 0
        self.wins = (0, 0)
        self.match_winner: int | None = None

    def start_game(self) -> None:
        self.games_dealt += 1
        if self.match_winner is not None:
            self.wins, self.match_winner = (0, 0), None

    def end_game(self, winner: int | None) -> None:
        if winner is None:
            return
        self.wins = (self.wins[0] + (winner == 0), self.wins[1] + (winner == 1))
        if self._best_of > 1 and self.wins[winner] > self._best_of // 2:
            self.match_winner = winner
