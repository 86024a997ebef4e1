"""The ladder as it was measured."""

from speedcards.core.calibration import Calibration

CALIBRATIONS = {
    "snap": Calibration(
        scores=(0.763, 0.773, 0.775, 0.787, 0.805, 0.828, 0.846),
        reactions_ms=(1891, 1268, 932, 701, 580, 485, 422, 369),
        flattery=0.3,
    ),
    "ratslap": Calibration(
        scores=(0.695, 0.705, 0.738, 0.737, 0.767, 0.751, 0.754),
        reactions_ms=(1979, 1433, 1063, 805, 648, 543, 472, 403),
        upsets=0.07,
        flattery=0.3,
    ),
}
