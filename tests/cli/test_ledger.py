import os
import random
import re
import resource
import shlex
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path

import pytest
from harness import QUEENS, ROOT, queens, release_only, run
from ledgers import Q, audit, forge, recorded, sql, wait_for_a_record


@pytest.fixture
def ledger(tmp_path):
    return tmp_path / "q.ledger"


def count(n, ledger, *more, **options):
    return queens("count", n, "--checkpoint", ledger, *more, **options)


def start(n, ledger, *more):
    return subprocess.Popen(
        [QUEENS, "count", str(n), "--checkpoint", ledger, *map(str, more)],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


@release_only
def test_a_hundred_kills_lose_nothing(ledger):
    moments = random.Random(1850)
    kills = done = 0
    while kills < 100:
        process = start(19, ledger, "--threads", moments.randint(1, 3))
        time.sleep(moments.uniform(0, 0.25))
        process.kill()
        said, _ = process.communicate()
        kills += process.returncode == -signal.SIGKILL
        assert said in ("", f"{Q[19]}\n") and process.returncode in (0, -signal.SIGKILL)
        if said:
            ledger.unlink()
            done = 0
        elif moments.random() < 0.5:  # Otherwise the next run has to roll back by itself.
            assert recorded(ledger) >= done
            done = recorded(ledger)
    assert count(19, ledger).stdout == queens("merge", ledger).stdout == f"{Q[19]}\n"


@release_only
def test_sigterm_keeps_the_work(ledger):
    process = start(19, ledger, "--threads", 1)
    wait_for_a_record(ledger, process)
    process.terminate()
    said, told = process.communicate()
    assert (process.returncode, said) == (3, "") and "same command resumes" in told
    resumed = count(19, ledger, "--threads", 3)
    assert resumed.stdout == f"{Q[19]}\n" and "resuming" in resumed.stderr


def test_two_processes_on_one_file(ledger):
    for process in [start(16, ledger), start(16, ledger), start(16, ledger, "--shard", "1/1")]:
        assert process.communicate()[0].endswith(f"{Q[16]}\n") and process.returncode == 0
    assert queens("merge", ledger).stdout == f"{Q[16]}\n"


def test_shards_merge_only_when_all_are_there(tmp_path):
    files = [tmp_path / f"part {i}" for i in (1, 2, 3)]
    said = [count(15, file, "--shard", f"{i}/4").stdout for i, file in enumerate(files, 1)]
    sql(files[1], "DELETE FROM batches WHERE batch = 5")
    lacking = queens("merge", *files, files[0], code=3)
    commands = re.findall(r"^  queens (.*)  #", lacking.stderr, re.M)
    assert lacking.stdout == "" and len(commands) == 2
    said[1:2] = [queens(*shlex.split(command), cwd=tmp_path).stdout for command in commands]
    assert sum(int(re.fullmatch(r"shard \d/4: (\d+)\n", line)[1]) for line in said) == Q[15]
    assert queens("merge", *tmp_path.iterdir(), files[0]).stdout == f"{Q[15]}\n"
    assert "all agree" in queens("audit", *tmp_path.iterdir()).stdout


def test_a_changed_subtotal_is_counted_again(ledger):
    count(14, ledger)
    sql(ledger, "UPDATE batches SET subtotal = subtotal + 8 WHERE batch = 7")
    for command in "merge", "audit":
        assert "batch 7 fails its checksum" in queens(command, ledger, code=4).stderr
    repaired = count(14, ledger)
    assert repaired.stdout == f"{Q[14]}\n" and "1 record failed" in repaired.stderr
    assert sql(ledger, "SELECT batch FROM damaged") == [(7,)]


def test_a_faulty_device_is_caught(ledger, tmp_path):
    count(14, ledger)
    faulty = shutil.copy(ledger, tmp_path / "faulty")
    forge(faulty, 9, subtotal=1)
    assert "disagree on batch 9" in queens("merge", ledger, faulty, code=4).stderr
    assert "modulo 8" in queens("audit", faulty, code=4).stderr
    assert queens("merge", faulty, code=4).stdout == count(14, faulty, code=4).stdout == ""
    forge(faulty, 9, subtotal=-1, witness=1)
    assert "batch 9" in queens("audit", faulty, code=4).stderr


def cut(length):
    return lambda path: path.write_bytes(path.read_bytes()[:length])


@pytest.mark.parametrize(
    "damage, cause",
    [
        (cut(1), "not a ledger"),
        (cut(100), "cut short"),
        (cut(-4096), "cut short"),
        (cut(9000), "cut short"),
        (lambda path: path.write_text("notes\n"), "not a ledger"),
        (lambda path: sql(path, "PRAGMA application_id = 0"), "not a ledger"),
        (lambda path: sql(path, "PRAGMA user_version = 3"), "newer"),
        (lambda path: sql(path, "UPDATE board SET plan = 'other'"), "work plan"),
        (lambda path: sql(path, "DROP TABLE batches"), "damaged"),
    ],
    ids=range(9),
)
def test_what_is_no_sound_ledger_is_left_alone(damage, cause, ledger):
    count(13, ledger, "--shard", "1/2")
    damage(ledger)
    before = ledger.read_bytes()
    assert cause in count(13, ledger, code=2).stderr
    assert cause in queens("merge", ledger, code=2).stderr
    assert ledger.read_bytes() == before


def test_another_board_is_refused(ledger, tmp_path):
    count(13, ledger)
    before = ledger.read_bytes()
    assert "for n = 13, not n = 14" in count(14, ledger, code=2).stderr
    count(14, tmp_path / "other")
    assert "not n = 13" in queens("merge", ledger, tmp_path / "other", code=2).stderr
    assert ledger.read_bytes() == before


def test_a_full_disk_loses_nothing(ledger):
    count(15, ledger, "--shard", "1/8")
    room = ledger.stat().st_size
    before = recorded(ledger)
    full = count(
        15,
        ledger,
        code=4,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
    )
    assert full.stdout == "" and ledger.name in full.stderr and recorded(ledger) >= before
    assert count(15, ledger).stdout == f"{Q[15]}\n"


def test_a_read_only_folder():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        program = shutil.copy(QUEENS, folder)
        count(13, folder / "whole")
        count(13, folder / "part", "--shard", "1/2")
        (folder / "part").chmod(0o666)
        before = (folder / "part").read_bytes()
        folder.chmod(0o555)
        user = {"user": 65534} if os.geteuid() == 0 else {}
        for file in "new", "part":
            assert (
                "ledger"
                in run(program, "count", 13, "--checkpoint", folder / file, code=2, **user).stderr
            )
        assert run(program, "merge", folder / "whole", **user).stdout == f"{Q[13]}\n"
        assert (folder / "part").read_bytes() == before


def test_version_1_opens_whole_and_reading_does_not_alter_it(ledger):
    fixture = ROOT / "tests/fixtures/ledger-v1.sqlite"
    shutil.copy(fixture, ledger)
    assert "--shard 2/2" in queens("merge", ledger, code=3).stderr
    assert "all agree" in queens("audit", ledger).stdout
    assert "Recounted whole" in queens("audit", ledger, "--batches", 1000).stdout
    assert count(14, ledger, "--shard", "1/2").stdout.startswith("shard 1/2")
    assert ledger.read_bytes() == fixture.read_bytes()

    old = sql(ledger, "SELECT * FROM batches")
    resumed = count(14, ledger)
    assert resumed.stdout == f"{Q[14]}\n" and "resuming" in resumed.stderr
    assert sql(ledger, "PRAGMA user_version") == [(2,)]
    assert set(old) < set(sql(ledger, "SELECT * FROM batches"))
    report = audit(ledger, fixture)
    assert (report["count"], report["counted_twice"]) == (str(Q[14]), 0)
    assert report["untimed"] == len(old)


def test_version_2_opens_whole(ledger):
    shutil.copy(ROOT / "tests/fixtures/ledger-v2.sqlite", ledger)
    report = audit(ledger, "--batches", 1000)
    assert len(report["batches_recounted"]) == report["recorded"] > 0 == report["untimed"]
    assert list(report["hosts"]) == ["node1"]
    (command,) = re.findall(r"^  queens (.*)  #", queens("merge", ledger, code=3).stderr, re.M)
    assert command.startswith("count 12 --place 2,5 --block 7,7 9,1 --shard 2/2")
    board = ["--place", "2,5", "--block", "7,7", "9,1"]
    resumed = count(12, ledger, *board)
    assert resumed.stdout == queens("count", 12, *board).stdout and "resuming" in resumed.stderr


@pytest.mark.parametrize(
    "board",
    [
        "13 --place 3,4",
        "14 --block 3,4 9,9",
        "13 --block 7,7",
        "12 --block 1,1 1,12 12,1 12,12",
        "12 --block 2,11",
        "9 --place 1,1 2,2",
        "4 --place 1,2 2,4 3,1 4,3",
        "diagonals.param",
    ],
)
def test_shards_of_a_board_with_conditions(board, tmp_path):
    (tmp_path / "diagonals.param").write_text(
        "letting n = 12\nletting numdiags = 2\nletting diags = [[9, 0], [14, 1]]\n"
    )
    expected = queens("count", *board.split(), cwd=tmp_path).stdout
    queens("count", *board.split(), "--shard", "2/3", "--checkpoint", "b.ledger", cwd=tmp_path)
    lacking = subprocess.run([QUEENS, "merge", "b.ledger"], cwd=tmp_path, capture_output=True)
    for command in re.findall(r"^  queens (.*)  #", lacking.stderr.decode(), re.M):
        queens(*shlex.split(command), cwd=tmp_path)
    files = list(tmp_path.glob("*.ledger"))
    assert queens("merge", *files).stdout == expected
    if sum(map(recorded, files)):
        report = audit(*files, "--batches", 1000)
        assert len(report["batches_recounted"]) == report["batches"] and report["has_conditions"]


def test_other_conditions_are_refused(ledger, tmp_path):
    count(12, ledger, "--place", "3,4")
    count(12, tmp_path / "empty")
    before = ledger.read_bytes()
    for other in [], ["--place", "3,9"], ["--block", "3,4"]:
        assert "1 queen placed" in count(12, ledger, *other, code=2).stderr
    assert "empty board" in queens("merge", ledger, tmp_path / "empty", code=2).stderr
    assert ledger.read_bytes() == before
    for change in "first = 5", "first = 50", "kind = 'king'":
        sql(ledger, f"UPDATE conditions SET {change}")
        assert queens("merge", ledger, code=2).stdout == ""


def test_a_crowded_board_is_told_of_the_quicker_way(ledger):
    far = [
        f"{row},{column}"
        for row in range(1, 29)
        for column in range(1, 29)
        if (row * row + 3 * column * row + column * column * column) % 5
    ]
    said = count(28, ledger, "--block", *far, "--time-limit", 3, code=3).stderr
    assert "far quicker" in said


@pytest.mark.parametrize("n, total", [(1, 1), (2, 0), (3, 0), (4, 2)])
def test_the_smallest_boards(n, total, ledger):
    assert count(n, ledger).stdout == queens("merge", ledger).stdout == f"{total}\n"
    assert "audit passed" in queens("audit", ledger).stdout
    assert "estimated count" in queens("count", n, "--estimate").stdout


@pytest.mark.parametrize(
    "arguments, cause",
    [
        ("--shard 1/2", "needs --checkpoint"),
        ("--shard 0/2 --checkpoint x", "I/K"),
        ("--shard 3/2 --checkpoint x", "I/K"),
        ("--checkpoint x --distinct", "all of"),
        ("--checkpoint x --place a1 --device gpu", "empty board"),
        ("--no-locks", "needs --checkpoint"),
        ("--checkpoint .", "regular file"),
        ("--checkpoint no/x", "No such file"),
        ("--estimate --distinct", "full count"),
        ("--device gpu --distinct", "GPU"),
    ],
)
def test_refusals(arguments, cause, tmp_path):
    assert cause in queens("count", 8, *arguments.split(), code=2, cwd=tmp_path).stderr
    assert not list(tmp_path.iterdir())


def test_a_long_count_suggests_a_checkpoint(ledger):
    assert "--checkpoint" in queens("count", 28, "--time-limit", 0.1, code=3).stderr
    assert "ten minutes" not in count(28, ledger, "--time-limit", 0.1, code=3).stderr
