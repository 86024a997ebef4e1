"""The ladder as it was measured."""

from speedcards.core.calibration import Calibration

CALIBRATIONS = {
    "speed": Calibration(
        scores=(0.818, 0.818, 0.821, 0.796, 0.792, 0.776, 0.757),
        reactions_ms=(4423, 3371, 2649, 1953, 1427, 1059, 746, 500),
    ),
    "caffeine": Calibration(
        scores=(0.825, 0.816, 0.832, 0.793, 0.8, 0.781, 0.766),
        reactions_ms=(5730, 4514, 3402, 2591, 1913, 1372, 947, 668),
    ),
}
