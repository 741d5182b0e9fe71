"""The same steps across the catalogue: every game in the engine, and a sample in the window."""

import statistics
from collections import defaultdict
from collections.abc import Iterator

from benchmarks import PROMPT_MS, Bench, Figure, median_timing, wait_figure

# The most piles, the most cards, the hardest deals to find, and moves that are listed by trial.
HARD_CASES = ["double-blue-moon", "eighty-thieves", "spider", "push-pin", "wall"]
SAMPLE_SIZE = 20


def in_the_engine(bench: Bench) -> Iterator[Figure]:
    steps = defaultdict(list)
    for line in bench.run([bench.program("tests/engine/time-engine")]).decode().splitlines():
        step, game, kind, milliseconds = line.split("\t")
        steps[f"{kind}: {step}, the slowest"].append((float(milliseconds), game))
    for name, games in sorted(steps.items()):
        slowest, game = max(games)
        usual = statistics.median(milliseconds for milliseconds, _ in games)
        yield Figure(name, slowest, "CPU ms", at_most=PROMPT_MS,
                     note=f"{game}; median of {len(games)}: {usual:.2g}")


def in_the_window(bench: Bench) -> Iterator[Figure]:
    catalogue = bench.games()
    sample = dict.fromkeys(HARD_CASES + catalogue[::len(catalogue) // SAMPLE_SIZE])
    steps = defaultdict(list)
    for name, timing in bench.stopwatch("time-games", 1, f"LUCIE_GAMES={' '.join(sample)}").items():
        step, _, game = name.partition(":")
        steps[step].append((timing, game))
    for step, games in steps.items():
        yield wait_figure(f"{step}, median of {len(games)} games",
                          median_timing([timing for timing, _ in games]))
        timing, game = max(games, key=lambda each: each[0].wall_seconds)
        yield wait_figure(f"{step}, the slowest", timing, where=game)


def measure(bench: Bench) -> Iterator[Figure]:
    yield from in_the_engine(bench)
    yield from in_the_window(bench)
