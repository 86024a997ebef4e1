"""What a person does in a party, beside all that they do anywhere."""

from contextlib import suppress

from tests.browser.drivers import DRIVERS
from tests.browser.restless.steps import (
    STEPS,
    carry_on,
    change_players,
    come_online,
    get_a_game,
    press,
    restart_server,
)
from tests.browser.table_page import until

_MAKE = """async (plan) => {
  const load = (path) => import(new URL(path, document.querySelector("script[type=module]").src));
  const { PartySession } = await load("party/link/session.js");
  const { rememberSeat } = await load("held/seat-secrets.js");
  const session = new PartySession({ type: "host", plan, name: "Sam" });
  const answer = new Promise((done) => session.listen(done));
  session.open();
  const { party, secret } = await answer;
  if (party) rememberSeat(party, secret);
  return party;
}"""
_HAS = "(selector) => Boolean(document.querySelector(selector))"
_HOSTS_WORDS = "^(Pause|Resume|Add |End |Play again|Make host|Remove|Move to|Start)"


def get_a_party(world, person, patience_s=8):
    """One makes it, the other joins, and both keep at it until each has been dealt in."""
    guest, game = world.other(person), world.favourite
    plan = {"game": game, "options": dict(DRIVERS[game].options)}
    plan |= world.dice.choice([{}, {"format": "knockout", "best_of": 3}])
    for each in world.people:
        come_online(world, each)
        each.tab.set_hidden(False)
    person.tab.go("/nowhere")
    if not (code := person.tab.ask(_MAKE, plan)):
        return None
    for each in world.people:
        each.tab.go(f"/p/{code}")

    def dealt():
        press(world, guest.tab, words="^Join the party$")
        if person.tab.ask(_HAS, ".show-crowd li:nth-child(2)"):
            press(world, person.tab, words="^Start the party$")
        return all(each.tab.dealt_in == code for each in world.people)

    with suppress(AssertionError):
        until(dealt, person.tab.page, patience_s)
        world.partied_together = True
    return code, plan


def get_the_first_party(world, person):
    """As a first step it cannot fail, since nothing is in the way yet."""
    return get_a_party(world, person, patience_s=90)


def use_the_hosts_powers(world, person):
    """Both try, since either may be the host by now."""
    pressed = []
    for each in world.people:
        pressed.append(press(world, each.tab, "[data-action=more], .party-corner"))
        if world.dice.random() < 0.3:
            pressed.append(press(world, each.tab, ".show-chip, .show-row"))
        pressed.append(press(world, each.tab, words=_HOSTS_WORDS))
        pressed.append(press(world, each.tab, "dialog .form-submit .primary"))
        each.tab.ask("() => document.querySelectorAll('dialog').forEach((each) => each.close())")
    return [label for label in pressed if label]


def take_a_break(world, person):
    return press(world, person.tab, words="^(Take a break|Only watch)")


def watch_a_game(world, person):
    return press(world, person.tab, ".party-games button, button.show-match")


def look_at_the_big_screen(world, person):
    links = (each.tab.entered["invite"]["watch_url"] for each in world.people if each.tab.entered)
    if link := next(filter(None, links), None):
        person.tab.go("/screen/" + link.rsplit("/", 1)[1])


def return_to_the_party(world, person):
    """By its code, which is all that a child may have."""
    if entered := world.other(person).tab.entered or person.tab.entered:
        person.tab.go(f"/t/{entered['party']}")
        return carry_on(world, person)
    return None


PARTY_STEPS = STEPS | {
    get_a_game: 0,
    change_players: 0,
    get_a_party: 1,
    use_the_hosts_powers: 8,
    take_a_break: 3,
    watch_a_game: 2,
    look_at_the_big_screen: 2,
    return_to_the_party: 6,
    restart_server: 3,
}
"""With their weights."""
