"""A walk through a party's big screen, in any browser."""

from tests.browser.drivers import DRIVERS
from tests.browser.party.sockets import Company
from tests.browser.tour import Tour

_GUESTS = ("Adventurous Hedgehog", "Adventurous Hedgehog", "Bo")


class ScreenTour(Tour):
    def __iter__(self):
        with Company(self._site) as company:
            self.visit(company.gather(*_GUESTS[:2]), ".show-crowd li:nth-child(2)")
            yield "big screen lobby"
            self._site.deal_next(DRIVERS["speed"].short_deal(2))
            company.ask("start")
            loser, _ = company.sit_down()
            company.enter(company.host.code, _GUESTS[2])
            self.wait_for(".show-standings li:nth-child(3)")
            self.wait_for('.screen-table .table:not(.telling) [data-card="4S"]')
            yield "big screen arena"
            company.ask("end")
            company.run(loser.act("resign"))
            self.wait_for(".show-podium li")
            yield "big screen podium"
            company.ask("plan", plan={"game": "speed", "format": "knockout"})
            company.ask("start")
            company.ask("pause", paused=True)
            self.wait_for(".screen:has(.show-tree) .screen-stage[data-state=paused]")
            yield "big screen bracket"
        self.visit("/screen/nowhere", ".screen .notice a")
        yield "no big screen"
