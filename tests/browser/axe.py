from axe_playwright_python.sync_playwright import Axe

from tests.browser.table_page import wait_for_stillness


def assert_accessible(page):
    """Fails on any axe violation, once nothing on the page is fading in or out."""
    wait_for_stillness(page)
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()
