"""How the lab scales: `python -m bench.lab_scale`, on a quiet Linux machine with two free cores.

Each run is the whole command, from its start to its report, with all-random Dark Trickery. Memory is the
peak of the sum over all its processes, in which pages that they share count once (PSS).
"""

import argparse
import resource
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

SECONDS_BETWEEN_LOOKS = 0.25


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


def kilobytes_of(pid: str) -> int:
    """With its descendants."""
    with suppress(OSError, StopIteration):
        lines = Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()
        own = next(int(line.split()[1]) for line in lines if line.startswith("Pss:"))
        return own + sum(map(kilobytes_of, Path(f"/proc/{pid}/task/{pid}/children").read_text().split()))
    return 0


def cpu_seconds() -> float:
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def measure(games: int, workers: int) -> Cost:
    with tempfile.TemporaryDirectory() as folder:
        flags = ["--bots", "random", "--games", str(games), "--workers", str(workers), "--out", folder]
        command = [sys.executable, "-m", "grimdeck", "simulate", "dark-trickery", *flags]
        began, spent, peak = time.perf_counter(), cpu_seconds(), 0
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as run:
            while run.poll() is None:
                peak = max(peak, kilobytes_of(str(run.pid)))
                time.sleep(SECONDS_BETWEEN_LOOKS)
        if run.returncode:
            sys.exit(run.returncode)
        cost = Cost(time.perf_counter() - began, cpu_seconds() - spent, peak / 1024)
    print("| {:,} | {} | {:.0f} s | {:.0f} s | {:.0f} MB |".format(games, workers, *cost))
    return cost


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1_000_000)
    games = parser.parse_args().games
    print("| games | workers | time | CPU time | peak memory |\n| --- | --- | --- | --- | --- |")
    tenth, two, one = measure(games // 10, 2), measure(games, 2), measure(games, 1)
    print(f"\nTwo workers are {one.seconds / two.seconds:.2f} times as fast as one.")
    print(f"Ten times the games take {two.megabytes / tenth.megabytes:.2f} times the memory.")
