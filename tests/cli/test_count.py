"""`count` with a symmetry, a range or by square, and `list` on large boards."""

import json
import re
import signal
import subprocess
import xml.etree.ElementTree as ET

import pytest
from harness import OWN_DATA, QUEENS, queens, release_only

KNOWN = [line.split("\t") for line in (OWN_DATA / "counts/known.tsv").read_text().splitlines()[1:]]
SVG = "{http://www.w3.org/2000/svg}"


@pytest.mark.parametrize(
    "options, column",
    [("", 1), ("--distinct", 2), ("--symmetry half", 3), ("--symmetry quarter", 4)],
)
def test_a_range_is_a_b_file(options, column):
    assert queens("count", "1..13", *options.split()).stdout == "".join(
        f"{row[0]} {row[column]}\n" for row in KNOWN[:13]
    )


def test_a_range_as_json():
    lines = queens("count", "32..33", "--symmetry", "quarter", "--format", "json").stdout
    assert list(map(json.loads, lines.splitlines())) == [
        {"n": 32, "count": "406784", "symmetry": "quarter"},
        {"n": 33, "count": "667904", "symmetry": "quarter"},
    ]


def test_a_path_with_two_dots_is_no_range(tmp_path):
    (tmp_path / "below").mkdir()
    (tmp_path / "4").write_text(".Q..\n....\n....\n....\n")
    assert queens("count", "../4", cwd=tmp_path / "below").stdout == "1\n"


def test_a_range_prints_as_it_goes_and_keeps_its_lines_when_interrupted():
    with subprocess.Popen(
        [QUEENS, "count", "8..30", "--device", "cpu"],
        text=True,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    ) as process:
        first = process.stdout.readline()
        process.send_signal(signal.SIGINT)
        lines = [first, *process.stdout]
        assert "interrupted" in process.stderr.read() and process.wait() == 3
    assert lines == [f"{row[0]} {row[1]}\n" for row in KNOWN[7 : 7 + len(lines)]]


@pytest.mark.parametrize(
    "arguments",
    ["25..26 --device cpu", "32 --symmetry half", "60 --symmetry quarter", "24 --by-square"],
)
def test_a_time_limit_leaves_no_answer(arguments):
    result = queens("count", *arguments.split(), "--time-limit", 0.05, code=3)
    assert result.stdout == "" and "time limit" in result.stderr


@release_only
@pytest.mark.parametrize("arguments", ["26 --block a1", "32 --symmetry half", "24 --by-square"])
def test_progress_is_shown(arguments):
    with subprocess.Popen(
        [QUEENS, "count", *arguments.split(), "--progress", "--threads", "1"],
        text=True,
        stderr=subprocess.PIPE,
    ) as process:
        line = process.stderr.readline()
        process.terminate()
    assert "%" in line


def test_a_symmetry_with_conditions():
    assert queens("count", 5, "--symmetry", "quarter", "--place", "1,2").stdout == "1\n"
    assert queens("count", 5, "--symmetry", "half", "--block", "3,3").stdout == "0\n"


def test_by_square_is_the_sum_of_the_listed_solutions():
    board = (9, "--place", "b4", "--block", "e5")
    solutions = [
        json.loads(line)["columns"]
        for line in queens("list", *board, "--format", "json").stdout.splitlines()
    ]
    wanted = [
        [str(sum(one[row] == column + 1 for one in solutions)) for column in range(9)]
        for row in range(9)
    ]
    text = queens("count", *board, "--by-square").stdout
    assert [line.split(" ") for line in text.splitlines()] == wanted
    assert json.loads(queens("count", *board, "--by-square", "--format", "json").stdout) == {
        "n": 9,
        "count": str(len(solutions)),
        "by_square": wanted,
    }


def test_the_heat_map_has_each_number_and_is_darker_for_more():
    board = (9, "--by-square", "--place", "1,2", "--block", "9,9")
    numbers = queens("count", *board).stdout.split()
    picture = ET.fromstring(queens("count", *board, "--format", "svg").stdout)
    squares = picture.find(f"{SVG}g")
    assert [text.text for text in squares.iter(f"{SVG}text")] == numbers[:1] + numbers[2:-1]
    assert [(queen.get("x"), queen.get("y")) for queen in squares.iter(f"{SVG}use")] == [("1", "0")]
    light = [sum(bytes.fromhex(rect.get("fill")[1:])) for rect in squares.iter(f"{SVG}rect")]
    scale = sorted({(int(numbers[i]), light[i]) for i in range(2, 80)})
    assert len(scale) > 3 and all(one[1] > other[1] for one, other in zip(scale, scale[1:]))


@pytest.mark.parametrize(
    "arguments, cause",
    [
        ("9..4", "backwards"),
        ("4..", "such as 4..12"),
        ("..4", "such as 4..12"),
        ("0..4", "first size"),
        ("4..33", "from 1 to 32"),
        ("4..6..8", "last size"),
        ("4..65 --symmetry quarter", "from 1 to 64"),
        ("4..8 --place a1", "--place"),
        ("4..8 --by-square", "--by-square"),
        ("4..8 --checkpoint x", "--checkpoint"),
        ("4..101 --estimate", "from 1 to 100"),
        ("101 --estimate", "from 1 to 100"),
        ("40 --estimate --device gpu", "up to size 32"),
        ("4..8 --row-split 3", "--row-split"),
        ("4..8 --size 8", "--size"),
        ("4..8 --seed 1", "--estimate"),
        ("33 --symmetry half", "from 1 to 32"),
        ("65 --symmetry quarter", "from 1 to 64"),
        ("8 --symmetry mirror", "half, quarter"),
        ("8 --symmetry half --distinct", "--distinct"),
        ("8 --symmetry half --row-split 3", "--row-split"),
        ("8 --symmetry half --device gpu", "--device gpu"),
        ("8 --symmetry half --checkpoint x", "--checkpoint"),
        ("8 --symmetry half --estimate", "--estimate"),
        ("8 --by-square --distinct", "--distinct"),
        ("8 --by-square --symmetry half", "--symmetry"),
        ("8 --by-square --shard 1/2", "--shard"),
        ("33 --by-square", "from 1 to 32"),
        ("1001 --by-square --place 1,1", "from 1 to 1000"),
        ("8 --format svg", "--by-square"),
    ],
)
def test_refusals(arguments, cause, tmp_path):
    result = queens("count", *arguments.split(), code=2, cwd=tmp_path)
    assert result.stdout == "" and cause in result.stderr
    assert not list(tmp_path.iterdir())


def test_a_large_board_is_listed_with_a_limit():
    assert "--limit" in queens("list", 33, code=2).stderr
    listed = queens("list", 1000, "--limit", 5, "--any-order").stdout
    assert len(set(listed.splitlines())) == 5
    queens("check", "-", stdin=listed)


@release_only
def test_the_list_for_33_starts_with_the_first_solution():
    listed = queens("list", 33, "--limit", 1, "--format", "columns").stdout
    assert listed.startswith("1 3 5 2 4 9 11 13 15 6 8 25 27 33 ")
    queens("check", "-", stdin=listed)


@pytest.mark.parametrize(
    "board, sampled", [("15 --place 4,4", "units of work"), ("12 --place 4,4", "random walks")]
)
def test_an_estimate_takes_conditions(board, sampled):
    exact = int(queens("count", *board.split()).stdout)
    words = ["count", *board.split(), "--estimate", "--samples", 400]
    assert sampled in queens(*words).stdout
    found = json.loads(queens(*words, "--format", "json").stdout)["estimated_count"]
    assert found["mean"] == pytest.approx(exact, rel=0.2)


def estimates(*words):
    said = queens("count", *words, "--estimate", "--samples", 30, "--format", "json").stdout
    return [json.loads(line) for line in said.splitlines()]


@release_only
def test_an_estimate_goes_beyond_what_can_be_counted():
    # From 26 to 27 the count grows 10.5 times, and that factor grows by about 0.4 with each size.
    annealed, larger = estimates("33..34")
    assert annealed["estimated_seconds"] is None
    assert 0.7 < annealed["estimated_count"]["mean"] / (2.349e17 * 11.9**6) < 1.4
    assert 10 < larger["estimated_count"]["mean"] / annealed["estimated_count"]["mean"] < 18
    assert estimates(33, "--threads", 3) == [annealed]
    assert estimates(33, "--seed", 1)[0]["estimated_count"] != annealed["estimated_count"]
    assert "time" not in queens("count", 33, "--estimate", "--samples", 30).stdout
    assert queens("count", 100, "--estimate", "--time-limit", 0.05, code=3).stdout == ""


def test_an_estimate_of_no_solutions_says_that_it_proves_nothing():
    said = queens("count", 8, "--place", "a1", "b2", "--estimate")
    assert "0.000e+00 to infinity" in said.stdout and "too few solutions" in said.stderr
    [found] = estimates(8, "--place", "a1", "b2")
    assert found["estimated_count"] == {"mean": 0, "low": 0, "high": None}


def test_a_list_starts_at_the_first_solution_or_says_that_it_cannot():
    refusal = queens("list", 36, "--limit", 1, code=2)
    assert refusal.stdout == "" and "--any-order" in refusal.stderr
    assert queens("list", 8, "--any-order").stdout == queens("list", 8).stdout


@pytest.mark.parametrize("n, unit", [(14, "seconds"), (29, "(?:days|years)")])
def test_an_estimated_time_has_three_figures_in_one_unit(n, unit):
    said = queens("count", n, "--estimate", "--samples", 30, "--threads", 1).stdout
    times = re.search(rf"time: (\S+) {unit} \(95% [a-z ]+: (\S+) to (\S+) {unit}\)", said).groups()
    mean, low, high = map(float, times)
    assert low <= mean <= high and mean == float(f"{mean:.3g}")
    assert len(times[0].partition("e")[0].replace(".", "").lstrip("0")) == 3
