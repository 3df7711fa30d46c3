import json
import random
import re
from decimal import Decimal, getcontext
from itertools import permutations
from xml.etree import ElementTree

import pytest
from harness import DATA, needs_data, queens, release_only

REGIONS = "AABBB\nAABCB\nDDCCC\nDDDEC\nDEEEE\n"
EXPECTED = DATA / "queens/expected.tsv"
ROWS = (
    [line.split("\t")[:3] for line in EXPECTED.read_text().splitlines()[1:]]
    if EXPECTED.exists()
    else []
)


@needs_data
@release_only
def test_every_known_answer():
    for name, question, answer in ROWS:
        first = re.search(r"first (\d+)", question)
        board = [DATA / "queens" / name, *(["--diagonals", first[1]] if first else [])]
        if question.startswith("solvable"):
            found = queens("solve", *board, code=int(answer == "no")).stdout
            assert answer == "no" or queens("check", "-", "--board", *board, stdin=found)
        elif question.startswith("count"):
            assert queens("count", *board).stdout == answer + "\n", name
        elif ".." not in answer:
            option = ["--minimise"] if question.startswith("min") else []
            assert queens("best", *board, *option).stdout.split()[0] == answer, name


def test_naucks_problem_in_every_notation():
    listed = queens("list", 8, "--place", "b4", "D5", "--format", "columns").stdout
    assert len(listed.splitlines()) == 2
    for place in ["5,2", "4,4"], ["(5,2) (4,4)"], ["5,2", "--place", "d5"]:
        assert queens("list", 8, "--place", *place, "--format", "columns").stdout == listed
    assert queens("count", 8, "--base", 0, "--place", "4,1", "3,3").stdout == "2\n"


def test_a_short_list_fills_the_first_lines():
    assert queens("count", "-", "--size", 8, "--base", 1, stdin="1 5").stdout == "1\n"
    assert "--base" in queens("count", "-", "--size", 8, stdin="1 5", code=2).stderr


@pytest.mark.parametrize(
    "arguments, reason",
    [
        (["--place", "a1", "c3"], "c3 and a1 attack each other along a rising diagonal"),
        (["--place", "1,1", "--block", "1,1"], "(1,1), which is blocked"),
        (["--block", "2,1", "2,2", "2,3", "2,4"], "row 2 has no free square"),
        (["--block", "1,2", "1,3", "1,4", "3,2", "3,3", "3,4"], "rows 1 and 3 need 2 queens"),
    ],
)
def test_a_simple_reason_is_given(arguments, reason):
    for command in "solve", "list":
        assert reason in queens(command, 4, *arguments, code=1).stderr
    assert queens("count", 4, *arguments).stdout == "0\n"


@pytest.mark.parametrize(
    "arguments, cause",
    [
        (["--place", "i1"], "off the 8 x 8"),
        (["--block", "0,1"], "from 1 to 8"),
        (["--place", "queen"], "not a square"),
        (["--diagonals", 2], "--diagonals"),
        (["--place", "a1", "--row-split", "f"], "empty board"),
        (["--size", 9], "--size"),
    ],
)
def test_refusals(arguments, cause):
    assert cause in queens("count", 8, *arguments, code=2).stderr


def test_check_takes_a_boards_conditions(tmp_path):
    (tmp_path / "regions").write_text(REGIONS)
    board = ["--board", tmp_path / "regions"]
    queens("check", "-", *board, stdin=queens("list", tmp_path / "regions").stdout)
    said = queens("check", "-", *board, stdin="1 2 5 3 4", code=1).stdout
    assert "(1,1) and (2,2) share region A" in said and "(4,3) and (5,4) touch" in said
    assert (
        "a4 is missing" in queens("check", "-", "--place", "a4", stdin="b4 d3 a2 c1", code=1).stdout
    )


@pytest.mark.parametrize("strategy", ["textbook", "forward", "fewest"])
def test_trace_finds_the_same_solutions(strategy):
    for board in ["-", "--block", "a5"], [7, "--place", "c4", "--block", "a5"]:
        events = queens("trace", *board, "--strategy", strategy, "--format", "json", stdin=REGIONS)
        found = [json.loads(line).get("columns") for line in events.stdout.splitlines()]
        listed = queens("list", *board, "--format", "json", stdin=REGIONS).stdout.splitlines()
        assert sorted(filter(None, found)) == [json.loads(line)["columns"] for line in listed]


def test_labels_stay_text():
    text = "</script>,</script>,\x07b\n</script>,\x07b,\x07b\nc,c,c\n"
    assert queens("trace", "-", "--html", "-", stdin=text).stdout.count("</script>") == 2
    assert "\x07" not in queens("solve", "-", "--place", "1,3", "2,2", stdin=text, code=1).stderr
    ElementTree.fromstring(queens("solve", "-", "--format", "svg", stdin=REGIONS).stdout)


def test_best_sums_floats_as_written_exactly():
    getcontext().prec = 50
    generator = random.Random(1)
    grid = [[f"{generator.uniform(-1, 1):.18e}" for _ in range(7)] for _ in range(7)]
    sums = [
        sum(Decimal(row[column]) for row, column in zip(grid, columns))
        for columns in permutations(range(7))
        if all(len({c + sign * r for r, c in enumerate(columns)}) == 7 for sign in (1, -1))
    ]
    text = "\n".join(",".join(row) for row in grid)
    assert Decimal(queens("best", "-", stdin=text).stdout.split()[0]) == max(sums)
    assert Decimal(queens("best", "-", "--minimise", stdin=text).stdout.split()[0]) == min(sums)


def test_best_stopped_early_gives_its_bound():
    generator = random.Random(1)
    text = "\n".join(
        " ".join(str(generator.randint(1, 1000)) for _ in range(90)) for _ in range(90)
    )
    result = queens("best", "-", "--time-limit", 1, stdin=text, code=3)
    so_far, bound = re.search(r"best so far: (\d+)\nbound: (\d+)", result.stderr).groups()
    assert result.stdout == "" and int(so_far) < int(bound)
    queens("check", "-", stdin=result.stderr.splitlines()[-1])


def test_dark_marks_are_blocked_unless_they_fill_their_colour():
    blocked = "#.#.\n...#\n#...\n....\n"
    read = queens("draw", "-", "--format", "board", stdin=blocked.replace("#", "■"))
    assert read.stdout == blocked
    assert queens("count", "-", stdin="■Q■□\n□■□■\n■□■□\n□■□■\n").stdout == "1\n"


def test_the_commoner_of_two_marks_is_not_taken_for_the_empty_square():
    said = queens("count", "-", stdin="X*XX\nXXXX\nXXXX\nXXXX\n", code=2).stderr
    assert "either X or * could be the empty squares" in said
    assert queens("count", "-", stdin="□■□□\n" + "□□□□\n" * 3).stdout == "1\n"


@pytest.mark.parametrize("squares", ["b4 d5", "(2,2) (1,4) (5,1)"])
def test_a_few_given_queens_need_their_boards_size(squares):
    said = queens("count", "-", stdin=squares, code=2).stderr
    assert "could be 5 or more" in said and "--size" in said
    assert not queens("count", "-", "--size", 8, "--base", 1, stdin=squares).stderr
    assert not queens("count", "-", stdin="n = 5\n" + squares).stderr
    assert not queens("count", "-", stdin="b4 d3 a2 c1").stderr
