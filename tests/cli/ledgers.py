"""Reads and damages ledgers from outside, by their documented format."""

import json
import sqlite3
import time
from contextlib import closing

from harness import queens

Q = {13: 73712, 14: 365596, 15: 2279184, 16: 14772512, 17: 95815104, 18: 666090624, 19: 4968057848}


def sql(path, statement, *values):
    with closing(sqlite3.connect(f"file:{path}?mode=rw", uri=True, timeout=60)) as ledger, ledger:
        return ledger.execute(statement, values).fetchall()


def recorded(path):
    try:
        return sql(path, "SELECT count(*) FROM batches")[0][0]
    except sqlite3.OperationalError:
        return 0


def wait_for_a_record(path, process):
    while not recorded(path):
        assert process.poll() is None
        time.sleep(0.01)


def audit(*arguments):
    return json.loads(queens("audit", *arguments, "--format", "json").stdout)


def checksum(*fields):
    digest = 0xCBF29CE484222325
    for byte in "|".join(map(str, fields)).encode():
        digest = (digest ^ byte) * 0x100000001B3 % 2**64
    return f"{digest:016x}"


def forge(path, batch, subtotal=0, witness=0):
    """Adds to a record's numbers, and gives it a right checksum, as a faulty device would."""
    ((plan, *numbers, build, device),) = sql(
        path,
        "SELECT plan, subtotal, witness, build, device FROM board, batches "
        "JOIN sources ON source = id WHERE batch = ?",
        batch,
    )
    numbers = [str(int(numbers[0]) + subtotal), str(int(numbers[1]) + witness)]
    sql(
        path,
        "UPDATE batches SET subtotal = ?, witness = ?, checksum = ? WHERE batch = ?",
        *numbers,
        checksum(plan, batch, *numbers, build, device),
        batch,
    )


def make_up(path, subtotal_of):
    """Replaces every record by one with a right checksum, whose witness is 0."""
    ((plan, units, batch_size),) = sql(path, "SELECT plan, units, batch_size FROM board")
    with closing(sqlite3.connect(path)) as ledger, ledger:
        ledger.executescript(
            "DELETE FROM batches; DELETE FROM timings; INSERT INTO sources VALUES (99, 'b', 'd')"
        )
        ledger.executemany(
            "INSERT INTO batches VALUES (?, ?, '0', 99, ?)",
            (
                (batch, subtotal_of(batch), checksum(plan, batch, subtotal_of(batch), 0, "b", "d"))
                for batch in range(-(-units // batch_size))
            ),
        )


def move_to_host(path, host):
    """Makes it look as if that host had done all the counting."""
    with closing(sqlite3.connect(path)) as ledger, ledger:
        ledger.execute("UPDATE origins SET host = ?", [host])
        rows = ledger.execute(
            "SELECT origin, plan, batch, build, device, run, host, finished, core_microseconds, "
            "card_microseconds FROM board, timings JOIN origins o ON origin = o.id "
            "JOIN sources s ON source = s.id"
        ).fetchall()
        ledger.executemany(
            "UPDATE timings SET checksum = ? WHERE batch = ? AND origin = ?",
            [(checksum(*row[1:]), row[2], row[0]) for row in rows],
        )
