"""The real table, levelling and bots, on a fake clock and a fake network."""

from speedcards.simulation.network import LOCAL, Line
from speedcards.simulation.world import World, play_game

__all__ = ["LOCAL", "Line", "World", "play_game"]
