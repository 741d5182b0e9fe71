"""The window's screens: the main thread's CPU time from a request to the frame that shows it."""

import statistics
from collections.abc import Iterator

from benchmarks import ROOT, Bench, Figure

RUNS = 5
GOAL_MS = 100
FRAME_MS = 1000 / 60


def measure(bench: Bench) -> Iterator[Figure]:
    program = bench.program("tests/window/time-screens")
    times: dict[str, list[float]] = {}
    for _ in range(RUNS):
        for line in bench.run([ROOT / "tests/window/with-display", program]).decode().splitlines():
            name, _, milliseconds = line.partition("\t")
            if milliseconds:
                times.setdefault(name, []).append(float(milliseconds))
    for name, samples in times.items():
        goal = round(FRAME_MS, 1) if "frame" in name else GOAL_MS
        yield Figure(name, statistics.median(samples), "CPU ms", at_most=goal)
