"""Reading mazes."""

import json

import pytest
from harness import backtrack


def maze(question, text, *options, code=0):
    return backtrack("maze", question, "-", *options, stdin=text, code=code)


def test_cells_and_characters():
    text = "+--+--+\n|S    |\n+--+  +\n|E    |\n+--+--+\n"
    assert maze("list", text).stdout == "RDL\n"
    drawn = maze("solve", text).stdout
    assert drawn == "+---+---+\n| S   * |\n+---+   +\n| E   * |\n+---+---+\n"
    assert maze("list", drawn).stdout == "RDL\n"
    by_characters = maze("solve", text, "--format", "moves", "--input-format", "drawing")
    assert by_characters.stdout == "RRRDDLLL\n"


BITS = "1 0 0\n1 1 0\n0 1 1\n"
LISTS = [[1, 0, 0], [1, 1, 0], [0, 1, 1]]
DOTS = "S##\n..#\n#.E\n"


@pytest.mark.parametrize(
    "text",
    [
        "3\n" + BITS,
        "3\n3\n" + BITS,
        "2026-03-10\n" + BITS,
        "Maze 1\n---\n" + BITS,
        "Size: 3, 3\n" + BITS,
        BITS.replace("\n", " # a row\n"),
        BITS.replace("\n", "\n\n"),
        BITS.replace("\n", "\n# the rest\n", 1),
        json.dumps(LISTS, indent=2),
        json.dumps({"maze": LISTS}),
        "int m[3][3] = {{1,0,0},\n// {1,1,1},\n{1,1,0},{0,1,1}};",
        "[[1. 0. 0.]\n [1. 1.\n  0.]\n [0. 1. 1.]]",
        "a,b,c\n,1,0,0,\n,1,1,0,\n,0,1,1,\n,,,,\n",
        "Level one\n---------\n" + DOTS + "\nGood luck\n",
        "```\n" + DOTS + "```",
        "  S # #\n  . . #\n  # . E\n",
        "S,#,#\n,,#\n#,,E\n",
        json.dumps(["S##", "  #", "# E"], indent=1),
        "S11\n..1\n1.E\n",
        "4\nS##\n**#\n#*E\n",
        "⬜⬛⬛\n⬜⬜⬛\n⬛⬜⬜\n",
    ],
)
def test_a_file_as_people_save_it(text):
    assert maze("solve", text).stdout == "S##\n**#\n#*E\n"


@pytest.mark.parametrize(
    "text, drawn",
    [
        ("S#\n  \n#E\n", "S#\n**\n#E\n"),
        ("#####\n# # #\n     \n# ###\n#####\n", "#####\n#.#.#\nS***E\n#.###\n#####\n"),
        ("  ####\n  #SE#\n  ####\n", "..####\n..#SE#\n..####\n"),
        ("\n#S#E#\n#   #\n#####\n\n", "#S#E#\n#***#\n#####\n"),
        ("+-+-+\n\n+-+-+\n", "+---+---+\n| S   E |\n+---+---+\n"),
    ],
)
def test_spaces_and_empty_lines_are_squares(text, drawn):
    assert maze("solve", text).stdout == drawn


WALLED = "#####\n#S# #\n# #E#\n#   #\n#####\n"
ZERO_OPEN = "0 1 1\n0 0 1\n1 0 0\n"
WALL_OF_ONES = "11111\n1S001\n11101\n1E001\n11111\n"


@pytest.mark.parametrize(
    "text, message",
    [
        (ZERO_OPEN, "--open"),
        (WALL_OF_ONES, "--open"),
        ("4 3\n" + BITS, "line 1: these numbers are neither a row nor the maze's size, 3 x 3"),
        (BITS + "0 2\n", "line 4: these numbers"),
        (BITS + "start: (0, 2)\n", "line 4: this line may"),
        ("1,wall,0\n" + BITS, "line 1: square 2"),
        (BITS + "0 1 1 is the last row\n", "line 4: square 4"),
        ("%%%\n" + DOTS, "line 1: square 1"),
        (DOTS + "#k.\n", "line 4: square 2"),
        (BITS + "\n" + BITS, "line 4: this blank line"),
        (WALLED.replace("\n#   ", "\n\n#   "), "line 4: this blank line"),
        ("S # \n  # \n# E \n", "line 1: the spaces at the end"),
        ("Top\n---\n" + DOTS, "line 2: this line may be a row"),
        ("Go\nS  #\n## #\n", "line 1: this line may be a row"),
        ("S#\n\n#E\n", "line 2: this blank line"),
        ("  #####\n      #\n  ### #\n", "line 1: the spaces that start"),
        ("# # # #\n# S   #\n# # E #\n", "line 1: every second column"),
        ("1\n" + BITS, "line 1: these numbers"),
        ("111\nS   1\n111 1\n", "line 1: these numbers"),
        ("S....\n# top\n....E\n", "line 2: square 3"),
        (" ___\n|_  |\n|___|\n", "draw them as +--+"),
        ("2 2\n - - \n|S .|\n -   \n|E .|\n - - \n", "line 2: this looks like a maze of cells"),
        ("S 0 1\n1 0 1\n1 0 E\n", "--open"),
        ("11111\n1S0E1\n11111\n", "--open"),
        ("\n #\nS#E\n", "line 1: this blank line"),
        ("S#E\n #\n \n", "line 3: this blank line"),
        ("S  #\n## #\n#  E\n\n", "line 4: this blank line"),
        ("S..\n,,,\n..E\n", "line 2: square 1"),
        ("S.%\n%.%\n%.E\n", "line 1: square 3"),
        ("S.#..\n#.#.#\n#.,.#\n###.E\n", "line 3: square 3"),
        ("#maze\nS.#..\n#...E\n", "remove the line if it is a title"),
    ],
)
def test_a_doubtful_file_is_refused(text, message):
    assert message in maze("solve", text, code=2).stderr


def test_gaps_are_the_ends_only_if_there_are_two_and_neither_end_is_marked():
    assert maze("list", "#####\n....#\n###.#\n").stdout == "RRRD\n"
    assert "not marked" in maze("count", "#####\n....#\n###.#\n#E..#\n#####\n", code=2).stderr
    assert maze("list", "+--+  +\n|S    |\n+--+  +\n|     |\n+--+--+\n").stdout == "RD\n"


def test_a_setting_settles_the_doubt():
    assert maze("list", ZERO_OPEN, "--open", 0).stdout == "DRDR\n"
    assert maze("count", ZERO_OPEN, "--open", 1).stdout == "0\n"
    assert maze("list", ZERO_OPEN, "--from", "1,2", "--to", "2,3").stdout == "RD\n"
    assert maze("list", WALL_OF_ONES, "--open", 0).stdout == "RRDDLL\n"
    assert maze("list", BITS + "start: (1, 1)\n", "--from", "2,2").stdout == "DR\n"


@pytest.mark.parametrize(
    "middle, missing",
    [("#*  o#", ["--from", "--to"]), ("#S  o#", ["--to"]), ("#*  E#", ["--from"])],
)
def test_a_drawing_needs_a_mark_where_its_corner_is_a_wall(middle, missing):
    text = f"######\n{middle}\n######\n"
    said = maze("count", text, code=2).stderr
    assert "the start with S and the end with E" in said
    assert [flag for flag in ("--from", "--to") if flag in said] == missing
    assert maze("count", text, "--from", "2,2", "--to", "2,5").stdout == "1\n"
    for given, square, other in ("--from", "2,2", "--to"), ("--to", "2,5", "--from"):
        said = maze("count", text, given, square, code=2 if other in missing else 0).stderr
        assert (other in said) == (other in missing) and given not in said


def test_one_chosen_end_settles_nothing_about_the_other():
    for gaps, path in ("###.#\n#...#\n#.###\n", "URRU"), ("+-+ +\n|   |\n+ +-+\n", "R"):
        start, end = ("3,2", "1,4") if "#" in gaps else ("1,1", "1,2")
        assert maze("list", gaps, "--from", start).stdout == path + "\n"
        assert maze("list", gaps, "--to", end).stdout == path + "\n"
    goals = "+-+-+-+-+-+\n|G S     G|\n+-+-+-+-+-+\n"
    assert maze("list", goals).stdout == "L\n"
    assert maze("list", goals, "--from", "1,4").stdout == "R\n"
    assert "--open" in maze("count", ZERO_OPEN, "--from", "2,1", code=2).stderr
    for text, options in ("S..\n...\n", []), ("...\n...\n", ["--from", "1,2"]):
        said = maze("count", text + "end: (2, 1)\n", *options, code=2).stderr
        assert "line 3: this line may name the end" in said and "--to" in said


def test_a_count_says_if_an_end_is_a_wall():
    said = maze("count", "1 1\n1 0\n")
    assert said.stdout == "0\n" and "the end, (2,2), is a wall" in said.stderr
