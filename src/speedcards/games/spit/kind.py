"""Spit, as the registry holds it."""

from speedcards.core.kind import Kind
from speedcards.games.spit.bots import BOTS
from speedcards.games.spit.bots.calibration import CALIBRATION
from speedcards.games.spit.coach import COACH
from speedcards.games.spit.drill import DRILL
from speedcards.games.spit.messages import MESSAGES
from speedcards.games.spit.notation import NOTATION
from speedcards.games.spit.referee import REFEREEING
from speedcards.games.spit.rules import Options, Position, Rules

SPIT = Kind(
    name=Rules.name,
    title=Rules.title,
    seats=range(2, 3),
    options=Options,
    option_names=Options.__struct_fields__,
    position=Position,
    notation=NOTATION,
    referee=REFEREEING,
    messages=MESSAGES,
    bots=BOTS,
    calibration=CALIBRATION,
    coach=COACH,
    make_rules=Rules,
    drill=DRILL,
)
