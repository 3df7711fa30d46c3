"""`queens solve FILE... --batch`."""

import json
import os
import signal
import subprocess

import pytest
from harness import DATA, QUEENS, needs_data, queens

SLOW = ["100000000", "--seed", "1"]  # Local search takes many seconds on it.


def lines(*arguments, **options):
    output = queens("solve", "--batch", *arguments, **options).stdout
    return [json.loads(line) for line in output.splitlines()]


def is_solution(columns):
    n = len(columns)
    return sorted(columns) == list(range(1, n + 1)) and all(
        len({row + sign * column for row, column in enumerate(columns)}) == n for sign in (1, -1)
    )


@pytest.mark.parametrize("threads", [1, 5])
def test_a_line_for_each_in_order(threads, tmp_path):
    sizes = [3000, *range(1, 40)]
    files = [tmp_path / f"{n}.param" for n in sizes]
    for n, file in zip(sizes, files):
        file.write_text(f"letting n = {n}\nletting blocks = [[1,1]]\n")
    found = lines(*files, "--threads", threads)
    assert [line["file"] for line in found] == list(map(str, files))
    for n, line in zip(sizes, found):
        assert line["n"] == n and line["nodes"] >= 0 and line["seconds"] >= 0
        if n <= 3:
            assert (line["status"], line["columns"]) == ("none", None)
        else:
            assert line["status"] == "solved" and len(line["columns"]) == n
            assert is_solution(line["columns"]) and line["columns"][0] != 1


def test_the_options_apply_to_each_as_to_one():
    options = ["--seed", 7, "--place", "2,3"]
    alone = json.loads(queens("solve", 12, "--format", "json", *options).stdout)["columns"]
    assert [line["columns"] for line in lines(12, "-", *options, stdin="n = 12")] == [alone] * 2


def test_a_bad_file_is_a_line(tmp_path):
    bad = tmp_path / 'a "bad"\n板.txt'
    bad.write_text("letting n = 4\nletting blocks = [[1,9]]\n")
    found = lines(bad, tmp_path / "absent", tmp_path, 0, 4, code=2)
    assert [line["status"] for line in found] == ["unreadable"] * 4 + ["solved"]
    assert (found[0]["file"], found[0]["line"], found[0]["columns"]) == (str(bad), 2, None)
    assert "No such file" in found[1]["message"]


@pytest.mark.parametrize("threads", [1, 2])
def test_each_has_the_time_limit(threads):
    found = lines(SLOW[0], *SLOW, 4, "--time-limit", 0.3, "--threads", threads, code=3)
    assert [line["status"] for line in found] == ["stopped", "stopped", "solved"]
    assert min(line["seconds"] for line in found[:2]) >= 0.3


@pytest.mark.parametrize("threads", ["1", "2"])
def test_lines_come_at_once_and_ctrl_c_ends_it(threads):
    command = [QUEENS, "solve", "--batch", "--threads", threads, "8", *SLOW[:1] * 4, *SLOW]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as process:
        first = json.loads(process.stdout.readline())
        process.send_signal(signal.SIGINT)
        rest = [json.loads(line)["status"] for line in process.stdout]
        assert process.wait() == 3 and "interrupted" in process.stderr.read()
    assert first["status"] == "solved" and rest == ["stopped"] * len(rest) and len(rest) < 5


@pytest.mark.parametrize(
    "arguments, said",
    [
        ([8, 9], "'9' is not expected here"),
        ([8, "--batch", "--format", "svg"], "writes JSON"),
        (["-", "-", "--batch"], "only once"),
    ],
)
def test_bad_usage(arguments, said):
    assert said in queens("solve", *arguments, code=2).stderr


@needs_data
def test_published_answers():
    table = [line.split("\t") for line in (DATA / "queens/expected.tsv").read_text().splitlines()]
    expected = {
        file: "none" if answer == "0" else "solved"
        for file, question, answer, _ in table
        if question == "count" and file.startswith(("regions/", "blocked/block-"))
    }
    assert len(expected) > 50
    found = lines(*expected, cwd=DATA / "queens")
    assert {line["file"]: line["status"] for line in found} == expected


def test_a_batch_gives_up_on_a_file_that_never_comes(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    lines = queens(
        "solve", "--batch", tmp_path / "pipe", 4, "--time-limit", 0.5, code=3
    ).stdout.splitlines()
    assert '"stopped"' in lines[0] and '"solved"' in lines[1]
