"""Many seeds of the restless player: `python -m benchmarks.restless --seeds 200`."""

import argparse
import sys
from functools import partial

from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch, new_page_in
from tests.browser.restless.run import STEPS_A_SEED, run_seed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--seeds", type=int, default=200)
    parser.add_argument("--party", action="store_true", help="open each seed with a party")
    arguments = parser.parse_args()
    failures = games = 0
    with sync_playwright() as playwright:
        browser = launch(playwright)
        for seed in range(arguments.first, arguments.first + arguments.seeds):
            errors: list[object] = []
            try:
                new_page = partial(new_page_in, browser, errors)
                games += len(run_seed(seed, new_page, errors, party=arguments.party).finished)
                print(f"seed {seed} passed", flush=True)
            except AssertionError as failure:
                failures += 1
                print(f"FAILED {failure}\n", flush=True)
    steps = arguments.seeds * STEPS_A_SEED
    print(f"{arguments.seeds} seeds, up to {steps} steps, {games} games ended, {failures} failed")
    sys.exit(bool(failures))


if __name__ == "__main__":
    main()
