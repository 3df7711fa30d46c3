"""A ledger among other files, and on file systems that lack locks."""

import errno
import os
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from harness import BIN, QUEENS, queens
from ledgers import Q, recorded

SHIM = BIN / "no_locks.so"
needs_shim = pytest.mark.skipif(not SHIM.exists(), reason="locks can't be taken away in this build")


def without_locks(error=errno.ENOLCK):
    return {**os.environ, "LD_PRELOAD": str(SHIM), "LOCK_ERROR": str(error)}


def die_while_writing(ledger, spill):
    """Leaves a real journal. If the cache spills, the ledger itself is half written too."""
    subprocess.run(
        [
            sys.executable,
            "-c",
            f"""
import os, sqlite3
ledger = sqlite3.connect({str(ledger)!r})
ledger.execute("PRAGMA cache_size = {1 if spill else 1000}")
ledger.execute("UPDATE batches SET subtotal = zeroblob(3000)")
os._exit(0)""",
        ],
        check=True,
    )
    assert os.path.exists(f"{ledger}-journal")


def test_empty_files_are_left_out(tmp_path):
    queens("count", 13, "--checkpoint", tmp_path / "m")
    for name in "a", "z":
        (tmp_path / name).touch()
    result = queens("merge", "a", "m", "z", cwd=tmp_path)
    assert result.stdout == f"{Q[13]}\n" and "a is empty" in result.stderr
    assert "passed" in queens("audit", "a", "m", cwd=tmp_path).stdout
    assert "a is empty" in queens("merge", "a", "z", cwd=tmp_path, code=2).stderr


@pytest.mark.parametrize("spill", [False, True])
def test_a_real_journal_is_rolled_back(spill, tmp_path):
    ledger = tmp_path / "x"
    queens("count", 13, "--checkpoint", ledger)
    die_while_writing(ledger, spill)
    assert queens("merge", *sorted(tmp_path.iterdir())).stdout == f"{Q[13]}\n"
    assert queens("count", 13, "--checkpoint", ledger).stdout == f"{Q[13]}\n"


@pytest.mark.parametrize("name", ["x-journal", "x-wal"])
@pytest.mark.parametrize("content", [b"Dear diary\n", bytes(1000)])
@pytest.mark.parametrize("ledger", ["absent", "empty", "started", "linked"])
def test_an_unrelated_neighbour_is_kept(name, content, ledger, tmp_path):
    if ledger == "empty":
        (tmp_path / "x").touch()
    elif ledger != "absent":
        queens("count", 13, "--shard", "1/2", "--checkpoint", "x", cwd=tmp_path)
    (tmp_path / "link").symlink_to("x")
    path = "link" if ledger == "linked" else "x"
    (tmp_path / name).write_bytes(content)
    assert name in queens("count", 13, "--checkpoint", path, cwd=tmp_path, code=2).stderr
    queens("merge", path, cwd=tmp_path, code=2)
    assert (tmp_path / name).read_bytes() == content


@needs_shim
@pytest.mark.parametrize("error", [errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP])
def test_a_file_system_without_locks(error, tmp_path):
    ledger = tmp_path / "x"
    env = without_locks(error)
    said = queens("count", 14, "--checkpoint", ledger, env=env, code=2).stderr
    assert "no working locks" in said and "--no-locks" in said
    queens("count", 14, "--checkpoint", ledger, "--no-locks", "--shard", "1/2", env=env)
    assert recorded(ledger) > 0
    assert queens("count", 14, "--checkpoint", ledger, "--no-locks", env=env).stdout == f"{Q[14]}\n"
    assert queens("merge", ledger, env=env).stdout == f"{Q[14]}\n"
    assert "passed" in queens("audit", ledger, env=env).stdout


@needs_shim
def test_without_locks_a_reader_leaves_a_write_alone(tmp_path):
    ledger = tmp_path / "x"
    queens("count", 13, "--checkpoint", ledger)
    die_while_writing(ledger, spill=True)
    before = ledger.read_bytes()
    assert "cut short" in queens("merge", ledger, env=without_locks(), code=2).stderr
    assert ledger.read_bytes() == before
    queens("count", 13, "--checkpoint", ledger, "--no-locks", env=without_locks())
    assert queens("merge", ledger, env=without_locks()).stdout == f"{Q[13]}\n"


def test_waiting_for_a_lock_is_not_silent(tmp_path):
    ledger = tmp_path / "x"
    queens("count", 13, "--checkpoint", ledger)
    with closing(sqlite3.connect(ledger)) as other:
        other.execute("BEGIN EXCLUSIVE")
        merge = subprocess.Popen(
            [QUEENS, "merge", ledger], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
        )
        assert "waiting for another process" in merge.stderr.readline()
    assert merge.communicate()[0] == f"{Q[13]}\n"
