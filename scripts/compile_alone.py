#!/usr/bin/env python3
"""Checks that each source file and each public header compiles alone.

A unity build joins a folder's files, so one of them can come to lean on another's includes. This
takes each unit's command from build/, and runs it on the unit's files one by one. That
takes about ten minutes of one core.
"""

import json
import os
import re
import shlex
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BUILD = ROOT / "build"


def commands() -> Iterator[list[str]]:
    compiler = "c++"
    for unit in json.loads((BUILD / "compile_commands.json").read_text()):
        if "/Unity/" in unit["file"]:
            words = shlex.split(unit["command"])
            compiler = words[0]
            flags = [word for word in words[: words.index("-o")] if not re.match("-[Of]", word)]
            files = re.findall(r'#include "(.*)"', Path(unit["file"]).read_text())
            # The build has already compiled the first with nothing before it.
            yield from ([*flags, str(Path(unit["file"]).parent / file)] for file in files[1:])
    problems = ROOT.glob("src/classics/*/include/**/*.hpp")
    for header in sorted([*(ROOT / "include").rglob("*.hpp"), *problems]):
        if header.parent.name != "detail":
            yield [compiler, "-std=c++20", f"-I{ROOT / 'include'}", "-xc++-header", str(header)]


def compiles(command: list[str]) -> bool:
    return subprocess.run([*command, "-fsyntax-only", "-w"], cwd=BUILD).returncode == 0


with ThreadPoolExecutor(os.cpu_count()) as pool:
    results = list(pool.map(compiles, commands()))
print(f"{sum(results)} of {len(results)} files compile alone.")
sys.exit(0 if all(results) else 1)
