#!/usr/bin/env python3
"""Times the Python package against the command line and plain Python, and prints a Markdown table.

Run it with a Python that has the package and NumPy, after building the programs. Runs that are
compared take turns, and the fastest of each counts.
"""

import argparse
import subprocess
import time
import tracemalloc
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy

import queens

PROGRAM = Path(__file__).resolve().parents[1] / "build/bin/queens"


def plain_solutions(n: int) -> Iterator[tuple[int, ...]]:
    """The usual backtracker, with a set for each kind of line."""
    placed: list[int] = []
    columns: set[int] = set()
    rising: set[int] = set()
    falling: set[int] = set()

    def fill(row: int) -> Iterator[tuple[int, ...]]:
        if row == n:
            yield tuple(placed)
            return
        for column in range(n):
            if column in columns or row + column in rising or row - column in falling:
                continue
            placed.append(column)
            columns.add(column)
            rising.add(row + column)
            falling.add(row - column)
            yield from fill(row + 1)
            placed.pop()
            columns.remove(column)
            rising.remove(row + column)
            falling.remove(row - column)

    return fill(0)


def race(
    task: str, ours: Callable[[], int], rival: str, theirs: Callable[[], int], rounds: int
) -> None:
    times: list[list[float]] = [[], []]
    answers = set()
    for _ in range(rounds):
        for run, taken in zip((ours, theirs), times):
            start = time.perf_counter()
            answers.add(run())
            taken.append(time.perf_counter() - start)
    if len(answers) != 1:
        raise SystemExit(f"{task}: the answers differ: {answers}")
    mine, other = map(min, times)
    print(f"| {task} | {mine:.4f} | {rival}: {other:.4f} s, {other / mine:.2f} times as long |")


def solve_to_array(n: int, rounds: int) -> None:
    """A Python int for each column would take over 30 bytes, where the array takes 4."""
    times = []
    for _ in range(rounds):
        start = time.perf_counter()
        numpy.asarray(queens.solve(n, seed=1))
        times.append(time.perf_counter() - start)
    tracemalloc.start()
    numpy.asarray(queens.solve(n, seed=1))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    print(
        f"| `solve({n})` to a NumPy array | {min(times):.4f} "
        f"| Python allocates {peak / n:.2f} bytes a column |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--program", type=Path, default=PROGRAM, help="the queens program")
    options = parser.parse_args()

    command = [str(options.program), "count", "18", "--device", "cpu"]
    print("| task | seconds | beside it |\n|---|---|---|")
    race(
        "`count(18)`",
        lambda: queens.count(18),
        "the command line",
        lambda: int(subprocess.check_output(command)),
        options.rounds,
    )
    race(
        "iterating over `solutions(12)`",
        lambda: sum(1 for _ in queens.solutions(12)),
        "plain Python",
        lambda: sum(1 for _ in plain_solutions(12)),
        options.rounds,
    )
    solve_to_array(1_000_000, options.rounds)


if __name__ == "__main__":
    main()
