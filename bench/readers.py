#!/usr/bin/env python3
"""Times each reader on a large file, with a question that is answered at once or refused.

The builds take turns, and each one's best of three runs is shown.
"""

import argparse
import random
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from run import BIN


def cases() -> Iterator[tuple[str, str, str]]:
    """Each has a name, a command in which {} is the file, and the file's text."""
    numbers = random.Random(1)
    pairs = [
        (numbers.randrange(1, 50_000), numbers.randrange(50_000, 100_000)) for _ in range(100_000)
    ]

    def edges(pattern: str, hundred_thousands: int) -> str:
        return "".join(pattern.format(*pair) for pair in pairs) * hundred_thousands

    colour = "backtrack colour solve {} --colours 1"
    yield "1,000,000 numbered edges", colour, edges("{} {}\n", 10)
    yield "1,000,000 edges of DIMACS", colour, "p edge 100000 0\n" + edges("e {} {}\n", 10)
    yield "1,000,000 edges between names", colour, edges("v{},w{}\n", 10)
    yield "1,000,000 links", colour, edges("{}-{}\n", 10)
    yield "1,000,000 tuples", colour, edges("({}, {})\n", 10)
    yield "1,000,000 edges of DOT", colour, "graph {\n" + edges("{} -- {}\n", 10) + "}"
    yield "20,100,000 edges, refused", colour, edges("{} {}\n", 201)
    subset = "backtrack subset count {} --target 0.01"
    yield (
        "100,000 rows of a bank's CSV",
        subset,
        "Date,Payee,Amount\n" + edges("2026-03-10,Shop {},{}.50\n", 1),
    )
    yield "200 MB of amounts, refused", subset, "1234.56\n" * 25_000_000
    maze = "backtrack maze solve {} --to 1,1 --format moves"
    yield "a 2,000 x 2,000 maze", maze, ("1 " * 2000 + "\n") * 2000
    yield "a maze with 80,000 lines of notes", maze, "S.\n#E\n" + "A note on the maze\n" * 80_000
    yield "100,000 boards", "queens check {}", ".Q..\n...Q\nQ...\n..Q.\n\n" * 100_000
    yield "100,000 matrices", "queens check {}", "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n\n" * 100_000
    yield "1,000,000 lists", "queens check {}", "1 5 8 6 3 7 2 4\n" * 1_000_000
    yield (
        "1,000 x 1,000 regions",
        "queens solve {} --place 1,1 1,2",
        "".join(f"{row} " * 1000 + "\n" for row in range(1000)),
    )
    yield "256 x 256 weights", "queens best {} --place 1,1 1,2", ("1.5," * 256 + "\n") * 256


def timed(command: list[Path | str]) -> tuple[float, int]:
    start = time.perf_counter()
    code = subprocess.run(command, capture_output=True).returncode
    return time.perf_counter() - start, code


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("others", nargs="*", type=Path, help="other builds' bin folders")
    builds = [BIN, *parser.parse_args().others]
    with tempfile.NamedTemporaryFile() as file:
        for name, command, text in cases():
            Path(file.name).write_text(text)
            program, *arguments = command.format(file.name).split()
            print(f"{name:36}", end="")
            runs = [[timed([build / program, *arguments]) for build in builds] for _ in range(3)]
            for of_build in zip(*runs):
                seconds, code = min(of_build)
                print(f"{seconds:8.2f} s (exit {code})", end="")
            print(flush=True)


if __name__ == "__main__":
    main()
