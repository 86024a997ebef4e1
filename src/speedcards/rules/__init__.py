"""The two games, as immutable values. No clock, no I/O, and only the standard library."""

from speedcards.rules.action import Action, Verb
from speedcards.rules.cards import HAND_SIZE, JOKERS, Card, Cards, parse_card
from speedcards.rules.catalogue import new_game, rules_for
from speedcards.rules.errors import Malformed, Reason, Refused
from speedcards.rules.game import Game, Result
from speedcards.rules.position import Piles, Position
from speedcards.rules.variant import GameName, Options, Rules
from speedcards.rules.view import Play, View

__all__ = [
    "HAND_SIZE",
    "JOKERS",
    "Action",
    "Card",
    "Cards",
    "Game",
    "GameName",
    "Malformed",
    "Options",
    "Piles",
    "Play",
    "Position",
    "Reason",
    "Refused",
    "Result",
    "Rules",
    "Verb",
    "View",
    "new_game",
    "parse_card",
    "rules_for",
]
