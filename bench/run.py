#!/usr/bin/env python3
"""Times whole commands side by side, and prints Markdown tables.

Runs that are compared take turns, so that a noisy machine slows them alike, and the fastest of
each counts. Build first, with scripts/test.
"""

import argparse
import os
import resource
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

BIN = Path(__file__).resolve().parents[1] / "build/bin"
NEW_FILE = "NEW_FILE"  # In a command, it stands for a file that each run starts without.


@dataclass(frozen=True, order=True)
class Cost:
    seconds: float
    peak_bytes: int


def children_time() -> float:
    """The processor time of all the commands that have ended so far."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(command: list[str]) -> Cost:
    with tempfile.TemporaryDirectory() as folder:
        words = [f"{folder}/file" if word == NEW_FILE else word for word in command]
        start = time.perf_counter()
        process = subprocess.Popen(words, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
    if status != 0:
        sys.exit(f"failed: {' '.join(command)}")
    return Cost(seconds, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024))


def fastest(commands: dict[str, list[str]], rounds: int) -> list[Cost]:
    runs = [[measure(command) for command in commands.values()] for _ in range(rounds)]
    return [min(column) for column in zip(*runs)]


def compare(commands: dict[str, list[str]], rounds: int) -> None:
    """Prints each command's cost, and its time as a multiple of the first one's."""
    costs = fastest(commands, rounds)
    print("\n| command | seconds | ratio | peak MB |\n|---|---|---|---|")
    for name, cost in zip(commands, costs):
        print(
            f"| `{name}` | {cost.seconds:.4g} | {cost.seconds / costs[0].seconds:.2f} "
            f"| {cost.peak_bytes / 1e6:.0f} |",
            flush=True,
        )


def ours(*lines: str) -> dict[str, list[str]]:
    return {line: [str(BIN / line.split()[0]), *line.split()[1:]] for line in lines}


def compare_counts(sizes: list[int], peers: list[str], rounds: int) -> None:
    for n in sizes:
        commands = ours(*(f"queens count {n} --device cpu --threads {t}" for t in (1, 2)))
        if n <= 17:
            commands |= ours(f"queens-plain-count {n}")
        compare(commands | {peer.format(n): peer.format(n).split() for peer in peers}, rounds)


def compare_long_counts(rounds: int) -> None:
    """MPI, a ledger's cost, and the evenness of shards."""
    count = "count 20 --device cpu --threads 1"
    mpi = [str(BIN / "queens-mpi"), *count.split()]
    compare({f"mpirun -np {ranks}": ["mpirun", "-np", ranks, *mpi] for ranks in "12"}, rounds)
    ledger = f"--checkpoint {NEW_FILE}"
    compare(ours(f"queens {count}", f"queens {count} {ledger}"), rounds)
    shards = ours(*(f"queens {count} {ledger} --shard {i + 1}/16" for i in range(16)))
    times = [cost.seconds for cost in fastest(shards, rounds)]
    print(f"\nThe slowest of 16 shards takes {16 * max(times) / sum(times):.2f} of the mean.")


def main() -> None:
    groups = ["count", "symmetric", "long", "list", "solve", "start"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "groups", nargs="*", default=groups, help=f"any of: {' '.join(groups)} (default: all)"
    )
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--sizes", type=int, nargs="+", default=[16, 18, 19], help="to count")
    parser.add_argument(
        "--peer",
        action="append",
        default=[],
        metavar="COMMAND",
        help="another counter to time, with {} for the size",
    )
    options = parser.parse_args()

    if "count" in options.groups:
        compare_counts(options.sizes, options.peer, options.rounds)
    if "symmetric" in options.groups:
        turns = ["30 --symmetry half", "44 --symmetry quarter"]
        compare(ours(*(f"queens count {turn} --threads 1" for turn in turns)), options.rounds)
    if "long" in options.groups:
        compare_long_counts(options.rounds)
    if "list" in options.groups:
        compare(
            ours(
                "queens-plain-count 15",
                "queens list 15 --format columns --threads 1",
                "queens list 15 --format columns --threads 2",
            ),
            options.rounds,
        )
    if "solve" in options.groups:
        compare(
            ours(
                "queens solve 1e6 --seed 1",
                "queens solve 1e7 --seed 1",
                "queens solve 1e8 --seed 1",
                "queens solve 1e8",
            ),
            options.rounds,
        )
    if "start" in options.groups:
        compare(ours("queens count 8"), 10 * options.rounds)


if __name__ == "__main__":
    main()
