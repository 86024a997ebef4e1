"""Write your own bot: subclass `Bot`. These names are public; docs/bots.md has an example."""

from speedcards.bots.bot import Bot, Move
from speedcards.protocol.setup import Assists
from speedcards.rules import Play, Rules, View

__all__ = ["Assists", "Bot", "Move", "Play", "Rules", "View"]
