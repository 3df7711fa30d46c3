"""Exports go to real solvers, whose answers are compared with a brute force's and read back."""

import functools
import itertools
import json
import re
import shutil
import subprocess

import pytest
from drat import clauses_of, refutes
from harness import DATA, needs_data, queens

REGIONS = ["AABBBC", "ADBBEC", "ADDBEC", "ADFEEC", "AFFFEC", "AFFCCC"]
# Each board's text and options, and which squares, from 1, a solution may have.
BOARDS = {
    "one": ("n = 1", [], lambda squares: True),
    "three": ("n = 3", [], lambda squares: True),
    "six": ("n = 6", [], lambda squares: True),
    "given and blocked": (
        "n = 7",
        ["--place", "1,2", "--block", "2,4", "6,3"],
        lambda squares: (1, 2) in squares and not squares & {(2, 4), (6, 3)},
    ),
    "clashing": ("n = 5", ["--place", "1,1", "3,3"], lambda squares: {(1, 1), (3, 3)} <= squares),
    "diagonals": (
        "n = 7\nnumdiags = 2\ndiags = [[4,1],[8,0]]",
        [],
        lambda squares: all(r + c - 2 != 4 and r - c + 6 != 8 for r, c in squares),
    ),
    "regions": ("\n".join(REGIONS), ["--block", "1,2"], lambda squares: (1, 2) not in squares),
}
WEIGHTS = [
    [((row * 37 + column * column * 11) % 41 - 15) / 4 for column in range(7)] for row in range(7)
]


@functools.cache
def brute_force(name):
    text, _, allows = BOARDS[name]
    n = len(REGIONS) if name == "regions" else int(text.split()[2])
    found = []
    for columns in itertools.permutations(range(1, n + 1)):
        squares = set(enumerate(columns, 1))
        if name == "regions":
            fits = len({REGIONS[r - 1][c - 1] for r, c in squares}) == n and all(
                abs(a - b) > 1 for a, b in zip(columns, columns[1:])
            )
        else:
            fits = len({r + c for r, c in squares}) == len({r - c for r, c in squares}) == n
        if fits and allows(squares):
            found.append(columns)
    return n, found


def export(name, form, *more):
    text, options, _ = BOARDS[name]
    return queens("export", "-", "--format", form, *options, *more, stdin=text).stdout


def check(name, answer, folder, *more, code=0):
    text, options, _ = BOARDS[name]
    (folder / "board").write_text(text)
    return queens(
        "check", "-", "--board", folder / "board", *options, *more, stdin=answer, code=code
    ).stdout


def solver(program, *arguments, stdin=""):
    if not shutil.which(program):
        pytest.skip(f"{program} is not installed")
    return subprocess.run(
        [program, *map(str, arguments)], input=stdin, text=True, capture_output=True, timeout=500
    ).stdout


def gecode(model, *arguments):
    return solver("minizinc", "--solver", "gecode", *arguments, "-", stdin=model)


def glpk(model, folder, how="-o"):
    (folder / "model.lp").write_text(model)
    solver("glpsol", "--lp", folder / "model.lp", how, folder / "answer")
    return (folder / "answer").read_text()


def cbc(model, folder):
    (folder / "model.lp").write_text(model)
    solver("cbc", folder / "model.lp", "solve", "solution", folder / "answer")
    return (folder / "answer").read_text()


def assert_read_back(name, answer, folder):
    said = check(name, answer, folder)
    assert said.startswith("valid: ")
    assert ("unsatisfiable" in said) == (not brute_force(name)[1])


@pytest.mark.parametrize("name", BOARDS)
def test_the_cnfs_models_are_the_solutions_one_to_one(name, tmp_path):
    n, solutions = brute_force(name)
    cnf = export(name, "cnf")
    clauses = clauses_of(cnf)
    variables = max(abs(literal) for clause in clauses for literal in clause)
    assert f"\np cnf {variables} {len(clauses)}\n" in cnf
    assert_read_back(name, solver("cadical", stdin=cnf), tmp_path)
    found = []
    while "s SATISFIABLE" in (answer := solver("cadical", "-q", "-f", stdin=cnf)):
        model = [int(word) for word in re.findall(r"-?\d+", answer)]
        found.append(tuple((each - 1) % n + 1 for each in model if 0 < each <= n * n))
        assert len(found) <= len(solutions)
        cnf += " ".join(str(-each) for each in model) + "\n"  # Rules out only this whole model.
    assert sorted(found) == solutions


def test_the_cnf_grows_with_the_squares_that_are_open():
    def clauses(*arguments):
        return int(re.search(r"p cnf \d+ (\d+)", queens("export", *arguments).stdout)[1])

    assert clauses(100) < 15 * 100 * 100
    assert clauses(100, "--place", *(f"{row},{2 * row}" for row in range(1, 51))) < 3 * 100 * 100


@pytest.mark.parametrize("name", BOARDS)
def test_gecode_lists_the_solutions(name, tmp_path):
    n, solutions = brute_force(name)
    answer = gecode(export(name, "mzn"), "--all-solutions", "--statistics")
    rows = map(json.loads, re.findall(r"^q = (.*);", answer, re.M))
    assert sorted(tuple(q.index(r + 1) + 1 for r in range(n)) for q in rows) == solutions
    assert_read_back(name, answer, tmp_path)


@pytest.mark.parametrize("name", BOARDS)
def test_glpk_agrees(name, tmp_path):
    model = export(name, "lp")
    assert_read_back(name, glpk(model, tmp_path), tmp_path)
    assert_read_back(name, glpk(model, tmp_path, "-w"), tmp_path)


@pytest.mark.parametrize("name", BOARDS)
def test_cbc_agrees(name, tmp_path):
    assert_read_back(name, cbc(export(name, "lp"), tmp_path), tmp_path)


@pytest.mark.parametrize("choose, flags", [(max, []), (min, ["--minimise"])])
def test_the_best_sums(choose, flags, tmp_path):
    name, grid = "diagonals", tmp_path / "weights.csv"
    grid.write_text("".join(",".join(map(str, row)) + "\n" for row in WEIGHTS))
    best = choose(
        sum(WEIGHTS[row][column - 1] for row, column in enumerate(columns))
        for columns in brute_force(name)[1]
    )
    model = export(name, "mzn", "--weights", grid, *flags)
    answer = gecode(model, *(["--output-mode", "json", "--output-objective"] if flags else []))
    sums = re.findall(r'"_objective" : (-?\d+)' if flags else r"% sum = (-?\d+) / 100\n", answer)
    assert int(sums[-1]) == best * 100
    assert_read_back(name, answer, tmp_path)
    model = export(name, "lp", "--weights", grid, *flags)
    answer = glpk(model, tmp_path)
    assert float(re.search(r"sum = (\S+)", answer)[1]) == best
    assert_read_back(name, answer, tmp_path)


@needs_data
def test_published_answers(tmp_path):
    table = [line.split("\t") for line in (DATA / "queens/expected.tsv").read_text().splitlines()]
    expected = {(file, question): answer for file, question, answer, _ in table}
    for file in [
        "blocked/block-10-20-1.param",
        "completion/placed-36-21-2.param",
        "regions/community-036.txt",
    ]:
        answer = gecode(queens("export", DATA / "queens" / file, "--format", "mzn").stdout, "-a")
        assert answer.count("q = ") == int(expected[file, "count"])
    for file in [
        "completion/placed-36-21-1.param",
        "completion/placed-60-44-2.param",
        "completion/placed-36-24-2.param",
    ]:
        answer = solver("cadical", "-q", stdin=queens("export", DATA / "queens" / file).stdout)
        assert ("s SATISFIABLE" in answer) == (expected[file, "solvable"] == "yes")
        queens("check", "-", "--board", DATA / "queens" / file, stdin=answer)
    file = "weighted/toulbar2-8wqueens.txt"
    for question, flags in [("maximum sum", []), ("minimum sum", ["--minimise"])]:
        model = queens("export", 8, "--format", "lp", "--weights", DATA / "queens" / file, *flags)
        assert f"sum = {expected[file, question]} (" in glpk(model.stdout, tmp_path)


def test_a_proof_backs_no_solution(tmp_path):
    board = [8, "--place", "a1", "--block", "b5", "b6", "b7"]
    queens("solve", *board, code=1)
    cnf = queens("export", *board).stdout
    (tmp_path / "board.cnf").write_text(cnf)
    answer = solver("cadical", "-q", "--no-binary", tmp_path / "board.cnf", tmp_path / "proof")
    assert answer == "s UNSATISFIABLE\n"
    proof = (tmp_path / "proof").read_text()
    assert refutes(cnf, proof)
    assert not refutes(cnf, "0\n")
    assert not refutes(queens("export", *board[:-1]).stdout, proof)


@pytest.mark.parametrize("n", [1, 4, 5, 6, 7, 12])
def test_a_models_size_is_found(n):
    answer = solver("cadical", stdin=queens("export", n).stdout)
    assert f"on the {n} x {n} board, a solution" in queens("check", "-", stdin=answer).stdout


def literals(*true):
    return " ".join(str(each if each in true else -each) for each in range(1, 17))


CBC = "Optimal - objective value 0\n1 x_1_2 1 0\n7 x_2_4 1 0\n8 x_3_1 0.99999999 0\n"


@pytest.mark.parametrize(
    "answer, options, code, said",
    [
        (f"SAT\n{literals(2, 8, 9, 15)} 0\n", [], 0, "valid: 4 queens"),
        ("s SATISFIABLE\r\nv 2 8\r\nv 9 15 0\r\n", [], 0, "valid: 4 queens"),
        (f"v {literals(2, 8, 9, 15)} 0\nv {literals(3, 5, 12, 14)} 0\n", [], 0, "all 2 placements"),
        (f"v {literals(1, 6, 11, 16)} 0\n", [], 1, "(1,1) and (2,2) attack"),
        (f"v {literals(2, 8, 9, 15)} 0\n", ["--block", "1,2"], 1, "(1,2)"),
        (f"v {literals(2, 8, 9)} 0\n", ["--size", 4], 1, "needs 1 more"),
        (f"v {literals(2, 3, 9)} 0\n", [], 1, "3 queens on the 4 x 4 board"),
        (f"v {literals(2, 3, 9)} 17 0\n", [], 2, "at no size"),
        (f"v {literals(2, 8, 9, 15)} 0\n", ["--size", 5], 2, "16 variables, too few"),
        (f"v {literals(2, 8, 9, 15)}\n", [], 2, "cut short"),
        (f"v {literals(2, 8, 9, 15)} -2 0\n", [], 2, "both true and false"),
        ("s SATISFIABLE\n", [], 2, "model is not here"),
        ("s UNKNOWN\n", ["--size", 3], 2, "stopped with neither"),
        ("s UNSATISFIABLE\n", [], 2, "takes the board"),
        ("UNSAT\n", ["--size", 3], 0, "valid: the solver says unsatisfiable, and"),
        ("s UNSATISFIABLE\n", ["--size", 8], 1, "but the 8 x 8 board has solutions"),
        ("=====UNSATISFIABLE=====\n", ["--size", 8], 1, "but the 8 x 8 board has solutions"),
        ("=====UNKNOWN=====\n", ["--size", 3], 2, "stopped with neither"),
        (CBC + "14 x_4_3 1 0\n15 x_4_4 -2e-16 0\n", [], 0, "valid: 4 queens"),
        (CBC + "14 x_4_4 1 0\n", [], 1, "along column 4"),
        (CBC + "14 x_4_3 0.5 0\n", [], 2, "line 5: a square's value must be 0 or 1"),
        (CBC + CBC, [], 2, "line 6"),
        (CBC, ["--size", 3], 2, "off the 3 x 3 board"),
        ("Infeasible - objective value 0\n0 x_1_1 1 0\n", ["--size", 1], 1, "has solutions"),
        (
            "Stopped on time (no integer solution - continuous used)"
            " - objective value 0\n0 x_1_1 1 0\n",
            [],
            2,
            "stopped with neither",
        ),
    ],
)
def test_reading_answers(answer, options, code, said):
    result = queens("check", "-", *options, stdin=answer, code=code)
    assert said in result.stdout + result.stderr


@pytest.mark.parametrize("form", ["cnf", "mzn", "lp"])
def test_an_instance_is_not_taken_for_a_board(form):
    instance = export("given and blocked", form)
    assert "an instance for a solver" in queens("count", "-", stdin=instance, code=2).stderr


@pytest.mark.parametrize(
    "arguments, stdin, code, said",
    [
        ([10001], "", 2, "up to size 10000"),
        ([2001, "--format", "lp"], "", 2, "up to 4000000 open squares"),
        ([1000001, "--format", "mzn"], "", 2, "up to size 1000000"),
        ([8, "--minimise"], "", 2, "needs --weights"),
        ([2, "--weights", "-"], "1 2\n3 4\n", 2, "no objective"),
        ([3, "--format", "lp", "--weights", "-"], "1 2\n3 4\n", 2, "the weights are 2 x 2"),
        ([2, "--format", "mzn", "--weights", "-"], "1 2\n3 1e19\n", 2, "64-bit"),
        ([2, "--format", "mzn", "--weights", "-"], "1 2\n3 2e9\n", 0, "32-bit"),
        ([2, "--format", "lp", "--weights", "-"], "1 2\n3 2e9\n", 0, "a close second"),
    ],
)
def test_limits(arguments, stdin, code, said):
    result = queens("export", *arguments, stdin=stdin, code=code)
    assert said in result.stderr and bool(result.stdout) == (code == 0)
