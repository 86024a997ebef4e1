from axe_playwright_python.sync_playwright import Axe

_SETTLED = """() => document.getAnimations().every((animation) =>
  animation.playState !== "running" || animation.effect.getTiming().iterations === Infinity)"""


def assert_accessible(page):
    """Fails on any axe violation, once nothing on the page is fading in or out."""
    page.wait_for_function(_SETTLED)
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()
