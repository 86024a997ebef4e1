"""Speed and Caffeine, as the registry holds them."""

from speedcards.core.drill import Drill
from speedcards.core.kind import Kind
from speedcards.core.listing import Listing
from speedcards.games.speed.bots import BOTS
from speedcards.games.speed.bots.calibration import CALIBRATIONS
from speedcards.games.speed.coach import COACH
from speedcards.games.speed.drill import ADJOINING_RANKS, TWO_THINGS_ALIKE
from speedcards.games.speed.messages import MESSAGES
from speedcards.games.speed.notation import NOTATION
from speedcards.games.speed.referee import REFEREEING
from speedcards.games.speed.rules import Caffeine, Options, Position, Speed


def _kind(rules: type[Speed | Caffeine], drill: Drill) -> Kind:
    return Kind(
        name=rules.name,
        title=rules.title,
        seats=rules.seat_counts,
        options=Options,
        option_names=rules.option_names,
        position=Position,
        notation=NOTATION,
        referee=REFEREEING,
        messages=MESSAGES,
        bots=BOTS,
        calibration=CALIBRATIONS[rules.name],
        coach=COACH,
        make_rules=rules,
        has_handicap=True,
        drill=drill,
        listing=Listing(daily_bot="3", reveal=lambda game: {"hands": game.hands}),
    )


SPEED = _kind(Speed, ADJOINING_RANKS)
CAFFEINE = _kind(Caffeine, TWO_THINGS_ALIKE)
