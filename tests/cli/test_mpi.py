import os
import shutil
import signal
import socket
import subprocess
from pathlib import Path

import pytest
from harness import BIN, queens, run
from ledgers import Q, audit, recorded, wait_for_a_record

pytestmark = pytest.mark.skipif(
    not (shutil.which("mpirun") and (BIN / "queens-mpi").exists()), reason="built without MPI"
)


def command(ranks, *arguments):
    return [
        "mpirun",
        "--oversubscribe",
        *(["--allow-run-as-root"] * (os.geteuid() == 0)),
        "-np",
        str(ranks),
        str(BIN / "queens-mpi"),
        "count",
        *map(str, arguments),
    ]


@pytest.mark.parametrize("ranks, n", [(1, 14), (2, 17), (4, 16)])
def test_ranks_share_a_count(ranks, n):
    result = run(*command(ranks, n))
    assert result.stdout == f"{Q[n]}\n" and f"{ranks} rank" in result.stderr


def test_a_board_with_conditions_and_its_ledger(tmp_path):
    ledger = tmp_path / "ledger"
    result = run(*command(2, 15, "--block", "3,4", "--checkpoint", ledger))
    assert result.stdout == queens("count", 15, "--block", "3,4").stdout
    report = audit(ledger)
    assert report["hosts"][socket.gethostname()]["batches"] == report["batches"]


def test_more_ranks_than_work():
    assert run(*command(3, 2)).stdout == "0\n"


@pytest.mark.parametrize("victim", [0, 2])
def test_the_same_command_resumes_after_a_lost_rank(victim, tmp_path):
    ledger = tmp_path / "ledger"
    line = command(3, 19, "--checkpoint", ledger)
    job = subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    wait_for_a_record(ledger, job)
    ranks = subprocess.run(["pgrep", "-P", str(job.pid)], capture_output=True, text=True).stdout
    os.kill(sorted(map(int, ranks.split()))[victim], signal.SIGKILL)
    assert str(Q[19]) not in job.communicate(timeout=120)[0] and job.returncode != 0
    assert recorded(ledger) > 0
    resumed = run(*line)
    assert resumed.stdout == f"{Q[19]}\n" and "resuming" in resumed.stderr
    queens("audit", ledger, "--time-limit", 0.5)


def test_stopping_and_failing_end_every_rank(tmp_path):
    assert run(*command(2, 24, "--time-limit", 0.5), code=3).stdout == ""
    Path(tmp_path / "notes").write_text("notes")
    assert "not a ledger" in run(*command(2, 12, "--checkpoint", tmp_path / "notes"), code=2).stderr
    assert "1 to 32" in run(*command(2, 33), code=2).stderr
