"""Reads and damages ledgers from outside, by their documented format."""
import sqlite3
import time
from contextlib import closing

Q = {13: 73712, 14: 365596, 15: 2279184, 16: 14772512, 17: 95815104, 18: 666090624,
     19: 4968057848}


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


def forge(path, batch, subtotal=0, witness=0):
    """Adds to a record's numbers, and gives it a right checksum, as a faulty device would."""
    (plan, *numbers, build, device), = sql(
        path, "SELECT plan, subtotal, witness, build, device FROM board, batches "
        "JOIN sources ON source = id WHERE batch = ?", batch)
    numbers = [str(int(numbers[0]) + subtotal), str(int(numbers[1]) + witness)]
    digest = 0xcbf29ce484222325
    for byte in "|".join([plan, str(batch), *numbers, build, device]).encode():
        digest = (digest ^ byte) * 0x100000001b3 % 2**64
    sql(path, "UPDATE batches SET subtotal = ?, witness = ?, checksum = ? WHERE batch = ?",
        *numbers, f"{digest:016x}", batch)
