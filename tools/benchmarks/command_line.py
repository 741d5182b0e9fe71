"""lucie-cli: start-up, reading speed and memory."""

import subprocess
from collections.abc import Iterator
from pathlib import Path

from benchmarks import ROOT, Bench, Figure, wait_figure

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

    games = bench.time([cli, "games"], runs=21)
    yield wait_figure(f"games, listing {len(bench.games())}", games, goal=30)

    played = bench.scratch / "long-game"
    played.write_bytes(bench.run([cli, "deal", "klondike", "1"]).rstrip() + b"\nmoves:"
                       + b" deal" * 10_000 + b"\n")
    rule_files = sorted(ROOT.glob("data/games/*/*.yaml"))
    yield wait_figure("rules of a game", bench.time([cli, "rules", "double-blue-moon"], runs=11))
    yield wait_figure("play, 10,000 moves", bench.time([cli, "play", played], runs=11))
    check = bench.time([cli, "check", *rule_files[::40]], runs=1)
    yield Figure("check, for each rule file", check.cpu_seconds * 1000 / len(rule_files[::40]),
                 "CPU ms")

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
