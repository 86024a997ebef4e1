"""One seed: two people do ordinary things at random, and every check follows every step."""

import time

from speedcards.games import KINDS
from tests.browser.restless import steps
from tests.browser.restless.checks import CHECKS
from tests.browser.restless.party_checks import PARTY_CHECKS
from tests.browser.restless.party_steps import PARTY_STEPS, get_the_first_party
from tests.browser.restless.people import World

STEPS_A_SEED = 25
PATIENCE_S = 25


def run_seed(seed, new_page, page_errors, length=STEPS_A_SEED, *, party=False):
    """Returns its `World`. A seed fixes the choices, though not their timing.

    The first seeds open with each game in turn. Of the later ones, some open with one person alone.
    With `party`, both open in a party of that game, and a party's own steps join the others.
    """
    story = []
    with World(seed, new_page, page_errors) as world:
        dice = world.dice
        alone = seed >= len(KINDS) and dice.random() < 1 / 3
        opening = steps.start if alone else steps.get_the_favourite
        opening, weights = (get_the_first_party, PARTY_STEPS) if party else (opening, steps.STEPS)
        for number in range(length):
            # A step that waits throws the dice as often as it has time to.
            dice.seed(f"{seed} {number}")
            hasty = dice.random() < 0.15 and number < length - 1
            person = dice.choice(world.people)
            (step,) = dice.choices(list(weights), weights.values()) if number else [opening]
            where = person.tab.path
            story.append(f"{person.name} at {where}: {step.__name__} {step(world, person) or ''}")
            # Sometimes the other person acts before the dust has settled.
            if not hasty:
                faults = _settle(world)
                assert not faults, "\n".join([f"seed {seed}", *story, *faults])
        return world


def _settle(world):
    deadline = time.monotonic() + PATIENCE_S
    wait_ms = 0
    while True:
        wait_ms = min(wait_ms + 40, 200)
        world.people[0].tab.page.wait_for_timeout(wait_ms)
        faults = [fault for check in (*CHECKS, *PARTY_CHECKS) for fault in check(world)]
        if world.errors or not faults or time.monotonic() > deadline:
            return [*map(str, world.errors), *faults]
