import json
import os
import pty
import resource
import signal
import subprocess
from xml.etree import ElementTree

import pytest
from harness import QUEENS, queens, release_only

READABLE = "board columns rows coords chess matrix leetcode json grid fen".split()


def test_count_prints_the_bare_number():
    result = queens("count", 8)
    assert (result.stdout, result.stderr) == ("92\n", "")
    assert queens("count", 3).stdout == "0\n"
    assert queens("count", 8, "--distinct").stdout == "12\n"
    assert queens("count", 20, "--row-split", "0x2413B").stdout == "15096\n"
    assert json.loads(queens("count", 8, "--format", "json").stdout) == {"n": 8, "count": "92"}


def test_stats_stay_off_standard_output():
    result = queens("count", 13, "--stats", "--threads", 3)
    assert result.stdout == "73712\n"
    assert "threads: 3" in result.stderr and "nodes: " in result.stderr


def test_list_gives_leetcodes_example():
    assert queens("list", 4, "--format", "leetcode").stdout == (
        '[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]\n'
    )
    assert queens("list", 3, "--format", "leetcode", code=1).stdout == "[]\n"


def test_list_and_solve():
    assert len(set(queens("list", 8, "--format", "coords").stdout.splitlines())) == 92
    assert queens("list", 4).stdout == ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n"
    assert queens("list", 8, "--limit", 1, "--format", "columns", "--base", 0).stdout == (
        "0 4 7 5 2 6 1 3\n"
    )
    assert len(queens("solve", 64).stdout.splitlines()) == 64
    assert len(queens("solve", "1e3").stdout.split(" ")) == 1000
    assert queens("solve", 99, "--random").stdout != queens("solve", 99, "--random").stdout


@pytest.mark.parametrize("command", ["solve", "list"])
@pytest.mark.parametrize("n", [2, 3])
def test_no_solution(command, n):
    result = queens(command, n, code=1)
    assert result.stdout == "" and "no solution" in result.stderr


def test_svg_shows_every_queen():
    picture = ElementTree.fromstring(queens("list", 6, "--format", "svg").stdout)
    assert sum("#queen" in node.attrib.values() for node in picture.iter()) == 4 * 6


@pytest.mark.parametrize("form", READABLE)
def test_check_reads_what_list_writes(form):
    listing = queens("list", 8, "--format", form).stdout
    assert queens("check", "-", stdin=listing).stdout == (
        "valid: all 92 placements are solutions on the 8 x 8 board\n"
    )


def test_check_names_each_attack():
    verdict = queens("check", "-", stdin="2 4 1 3\n1 1 4 3\n", code=1).stdout
    assert "placement 2 (line 2)" in verdict and "1 of the 2" in verdict
    assert "(1,1) and (2,1) attack each other along column 1" in verdict
    assert "(3,4) and (4,3) attack each other along a rising diagonal" in verdict
    assert (
        "a1 and c1 attack each other along rank 1"
        in queens("check", "-", stdin="a1 c1", code=1).stdout
    )
    for wrong in "0 1 2 3", "1 3 0 4 2":
        assert "diagonal" in queens("check", "-", stdin=wrong, code=1).stdout


def test_check_partial():
    assert "needs 5 more" in queens("check", "-", "--size", 8, stdin="1 3 5", code=1).stdout
    assert not queens("check", "-", "--size", 8, "--partial", "--base", 0, stdin="1 3 5").stderr


@pytest.mark.parametrize(
    "arguments, cause",
    [
        ("count 0", "from 1 to 32"),
        ("count -1", "'-1'"),
        ("count 8.5", "'8.5'"),
        ("count eight", "eight: "),
        ("count 10^30", "from 1 to 32"),
        ("count 33", "from 1 to 32"),
        ("solve 1" + "0" * 30, "100000000"),
        ("solve 100000001", "100000000"),
        ("solve 27 --format chess", "up to size 26"),
        ("solve 99999 --format board", "up to size 5000"),
        ("list 11 --format svg", "--limit"),
        ("list 8 --format pdf", "one of board"),
        ("list 8 --limit 0", "--limit"),
        ("count 8 --threads 0", "--threads"),
        ("count 8 --time-limit soon", "seconds"),
        ("count 8 --row-split xyz", "hexadecimal"),
        ("count 8 --row-split 100", "largest is ff"),
        ("count 8 --row-split 3 --distinct", "distinct"),
        ("solve 8 --base 2", "--base"),
        ("count", "BOARD"),
        ("count 8 9", "'9'"),
        ("cont 8", "not a command"),
        ("check no-such-file", "no-such-file"),
        ("check /", "directory"),
        ("check /dev/zero", "not a text file"),
        ("", "Usage"),
    ],
)
def test_bad_input_names_the_cause(arguments, cause):
    result = queens(*arguments.split(), code=2)
    assert result.stdout == "" and cause in result.stderr


def test_a_bad_file_is_named_with_its_line(tmp_path):
    (tmp_path / "bad.txt").write_text(".Q..\n..Q\nQ...\n..Q.\n")
    assert "bad.txt, line 2" in queens("check", tmp_path / "bad.txt", code=2).stderr


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="no /dev/full")
@pytest.mark.parametrize("command", ["count", "list", "solve"])
def test_a_full_disk(command):
    with open("/dev/full", "w") as full:
        result = subprocess.run([QUEENS, command, "8"], stdout=full, stderr=subprocess.PIPE)
    assert result.returncode == 4 and b"No space left" in result.stderr


def test_a_closed_pipe_ends_quietly():
    process = subprocess.Popen([QUEENS, "list", "20"], stdout=-1, stderr=-1)
    assert process.stdout.readline().startswith(b"Q...")
    process.stdout.close()
    assert (process.wait(60), process.stderr.read()) == (0, b"")


def test_a_time_limit_gives_no_count():
    result = queens("count", 32, "--time-limit", 0.2, code=3)
    assert result.stdout == "" and "time limit" in result.stderr
    assert (
        json.loads(queens("list", 17, "--time-limit", 0.3, "--format", "leetcode", code=3).stdout)
        is not None
    )


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_progress_on_a_terminal_and_a_signal(number):
    terminal, far_end = pty.openpty()
    process = subprocess.Popen([QUEENS, "count", "22"], stdout=-1, stderr=far_end)
    shown = b""
    while b"about" not in shown or b" left" not in shown:
        shown += os.read(terminal, 1000)
    process.send_signal(number)
    assert (process.wait(60), process.stdout.read()) == (3, b"")
    assert b"%" in shown


def memory_cap(megabytes):
    return lambda: resource.setrlimit(resource.RLIMIT_DATA, (megabytes << 20,) * 2)


@release_only
def test_memory_stays_bounded():
    queens("count", 32, "--threads", 2, "--time-limit", 1, code=3, preexec_fn=memory_cap(100))
    subprocess.run(
        [QUEENS, "list", "15", "--threads", "2"],
        stdout=subprocess.DEVNULL,
        check=True,
        preexec_fn=memory_cap(50),
    )
    assert "out of memory" in queens("solve", "1e8", code=4, preexec_fn=memory_cap(100)).stderr


@release_only
def test_a_million_queens():
    solution = queens("solve", "1,000,000", "--seed", 5).stdout
    assert "1000000 queens" in queens("check", "-", stdin=solution).stdout


def test_the_time_limit_covers_waiting_for_input():
    with subprocess.Popen(
        [QUEENS, "solve", "-", "--time-limit", "0.1"],
        text=True,
        stdin=subprocess.PIPE,
        stderr=subprocess.PIPE,
    ) as program:
        assert program.wait(60) == 3 and "time limit" in program.stderr.read()
