"""backtrack sudoku on many puzzles and on every side, against a search written here."""

import hashlib
import json
import random
import string

import pytest
from harness import DATA, backtrack, needs_data

BOXES = {4: (2, 2), 6: (2, 3), 9: (3, 3), 12: (3, 4), 16: (4, 4), 25: (5, 5)}
SYMBOLS = {
    "from-1": string.digits[1:] + string.ascii_uppercase,
    "from-0": string.digits + string.ascii_uppercase,
    "letters": string.ascii_uppercase,
    "numbers": [str(number) for number in range(1, 26)],
}


def sudoku(question, text, *options, code=0):
    return backtrack("sudoku", question, "-", *options, stdin=text, code=code)


def entries(side, cell, digit):
    """What a digit in a cell uses up."""
    (height, width), (row, column) = BOXES[side], divmod(cell, side)
    return {("r", row, digit), ("c", column, digit), (row // height, column // width, digit)}


def solutions(side, grid):
    used = [entry for at, digit in enumerate(grid) if digit for entry in entries(side, at, digit)]

    def search(grid, used):
        fits = {
            at: [d for d in range(1, side + 1) if used.isdisjoint(entries(side, at, d))]
            for at, digit in enumerate(grid)
            if not digit
        }
        if not fits:
            yield grid
            return
        at = min(fits, key=lambda at: len(fits[at]))
        for digit in fits[at]:
            yield from search([*grid[:at], digit, *grid[at + 1 :]], used | entries(side, at, digit))

    return sorted(search(grid, set(used))) if len(used) == len(set(used)) else []


def full_grid(side, numbers):
    height, width = BOXES[side]
    digits = numbers.sample(range(1, side + 1), side)
    return [
        digits[(row % height * width + row // height + column) % side]
        for row in range(side)
        for column in range(side)
    ]


def holed(grid, holes, numbers):
    empty = set(numbers.sample(range(len(grid)), holes))
    return [0 if at in empty else digit for at, digit in enumerate(grid)]


def written(grid, width=None, symbols="from-1", empty="."):
    cells = [SYMBOLS[symbols][digit - 1] if digit else empty for digit in grid]
    between, width = " " if symbols == "numbers" else "", width or len(grid)
    return "".join(between.join(cells[at : at + width]) + "\n" for at in range(0, len(grid), width))


@pytest.mark.parametrize(
    "side, holes, puzzles", [(4, 11, 61), (6, 23, 40), (9, 45, 40), (12, 66, 9), (16, 100, 4)]
)
def test_puzzles_with_none_one_and_many_solutions(side, holes, puzzles):
    numbers = random.Random(side)
    grids = [holed(full_grid(side, numbers), holes, numbers) for _ in range(puzzles)]
    for grid in grids[::3]:
        grid[grid.index(0)] = numbers.randint(1, side)
    wanted = [list(map(written, solutions(side, grid))) for grid in grids]
    assert side > 9 or {min(len(each), 2) for each in wanted} == {0, 1, 2}
    text = "".join(map(written, grids))
    assert sudoku("count", text).stdout.split() == [str(len(each)) for each in wanted]
    listed = sudoku("list", text, "--format", "line", "--threads", 3, code=1).stdout.split("\n\n")
    assert [sorted(each.split()) for each in listed] == [
        sorted(map(str.strip, each)) or ["none"] for each in wanted
    ]
    solved = sudoku("solve", text, "--format", "line", "--threads", 1, code=1).stdout.split()
    assert solved == [each.split()[0] for each in listed]


def test_a_large_count_is_the_same_on_any_threads():
    # 28,200,960 grids of side 6 are known (Pettersen), so 1/720 as many have this first row.
    for threads in (1, 3):
        assert sudoku("count", "123456".ljust(36, "."), "--threads", threads).stdout == "39168\n"
    numbers = random.Random(3)
    text = written(holed(full_grid(9, numbers), 58, numbers))
    listed = set(sudoku("list", text, "--format", "line").stdout.split())
    assert int(sudoku("count", text, "--threads", 3).stdout) == len(listed) > 2000


def test_a_large_grid_that_is_mostly_empty():
    numbers = random.Random(1)
    puzzle = holed(full_grid(25, numbers), 470, numbers)
    said = sudoku("list", written(puzzle), "--format", "json", "--limit", 2).stdout
    one, other = (sum(json.loads(line), []) for line in said.splitlines())
    assert one != other and solutions(25, one) == [one]
    assert all(given in (0, digit) for given, digit in zip(puzzle, one))


@pytest.mark.parametrize("symbols", SYMBOLS)
@pytest.mark.parametrize("side", [12, 16, 25])
def test_symbols_are_read_and_written_back(side, symbols):
    numbers = random.Random(1)
    full = full_grid(side, numbers)
    puzzle = holed(full, 2 * side, numbers)
    line = written(full, symbols=symbols)
    for width, empty in [(side, "."), (None, "." if symbols == "from-0" else "0")]:
        text = written(puzzle, width, symbols, empty)
        assert sudoku("solve", text.lower(), "--format", "line").stdout == line
        assert sudoku("solve", sudoku("solve", text).stdout, "--format", "line").stdout == line
    rows = sudoku("solve", line, "--format", "json").stdout
    assert sum(json.loads(rows), []) == full
    assert sudoku("solve", rows, "--format", "json").stdout == rows


NUMBERS = random.Random(5)
FULL = [full_grid(9, NUMBERS) for _ in range(4)]
PUZZLES = [holed(grid, 20, NUMBERS) for grid in FULL]
ANSWERS = list(map(written, FULL))
COLLECTIONS = {
    "rated": ("# Four\n", lambda at, p, s: f"{written(p).strip()}  7.{at} # by me\n"),
    "counted": ("100000000\n", lambda at, p, s: written(p, empty="0").replace("\n", "\r\n")),
    "titled": ("", lambda at, p, s: f"Grid 0{at}\n" + written(p, 9, empty="0")),
    "spaced": ("", lambda at, p, s: written(p, 9, "numbers") + "\n"),
    "double spaced": (
        "",
        lambda at, p, s: f"No. {at}, easy\n" + written(p, 9).replace("\n", "\n\n"),
    ),
    "run together": ("", lambda at, p, s: written(p, 9)),
    "pairs": ("", lambda at, p, s: f"{written(p).strip()},{written(s)}"),
    "columns": (
        "id,solution,puzzle,rating\n",
        lambda at, p, s: f'{at},"{written(s).strip()}","{written(p).strip()}",2.5\n',
    ),
}


@pytest.mark.parametrize("form", COLLECTIONS)
@pytest.mark.parametrize("bad", [0, 2, 3])
def test_a_bad_puzzle_keeps_its_place(form, bad):
    head, write = COLLECTIONS[form]
    parts = [write(at, *pair) for at, pair in enumerate(zip(PUZZLES, FULL))]
    assert sudoku("solve", head + "".join(parts), "--format", "line").stdout == "".join(ANSWERS)
    parts[bad] = write(bad, PUZZLES[bad][:-1], FULL[bad])
    result = sudoku("solve", head + "".join(parts), "--format", "line", code=2)
    assert result.stdout == "".join([*ANSWERS[:bad], "error\n", *ANSWERS[bad + 1 :]])
    last_line = (head + "".join(parts[: bad + 1])).rstrip().count("\n") + 1
    assert f"line {last_line}: this line has 8" in result.stderr


LINES = [written(grid).strip() for grid in PUZZLES]
SOLVED = [answer.strip() for answer in ANSWERS]


def expect_error_at(bad, text):
    result = sudoku("solve", text, "--format", "line", code=2)
    assert result.stdout == "".join([*ANSWERS[:bad], "error\n", *ANSWERS[bad + 1 :]]), text
    return result.stderr


@pytest.mark.parametrize("bad", [0, 2, 3])
@pytest.mark.parametrize(
    "head, row",
    [
        ("", "{p}"),
        ("", "{p},{s}"),
        ("puzzle,solution\n", "{p},{s}"),
        ("solution\tpuzzle\n", "{s}\t{p}"),
        ("source,grid,rating\n", "forum,{p},2.5"),
    ],
)
def test_a_lost_puzzle_keeps_its_place(head, row, bad):
    for lost in ["5.2E+80", "N/A", "#VALUE!", "None", "error"] + [""] * (row != "{p}"):
        puzzles = [*LINES[:bad], lost, *LINES[bad + 1 :]]
        text = head + "".join(row.format(p=p, s=s) + "\n" for p, s in zip(puzzles, SOLVED))
        said = expect_error_at(bad, text)
        assert f"line {bad + 1 + bool(head)}:" in said and "left out" not in said


@pytest.mark.parametrize("bad", [0, 2, 3])
def test_a_puzzle_and_the_solution_below_it_get_one_answer(bad):
    puzzle, solution = LINES[bad], SOLVED[bad]
    for damaged in (
        (puzzle[:-1], solution),
        ("N/A", solution),
        (puzzle, solution[:-1]),
        (puzzle, SOLVED[bad - 1]),
        (puzzle[:-1], solution[:-1]),
    ):
        pairs = list(zip(LINES, SOLVED))
        pairs[bad] = damaged
        expect_error_at(bad, "".join(f"{p}\n{s}\n" for p, s in pairs))
    assert sudoku("solve", f"{puzzle[:-1]}\n{solution}\n", code=2).stdout == ""


def test_full_grids_that_solve_nothing_are_puzzles():
    expect_error_at(0, "\n".join([SOLVED[0][:-1], *SOLVED[1:]]))


def test_only_titles_and_comments_may_stand_between_lines():
    for title in "Hard ones, from 2020", "No. 3", "2026-03-10", "#3", "-----":
        text = "\n".join([*LINES[:2], title, *LINES[2:]])
        assert sudoku("solve", text, "--format", "line").stdout == "".join(ANSWERS)
    expect_error_at(2, "\n".join([*LINES[:2], "@5%", LINES[3]]))
    assert "missing" in sudoku("solve", f"puzzle,solution\n,{SOLVED[0]}", code=2).stderr


def nested(grid):
    return [grid[at : at + 9] for at in range(0, 81, 9)]


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize(
    "element",
    [
        lambda p, s: nested(p),
        lambda p, s: p,
        lambda p, s: written(p).strip(),
        lambda p, s: written(p, 9).split(),
        lambda p, s: [written(p).strip(), written(s).strip()],
        lambda p, s: {"solution": written(s).strip(), "id": 7, "puzzle": written(p).strip()},
        lambda p, s: {"board": nested(p), "level": "easy", "answer": nested(s)},
    ],
)
def test_a_json_array(element, indent):
    elements = list(map(element, PUZZLES, FULL))
    result = sudoku("solve", json.dumps(elements, indent=indent), "--format", "line")
    assert (result.stdout, result.stderr) == ("".join(ANSWERS), "")
    for bad in element(PUZZLES[2][:-1], FULL[2]), None, {"puzzle": None, "solution": SOLVED[2]}:
        line = json.dumps(elements[:2], indent=indent).count("\n") + 1
        text = json.dumps([*elements[:2], bad, elements[3]], indent=indent)
        assert f"line {line}:" in expect_error_at(2, text)


@pytest.mark.parametrize("width", [None, 9])
def test_each_solution_below_its_puzzle(width):
    parts = [written(grid, width) + "\n" for pair in zip(PUZZLES, FULL) for grid in pair]
    result = sudoku("solve", "".join(parts), "--format", "line")
    assert result.stdout == "".join(ANSWERS)
    assert len(result.stderr.splitlines()) == 1 and "all 4 solutions" in result.stderr
    parts[4] = parts[4][1:]
    expect_error_at(2, "".join(parts))


@pytest.mark.parametrize("form", ["titled", "spaced", "double spaced"])
def test_a_grid_that_lacks_a_row_takes_none_from_the_next(form):
    write = COLLECTIONS[form][1]
    text = "".join(write(at, p[: 72 if at < 2 else 81], None) for at, p in enumerate(PUZZLES))
    said = sudoku("solve", text, "--format", "line", code=2).stdout
    assert said == "".join(["error\n"] * 2 + ANSWERS[2:])


def test_two_readings_are_refused():
    sixteen = ("1..2" + "." * 12 + "\n") * 16
    assert "--input-format" in sudoku("count", sixteen, code=2).stderr
    assert len(sudoku("count", sixteen, "--input-format", "line").stdout.split()) == 16
    assert sudoku("count", sixteen, "--input-format", "rows").stdout == "0\n"
    assert sudoku("count", ".2....1..1....3.\n" * 16).stdout == "1\n" * 16
    full = full_grid(16, random.Random(1))
    text = written([digit % 16 for digit in full], 16)
    assert "--symbols" in sudoku("solve", text, code=2).stderr
    assert sudoku("solve", text, "--symbols", "from-1").stdout == written(full, 16)


def test_order_is_kept_when_answers_are_long_and_when_it_is_stopped():
    text = ("." * 81 + "\n" + written(PUZZLES[0])) * 3
    one, three = (sudoku("list", text, "--limit", 8000, "--threads", n).stdout for n in (1, 3))
    assert one == three and len(one.split("\n\n\n")) == 6
    text = written(PUZZLES[0]) + text
    for threads in (1, 3):
        result = sudoku("count", text, "--time-limit", 0.5, "--threads", threads, code=3)
        assert result.stdout == "1\n" and "at line 2, after 1 of 7" in result.stderr


def test_a_small_grid_can_be_watched():
    said = sudoku("trace", "1234" + "." * 12, "--format", "json").stdout
    assert said.count('"solution"') == 288 // 24
    assert "up to 9 x 9" in sudoku("trace", "." * 256, code=2).stderr


@needs_data
def test_published_collections():
    folder = DATA / "classics/sudoku"
    for row in (folder / "expected.tsv").read_text().splitlines()[1:]:
        file, _, digest, _ = row.split("\t")
        said = backtrack("sudoku", "solve", folder / file, "--format", "line").stdout
        assert hashlib.sha1(said.encode()).hexdigest() == digest
