#!/usr/bin/env python3
"""Checks a build against an earlier release's: seeded output, ledgers and saved games.

Each argument is a folder that holds `queens` and `backtrack`. It prints each difference, and
exits with 1 if there is any. What the changelog lists as changed on purpose is not compared.
"""

import argparse
import json
import shutil
import signal
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import chdir, closing, suppress
from itertools import product
from pathlib import Path

LESSON = Path(__file__).resolve().parents[1] / "examples/lesson"
FORMATS = "board|columns|rows|coords|chess|matrix|leetcode|json|grid|svg|fen"
BOARDS = "6|8 --place b4|7 --block a1 c3|puzzle.txt"

# Each stands for a command with every choice among its {alternatives|like these}.
COMMANDS = [
    "queens solve {4|8|12|65|1000|30000} --seed {0|42|18446744073709551615}",
    "queens solve {30|200|2000} --place 5,7 --block 1,1 {|--seed 1|--seed 2}",
    "queens {solve --seed 5|list --limit 9} {" + BOARDS + "} --format {" + FORMATS + "}",
    "queens count {" + BOARDS + "} {|--distinct|--by-square|--format json}",
    "queens puzzle {5|7|8|9|12} --difficulty {easy|medium|hard} --style {blobs|symmetric} "
    "--seed {1|20240301} --solutions --format json",
    "queens puzzle 7 --seed 2 --count 5 --solutions --format {text|json}",
    "queens best weights.txt {|--minimise|--place b4}",
    "queens export {" + BOARDS + "} --format {cnf|mzn|lp}",
    "queens export 8 --weights weights.txt --format {mzn|lp}",
    "queens explain puzzle.txt --format {text|json}",
    "queens trace {5|puzzle.txt} --strategy {textbook|forward|fewest} --format json",
    "queens trace 8 --strategy min-conflicts --seed {1|2} --format json",
    "backtrack colour {solve|list|count|trace} australia.txt --colours 3 {|--format json}",
    "backtrack subset {solve|list|count|trace} amounts.txt --target 18 {|--format json}",
    "backtrack knight {solve|list|count|trace} 3x4 --from 1,1 {|--format json}",
    "backtrack maze {solve|list|count|trace} maze.txt {|--format json}",
    "backtrack sudoku {solve|list|count|trace} sudoku.txt {|--format json}",
]

# Counts that take about a second, so that they can be stopped part of the way.
COUNTS = [("19", signal.SIGKILL), ("17 --block 3,4", signal.SIGTERM)]

GAMES = [
    ("8", "b4\nd2\ne7\nremove e7\nh6\nmark a1\n"),
    ("8 --place b4 --block a1", "e8\nh3\nundo\nmark c1\n"),
    ("--puzzle 7 --seed 1", "clue\nclue\napply\ne3\n"),
    ("puzzle.txt", "solve\n"),
]

# What was compared, what it should have been, and what it was.
Comparison = tuple[str, object, object]


def words_of(folder: Path, command: str) -> list[str]:
    program, *arguments = command.split()
    return [str(folder / program), *arguments]


def run(folder: Path, command: str, typed: str = "") -> tuple[int, bytes]:
    result = subprocess.run(words_of(folder, command), input=typed.encode(), capture_output=True)
    return result.returncode, result.stdout


def expand(pattern: str) -> Iterator[str]:
    pieces = pattern.replace("}", "{").split("{")
    return map("".join, product(*(piece.split("|") for piece in pieces)))


def commands(old: Path, new: Path) -> Iterator[Comparison]:
    for pattern in COMMANDS:
        for command in expand(pattern):
            # The old program must succeed too: two equal refusals would show nothing.
            yield command, (0, run(old, command)[1]), run(new, command)


def records(ledger: str) -> set[object]:
    """There are none until a count has made the file and its tables."""
    with suppress(sqlite3.OperationalError):
        with closing(sqlite3.connect(f"file:{ledger}?mode=ro", uri=True)) as database:
            return set(database.execute("SELECT * FROM batches"))
    return set()


def ledgers(old: Path, new: Path) -> Iterator[Comparison]:
    for board, stop in COUNTS:
        total = 0, run(old, f"queens count {board}")[1]
        whole, first, second = (f"{stop.name}-{part}.ledger" for part in range(3))

        count = f"queens count {board} --threads 1 --checkpoint {whole}"
        with subprocess.Popen(words_of(old, count), stderr=subprocess.DEVNULL) as process:
            while not (kept := records(whole)) and process.poll() is None:
                time.sleep(0.01)
            process.send_signal(stop)
        yield f"{count}, stopped", 3, run(new, f"queens merge {whole}")[0]
        yield f"{count}, resumed", total, run(new, count)
        yield f"{count}, with its old records", True, set() < kept < records(whole)

        run(old, f"queens count {board} --shard 1/2 --checkpoint {first}")
        run(new, f"queens count {board} --shard 2/2 --checkpoint {second}")
        for files in (whole, f"{first} {second}", f"{whole} {first} {second}"):
            yield f"queens merge {files}", total, run(new, f"queens merge {files}")
            audit = f"queens audit {files} --batches 1 --format json"
            yield audit, (0, run(old, audit)[1]), run(new, audit)


def games(old: Path, new: Path) -> Iterator[Comparison]:
    """Each build goes on with a copy of the old one's game, and must save the same file."""
    for number, (board, moves) in enumerate(GAMES):
        saved = Path(f"game-{number}.json")
        run(old, f"queens play {board} --save {saved}", moves)
        game = json.loads(saved.read_text()) | {"seconds": 600}  # As if it had taken ten minutes.
        ends = []
        for folder in (old, new):
            saved.write_text(json.dumps(game))
            code, _ = run(folder, f"queens play --save {saved}", "mark g1\nundo\n")
            end = json.loads(saved.read_text())
            ends.append((code, end | {"seconds": end.get("seconds", 0) // 60}))
        yield f"queens play {board}, resumed", (0, ends[0][1]), ends[1]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("old_bin", type=Path)
    parser.add_argument("new_bin", type=Path)
    arguments = parser.parse_args()
    old, new = arguments.old_bin.resolve(), arguments.new_bin.resolve()
    for folder, program in product((old, new), ("queens", "backtrack")):
        if not (folder / program).is_file():
            parser.error(f"{folder} has no {program}")

    different = 0
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        shutil.copytree(LESSON, ".", dirs_exist_ok=True)
        Path("puzzle.txt").write_bytes(run(old, "queens puzzle 8 --difficulty hard --seed 8")[1])
        rows = (" ".join(str(row * column % 11) for column in range(2, 10)) for row in range(3, 11))
        Path("weights.txt").write_text("\n".join(rows))
        for part in (commands, ledgers, games):
            results = list(part(old, new))
            faults = [what for what, expected, found in results if expected != found]
            for what in faults:
                print(f"differs: {what}")
            print(f"{part.__name__}: {len(results)} compared, {len(faults)} differ")
            different += len(faults)
    return 1 if different else 0


if __name__ == "__main__":
    sys.exit(main())
