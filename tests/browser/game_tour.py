"""A walk through the screens that each game has of its own."""

from msgspec.structs import replace

from speedcards.core.messages import Pick
from speedcards.games import KINDS
from tests.browser.drivers import DRIVERS, Player, play_to_the_end
from tests.browser.table_page import TablePage, until
from tests.browser.tour import READ_ON_THE_TOUR, Tour

NOT_ON_THE_TOUR = [game for game in DRIVERS if game not in READ_ON_THE_TOUR]

_DRAW_BY_HAND = """async () => {
  const main = document.querySelector("script[type=module]").src;
  const { settings, updateSettings } = await import(new URL("settings.js", main));
  updateSettings({ assists: { ...settings.assists, draw: false } });
}"""


def _leave_races_to_the_player(monkeypatch, game):
    """So the screens are the same on every run, and each waits for as long as it is looked at."""
    race, chores = DRIVERS[game].race or (), KINDS[game].referee.chores
    in_play = chores.in_play

    def without_racing(*arguments):
        move = in_play(*arguments)
        return None if move and isinstance(move.action, race) else move

    monkeypatch.setattr(chores, "in_play", without_racing)


def _leave_the_hands_as_dealt(monkeypatch, game):
    """A bot that picks its half of the deal does so at random, and could take the player's."""
    chores = KINDS[game].referee.chores
    request = chores.request

    def picking_its_own(*arguments):
        made = request(*arguments)
        return replace(made, pile=1) if isinstance(made, Pick) else made

    monkeypatch.setattr(chores, "request", picking_its_own)


class GameTour(Tour):
    def __init__(self, page, site, game, monkeypatch):
        super().__init__(page, site)
        self.game = game
        _leave_races_to_the_player(monkeypatch, game)
        _leave_the_hands_as_dealt(monkeypatch, game)

    def __iter__(self):
        self.visit("/", ".home-play")
        self.press(f".site-games [value={self.game}]")
        yield from self._dialog(f"{self.game} options", ".home-play .quiet")
        yield from self.play()
        self.press(".review-links button:nth-child(2)")
        self.wait_for(".replay-plate")
        yield f"{self.game} replay"
        yield from self._reading(self.game)
        yield from self._drill(self.game)

    def play(self):
        """A short game against a bot. With no assist, it waits for each press."""
        driver, player = DRIVERS[self.game], Player(self.page, self.game)
        self._site.deal_next(driver.short_deal(2))
        self.visit("/", ".home-play")
        self.page.evaluate(_DRAW_BY_HAND)
        self.open_from_here(game=self.game, opponent="bot", bot="1", options=dict(driver.options))
        TablePage(self.page).loaded()
        until(lambda: self._has_begun() or player.move(), self.page, seconds=60)
        until(player.could_move, self.page, seconds=60)
        yield f"{self.game} table"
        play_to_the_end(player)
        assert self._site.game(TablePage(self.page).code).result.winner == 0
        self.wait_for(".review-verdict")
        self.wait_for(".result-more:not([inert])")
        yield f"{self.game} result"

    def _has_begun(self):
        return self.page.evaluate("() => Boolean(document.querySelector('.racing [data-card]'))")
