"""backtrack pieces, against brute force and published values."""

import functools
import itertools
import json
import math
import os
import random
import xml.etree.ElementTree as xml

import pytest
from harness import OWN_DATA, backtrack

LETTERS = dict(queen="Q", rook="R", bishop="B", knight="N", king="K", superqueen="S")
STRAIGHT = [(0, 1), (1, 0), (0, -1), (-1, 0)]
DIAGONAL = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
LEAPS = [(a * b, c * (3 - b)) for a in (1, -1) for b in (1, 2) for c in (1, -1)]
MOVES = {  # Slides, and single steps.
    "queen": (STRAIGHT + DIAGONAL, []),
    "rook": (STRAIGHT, []),
    "bishop": (DIAGONAL, []),
    "knight": ([], LEAPS),
    "king": ([], STRAIGHT + DIAGONAL),
    "superqueen": (STRAIGHT + DIAGONAL, LEAPS),
}
BOARDS_EACH = int(os.environ.get("QUEENS_PIECES_BOARDS", 2))


def pieces(*arguments, **options):
    return backtrack("pieces", *arguments, **options)


def count(*arguments, **options):
    return int(pieces("count", *arguments, **options).stdout)


def attacks(start, piece, shape, squares, torus):
    for steps, most in zip(MOVES[piece], (math.prod(shape), 1)):
        for (down, across), (row, column) in itertools.product(steps, [start]):
            for _ in range(most):
                row, column = row + down, column + across
                if torus:
                    row, column = row % shape[0], column % shape[1]
                if (row, column) not in squares:
                    break
                yield row, column


def symmetries(shape, squares, given, torus):
    top, left = (0, 0) if torus else map(min, zip(*squares))
    bottom, right = (shape[0] - 1, shape[1] - 1) if torus else map(max, zip(*squares))
    rows, columns = bottom - top + 1, right - left + 1
    shifts = itertools.product(range(rows), range(columns)) if torus else [(0, 0)]
    for (down, across), a, b, swap in itertools.product(shifts, *[(1, -1)] * 3):
        if swap < 0 and rows != columns:
            continue
        moved = {}
        for row, column in squares:
            r = range(rows)[::a][(row - top + down) % rows]
            c = range(columns)[::b][(column - left + across) % columns]
            r, c = (r, c)[::swap]
            moved[row, column] = (r + top, c + left)
        if set(moved.values()) == squares and {moved[each] for each in given} == given:
            yield moved


def every_solution(squares, given, reach, dominate, independent):
    partial = [(frozenset(), frozenset())]
    for square in squares:
        more = [
            (placed | {square}, reached | reach[square])
            for placed, reached in partial
            if not (independent and square in reached)
        ]
        partial = more if square in given else partial + more
    return {placed for placed, reached in partial if not dominate or reached == squares}


def in_json(text, options, question, *more, code=0):
    said = pieces(question, "-", *options, "--format", "json", *more, stdin=text, code=code)
    return list(map(json.loads, said.stdout.splitlines()))


def as_set(solution):
    return frozenset((row - 1, column - 1) for row, column in solution["squares"])


@pytest.mark.parametrize("rule", ["", "--dominate", "--dominate --independent"])
@pytest.mark.parametrize("torus", [False, True])
@pytest.mark.parametrize("piece", LETTERS)
def test_against_brute_force(piece, torus, rule):
    chance = random.Random(f"{piece} {torus} {rule}")
    dominate, independent = bool(rule), rule != "--dominate"
    for _ in range(BOARDS_EACH):
        shapes = [(1, 1), (1, 6), (2, 2), (2, 5), (3, 3), (3, 4), (2, 6)]
        shape = chance.choice(shapes + independent * [(4, 4), (4, 4), (4, 5), (3, 6), (4, 3)])
        rows, columns = shape = shape[:: chance.choice([1, -1])]
        every = list(itertools.product(range(rows), range(columns)))
        walls = set(chance.sample(every, min(chance.choice([0, 0, 1, 2, 4]), len(every) // 3)))
        if chance.random() < 0.5 and len(every) > 4:
            walls |= {(rows - 1 - row, columns - 1 - column) for row, column in walls}
        squares = set(every) - walls
        given = set(chance.sample(sorted(squares), chance.choice([0, 0, 0, 1])))
        marks = dict.fromkeys(walls, "#") | dict.fromkeys(given, LETTERS[piece])
        text = "".join(marks.get(at, ".") + "\n" * (at[1] == columns - 1) for at in every)
        reach = {at: {at, *attacks(at, piece, shape, squares, torus)} for at in squares}
        solutions = every_solution(squares, given, reach, dominate, independent)
        sizes = sorted(map(len, solutions))
        size = chance.choice([chance.choice(sizes)] * 4 + [sizes[0], min(5, len(squares))])
        wanted = {each for each in solutions if len(each) == size}
        maps = list(symmetries(shape, squares, given, torus))
        kinds = {min(tuple(sorted(map(m.get, each))) for m in maps) for each in wanted}
        kinds = set(map(frozenset, kinds))

        options = ["--piece", piece, "--pieces", size, *rule.split(), *torus * ["--torus"]]
        ask = functools.partial(in_json, text, options)
        code = 0 if wanted else 1
        for expected, more in (wanted, []), (kinds, ["--distinct"]):
            assert ask("count", *more) == [{"count": str(len(expected))}], (text, size, more)
            listed = list(map(as_set, ask("list", *more, code=code)))
            assert len(listed) == len(expected) and set(listed) == expected, (text, size, more)
        assert all(as_set(each) in wanted for each in ask("solve", code=code))
        (best,) = ask("best")
        assert best["value"] == sizes[0 if dominate else -1], text
        assert as_set(best["solution"]) in solutions
        strategy = chance.choice(["textbook", "forward"])
        steps = ask("trace", "--distinct", "--strategy", strategy)
        assert {as_set(step) for step in steps if step["event"] == "solution"} == kinds


PUBLISHED = [line.split("\t") for line in (OWN_DATA / "counts/pieces.tsv").read_text().splitlines()]
QUESTIONS = {
    "A051906": "count {n} --torus",
    "A051223": "count {n} --piece superqueen",
    "A051224": "count {n} --piece superqueen --distinct",
    "A002465": "count {n} --piece bishop",
    "A201513": "count {n} --piece king",
    "A201540": "count {n} --piece knight",
    "A348129": "count {n} --pieces {k}",
    "A269133": "count {k}x{n}",
    "A075458": "best {n} --dominate",
    "A075324": "best {n} --dominate --independent",
    "A279402": "best {n} --dominate --torus",
    "A002564": "count {n} --dominate --pieces {k}",
}


@pytest.mark.parametrize("sequence", QUESTIONS)
def test_published_values(sequence):
    fewest = {n: value for name, n, value in PUBLISHED if name == "A075458"}
    rows = [row for row in PUBLISHED if row[0] == sequence]
    assert rows
    for _, index, value in rows:
        n, _, more = index.partition(",")
        question = QUESTIONS[sequence].format(n=n, k=more[2:] or fewest.get(n))
        assert pieces(*question.split()).stdout.split()[0] == value, question


@pytest.mark.parametrize(
    "board",
    [
        "13 --torus --piece superqueen",
        "11 --torus --piece superqueen",
        "13 --torus --distinct",
        "9x7 --piece superqueen",
        "7x10 --piece superqueen --distinct",
        "5x7 --torus",
        "9 --distinct",
        "6 --piece king --pieces 9 --distinct",
        "5x6 --piece bishop --pieces 8 --distinct",
        "5 --piece knight --dominate --pieces 6 --distinct",
        "12 --piece knight --pieces 72",
        "17 --piece rook --pieces 1 --distinct",
    ],
)
def test_a_count_is_the_length_of_the_list(board):
    total = count(*board.split())
    listed = pieces("list", *board.split(), "--format", "coords", code=0 if total else 1)
    assert len(set(listed.stdout.splitlines())) == total


def test_large_counts_are_exact():
    assert count(32, "--piece", "rook") == math.factorial(32)
    assert count(32, "--piece", "bishop", "--pieces", 62) == 2**32
    # On two rows, kings take columns that are not neighbours. On one, knights never meet.
    assert count("2x32", "--piece", "king", "--pieces", 9) == math.comb(24, 9) * 2**9
    apart = "\n".join("#" * 32 if row % 2 else ".#" * 16 for row in range(32))
    assert count("-", "--piece", "king", "--pieces", 100, stdin=apart) == math.comb(256, 100)
    assert count(9, "--dominate", "--pieces", 74, "--torus") == math.comb(81, 74)


def test_a_frame_of_wall_is_no_part_of_the_shorter_side():
    assert count("-", stdin="######\n" + "#....#\n" * 4 + "######\n") == count(4) == 2
    assert count("-", stdin="....#\n" * 6) == count("6x4")


def test_best_ignores_the_number_of_pieces():
    assert pieces("best", 2, "--pieces", 5).stdout == pieces("best", 2).stdout


@pytest.mark.parametrize("side, most", [(5, 5), (7, 10), (9, 18)])
def test_kings_on_an_odd_torus(side, most):
    kings = side, "--piece", "king", "--torus"
    assert pieces("best", *kings).stdout.split()[0] == str(most)
    assert count(*kings, "--pieces", most + 1) == 0


def test_threads_change_no_answer():
    for question in "solve 20", "best 8 --dominate --torus", "count 9 --pieces 6 --distinct":
        assert len({pieces(*question.split(), "--threads", n).stdout for n in (1, 2, 5)}) == 1


@pytest.mark.parametrize(
    "question",
    ["count 31 --torus", "count 30 --piece king", "count 20 --pieces 15", "best 19 --dominate"],
)
def test_a_time_limit_stops_it(question):
    assert pieces(*question.split(), "--time-limit", 0.05, code=3).stdout == ""


def test_what_it_writes_reads_back():
    board = "..#.\n....\n#...\n"
    best = pieces("best", "-", "--piece", "knight", stdin=board).stdout
    number, drawing = best.split("\n", 1)
    assert pieces("check", "-", stdin=best).stdout == f"valid: {number} knights\n"
    assert pieces("draw", "-", stdin=best).stdout == drawing
    verdicts = pieces("check", "-", stdin=pieces("list", 6).stdout).stdout
    assert verdicts.split() == ["valid:", "6", "queens"] * 4
    picture = xml.fromstring(pieces("draw", "-", "--format", "svg", stdin=best).stdout)
    assert [each.text for each in picture.iter()].count("N") == int(number)


@pytest.mark.parametrize(
    "text, options, words",
    [
        ("Q.Q\n", [], "the queens on (1,1) and (1,3) attack each other"),
        ("Q#Q\n", ["--torus"], "attack each other"),
        ("N#.\n##N\n", [], "attack each other"),
        ("K..\n", ["--dominate"], "no king holds or attacks (1,3)"),
        ("Q#Q\n", ["--pieces", 1], "2 queens, not 1"),
        ("..\n", [], "no pieces"),
    ],
)
def test_check_names_the_fault(text, options, words):
    assert words in pieces("check", "-", *options, stdin=text, code=1).stdout


@pytest.mark.parametrize(
    "text",
    ["\ufeff#..\r\n.q.\r\n", "My board\n\n#,.,.\n.,Q,.\n\n", "# . .\n\n. Q .", "2x3\n#__\n_Q_"],
)
def test_untidy_drawings(text):
    assert pieces("draw", "-", stdin=text).stdout == "#..\n.Q.\n"


@pytest.mark.parametrize(
    "arguments, text, words",
    [
        (["3", "--pieces", 10], "", "more pieces than squares"),
        (["-", "--pieces", 2], ".#\n", "2 pieces for 1 open square"),
        (["33"], "", "from 1 to 32"),
        (["8x0"], "", "from 1 to 32"),
        (["-"], "...\n..\n...\n", "line 2: the board is ragged"),
        (["-"], "..x\n...\n", "line 1"),
        (["-"], "xx.\n...\n", "line 1"),
        (["-"], ".,,#\n.,,#\n", "a cell is empty"),
        (["-"], "..\n..\n\n..\n..\n", "within one board or between two"),
        (["-"], "5\n..\n..\n", "neither the size"),
        (["-"], "Q.\n.R\n", "one kind"),
        (["-", "--piece", "king"], "Q.\n", "has queens, but --piece is king"),
        (["-"], "." * 33, "at most 32"),
        (["-"], "", "no board"),
    ],
)
def test_errors(arguments, text, words):
    assert words in pieces("count", *arguments, stdin=text, code=2).stderr


@pytest.mark.parametrize("board, side", [("32 --torus", "most"), ("20 --dominate", "least")])
def test_a_stopped_best_says_on_which_side_its_bound_is(board, side):
    for limit in 0.2, 1, 5:  # A busy machine may have no placement yet.
        said = pieces("best", *board.split(), "--time-limit", limit, code=3).stderr
        if "best so far" in said:
            break
    assert f"bound: at {side} " in said


def test_a_wrong_format_is_told_only_those_that_its_question_takes():
    for question, offered in (
        ("draw", "board, coords, json, svg"),
        ("trace", "text, json, svg, dot"),
    ):
        said = backtrack("pieces", question, 4, "--format", "png", code=2).stderr
        assert f"one of {offered}, not 'png'" in said
