"""What `queens check` makes of everything that a program prints around its placements."""

import json

import pytest
from harness import queens

FOUR = "2 4 1 3\n3 1 4 2\n"
BOARDS = [".Q..\n...Q\nQ...\n..Q.\n", "..Q.\nQ...\n...Q\n.Q..\n"]
TRACEBACK = """Traceback (most recent call last):
  File "queens.py", line 12, in <module>
    show([0, 0, 0, 0])
    ~~~~^^^^^^^^^^^^^^
NameError: name 'show' is not defined
"""


def marked(text, *options, code=0):
    said = queens("check", "-", "--all", "--format", "json", *options, stdin=text, code=code)
    row = json.loads(said.stdout)
    row["said"] = "\n".join(each["text"] for each in row["findings"]) + said.stderr
    return row


def test_a_traceback_is_reported_and_its_code_is_no_placement():
    row = marked(FOUR + TRACEBACK)
    assert row["placements"] == 2
    assert "line 3: the program crashed" in row["said"] and "NameError" in row["said"]
    for form in ("text", "csv"):
        said = queens("check", "-", "--all", "--format", form, stdin=FOUR + TRACEBACK)
        assert "crashed" in said.stdout + said.stderr


def test_words_around_json_answers_are_reported():
    text = '{"n":4,"columns":[2,4,1,3],"value":"2.5"}\n{"n":4,"columns":[3,1,4,2]}\n'
    row = marked(text + TRACEBACK)
    assert row["placements"] == 2 and "line 3: the program crashed" in row["said"]
    assert "a total of 7" in marked(text + "Total: 7\n")["said"]
    assert "line 3" in queens("check", "-", stdin=text + "1 2 3 4\n", code=2).stderr


@pytest.mark.parametrize(
    "text",
    [
        TRACEBACK,
        "No solution yet\n" + TRACEBACK,
        "Segmentation fault\n",
        "Enter n:\n",
        "5\n",
        "sh: ./a.out: No such file or directory\n",
    ],
)
def test_a_failure_earns_no_marks_where_there_is_no_solution(text):
    row = marked(text, "--size", 3, code=1)
    assert row["verdict"] == "unreadable"
    assert "--encoding" not in row["said"] and "--input-format" not in row["said"]


@pytest.mark.parametrize(
    "text",
    [
        "0\n",
        "No solution exists.\n",
        "Solution does not exist\n",
        "Total: 0\n",
        "None\n",
        "无解\n",
        "-1\n",
        "Enter n: \nFound 0 solutions for 3 queens\n",
    ],
)
def test_saying_that_there_is_none(text):
    marked(text, "--size", 3)
    assert marked(text, "--size", 4, code=1)["missing"] == 2


@pytest.mark.parametrize(
    "pattern",
    [
        "{total}\n{lists}",
        "{lists}{total}\n",
        "{lists}Total solutions: {total}\n",
        "Found {total} solutions for n = 4.\n{lists}",
    ],
)
def test_a_wrong_total_is_reported(pattern):
    assert "total of" not in marked(pattern.format(total=2, lists=FOUR))["said"]
    said = marked(pattern.format(total=7, lists=FOUR))["said"]
    assert "a total of 7, but lists 2 placements" in said


def test_the_lines_that_are_passed_over_are_counted():
    text = "Solving\n\n" + "".join(f"trying row {row}\n" for row in range(11)) + FOUR + "0.0031\n"
    assert "line 1: 13 lines of text were passed over" in marked(text)["said"]


@pytest.mark.parametrize(
    "slip",
    [
        "[1, 3, 9, 2]",
        "[1, 3, -1, 2]",
        "[-1, -1, -1, -1]",
        "[1, 3, 4, 0]",
        "[0, 2, None, None]",
        "[1,3,_12,_45]",
        "[0, 2, -858993460, 1]",
    ],
)
def test_a_queen_off_the_board_hides_no_other_fault(slip):
    text = f"[1, 3, 0, 2]\n{slip}\n[0, 0, 1, 3]\n[2, 0, 3, 1]\n"
    row = marked(text, code=1)
    assert [row[key] for key in ("n", "placements", "valid", "missing")] == [4, 4, 2, 0]
    said = queens("check", "-", stdin=text, code=1).stdout
    assert "(line 2)" in said and "(line 3)" in said and "2 of the 4 placements" in said


def test_minus_one_is_a_queen_that_is_not_placed():
    assert "2 queens" in queens("check", "-", "--partial", stdin="0 -1 1 -1").stdout
    assert "(1,1) and (3,3)" in queens("check", "-", "--partial", stdin="0 -1 2 -1", code=1).stdout


def test_a_list_in_brackets_is_right_under_one_reading_throughout():
    by_columns, by_rows = "[2,4,6,1,3,5]\n", "[4,1,5,2,6,3]\n"
    place = ["--place", "1,2"]
    assert "each row's column" in queens("check", "-", *place, stdin=by_columns).stdout
    assert "each column's row" in queens("check", "-", *place, stdin=by_rows).stdout
    assert "each row's column" in marked(by_columns, *place)["said"]
    assert "each column's row" in marked(by_rows, *place)["said"]
    said = queens("check", "-", *place, stdin=by_rows + by_columns, code=1).stdout
    assert "read as each column's row, but could be each row's column (columns)" in said
    assert "--input-format" in said
    queens("check", "-", *place, "--input-format", "rows", stdin=by_columns, code=1)


@pytest.mark.parametrize(
    "pattern",
    ["{list}\n{board}\n", "{board}{list}\n\n", "Solution: [{list}]\n{board}", "{squares}\n{board}"],
)
def test_a_placement_that_is_shown_twice_is_one(pattern):
    def shown(lists, boards):
        return "".join(
            pattern.format(
                list=line,
                board=board,
                squares=" ".join(f"({row},{column})" for row, column in enumerate(line.split(), 1)),
            )
            for line, board in zip(lists, boards)
        )

    assert marked(shown(FOUR.splitlines(), BOARDS))["placements"] == 2
    row = marked(shown(["2 4 1 3", "3 3 4 2"], BOARDS), code=1)
    assert (row["placements"], row["valid"]) == (3, 2)


def test_where_a_list_counts_from_is_asked_only_if_it_matters():
    some = ["check", "-", "--partial", "--size", 8]
    assert queens(*some, stdin="(2,3) (5,4)").stderr == ""
    assert "--base" in queens(*some, "--block", "2,3", stdin="(2,3) (5,4)", code=2).stderr
    assert "from 0 (0) or from 1 (1)" in queens("count", "-", stdin="n = 8\n(2,3)", code=2).stderr
    for base, square in ((0, "3,4"), (1, "2,3")):
        wanted = queens("count", 8, "--place", square).stdout
        assert queens("count", "-", stdin=f"n = 8\nbase = {base}\n(2,3)").stdout == wanted
    assert queens("count", "-", "--base", 1, stdin="n = 8\n(2,3)").stdout == wanted


@pytest.mark.parametrize(
    "command, text, line",
    [
        ("check", "1 5 8 6 3 7 2 4\n1 6 8 3 7 4 two 5\n", 2),
        ("check", FOUR + "Solution 3 2 4 1 3\n", 3),
        ("check", FOUR + "b4 d3 a2 c1\n", 3),
        ("check", "[1,3,0,2] and [2,0,3,1]\n", 1),
        ("check", "2\n4\n#N/A\n3\n", 3),
        ("check", "2413\n31x2\n", 2),
        ("check", "Q.Z.\n...Q\nQ...\n..Q.\n", 1),
        ("check", "NaN,1,0,0\n0,0,0,1\n1,0,0,0\n0,0,1,0\n", 1),
        ("check", "1,2\n2,four\n3,1\n4,3\n", 2),
        ("check", "about 1,2\n2,4\n3,1\n4,3\n", 1),
        ("check", FOUR + "[1, 3, x, y]\n", 3),
        ("check", "AB#C\n#BBC\nDDC#\nD#CC\nCases tried: 100000\n", 1),
        ("count", "n = 8\nblocked squares:\nb8 c5\n", 2),
        ("count", "X = blocked\n.X..\n...X\nX...\n..X.\n", 1),
        ("count", "Two Not Touch\nAABB\nACCB\nCCDB\nCDDD\n", 1),
        ("best", "0,1,2,3,4\n1,1,2,3,6\n2,5,6,7,2\n3,9,1,2,4\n4,1,3,4,8\n", 1),
        ("best", ",A,B,Average\nw,1,3,2\nx,5,7,6\nAverage,3,5,4\n", 4),
        ("check", "92\n" + FOUR, 1),
        ("check", "7 3\nb4 d3 a2 c1\n", 1),
        ("check", "8 8\n.Q..\n...Q\nQ...\n..Q.\n", 2),
        ("count", "n = 8\n(1,8)\n(3,x)\n", 3),
        ("count", "n = 8\nqueen(1,8).\nqueen(3,five).\n", 3),
        ("count", "n = 8\n(1,8)\nBlocked: (3,1) (4,4)\n", 3),
        ("count", "....\n....\n....\n....\nQueens: b4\n", 5),
        ("count", ".X..\n...X\n....\n....\n", 1),
        ("count", "X..X\n....\n....\n....\n", 1),
    ],
)
def test_what_may_be_data_is_never_passed_over(command, text, line):
    assert f"line {line}:" in queens(command, "-", stdin=text, code=2).stderr


@pytest.mark.parametrize(
    "text, placements",
    [
        ("1 2 2 4 3 1 4 3\n", 1),
        (" 2 4 1 3 : 1\n 3 1 4 2 : 2\n", 2),
        ("row,column\n1,2\n2,4\n,\n\n3,1\n4,3\n", 1),
        ("2\n4\n1\n3\n\n3\n1\n\n4\n2\n", 2),
        ("1 3 0 2\n0100\n0001\n1000\n0010\n", 1),
    ],
)
def test_where_a_placement_ends(text, placements):
    said = queens("check", "-", stdin=text).stdout
    assert ("all 2" in said) == (placements == 2) and "4 x 4" in said


def test_an_error_names_only_a_setting_that_can_mend_it():
    assert "--" not in queens("check", "-", stdin=FOUR + "2 4 x 3\n", code=2).stderr
    matrix = "0 1 0 0\n0 0 0 1\n1 0 2 0\n0 0 1 0"
    assert "--input-format" in queens("check", "-", stdin=matrix, code=2).stderr
    assert "--encoding" in queens("check", "-", stdin=FOUR + "2 4 \ufffd 3\n", code=2).stderr


@pytest.mark.parametrize(
    "text, limit",
    [
        ("[" * 100_000, "32 deep"),
        ('{"a":' * 100_000, "32 deep"),
        ("Title e" + "\u0301" * 100_000 + "\n" + FOUR, "30 accents"),
    ],
    ids=["list", "json", "accents"],
)
def test_limits(text, limit):
    assert limit in queens("check", "-", stdin=text, code=2).stderr


@pytest.mark.parametrize("size", [2, 4, 30])
def test_an_empty_ruled_board_is_no_list_of_its_row_numbers(size):
    rule = "   " + "+---" * size + "+\n"
    text = rule + "".join(f"{row:2} " + "|   " * size + "|\n" + rule for row in range(size, 0, -1))
    drawn = json.loads(queens("draw", "-", "--format", "json", stdin=text).stdout)
    assert (drawn["n"], drawn["queens"]) == (size, [])


def test_squares_from_0_need_a_board_that_holds_them():
    assert "9 or more" in queens("draw", "-", "--base", 0, stdin="(1,1) (8,2)", code=2).stderr


@pytest.mark.parametrize(
    "text",
    [
        "?- queens([1,2,3,4], Qs).\nQs = [2, 4, 1, 3] ;\nQs = [3, 1, 4, 2] ;\nfalse.\n",
        "Q = [2,4,1,3] ? ;\n\nQ = [3,1,4,2] ? ;\n\nno\n",
        "{0=1, 1=3, 2=0, 3=2}\n{0=2, 1=0, 2=3, 3=1}\n",
        FOUR + "-1\n",
        "\n".join(BOARDS) + "Steps: 1122\nCases examined: 190000 cases\n",
        "".join(
            "q = \n[| " + "\n | ".join(", ".join(row) for row in board.split()) + "\n |];\n"
            "----------\n"
            for board in BOARDS
        )
        .replace("Q", "1")
        .replace(".", "0"),
    ],
)
def test_what_other_languages_print(text):
    assert marked(text)["placements"] == 2


def test_a_figure_in_a_sentence_is_no_placement():
    assert queens("check", "-", stdin="Examined: 190000 cases\n", code=2).stdout == ""


def test_a_list_that_shows_no_base_is_drawn_with_one():
    place = ["--place", "1,2", "2,2", "3,3", "4,3"]
    text = queens("draw", 4, *place, "--format", "columns").stdout
    assert queens("draw", "-", stdin=text).stdout == queens("draw", 4, *place).stdout


def test_two_equal_numbers_above_the_squares_are_the_size():
    said = queens("check", "-", stdin="8 8\na2\nb4\nc6\nd1\ne3\nf5\ng7\n", code=1)
    assert "7 queens on the 8 x 8 board" in said.stdout
