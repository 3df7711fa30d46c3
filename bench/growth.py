#!/usr/bin/env python3
"""Plots the time of a count on one thread against n, with gnuplot, and prints it as a table.

Small boards are counted, and large ones estimated. It takes about five minutes.
"""

import argparse
import json
import subprocess
from pathlib import Path

from run import BIN, measure

PLOT = """
set terminal svg size 720,420 font "sans,13" background "white"
set logscale y
set grid
set key top left Left reverse
set xlabel "n"
set xtics 1
set xrange [13.5:30.5]
set ytics ("10 ms" 0.01, "1 second" 1, "1 minute" 60, "1 hour" 3600, "1 day" 86400, \\
           "1 month" 2629800, "1 year" 31557600, "30 years" 946728000)
plot $plain with linespoints pt 5 ps 0.6 lc "#999999" title "textbook bitmask search", \\
     $counted with linespoints pt 7 ps 0.7 lc "#0072b2" title "queens, counted", \\
     $estimated with linespoints pt 6 ps 0.7 dt 2 lc "#0072b2" title "queens, estimated"
"""


def count_command(n: int) -> list[str]:
    return [str(BIN / "queens"), "count", str(n), "--device", "cpu", "--threads", "1"]


def estimated_seconds(n: int) -> float:
    found = json.loads(
        subprocess.check_output([*count_command(n), "--estimate", "--format", "json"])
    )
    time, count = found["estimated_seconds"], found["estimated_count"]
    print(
        f"| {n} | {time['mean']:.3g} ({time['low']:.3g} to {time['high']:.3g}) "
        f"| {count['mean']:.3g} ({count['low']:.3g} to {count['high']:.3g}) |",
        flush=True,
    )
    return float(time["mean"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("picture", type=Path, help="the SVG file to write")
    options = parser.parse_args()

    print("| n | estimated seconds | estimated count |\n|---|---|---|")
    plain = str(BIN / "queens-plain-count")
    series = {
        "estimated": {n: estimated_seconds(n) for n in range(21, 31)},
        "counted": {n: measure(count_command(n)).seconds for n in range(14, 22)},
        "plain": {n: measure([plain, str(n)]).seconds for n in range(14, 18)},
    }
    blocks = "".join(
        f"${name} << END\n" + "".join(f"{n} {time}\n" for n, time in times.items()) + "END\n"
        for name, times in series.items()
    )
    options.picture.write_text(subprocess.check_output(["gnuplot"], input=blocks + PLOT, text=True))


if __name__ == "__main__":
    main()
