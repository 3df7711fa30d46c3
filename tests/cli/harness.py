"""Runs the built programs as a user would."""

import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BIN = Path(os.environ.get("QUEENS_BIN", ROOT / "build/bin"))
DATA = Path(os.environ.get("QUEENS_TEST_DATA", ROOT.parent / "shared/data"))
OWN_DATA = ROOT / "tests/data"
QUEENS = str(BIN / "queens")

needs_data = pytest.mark.skipif(not DATA.exists(), reason=f"no data in {DATA}")
release_only = pytest.mark.skipif(
    bool(os.environ.get("QUEENS_SANITIZE")), reason="too large for a sanitized build"
)


def run(program, *arguments, stdin="", code=0, **options):
    result = subprocess.run(
        [program, *map(str, arguments)],
        input=stdin,
        text=True,
        capture_output=True,
        timeout=500,
        **options,
    )
    assert result.returncode == code, result.stdout[-1000:] + result.stderr
    return result


def backtrack(*arguments, **options):
    return run(str(BIN / "backtrack"), *arguments, **options)


def queens(*arguments, **options):
    return run(QUEENS, *arguments, **options)
