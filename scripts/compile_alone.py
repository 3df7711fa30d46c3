#!/usr/bin/env python3
"""Checks that each source file and each public header compiles alone.

A unity build joins a folder's files, so one of them can come to lean on another's includes. This
takes each unit's command from build/, and runs it on the unit's files one by one.

That takes about ten minutes of one core. With --quick it checks an eighth of the files, another
with each commit, and gives each the usual standard headers, compiled once.
"""
import argparse
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BUILD = ROOT / "build"
PARTS = 8
COMMON_HEADERS = """algorithm array atomic chrono compare condition_variable filesystem fstream
    functional map memory mutex optional ranges set span sstream stop_token string thread
    unordered_map variant vector fmt/format.h fmt/ranges.h""".split()


def commands() -> Iterator[list[str]]:
    compiler = "c++"
    for unit in json.loads((BUILD / "compile_commands.json").read_text()):
        if "/Unity/" in unit["file"]:
            words = shlex.split(unit["command"])
            compiler = words[0]
            flags = [word for word in words[:words.index("-o")] if not re.match("-[Of]", word)]
            files = re.findall(r'#include "(.*)"', Path(unit["file"]).read_text())
            # The build has already compiled the first with nothing before it.
            yield from ([*flags, str(Path(unit["file"]).parent / file)] for file in files[1:])
    problems = ROOT.glob("src/classics/*/include/**/*.hpp")
    for header in sorted([*(ROOT / "include").rglob("*.hpp"), *problems]):
        if header.parent.name != "detail":
            yield [compiler, "-std=c++20", f"-I{ROOT / 'include'}", "-xc++-header", str(header)]


def precompile(compiler: str, folder: Path) -> list[str]:
    """Returns the flags that use the result."""
    header = folder / "common.hpp"
    header.write_text("".join(f"#include <{name}>\n" for name in COMMON_HEADERS))
    subprocess.run([compiler, "-std=c++20", "-DNDEBUG", "-DFMT_SHARED", header], check=True)
    return ["-DNDEBUG", "-DFMT_SHARED", "-include", str(header)]


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true")
    quick = parser.parse_args().quick
    checks = list(commands())
    if quick:
        commit = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=ROOT, text=True)
        checks = checks[int(commit, 16) % PARTS::PARTS]
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
        shared = precompile(checks[0][0], Path(folder)) if quick else []

        def compiles(command: list[str]) -> bool:
            # A user has nothing before a public header.
            before = [] if command[-1].endswith(".hpp") else shared
            return subprocess.run([*command, *before, "-fsyntax-only", "-w"],
                                  cwd=BUILD).returncode == 0

        results = list(pool.map(compiles, checks))
    print(f"{sum(results)} of {len(results)} files compile alone.")
    return all(results)


sys.exit(0 if main() else 1)
