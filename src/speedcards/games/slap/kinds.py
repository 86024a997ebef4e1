"""Snap and Egyptian Rat Slap, as the registry holds them."""

from speedcards.core.drill import Drill
from speedcards.core.kind import Kind
from speedcards.core.listing import Listing
from speedcards.games.slap.bots import BOTS
from speedcards.games.slap.bots.calibration import CALIBRATIONS
from speedcards.games.slap.coach import COACH
from speedcards.games.slap.drill import DOUBLES, DOUBLES_AND_SANDWICHES
from speedcards.games.slap.messages import messages_of
from speedcards.games.slap.notation import NOTATION
from speedcards.games.slap.referee import REFEREEING
from speedcards.games.slap.rules import Options, RatSlap, Rules, Snap, Start


def _kind(rules: type[Rules], drill: Drill) -> Kind:
    return Kind(
        name=rules.name,
        title=rules.title,
        seats=range(2, 5),
        options=rules.option_type,
        option_names=Options.__struct_fields__,
        position=Start,
        notation=NOTATION,
        referee=REFEREEING,
        messages=messages_of(rules.name),
        bots=BOTS,
        calibration=CALIBRATIONS[rules.name],
        coach=COACH,
        make_rules=rules,
        outright="outright",  # by taking every card, or because the others were put out
        drill=drill,
        listing=Listing(plays_itself=True),
    )


SNAP = _kind(Snap, DOUBLES)
RATSLAP = _kind(RatSlap, DOUBLES_AND_SANDWICHES)
