"""The traces of mazes, knight's tours and subset sum, against recursive searches written here."""

import json
import random
import re
from collections import deque
from decimal import Decimal
from itertools import combinations
from xml.etree import ElementTree

import pytest

from harness import backtrack, release_only

STEPS = {"D": (1, 0), "L": (0, -1), "R": (0, 1), "U": (-1, 0)}
LEAPS = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)]
SVG = "{http://www.w3.org/2000/svg}"


def shifted(square, step):
    return square[0] + step[0], square[1] + step[1]


def events_of(moves, objection, solution, path):
    """Plain backtracking. `path` holds the moves that stand, and each function looks at it."""
    depth = len(path)
    if (found := solution()) is not None:
        yield "solution", depth, found
        return
    for move in moves():
        yield "try", depth, move
        if reason := objection(move):
            yield "reject", depth, move, reason
            continue
        yield "place", depth, move
        path.append(move)
        yield from events_of(moves, objection, solution, path)
        path.pop()
        yield "take_back", depth, move


def check(problem, arguments, strategy, expected, move_in, solution_in, stdin=""):
    """Compares a trace with `expected`. Returns its solutions, and those that list gives."""

    def ask(question, *more, code=0):
        text = backtrack(
            problem, question, *arguments, "--format", "json", *more, stdin=stdin, code=code
        ).stdout
        return [json.loads(line) for line in text.splitlines()]

    traced = []
    for event in ask("trace", "--strategy", strategy):
        what = (solution_in if event["event"] == "solution" else move_in)(event)
        reason = (event["reason"],) if "reason" in event else ()
        traced.append((event["event"], event["depth"], what, *reason))
    assert traced == expected
    found = [event[2] for event in traced if event[0] == "solution"]
    return found, [solution_in(answer) for answer in ask("list", code=0 if found else 1)]


def square_in(event):
    return tuple(event["square"])


def squares_in(event):
    return [tuple(square) for square in event["squares"]]


def maze_events(size, passable, start, end, shortest, nearest):
    path = []

    def distances(avoided=()):
        found, queue = {end: 0}, deque([end])
        while queue:
            square = queue.popleft()
            for other in (shifted(square, step) for step in STEPS.values()):
                if other not in found and other not in avoided and passable(square, other):
                    found[other] = found[square] + 1
                    queue.append(other)
        return found

    distance = distances()

    def moves():
        here = [start, *path][-1]
        squares = [shifted(here, step) for step in STEPS.values()]
        if not nearest:
            return squares
        return sorted(
            (s for s in squares if passable(here, s) and s not in [start, *path]),
            key=lambda square: distance.get(square, 0),
        )

    def objection(square):
        if not (1 <= square[0] <= size[0] and 1 <= square[1] <= size[1]):
            return "off_board"
        if not passable([start, *path][-1], square):
            return "wall"
        if square in [start, *path]:
            return "on_path"
        if shortest and start in distance:
            to_go = distance[square] if nearest else square != end
            if len(path) + 1 + to_go > distance[start]:
                return "too_long"
        return "cut_off" if nearest and square not in distances([start, *path]) else None

    def solution():
        return [start, *path] if [start, *path][-1] == end else None

    return list(events_of(moves, objection, solution, path))


@pytest.mark.parametrize("strategy", ["textbook", "nearest"])
@pytest.mark.parametrize("seed", range(16))
def test_maze(seed, strategy):
    rng = random.Random(seed)
    squares = [(row, column) for row in range(1, 5) for column in range(1, 6)]
    start, end = rng.choice(squares), rng.choice(squares)
    floor = {square for square in squares if rng.random() < 0.75} | {start, end}
    thin = set()
    if seed % 2:
        floor = set(squares)
        thin = {
            (s, shifted(s, STEPS[side])) for s in squares for side in "DR" if rng.random() < 0.3
        }

    def passable(one, other):
        return other in floor and tuple(sorted((one, other))) not in thin

    text = "+--" * 5 + "+\n" if thin else ""
    for row in range(1, 5):
        cells = [(row, column) for column in range(1, 6)]
        if thin:
            text += "|" + "".join("   " if passable(s, (row, s[1] + 1)) else "  |" for s in cells)
            text += "\n+" + "".join("  +" if passable(s, (row + 1, s[1])) else "--+" for s in cells)
        else:
            text += " ".join(str(int(square in floor)) for square in cells)
        text += "\n"
    shortest = seed % 3 == 0
    arguments = ["-", "--from", "%d,%d" % start, "--to", "%d,%d" % end] + ["--shortest"] * shortest
    expected = maze_events((4, 5), passable, start, end, shortest, strategy == "nearest")
    traced, listed = check("maze", arguments, strategy, expected, square_in, squares_in, text)
    assert sorted(traced) == sorted(listed)


@pytest.mark.parametrize("strategy", ["textbook", "nearest"])
@pytest.mark.parametrize("text", ["0 1\n1 1\n", "1 1\n1 0\n"])
def test_a_maze_that_starts_or_ends_on_a_wall_has_no_path(text, strategy):
    result = backtrack("maze", "trace", "-", "--strategy", strategy, stdin=text)
    assert "solution 1" not in result.stdout


def knight_events(rows, columns, start, closed, warnsdorff, limit=None):
    board = [(row, column) for row in range(1, rows + 1) for column in range(1, columns + 1)]
    near = {s: [shifted(s, leap) for leap in LEAPS if shifted(s, leap) in board] for s in board}
    given = [start or (1, 1)] if start or closed else []
    path, found = [], []

    def free_near(square):
        return [other for other in near[square] if other not in given + path]

    def rank(square):
        row, column = square
        return len(free_near(square)), -((2 * row - rows - 1) ** 2) - (
            2 * column - columns - 1
        ) ** 2

    def moves():
        if not given + path:
            return board
        here = (given + path)[-1]
        if warnsdorff:
            return sorted(free_near(here), key=rank)
        return [shifted(here, leap) for leap in LEAPS]

    def objection(square):
        tour = given + path
        if square not in near:
            return "off_board"
        if square in tour:
            return "visited"
        if closed and len(tour) == len(board) - 1:
            if tour[0] not in near[square]:
                return "not_closed"
            return "reversed" if [tour[0], square, *tour[:0:-1]] in found else None
        if warnsdorff and tour:
            if any(not free_near(other) for other in free_near(tour[-1]) if other != square):
                return "strands"
            if closed and free_near(tour[0]) == [square]:
                return "strands"
        return None

    def solution():
        if len(given + path) < len(board) or (closed and not path):
            return None
        found.append(given + path)
        return found[-1]

    events = []
    for event in events_of(moves, objection, solution, path):
        events.append(event)
        if len(found) == limit:
            break
    return events


def knight_arguments(rows, columns, start, closed):
    return (
        [f"{rows}x{columns}"]
        + ["--closed"] * closed
        + (["--from", "%d,%d" % start] if start else [])
    )


@pytest.mark.parametrize("strategy", ["textbook", "warnsdorff"])
@pytest.mark.parametrize(
    "board",
    [
        (3, 4, None, False),
        (4, 3, (1, 1), False),
        (3, 3, None, False),
        (3, 4, (2, 2), False),
        (3, 4, None, True),
        (1, 1, None, False),
        (1, 1, (1, 1), False),
        (1, 1, None, True),
    ],
)
def test_knight(board, strategy):
    expected = knight_events(*board, strategy == "warnsdorff")
    traced, listed = check(
        "knight", knight_arguments(*board), strategy, expected, square_in, squares_in
    )
    assert sorted(traced) == sorted(listed)


@pytest.mark.parametrize("board", [(8, 8, (4, 5), False), (8, 8, None, True), (6, 6, (2, 3), True)])
def test_warnsdorffs_rule_up_to_a_first_tour(board):
    check(
        "knight",
        knight_arguments(*board) + ["--limit", 1],
        "warnsdorff",
        knight_events(*board, True, limit=1),
        square_in,
        squares_in,
    )


def subset_events(amounts, target, tolerance, distinct, bounded):
    order = list(enumerate(amounts, 1))
    if bounded:
        order.sort(key=lambda item: (-abs(item[1]), item[1]))
    stops_early = tolerance == 0 and min(amounts) > 0
    path = []

    def total(moves):
        return sum(amounts[item - 1] for item, take, _ in moves if take)

    def moves():
        return [
            (item, take, total(path) + amount * take)
            for item, amount in order[len(path) :][:1]
            for take in (True, False)
        ]

    def objection(move):
        item, take, after = move
        left_out = [amounts[other - 1] for other, taken, _ in path if not taken]
        if distinct and take and amounts[item - 1] in left_out:
            return "repeat"
        rest = [amount for _, amount in order[len(path) + 1 :]]
        down, up = sum(a for a in rest if a < 0), sum(a for a in rest if a > 0)
        if after + down > target + tolerance and (bounded or down == 0):
            return "too_large"
        return "too_small" if bounded and after + up < target - tolerance else None

    def solution():
        items = tuple(sorted(item for item, take, _ in path if take))
        done = stops_early or len(path) == len(amounts)
        return items if items and done and abs(total(path) - target) <= tolerance else None

    return list(events_of(moves, objection, solution, path))


@pytest.mark.parametrize("strategy", ["textbook", "bounds"])
@pytest.mark.parametrize(
    "text, target, tolerance, distinct",
    [
        ("3 5 6 7", "15", "0", False),
        ("5 10 12 13 15 18", "30", "0", False),
        ("2 4 6", "5", "0", False),
        ("2 1 2 1 2 3", "5", "0", False),
        ("2 1 2 1 2 3", "5", "0", True),
        ("10 -10 5", "5", "0", False),
        ("0 4 0 1 3", "4", "0", False),
        ("0 4 0 1 3", "4", "0", True),
        ("3 -3 0 2 -2 3 -3", "0", "0", True),
        ("1 2", "0", "0", False),
        ("4 -1 -6 2", "-5", "0", False),
        ("1 2", "-1", "0", False),
        ("0.10 0.20 0.30 0.05", "0.3", "0", False),
        ("7 1 2 9 1", "9", "1.5", False),
        ("1 2 3", "1", "1", True),
    ],
)
def test_subset(text, target, tolerance, distinct, strategy):
    amounts = [Decimal(amount) for amount in text.split()]
    arguments = ["-", f"--target={target}", "--tolerance", tolerance, "--input-format", "lines"]
    target, tolerance = Decimal(target), Decimal(tolerance)
    traced, listed = check(
        "subset",
        arguments + ["--distinct"] * distinct,
        strategy,
        subset_events(amounts, target, tolerance, distinct, strategy == "bounds"),
        lambda event: (event["item"], event["take"], Decimal(event["sum"])),
        lambda event: tuple(entry["item"] for entry in event["items"]),
        text.replace(" ", "\n"),
    )
    assert sorted(traced) == sorted(listed)
    if not distinct:
        items = range(1, len(amounts) + 1)
        assert set(traced) == {
            chosen
            for size in items
            for chosen in combinations(items, size)
            if abs(sum(amounts[i - 1] for i in chosen) - target) <= tolerance
        }


def texts_in(svg):
    return [text.text for text in ElementTree.fromstring(svg).iter(SVG + "text")]


def test_a_drawn_tour_has_each_number_on_its_square():
    solve = ("knight", "solve", "5x6", "--from", "2,3", "--closed", "--format")
    tour = json.loads(backtrack(*solve, "json").stdout)["squares"]
    texts = ElementTree.fromstring(backtrack(*solve, "svg").stdout).iter(SVG + "text")
    drawn = {text.get("transform").split(" scale")[0]: text.text for text in texts}
    for number, (row, column) in enumerate(tour, 1):
        assert drawn[f"translate({column - 0.5} {row - 0.5})"] == str(number)


@pytest.mark.parametrize("question", ["solve", "best"])
def test_a_drawn_maze_has_its_path_and_coordinates(question):
    svg = backtrack(
        "maze", question, "-", "--format", "svg", "--base", 0, stdin="1 0 1\n1 1 1\n"
    ).stdout
    assert sorted(texts_in(svg)) == ["0", "0", "1", "1", "2", "E", "S"]
    assert 'd="M 0.5 0.5 0.5 1.5 1.5 1.5 2.5 1.5"' in svg


@release_only
def test_each_closed_tour_comes_once():
    def cycle(line):
        squares = line.split()
        return min(squares, squares[:1] + squares[:0:-1])

    trace = backtrack("knight", "trace", "3x10", "--closed", "--strategy", "warnsdorff").stdout
    traced = sorted(map(cycle, re.findall(r"solution \d+: (.*)", trace)))
    listed = backtrack("knight", "list", "3x10", "--closed", "--format", "coords").stdout
    assert traced == sorted(map(cycle, listed.splitlines()))
    assert len(traced) == trace.count("found in the other direction") == 16


def test_a_label_stays_text_in_a_page():
    page = backtrack(
        "subset", "trace", "-", "--target", 3, "--html", "-", stdin="Item,Amount\n<i>Z&,1\nB,2\n"
    ).stdout
    assert "&#60;i&#62;Z&#38;" in page and "<i>Z" not in page


@pytest.mark.parametrize(
    "arguments, text, limit, strategy",
    [
        (["maze", "-"], "S" + "." * 200 + "E\n", "128 x 128", "nearest"),
        (["knight", "41x41"], "", "40 x 40", "warnsdorff"),
        (["subset", "-", "--target", 6], "3\n" * 101, "100 amounts", "bounds"),
    ],
    ids=["maze", "knight", "subset"],
)
def test_what_is_too_large_to_draw_still_has_its_text(arguments, text, limit, strategy):
    trace = (arguments[0], "trace", *arguments[1:], "--strategy", strategy, "--limit", 1)
    assert limit in backtrack(*trace, "--html", "-", stdin=text, code=2).stderr
    assert "solution 1: " in backtrack(*trace, stdin=text).stdout
