"""What has been measured of a game's ladder, so that a player can be placed on it."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class Calibration:
    """Stored skill figures depend on `scores`, so they are fixed once a game is released."""

    scores: tuple[float, ...] = (0.8,) * 7
    """Of each level from the second, against the one below: `python -m benchmarks.ladder`."""
    reactions_ms: tuple[int, ...] = ()
    """Each level's usual reaction against itself: `python -m benchmarks.skill reactions`.

    Without them, only results place a player.
    """
    upsets: float = 0.01
    """How often the cards give a game to a player who is far weaker."""
    flattery: float = 0
    """The share of its gap to a better bot by which a player's reactions look too good.

    If the bot takes away the chances that a player is slow at, only the quick ones are timed.
    """
