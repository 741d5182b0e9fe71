"""lucie-cli: start-up, reading speed and memory."""

import subprocess
from collections.abc import Iterator
from pathlib import Path

from benchmarks import Bench, Figure

POSITIONS = 100_000
# Runs on the same input differ by up to this much, with where the libraries are mapped.
NOISE_KIB = 256


def peak_kib(bench: Bench, cli: Path, positions: int) -> int:
    command = [str(cli), "deal", "klondike", f"1-{positions}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=bench.environment()) as dealer:
        peak = bench.peak_kib([cli, "moves", "-"], dealer.stdout)
    if dealer.returncode != 0:
        raise subprocess.CalledProcessError(dealer.returncode, command)
    return peak


def measure(bench: Bench) -> Iterator[Figure]:
    cli = bench.program("src/cli/lucie-cli")
    deal = bench.time([cli, "deal", "klondike", "1"], runs=51)
    yield Figure("deal klondike 1", deal.wall_seconds * 1000, "ms", at_most=10)

    n_games = len(bench.run([cli, "games"]).splitlines())
    games = bench.time([cli, "games"], runs=21)
    yield Figure(f"games, listing {n_games}", games.wall_seconds * 1000, "ms", at_most=100)

    positions = bench.scratch / "positions"
    for game in "klondike", "freecell", "spider":
        positions.write_bytes(bench.run([cli, "deal", game, f"1-{POSITIONS}"]))
        moves = bench.time([cli, "moves", positions], runs=3)
        yield Figure(f"moves, on deals of {game}", POSITIONS / moves.cpu_seconds, "per CPU s",
                     at_least=100_000)

    few = peak_kib(bench, cli, 1000)
    yield Figure("moves, memory for 1,000 positions", few, "KiB")
    yield Figure("moves, memory for 1,000,000 positions", peak_kib(bench, cli, 1_000_000), "KiB",
                 at_most=few + NOISE_KIB)
