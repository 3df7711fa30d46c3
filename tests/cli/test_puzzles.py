"""New puzzles and booklets, against a search written here and the puzzles of the first release."""

import hashlib
import json
import re
from html.parser import HTMLParser

import pytest
from harness import queens


def made(size, *options):
    lines = queens("puzzle", size, "--format", "json", "--solutions", *options).stdout
    return [json.loads(line) for line in lines.splitlines()]


def solutions(regions):
    """The columns, from 1. Each step fills the region with the fewest squares left."""

    def extend(placed, left):
        if not left:
            yield [column + 1 for _, column in sorted(placed)]
            return
        first, *rest = sorted(left, key=len)
        for row, column in first:
            yield from extend(
                placed + [(row, column)],
                [[(r, c) for r, c in each if abs((r - row) * (c - column)) > 1] for each in rest],
            )

    return list(extend([], [sorted(each) for each in parts(regions)]))


def parts(regions):
    squares = {}
    for row, labels in enumerate(regions):
        for column, label in enumerate(labels):
            squares.setdefault(label, set()).add((row, column))
    return frozenset(map(frozenset, squares.values()))


def views(regions):
    """The regions in each of the eight views, by quarter turns and whether they are mirrored."""
    found = {}
    for turns in range(4):
        found[turns, False] = parts(regions)
        found[turns, True] = parts([row[::-1] for row in regions])
        regions = list(zip(*regions[::-1]))
    return found


def is_connected(squares):
    reached = [min(squares)]
    for row, column in reached:
        reached += [
            (r, c) for r, c in squares - set(reached) if abs(r - row) + abs(c - column) == 1
        ]
    return len(reached) == len(squares)


def letters(puzzle):
    return "".join("".join(chr(64 + each) for each in row) + "\n" for row in puzzle["regions"])


@pytest.mark.parametrize(
    "size, difficulty, seed, digest",
    [
        (5, "easy", 0, "ad3428985f51e51f"),
        (6, "hard", 2, "7bcd01cd47b4db5f"),
        (8, "medium", 7, "44a9add60eb5e679"),
        (10, "hard", 3, "39ddf60094014337"),
        (13, "easy", 99, "7c9bf3d6f4d55a9c"),
        (16, "medium", 2**64 - 1, "cc4227fa1f99c2e5"),
    ],
)
def test_released_seeds_give_the_same_puzzles(size, difficulty, seed, digest):
    text = queens("puzzle", size, "--difficulty", difficulty, "--seed", seed).stdout
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == digest


@pytest.mark.parametrize(
    "size, difficulty",
    [
        *((size, each) for size in range(5, 10) for each in ("easy", "medium", "hard")),
        (11, "medium"),
        (12, "easy"),
        (13, "easy"),
    ],
)
def test_a_symmetric_puzzle(size, difficulty):
    for puzzle in made(
        size,
        "--style",
        "symmetric",
        "--difficulty",
        difficulty,
        "--seed",
        size,
        "--count",
        2 if size < 10 else 1,
    ):
        regions = puzzle["regions"]
        assert solutions(regions) == [puzzle["solution"]]
        assert len(parts(regions)) == size and all(map(is_connected, parts(regions)))
        assert list(views(regions).values()).count(parts(regions)) > 1
        rated = queens("explain", "-", "--format", "json", stdin=letters(puzzle)).stdout
        assert json.loads(rated)["difficulty"] == difficulty


def test_every_symmetry_turns_up():
    kinds = {
        frozenset(
            view for view, seen in views(each["regions"]).items() if seen == parts(each["regions"])
        )
        for each in made(9, "--style", "symmetric", "--seed", 1, "--count", 30)
    }
    assert len(kinds) == 5


@pytest.mark.parametrize("style", ["blobs", "symmetric"])
def test_each_seed_makes_its_puzzle_again(style):
    options = ["--style", style, "--difficulty", "easy"]
    puzzles = made(7, *options, "--seed", 5, "--count", 4)
    assert puzzles[0]["seed"] == "5"
    for puzzle in puzzles:
        assert queens("puzzle", 7, *options, "--seed", puzzle["seed"]).stdout == letters(puzzle)


def test_no_two_are_alike_even_when_turned():
    puzzles = made(5, "--style", "symmetric", "--seed", 1, "--count", 40)
    assert len({frozenset(views(each["regions"]).values()) for each in puzzles}) == 40


def test_a_booklet_without_a_seed_can_be_made_again():
    first = queens("puzzle", 6, "--count", 3)
    seed = re.search(r"--seed (\d+) makes these puzzles again", first.stderr)[1]
    assert queens("puzzle", 6, "--count", 3, "--seed", seed).stdout == first.stdout


def test_text_has_the_puzzles_and_then_the_solutions():
    puzzles = made(6, "--seed", 2, "--count", 3)
    grids = queens("puzzle", 6, "--seed", 2, "--count", 3, "--solutions").stdout.split("\n\n")
    assert len(grids) == 6
    for puzzle, grid, solved in zip(puzzles, grids, grids[3:]):
        assert grid + "\n" == letters(puzzle) == re.sub(r"[][ ]", "", solved).strip() + "\n"
        assert [row.index("[") // 3 + 1 for row in solved.splitlines()] == puzzle["solution"]
        read_back = queens("solve", "-", "--format", "columns", stdin=json.dumps(puzzle))
        assert list(map(int, read_back.stdout.split())) == puzzle["solution"]


class Pages(HTMLParser):
    """Each sheet's figures, with their words, queens and fills."""

    def __init__(self, *options):
        super().__init__()
        self.sheets, self.figure = [], None
        self.text = queens("puzzle", *options, "--format", "html").stdout
        self.feed(self.text)

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        if tag == "section":
            self.sheets.append([])
        elif tag == "figure":
            self.figure = {"words": "", "queens": [], "fills": set()}
            self.sheets[-1].append(self.figure)
        elif tag == "use":
            self.figure["queens"].append(int(attributes["x"]) + 1)
        elif tag == "path" and self.figure:
            self.figure["fills"] |= {attributes["fill"]} - {"none"}

    def handle_endtag(self, tag):
        if tag == "figure":
            self.figure = None

    def handle_data(self, data):
        if self.figure:
            self.figure["words"] += data + " "


def test_the_pages_of_a_booklet():
    options = [6, "--seed", 3, "--count", 6]
    pages = Pages(*options, "--solutions")
    assert list(map(len, pages.sheets)) == [4, 2, 6]
    for number, (puzzle, figure, solved) in enumerate(
        zip(made(*options), pages.sheets[0] + pages.sheets[1], pages.sheets[2]), 1
    ):
        assert figure["words"] == f"Puzzle {number} 6 × 6 · medium · seed {puzzle['seed']} "
        assert figure["queens"] == [] and len(figure["fills"]) == 6
        assert solved["queens"] == puzzle["solution"]
    plain = Pages(*options, "--plain")
    assert [figure["fills"] for sheet in plain.sheets for figure in sheet] == [set()] * 6


def test_the_largest_puzzle_has_a_page_and_sixteen_colours():
    sheets = Pages(16, "--difficulty", "easy", "--seed", 1, "--count", 2).sheets
    assert [[len(figure["fills"]) for figure in sheet] for sheet in sheets] == [[16], [16]]


@pytest.mark.parametrize(
    "code, rule",
    [
        ("en", "Place one queen"),
        ("es", "Coloca una reina"),
        ("hu", "egy vezért"),
        ("zh", "一个皇后"),
    ],
)
def test_a_booklet_speaks_its_language(code, rule):
    text = Pages(5, "--lang", code).text
    assert f'<html lang="{code}">' in text and rule in text


@pytest.mark.parametrize(
    "options, cause",
    [
        ("--count 0", "1000"),
        ("--count 1001", "1000"),
        ("--style round", "symmetric"),
        ("--difficulty expert", "hard"),
        ("--count 2 --format svg", "one puzzle"),
        ("--solutions --format svg", "one puzzle"),
        ("--plain", "--format html"),
        ("--style symmetric --count 1000 --seed 1", "different puzzles"),
    ],
)
def test_what_is_refused(options, cause):
    result = queens("puzzle", 5, *options.split(), code=2)
    assert cause in result.stderr and result.stdout == ""
