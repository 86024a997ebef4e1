"""How smooth is the table on a slow phone? Plays whole games in Chromium with the CPU slowed.

    python -m benchmarks.frames [--games N] [--slowdown X]

Frames are timed with requestAnimationFrame, from the deal until the result has come to rest. An
empty page is timed first in the same way: what it drops is the machine's doing, not the table's.
"""

import argparse
import statistics

from playwright.sync_api import sync_playwright

from scripts.browser import find_chromium
from speedcards.table import Pace
from tests.browser.table_page import PHONE, Fingers, TablePage, wait_for_stillness
from tests.support.site import Site

SLOW_FRAME_MS = 20
THINK_MS = 450
PRESS_MS = 60
EMPTY_PAGE_MS = 15_000

TIME_FRAMES = """() => {
  window.frameMs = [];
  let last;
  requestAnimationFrame(function frame(now) {
    if (last) frameMs.push(now - last);
    last = now;
    requestAnimationFrame(frame);
  });
}"""

# Runs before the page's own listeners, and looks again in the very next frame.
TIME_RESPONSES = """() => {
  window.responses = [];
  let card;
  const where = () => JSON.stringify(card.getBoundingClientRect());
  for (const type of ["pointerdown", "pointerup"]) {
    addEventListener(type, (event) => {
      if (!event.target.matches(".table-place")) return;
      if (type === "pointerdown") card = document.querySelector(`[data-card="${window.chosen}"]`);
      const before = where();
      requestAnimationFrame(() =>
        responses.push({ moved: where() !== before, ms: performance.now() - event.timeStamp }));
    }, true);
  }
}"""


def slowed_page(browser, slowdown):
    page = browser.new_context(**PHONE, device_scale_factor=2).new_page()
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    return page


def time_empty_page(page):
    page.evaluate(TIME_FRAMES)
    page.wait_for_timeout(EMPTY_PAGE_MS)
    return page.evaluate("frameMs")


def time_game(page, site, game):
    table, fingers = TablePage(page), Fingers(page)
    table.open(site.url, game=game, opponent="bot", bot="6")
    page.locator(".board-card").first.wait_for(state="attached")
    page.evaluate(TIME_FRAMES)
    page.evaluate(TIME_RESPONSES)
    places = [table.centre_of("place", place) for place in range(5)]
    table.button("Ready").tap()
    while True:
        page.wait_for_timeout(THINK_MS)
        sight = table.look()
        if sight.sheet == "result":
            break
        for place in sight.playable()[:1]:
            page.evaluate("(card) => { window.chosen = card }", sight.hand[place])
            fingers.down({0: places[place]})
            page.wait_for_timeout(PRESS_MS)
            fingers.up(0)
    wait_for_stillness(page)
    return page.evaluate("[frameMs, responses]")


def describe_frames(frames_ms):
    quick = sum(ms < SLOW_FRAME_MS for ms in frames_ms) / len(frames_ms)
    return (
        f"{quick:.2%} of {len(frames_ms)} frames under {SLOW_FRAME_MS} ms, "
        f"longest {max(frames_ms):.0f} ms"
    )


def describe_responses(responses):
    moved = sum(response["moved"] for response in responses)
    median_ms = statistics.median(response["ms"] for response in responses)
    return (
        f"the card moved in the first frame after {moved} of {len(responses)} inputs, "
        f"a median {median_ms:.0f} ms later"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=2, help="of each of the two games")
    parser.add_argument("--slowdown", type=float, default=4)
    options = parser.parse_args()
    with sync_playwright() as playwright:
        site = Site(pace=Pace()).start()
        browser = playwright.chromium.launch(executable_path=find_chromium())
        page = slowed_page(browser, options.slowdown)
        print(f"empty page: {describe_frames(time_empty_page(page))}")
        page.context.close()
        for game in ("speed", "caffeine"):
            frames_ms, responses = [], []
            for _ in range(options.games):
                page = slowed_page(browser, options.slowdown)
                new_frames_ms, new_responses = time_game(page, site, game)
                frames_ms += new_frames_ms
                responses += new_responses
                page.context.close()
            print(f"{game}: {describe_frames(frames_ms)}; {describe_responses(responses)}")
        site.stop()


if __name__ == "__main__":
    main()
