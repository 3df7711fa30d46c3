#!/usr/bin/env python3
"""Rehearses a record count: shards that are killed again and again, then a merge and two audits.

Each core runs one shard at a time. Build first, with scripts/test.
"""

import argparse
import json
import os
import random
import resource
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from run import BIN

QUEENS = str(BIN / "queens")


def count_shard(n: int, shard: str, ledger: Path, mean_life: float) -> int:
    """Returns how often it was killed before it finished."""
    command = [
        QUEENS,
        "count",
        str(n),
        "--device",
        "cpu",
        "--threads",
        "1",
        "--shard",
        shard,
        "--checkpoint",
        str(ledger),
    ]
    lives = random.Random(shard)
    kills = 0
    while True:
        try:
            subprocess.run(
                command, check=True, capture_output=True, timeout=lives.uniform(0, 2 * mean_life)
            )
            return kills
        except subprocess.TimeoutExpired:
            kills += 1


def timed(*arguments: str) -> str:
    start = time.monotonic()
    said = subprocess.check_output([QUEENS, *arguments], text=True)
    shown = " ".join(word for word in arguments if not word.endswith(".ledger"))
    print(f"{shown}: {time.monotonic() - start:.2f} s", flush=True)
    return said


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("n", type=int)
    parser.add_argument("--shards", type=int, default=16)
    parser.add_argument("--life", type=float, default=20, help="mean seconds before a SIGKILL")
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as cores:
        ledgers = [Path(folder) / f"{i + 1}.ledger" for i in range(options.shards)]
        start = time.monotonic()
        jobs = [
            cores.submit(count_shard, options.n, f"{i + 1}/{options.shards}", ledger, options.life)
            for i, ledger in enumerate(ledgers)
        ]
        kills = sum(job.result() for job in jobs)
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        print(
            f"{kills} kills, in {time.monotonic() - start:.0f} s; "
            f"{usage.ru_utime + usage.ru_stime:.0f} core-seconds in all; "
            f"{sum(ledger.stat().st_size for ledger in ledgers) / 1e6:.1f} MB of ledgers"
        )
        files = list(map(str, ledgers))
        print(timed("merge", *files), end="")
        for sample in "", "--batches 20":
            audit = json.loads(timed("audit", *files, *sample.split(), "--format", "json"))
            print(
                f"  {audit['witnesses_recounted']} witnesses and "
                f"{len(audit['batches_recounted'])} whole batches, of {audit['batches']}"
            )
        recorded = sum(host["core_seconds"] for host in audit["hosts"].values())
        print(f"The ledgers record {recorded:.0f} core-seconds.")


if __name__ == "__main__":
    main()
