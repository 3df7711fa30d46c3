"""The questions about queens, against a brute force and published values."""

import itertools
import random
from decimal import Decimal

import numpy
import pytest

import queens
from queens import Board


def brute_force(n, place=(), block=()):
    return [
        columns
        for columns in itertools.permutations(range(n))
        if len({r + c for r, c in enumerate(columns)}) == n
        and len({r - c for r, c in enumerate(columns)}) == n
        and all(columns[r] == c for r, c in place)
        and all(columns[r] != c for r, c in block)
    ]


def test_published_counts():
    assert [queens.count(n) for n in range(1, 13)] == [
        1,
        0,
        0,
        2,
        10,
        4,
        40,
        92,
        352,
        724,
        2680,
        14200,
    ]
    assert queens.count(10, distinct=True, threads=1) == 92
    assert len(list(queens.solutions(10, distinct=True))) == 92
    assert (queens.count(12, symmetry="quarter"), queens.count(6, symmetry="half")) == (8, 4)
    assert len(set(queens.solutions(12))) == 14200


@pytest.mark.parametrize("seed", range(12))
def test_conditions(seed):
    dice = random.Random(seed)
    squares = dice.sample(list(itertools.product(range(7), repeat=2)), 5)
    conditions = {"place": squares[: seed % 3], "block": squares[2:]}
    expected = brute_force(7, **conditions)
    assert list(queens.solutions(7, **conditions)) == expected
    assert queens.count(Board(7, **conditions)) == len(expected)
    assert queens.solve(7, seed=seed, **conditions) in (expected or [None])
    assert (queens.why_no_solution(7, **conditions) is None) == bool(expected)
    assert queens.count_by_square(7, **conditions).counts == tuple(
        tuple(sum(s[r] == c for s in expected) for c in range(7)) for r in range(7)
    )


def test_every_way_to_give_squares():
    expected = Board(8, place=[(0, 1), (2, 0)])
    for place in [
        "b8 a6",
        ["b8", "a6"],
        [[0, 1], "a6"],
        {(0, 1), (2, 0)},
        numpy.array([[0, 1], [2, 0]]),
        zip([0, 2], [1, 0]),
    ]:
        assert Board(numpy.int64(8), place=place) == expected
    assert Board(8, place=(0, 1)) == Board(8, place=numpy.array([0, 1])) == Board(8, place="b8")


def test_excluded_diagonals():
    assert list(queens.solutions(Board(7, excluded_rising=[3], excluded_falling=[-5]))) == [
        s for s in brute_force(7) if all(r + c != 3 and r - c != -5 for r, c in enumerate(s))
    ]


def test_leetcode():
    assert queens.boards(6) == [["." * c + "Q" + "." * (5 - c) for c in s] for s in brute_force(6)]


def test_a_large_solution_shares_its_memory_with_numpy():
    n = 200_000
    solution = queens.solve(n, seed=1)
    columns, rows = numpy.asarray(solution), numpy.arange(n)
    assert numpy.shares_memory(columns, numpy.asarray(solution)) and not columns.flags.writeable
    assert numpy.array(solution).flags.writeable
    assert numpy.asarray(solution, dtype=float)[-1] == solution[-1]
    assert all(len(set(line.tolist())) == n for line in (columns, columns + rows, columns - rows))
    assert queens.check(columns) and len(repr(solution)) < 200


def test_check_agrees_with_the_brute_force_in_every_form():
    right = brute_force(4)
    for columns in itertools.product(range(4), repeat=4):
        matrix = numpy.eye(4, dtype=int)[list(columns)]
        for form in [
            columns,
            list(enumerate(columns)),
            matrix,
            matrix == 1,
            ["." * c + "Q" + "." * (3 - c) for c in columns],
            [f"{'abcd'[c]}{4 - r}" for r, c in enumerate(columns)],
        ]:
            assert bool(queens.check(form)) == (columns in right), form


def test_check_on_a_board_and_in_a_file(tmp_path):
    assert not queens.check([1, 3, 0, 2], Board(4, block=(0, 1)))
    assert queens.check([(0, 0), (1, 2)], 8, partial=True)
    assert not queens.check([(0, 0), (1, 2)], 8) and not queens.check([1, 3, 0, 2], 5)
    assert queens.check(queens.solutions(6)).placements == 4
    assert queens.check([0]) and queens.check(["Q"])
    (tmp_path / "answers").write_bytes(b"\xef\xbb\xbf2 4 1 3\r\n2 4 1 3\r\n1 2 3 4\r\n")
    verdict = queens.check(tmp_path / "answers")
    assert (verdict.placements, verdict.invalid, verdict.repeated) == (3, 1, 1)
    assert "line 3" in str(verdict)


@pytest.mark.parametrize("minimise", [False, True])
def test_best(minimise):
    weights = numpy.random.default_rng(1).integers(-999, 999, (7, 7))
    expected = (min if minimise else max)(
        sum(int(weights[r, c]) for r, c in enumerate(s)) for s in brute_force(7, block=[(0, 0)])
    )
    value, solution = queens.best(weights, block=(0, 0), minimise=minimise)
    assert value == expected == weights[range(7), solution].sum() and type(value) is int
    found = queens.best(weights / 1000, block=(0, 0), minimise=minimise)
    assert found.value == Decimal(expected) / 1000
    assert queens.best([[1] * 3] * 3) is None
    assert queens.best([[10**25]]).value == 10**25


def test_a_puzzle_has_the_one_solution_that_its_explanation_reaches():
    made = queens.puzzle(7, difficulty="hard", seed=5)
    assert [made.solution] == [
        s
        for s in itertools.permutations(range(7))
        if len({made.regions[r][c] for r, c in enumerate(s)}) == 7
        and all(abs(a - b) > 1 for a, b in zip(s, s[1:]))
    ]
    told = queens.explain(made)
    assert (told.solutions, told.difficulty) == ("one", "hard")
    assert sorted(square for step in told.steps for square in step.place) == made.solution.squares
    assert str(queens.explain(made, language="hu")) != str(told)
    assert made == Board.parse(str(made)) == made and queens.count(made) == 1
    assert hash(made) == hash(Board.parse(str(made)))
    again = queens.puzzle(6)
    assert again == queens.puzzle(6, seed=again.seed) != made


def test_the_export_has_a_variable_for_each_square():
    clauses = [
        [int(word) for word in line.split()[:-1]]
        for line in queens.export(Board(4, block=(0, 1)), "cnf").splitlines()
        if line[0] not in "cp"
    ]
    assert [-2] in clauses and [5, 6, 7, 8] in clauses
    assert "maximize" in queens.export(4, "lp", weights=numpy.ones((4, 4))).lower()


def test_any_order_lists_a_large_board():
    found = list(queens.solutions(100, limit=2, any_order=True))
    assert len(found) == 2 and queens.check(found)


def test_queens_that_clash_have_a_finished_trace():
    replay = queens.trace(6, place="a1 a2")
    assert (replay.tried, replay.solutions, replay.complete) == (0, 0, True)
