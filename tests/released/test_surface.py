"""Every released name, command, route and message is still there, and asks for nothing new."""

import pytest

from speedcards.protocol import notices, requests
from tests.released import surface
from tests.released.golden import differences, load

THEN = load("surface.json")
GAMES = THEN["heard"]["Setup"]["keys"]["game"]
# Sent only at a table of more seats, a later game or a party, to which such a client is not
# admitted. test_wire.py checks the other tables.
NEVER_TO_A_RELEASED_CLIENT = {
    ("TableState", "unrated"): {"seats", "game", "party"},
    ("Setup", "opponent"): {"party"},
    ("Countdown", "to"): {"deal"},
}


def test_python_names_take_the_arguments_that_they_took():
    now = surface.python_names()
    assert THEN["python"].keys() <= now.keys()
    for name, parameters in THEN["python"].items():
        if parameters is None:
            continue
        in_order = [each[:2] for each in parameters if each[1].startswith("POSITIONAL")]
        assert [each[:2] for each in now[name][: len(in_order)]] == in_order, name
        assert {each[0] for each in parameters} <= {each[0] for each in now[name]}, name
        assert required(now[name]) <= required(parameters), name


def required(parameters):
    return {name for name, kind, optional in parameters if not optional and "VAR" not in kind}


def test_commands_take_the_flags_and_variables_that_they_took():
    now = surface.commands()
    for command, flags in THEN["commands"].items():
        for flag, then in flags.items():
            kept = {key: value for key, value in then.items() if value}
            kept.pop("required", None)
            assert differences(kept, now[command][flag]) == [], (command, flag)
        for flag, today in now[command].items():
            assert not today["required"] or flags[flag]["required"], (command, flag)


def test_routes_are_still_served(site):
    assert set(THEN["routes"]) <= set(surface.routes(site))


def test_the_classes_of_messages_are_where_they_were():
    elsewhere = {"Setup", "SetupRequest", "Layout", "Assists", "Options", "View"}
    elsewhere |= {"Searching", "BotOffer", "Matched", "Saved", "RatingChange"}
    for module, direction in ((requests, "sent"), (notices, "heard")):
        for name in THEN[direction].keys() - elsewhere:
            fields = getattr(module, name).__struct_fields__
            then = [key for key in THEN[direction][name]["keys"] if key not in ("type", "protocol")]
            assert list(fields[: len(then)]) == then, name


@pytest.mark.parametrize("game", GAMES)
def test_what_a_released_client_sends_is_still_accepted(game):
    now = surface.messages(game)["sent"]
    for name, then in THEN["sent"].items():
        assert set(now[name]["required"]) <= set(then["required"]), name
        for key, values in then["keys"].items():
            allowed = now[name]["keys"][key]
            assert not allowed or (values and set(values) <= set(allowed)), (name, key)


@pytest.mark.parametrize("game", GAMES)
def test_a_released_client_can_read_all_that_it_may_be_sent(game):
    """It raises on a missing key, and on a value that is not in its list."""
    now = surface.messages(game)["heard"]
    for name, then in THEN["heard"].items():
        assert set(then["required"]) <= set(now[name]["required"]), name
        for key, values in then["keys"].items():
            possible = set(now[name]["keys"][key])
            possible -= NEVER_TO_A_RELEASED_CLIENT.get((name, key), set())
            assert not values or (possible and possible <= set(values)), (name, key)
