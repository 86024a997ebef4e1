"""Records that are written out by hand, one short line per action."""

from speedcards.games.speed.rules import Action, Options, Position, rules_for
from speedcards.records import Record
from speedcards.records.analysis import analyse

CAFFEINE = {"game": "caffeine", "draw": "|", "sides": "YH3 | YS2"}


def record(hands, tops, script, *, draw="KD | KH", sides="9C | 9D", game="speed", **options):
    """A script's line is `t seat verb-or-card [pile] [~lag]`, or `t flip`."""

    def piles(text):
        return tuple(tuple(pile.split()) for pile in text.split("|"))

    actions = []
    for line in filter(str.strip, script.split(",")):
        line, _, lag = line.partition("~")
        lag_ms = int(lag) if lag else None
        match line.split():
            case [t, "flip"]:
                actions.append(Action(int(t), "flip"))
            case [t, seat, verb]:
                actions.append(Action(int(t), verb, int(seat), lag_ms=lag_ms))
            case [t, seat, card, pile]:
                actions.append(Action(int(t), "play", int(seat), card, int(pile), lag_ms=lag_ms))
    start = Position(piles(hands), piles(draw), piles(sides), piles(tops))
    return Record(rules_for(game, Options(**options), len(start.hands)), start, actions)


def player(*args, seat=0, **kwargs):
    return analyse(record(*args, **kwargs)).players[seat]
