"""A thousand changes of game and new deals in the window. A warning from GTK ends the run.

The heap fills with caches at first, and with a little for each game played. So the window goes
through the whole catalogue, and its growth is measured over the rounds that follow.
"""

import statistics
from collections.abc import Iterator

from benchmarks import Bench, Figure

STRETCH = 100


def measure(bench: Bench) -> Iterator[Figure]:
    rounds = max(1000, len(bench.games()) + 3 * STRETCH)
    lines = bench.in_window(bench.program("tests/window/time-soak"),
                            f"LUCIE_ROUNDS={rounds}", "CK_DEFAULT_TIMEOUT=3600")
    heap = [int(size) / 1024 for _, size in lines]
    early, before, after = (statistics.median(stretch) for stretch in (
        heap[STRETCH:2 * STRETCH], heap[-3 * STRETCH:-2 * STRETCH], heap[-STRETCH:]))
    yield Figure("rounds with no warning", len(heap), "", at_least=1000)
    yield Figure(f"heap in rounds {STRETCH} to {2 * STRETCH}", early / 1024, "MiB")
    yield Figure(f"heap in the last {STRETCH} rounds", after / 1024, "MiB")
    yield Figure("growth once every game has been played", (after - before) / (2 * STRETCH),
                 "KiB a round", at_most=1)
