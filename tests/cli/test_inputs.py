"""Files as people really bring them. tests/data/inputs/README.md explains the cases."""

import csv
import subprocess

import pytest
from harness import BIN, OWN_DATA, queens

INPUTS = OWN_DATA / "inputs"
with open(INPUTS / "cases.tsv", encoding="utf-8", newline="") as table:
    CASES = list(csv.DictReader(table, delimiter="\t"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_case(case):
    program, *arguments = [
        INPUTS / case["file"] if word == "{}" else word for word in case["command"].split()
    ]
    result = subprocess.run([BIN / program, *arguments], capture_output=True, encoding="utf-8")
    first = result.stdout.partition("\n")[0]
    wanted = case["first_line"]
    as_given = result.returncode == int(case["exit"]) and (
        wanted in ("-", first) or (wanted == "valid" and first.startswith(wanted))
    )
    refused = result.returncode == 2 and result.stderr != ""
    assert {"read": as_given, "either": as_given or refused, "refuse": refused}[case["must"]], (
        result
    )


def test_the_empty_list_is_right_only_where_there_is_no_solution():
    assert queens("check", "-", "--size", 3, stdin="[]").stdout.startswith("valid")
    assert queens("check", "-", stdin="n = 2\nOutput: []\n").stdout.startswith("valid")
    assert queens("check", "-", "--size", 4, stdin="[]", code=1).stdout.startswith("not valid")
    assert "--size" in queens("check", "-", stdin="[]", code=2).stderr


@pytest.mark.parametrize(
    "arguments, text, cause",
    [
        ("count 8x10", "", "boards are square"),
        ("count -", "AABB\nACCB\nDCZB\nDDDB", "line 3: this 4 x 4 grid has 5 labels"),
        ("count -", "AABB\nACCB\nDCZB\nDDDB", "'Z' at row 3, column 3"),
        ("count -", (INPUTS / "regions-same-size.txt").read_text(), "two grids"),
        ("count -", "7 2\n1 3\n4 2\n", "(holes), or the first of some queens' squares (coords)"),
        ("check -", "0 1 0 0\n0 0 0 1\n1 0 2 0\n0 0 1 0", "line 3: this looks like a drawn board"),
        ("check -", " Q\n   Q\nQ\n  Q\n", "give the empty squares a mark"),
    ],
)
def test_messages_point_at_the_slip(arguments, text, cause):
    assert cause in queens(*arguments.split(), stdin=text, code=2).stderr


def test_a_board_in_unknown_marks_is_refused():
    said = queens("check", "-", stdin=".Q..\n...Q\nQ...\n..Q.\n\nWBWW\nWWWB\nBWWW\nWWBW\n", code=2)
    assert "line 6: a board may start here" in said.stderr
