import re

from playwright.sync_api import expect

from tests.browser.table_page import TablePage, deal
from tests.support.cluster import two_servers


def test_browsers_follow_a_table_to_its_server_and_outlive_it(postgres, tmp_path, new_page):
    pages, nodes = [new_page(ignore_https_errors=True) for _ in range(2)], set()
    for page in pages:
        page.on("websocket", lambda socket: nodes.update(re.findall("/node/.*", socket.url)))

    def meet(site):
        for page in pages:
            page.goto(f"{site.url}/match/speed")
        for page in pages:
            page.wait_for_url(re.compile("/t/"))
            expect(page.get_by_role("button", name="Deal")).to_be_visible()

    def start():
        deal(*map(TablePage, pages))
        for page in pages:
            expect(page.locator(".board-card[data-card]").first).to_be_visible()

    with two_servers(postgres, tmp_path) as site:
        meet(site)
        for detours in range(8):  # nginx takes turns, so a socket soon arrives at the wrong server
            if not nodes:
                for _ in range(detours):
                    pages[0].request.get(f"{site.url}/healthz")
                pages[0].reload()
                expect(pages[0].get_by_role("button", name="Deal")).to_be_visible()
        start()
        (node,) = nodes
        site.servers[node].process.kill()
        for page in pages:
            expect(page.get_by_text("counts for nobody")).to_be_visible(timeout=60_000)
        meet(site)
        start()
