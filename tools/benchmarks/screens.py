"""The window's screens, sizes and looks: the wait from a request to the frame that shows it."""

from collections.abc import Iterator

from benchmarks import Bench, Figure, wait_figure

RUNS = 3
GAMES = 1000


def measure(bench: Bench) -> Iterator[Figure]:
    # The player's own games make up the number.
    folder = bench.scratch / "data/lucie/games"
    folder.mkdir(parents=True)
    for number in range(GAMES - len(bench.games())):
        (folder / f"own-{number}.yaml").write_text(f"extends: yukon\nname: Own {number}\n")
    data = f"XDG_DATA_HOME={folder.parents[1]}"
    for name, timing in bench.stopwatch("time-screens", RUNS, data).items():
        if "frame" in name:
            yield Figure(name, timing.cpu_seconds * 1000, "CPU ms", at_most=16.7)
        else:
            yield wait_figure(name, timing)
