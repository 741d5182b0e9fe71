"""What the areas of tools/bench share.

Each other file here is an area, and defines `measure(bench: Bench) -> Iterator[Figure]`.
"""

import os
import resource
import statistics
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import IO

ROOT = Path(__file__).resolve().parents[2]

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    at_least: float | None = None
    at_most: float | None = None

    def is_met(self) -> bool:
        return ((self.at_least is None or self.value >= self.at_least)
                and (self.at_most is None or self.value <= self.at_most))


@dataclass(frozen=True)
class Timing:
    wall_seconds: float
    cpu_seconds: float


def children_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


@dataclass(frozen=True)
class Bench:
    build: Path
    scratch: Path  # an empty folder, removed afterwards
    peers: dict[str, Path]  # from --peer NAME=PATH

    def program(self, target: str) -> Path:
        """Build a target such as "src/cli/lucie-cli", and return its path."""
        subprocess.run(["ninja", "--quiet", "-C", self.build, target], check=True)
        return self.build / target

    def environment(self) -> dict[str, str]:
        """The player's own games, settings and history are neither read nor touched."""
        kept = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
        return kept | {"HOME": str(self.scratch), "LC_ALL": "C.UTF-8"}

    def run(self, command: Command, stdin: IO[bytes] | None = None) -> bytes:
        return subprocess.run(command, stdin=stdin, stdout=subprocess.PIPE, check=True,
                              env=self.environment()).stdout

    def time(self, command: Command, runs: int) -> Timing:
        """The medians of so many runs, with the output thrown away."""
        environment = self.environment()
        walls, cpus = [], []
        for _ in range(runs):
            wall, cpu = time.perf_counter(), children_cpu_seconds()
            subprocess.run(command, stdout=subprocess.DEVNULL, check=True, env=environment)
            walls.append(time.perf_counter() - wall)
            cpus.append(children_cpu_seconds() - cpu)
        return Timing(statistics.median(walls), statistics.median(cpus))

    def peak_kib(self, command: Command, stdin: IO[bytes] | None = None) -> int:
        """Through GNU time, since a child of Python starts with Python's peak as its own."""
        report = self.scratch / "peak"
        self.run(["time", "--format=%M", f"--output={report}", *command], stdin)
        return int(report.read_text())
