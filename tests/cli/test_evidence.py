"""What `merge` and `audit` can show a referee."""

import re
import shutil
import socket
import time

import pytest
from harness import queens, release_only
from ledgers import Q, audit, checksum, forge, make_up, move_to_host, recorded, sql


def count(n, ledger, *more, **options):
    queens("count", n, "--checkpoint", ledger, *more, **options)
    return ledger


@release_only
def test_a_made_up_total_fails_the_test_modulo_8(tmp_path):
    ledger = count(30, tmp_path / "q30", "--time-limit", 1, code=3)
    make_up(ledger, lambda batch: 440_000_000_000_000 + (batch == 0))
    for command in ["merge", ledger], ["count", 30, "--checkpoint", ledger]:
        result = queens(*command, code=4)
        assert result.stdout == "" and "modulo 8" in result.stderr


def test_nothing_checked_is_no_pass(tmp_path):
    ledger = count(14, tmp_path / "ledger")
    assert queens("audit", ledger, "--batches", 5, "--time-limit", 1e-9, code=3).stdout == ""
    sql(ledger, "DELETE FROM batches")
    for more in [], ["--batches", 3], ["--format", "json"]:
        result = queens("audit", ledger, *more, code=3)
        assert result.stdout == "" and "nothing was checked" in result.stderr
    assert "--batches" in queens("audit", ledger, "--batches", 0, code=2).stderr


@pytest.mark.parametrize("more", [[], ["--batches", 3]])
def test_doubled_subtotals_are_caught(more, tmp_path):
    ledger = count(15, tmp_path / "ledger", "--shard", "1/8")
    for batch, subtotal in sql(ledger, "SELECT batch, subtotal FROM batches"):
        forge(ledger, batch, subtotal=int(subtotal))
    said = queens("audit", ledger, *more, code=4).stderr
    assert "but its record says" in said and f"on {socket.gethostname()}, in run" in said


def test_a_wrong_total_is_traced_to_its_batch(tmp_path):
    ledger = count(14, tmp_path / "ledger")
    forge(ledger, 7, subtotal=8)
    said = queens("audit", ledger, "--batches", 1000, code=4).stderr
    assert "published value" in said and "batch 7 comes to" in said


def test_the_numbers_alone_choose_the_batches(tmp_path):
    whole = count(14, tmp_path / "whole")
    parts = [count(14, tmp_path / part, "--shard", f"{part}/2") for part in "21"]
    one, other = audit(whole, "--batches", 6), audit(*parts, "--batches", 6)
    assert one["batches_recounted"] == other["batches_recounted"]
    assert len(set(one["batches_recounted"])) == 6 and one["passed"]

    ((plan,),) = sql(whole, "SELECT plan FROM board")
    rows = sql(whole, "SELECT batch, subtotal, witness FROM batches ORDER BY batch")
    assert one["digest"] == checksum(plan, *(field for row in rows for field in row))
    assert int(one["seed"]) == int(one["digest"], 16)
    seeded = audit(whole, "--batches", 6, "--seed", 1)
    assert seeded["batches_recounted"] != one["batches_recounted"]


def test_a_copy_is_no_second_count(tmp_path):
    first = count(14, tmp_path / "first", "--shard", "1/2")
    copy = shutil.copy(first, tmp_path / "copy")
    half = recorded(first)
    assert audit(first, copy, first)["counted_twice"] == 0

    count(14, first)
    count(14, copy)
    report = audit(first, copy)
    assert report["counted_twice"] == report["batches"] - half
    assert report["second_counts"][0]["on_another_host"] == 0

    second = count(14, tmp_path / "second")
    move_to_host(second, "node\x1b[2J")
    merged = queens("merge", first, second, second, "--stats")
    batches = report["batches"]
    assert merged.stdout == f"{Q[14]}\n" and "\x1b" not in merged.stderr
    assert f"same result: {batches} of the {batches} batches" in merged.stderr
    assert f"{batches} of them on another host" in merged.stderr and "on 2 hosts" in merged.stderr


def test_each_batch_has_its_host_run_time_and_duration(tmp_path):
    start = time.time()
    ledger = count(16, tmp_path / "ledger", "--shard", "1/2", "--threads", 1)
    count(16, ledger, "--threads", 1)
    end = time.time()
    ((first, last, shortest),) = sql(
        ledger, "SELECT min(finished), max(finished), min(core_microseconds) FROM timings"
    )
    assert start - 1 <= first <= last <= end and shortest >= 0
    report = audit(ledger)
    work = report["hosts"][socket.gethostname()]
    assert (work["batches"], work["runs"], work["gpu_seconds"]) == (report["batches"], 2, 0)
    assert 0 < work["core_seconds"] < end - start

    sql(ledger, "UPDATE timings SET core_microseconds = 1e9 WHERE batch = 3")
    assert "batch 3 fails its checksum" in queens("merge", ledger, code=4).stderr
    count(16, ledger)
    assert audit(ledger)["counted_twice"] == 0


def test_many_gaps_are_summarised_for_slurm(tmp_path):
    files = [count(16, tmp_path / f"q{i}", "--shard", f"{i}/100") for i in (4, 6, 7, 50, 99)]
    sql(files[3], "DELETE FROM batches WHERE batch = 49")
    said = queens("merge", *files, code=3).stderr
    assert re.search(r"--array=(\S+)", said)[1] == "1-3,5,8-98,100"
    assert len(said.splitlines()) < 10 and f"--shard 50/100 --checkpoint {files[3]}" in said
