import json

import pytest
from harness import OWN_DATA, queens, release_only
from ledgers import Q

HAS_GPU = "GPU 0:" in queens("devices").stdout
needs_gpu = pytest.mark.skipif(not HAS_GPU, reason="there is no GPU")


@pytest.mark.skipif(HAS_GPU, reason="there is a GPU")
def test_asking_for_an_absent_gpu(tmp_path):
    result = queens("count", 12, "--device", "gpu", "--checkpoint", tmp_path / "ledger", code=4)
    assert result.stdout == "" and "no GPU" in result.stderr and not list(tmp_path.iterdir())


@release_only
def test_selftest():
    said = queens("selftest").stdout
    assert "CPU: passed" in said and ("GPU 0: passed" if HAS_GPU else "GPU: skipped") in said


@needs_gpu
def test_a_card_on_known_counts():
    for line in (OWN_DATA / "counts/row-splits.tsv").read_text().splitlines()[1:]:
        n, mask, expected = line.split("\t")[:3]
        assert queens("count", n, "--row-split", mask, "--device", "gpu").stdout == expected + "\n"
    for line in (OWN_DATA / "counts/known.tsv").read_text().splitlines()[1:23]:
        n, expected = line.split("\t")[:2]
        assert queens("count", n, "--device", "gpu").stdout == expected + "\n"


def test_an_estimate_is_seeded_and_marked():
    def estimate(*more):
        return json.loads(queens("count", 16, "--estimate", "--format", "json", *more).stdout)

    one = estimate("--threads", 1)["estimated_count"]
    assert one["low"] < Q[16] < one["high"]
    assert estimate("--threads", 3)["estimated_count"] == one
    assert estimate("--seed", 1)["estimated_count"] != one
    lines = queens("count", 12, "--estimate").stdout.splitlines()
    assert len(lines) >= 2 and all(":" in line for line in lines)
    assert lines[0].startswith("estimated")
