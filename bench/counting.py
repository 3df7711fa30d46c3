#!/usr/bin/env python3
"""Times the counter on one thread, and prints Markdown tables.

Runs that are compared take turns, and the median of their ratios counts. Build first, with
scripts/test.
"""

import argparse
import json
import os
import subprocess
from collections.abc import Callable
from statistics import median

from run import BIN, measure

QUEENS = str(BIN / "queens")
ONE_CORE = ["--device", "cpu", "--threads", "1"]
Timer = Callable[[], float]


def counting(arguments: str, program: str = QUEENS) -> Timer:
    return lambda: measure([program, "count", *arguments.split(), *ONE_CORE]).seconds


def estimating(n: int, program: str = QUEENS) -> Timer:
    command = [program, "count", str(n), "--estimate", "--format", "json", *ONE_CORE]
    return lambda: float(json.loads(subprocess.check_output(command))["estimated_seconds"]["mean"])


def print_ratio(name: str, base: Timer, other: Timer, rounds: int) -> None:
    pairs = [(base(), other()) for _ in range(rounds)]
    print(
        f"| {name} | {median(pair[0] for pair in pairs):.3g} "
        f"| {median(pair[1] for pair in pairs):.3g} "
        f"| {median(second / first for first, second in pairs):.3g} |",
        flush=True,
    )


def compare_conditions(rounds: int) -> None:
    print("\n| count | empty board, seconds | seconds | ratio |\n|---|---|---|---|")
    print_ratio("16 --by-square", counting("16"), counting("16 --by-square"), rounds)
    for condition in ("--place 3,4", "--block 3,4"):
        print_ratio(f"18 {condition}", counting("18"), counting(f"18 {condition}"), rounds)


def compare_programs(other: str, rounds: int) -> None:
    print("\n| n | seconds | other, seconds | ratio |\n|---|---|---|---|")
    for n in (18, 20, 21):
        print_ratio(str(n), counting(str(n)), counting(str(n), other), rounds)
    for n in (26, 28, 29, 30):
        print_ratio(f"{n}, estimated", estimating(n), estimating(n, other), rounds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "other",
        nargs="?",
        help="another build of queens, to compare on empty boards; without it, "
        "boards with conditions are compared with empty ones",
    )
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--avx2", action="store_true", help="use nothing later; Linux on x86 only")
    options = parser.parse_args()

    if options.avx2:
        os.environ["LD_PRELOAD"] = str(BIN / "hold_to_avx2.so")
    if options.other:
        compare_programs(options.other, options.rounds)
    else:
        compare_conditions(options.rounds)


if __name__ == "__main__":
    main()
