"""The ladder as it was measured."""

from speedcards.core.calibration import Calibration

CALIBRATION = Calibration(
    scores=(0.832, 0.82, 0.81, 0.84, 0.818, 0.844, 0.858),
    reactions_ms=(3694, 2625, 2230, 1755, 1461, 1228, 990, 823),
)
