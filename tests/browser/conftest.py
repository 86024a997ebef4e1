"""One Chromium for the whole run. A test fails if one of its pages throws or breaks the CSP."""

import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.browser import find_chromium
from tests.browser.table_page import LAN_NAME

PATIENCE_MS = 20_000

# The first two draw an address bar for every window, unseen, at a third of a short test's cost.
# The flag replaces Playwright's own, so the rest repeat what matters of that.
UNWANTED_FEATURES = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,HttpsUpgrades,PaintHolding,Translate"

REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
  reportError(new Error(`CSP: ${event.violatedDirective} blocked ${event.blockedURI}`)))"""


# Playwright keeps an event loop running on this thread, which asyncio tests cannot share.
@pytest.fixture(scope="package")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=find_chromium(),
            args=[
                f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1",
                "--no-proxy-server",
                f"--disable-features={UNWANTED_FEATURES}",
            ],
        )
        yield chromium
        chromium.close()


@pytest.fixture
def new_page(browser):
    """Makes pages, each in a browser profile of its own. Takes Playwright's context options."""
    contexts, errors = [], []

    def make(**options):
        context = browser.new_context(**{"viewport": {"width": 960, "height": 640}, **options})
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(REPORT_VIOLATIONS)
        context.on("weberror", lambda event: errors.append(event.error.stack or event.error))
        contexts.append(context)
        return context.new_page()

    yield make
    for context in contexts:
        context.close()
    assert not errors
