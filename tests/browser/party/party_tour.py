"""A walk through the screens that a party's host and guests have."""

from tests.browser.drivers import DRIVERS
from tests.browser.page_time import stop_the_clock
from tests.browser.party.party_page import let_the_result_go
from tests.browser.party.sockets import Company
from tests.browser.tour import Tour

_GUESTS = ("Adventurous Hedgehog", "Adventurous Hedgehog", "Bo")


class PartyTour(Tour):
    def __iter__(self):
        with Company(self._site) as company:
            yield from self._hosting(company)
        with Company(self._site) as company:
            yield from self._visiting(company)

    def _hosting(self, company):
        self.visit("/party", ".party-submit")
        yield "party options"
        self.press(".party-submit .button")
        self.wait_for(".party-invite")
        company.enter(self.page.url.rsplit("/", 1)[1], _GUESTS[0])
        self.wait_for(".show-crowd li:nth-child(2)")
        self.wait_for(".party-plan li")
        yield "party lobby"
        self.press(".show-crowd li:nth-child(2) button")
        self.press(".party-move .button")
        self.wait_for(".party-pin b")
        yield "party member"
        self.press("dialog .form-head button")

        self._site.deal_next(DRIVERS["speed"].short_deal(2))
        self.press("[data-action=start]")
        self.wait_for("[data-sheet=lobby] .party-versus li")
        yield "party next game"
        [rival] = company.sit_down()
        self.wait_for('.racing .board-card[data-card="4S"]')
        yield "party table"
        yield from self._dialog("party controls", ".party-corner")

        company.run(company.guests[0].ask("rest"))
        stop_the_clock(self.page)
        company.run(rival.act("resign"))
        self.wait_for(".party-gain b:not(:empty)")
        self.wait_for(".result-more:not([inert])")
        yield "party result"
        let_the_result_go(self.page)
        self.press("[data-action=end]")
        self.press("dialog .form-submit .primary")
        self.wait_for(".show-podium li")
        yield "party podium"

    def _visiting(self, company):
        company.gather(*_GUESTS, format="knockout")
        self.visit(f"/p/{company.host.code}", "#party-name")
        yield "party door"
        self.press(".party-link")
        self.wait_for("#party-pin")
        yield "party number"
        self.press(".party-door > .button")
        company.ask("start")
        company.ask("pause", paused=True)
        self.wait_for("#party-name")
        self.press(".party-door .primary")
        self.wait_for(".show-tree .show-card")
        yield "party bracket"
        company.ask("remove", member=len(_GUESTS) + 2)
        self.wait_for(".party-door a")
        yield "party removed"
