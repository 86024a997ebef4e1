"""The one clock that tables are judged by."""

from time import perf_counter


def now_ms() -> float:
    # Not `monotonic`, which on Windows can move in steps of 16 ms.
    return perf_counter() * 1000
