"""`queens draw`, and what every picture of queens shows."""

import itertools
import json
import random
from xml.etree import ElementTree

import pytest
from harness import queens

SVG = "{http://www.w3.org/2000/svg}"
REGIONS = "AABBB\nACCBB\nDCCCB\nDDDEE\nDDEEE\n"


def picture(*arguments, **options):
    return ElementTree.fromstring(queens(*arguments, **options).stdout)


def words(svg):
    return [text.text for text in svg.iter(f"{SVG}text")]


def queens_in(svg):
    """Each queen's colour, by her square from 1."""
    return {
        (int(use.get("y")) + 1, int(use.get("x")) + 1): use.get("fill")
        for use in svg.iter(f"{SVG}use")
        if "#queen" in use.attrib.values()
    }


def discs_in(svg):
    """On the first board."""
    return [
        (float(disc.get("cy")) + 0.5, float(disc.get("cx")) + 0.5)
        for disc in svg.find(f"{SVG}g").iter(f"{SVG}circle")
    ]


def attacks(one, other, regions):
    down, across = abs(one[0] - other[0]), abs(one[1] - other[1])
    if not regions:
        return down == across or 0 in (down, across)
    same = regions[one[0] - 1][one[1] - 1] == regions[other[0] - 1][other[1] - 1]
    return same or 0 in (down, across) or down == across == 1


@pytest.mark.parametrize("regions", ["", REGIONS], ids=["plain", "regions"])
@pytest.mark.parametrize("seed", range(6))
def test_attacks(regions, seed):
    squares = list(itertools.product(range(1, 6), repeat=2))
    blocked, *placed = random.Random(seed).sample(squares, 2 + seed)
    command = (
        "draw",
        "-" if regions else 5,
        "--attacks",
        "--block",
        "%d,%d" % blocked,
        "--place",
        *("%d,%d" % queen for queen in placed),
    )
    attacked = {
        square
        for square in squares
        for queen in placed
        if square != queen and attacks(queen, square, regions.split())
    }
    shown = json.loads(queens(*command, "--format", "json", stdin=regions).stdout)
    assert set(map(tuple, shown["attacked"])) == attacked - {blocked, *placed}
    clashing = {tuple(queen) for clash in shown["clashes"] for queen in clash["queens"]}
    assert clashing == attacked & set(placed)

    rows = queens(*command, "--format", "board", stdin=regions).stdout.splitlines()
    assert [[r, c] for r, c in squares if rows[r - 1][c - 1] == "x"] == shown["attacked"]
    colours = queens_in(picture(*command, stdin=regions))
    assert set(colours) == set(placed)
    assert {queen for queen in placed if colours[queen] == "#b3261e"} == clashing


def test_a_worksheet_does_not_give_the_clashes_away():
    svg = picture("draw", "-", stdin="1 1 4 3\n")
    assert len(queens_in(svg)) == 4 and len(set(queens_in(svg).values())) == 1
    assert discs_in(svg) == [] and "clash" not in words(svg)


@pytest.mark.parametrize("command", ["draw 4", "solve 4 --format svg"])
@pytest.mark.parametrize(
    "options, labels",
    [("--place 1,2", "11223344"), ("--place 0,1 --base 0", "00112233"), ("--place b4", "1234abcd")],
)
def test_coordinates_and_given_queens(command, options, labels):
    svg = picture(*command.split(), *options.split())
    assert sorted(words(svg)) == [*labels, "given"] and discs_in(svg) == [(1, 2)]


def test_several_solutions_are_numbered():
    assert [word for word in words(picture("list", 6, "--format", "svg")) if len(word) > 1] == [
        f"Solution {number}" for number in range(1, 5)
    ]


def test_each_patch_of_a_region_has_its_name():
    svg = picture("draw", "-", "--input-format", "regions", stdin="a&b a&b 青\nz z 青\n青 z z\n")
    assert [word for word in words(svg) if not word.isdigit()] == ["a&b", "青", "z", "青"]
    assert set("ABCDEFGHIJKLMNO") < set(words(picture("draw", "-", stdin="ABCDEFGHIJKLMNO\n" * 15)))


@pytest.mark.parametrize(
    "form", ["board", "matrix", "leetcode", "grid", "json", "coords", "chess", "fen"]
)
def test_a_position_reads_back(form):
    position = ("draw", 5, "--place", "2,1 2,3 5,2", "--format", form)
    if form in ("coords", "chess", "fen"):
        assert "blocked squares, but json" in queens(*position, "--block", "1,2", code=2).stderr
        written, top = queens(*position), "....."
    else:
        written, top = queens(*position, "--block", "1,2"), ".#..."
    assert queens("draw", "-", "--format", "board", stdin=written.stdout).stdout == (
        f"{top}\nQ.Q..\n.....\n.....\n.Q...\n"
    )


@pytest.mark.parametrize("form", ["board", "json", "grid", "regions"])
def test_regions_read_back(form):
    written = queens("draw", "-", "--format", form, stdin=REGIONS).stdout
    assert queens("draw", "-", "--format", "board", stdin=written).stdout == REGIONS


@pytest.mark.parametrize("form", ["board", "grid", "regions"])
@pytest.mark.parametrize("regions", ["ABBB\nCCBB\nCCDD\nCDDD\n", "1222\n3322\n3344\n3444\n"])
@pytest.mark.parametrize(
    "marks", ["--place 1,1", "--place 1,2 2,4 3,1 4,3", "--block 1,1", "--place 1,1 1,2 1,3 1,4"]
)
def test_marks_on_regions_are_a_picture_that_is_never_read(form, regions, marks):
    written = queens("draw", "-", "--format", form, *marks.split(), stdin=regions)
    assert written.stderr == ""
    for command in ("count", "check"):
        assert "a picture" in queens(command, "-", stdin=written.stdout, code=2).stderr


def test_json_with_regions_is_never_judged_by_the_ordinary_rules():
    written = queens(
        "draw",
        "-",
        "--format",
        "json",
        "--place",
        "1,2 2,4 3,1 4,3",
        stdin="AAAA\nAAAA\nAABC\nAADD\n",
    ).stdout
    assert "has regions" in queens("check", "-", stdin=written, code=2).stderr
    assert queens("count", "-", stdin=written).stdout == "0\n"


@pytest.mark.parametrize("form", ["chess", "coords"])
@pytest.mark.parametrize("base", [0, 1])
def test_named_squares_keep_the_size_and_the_base(form, base):
    written = queens("draw", 4, "--place", "b3", "--base", base, "--format", form).stdout
    assert queens("draw", "-", "--format", "board", stdin=written).stdout == (
        "....\n.Q..\n....\n....\n"
    )


@pytest.mark.parametrize(
    "form", ["board", "columns", "rows", "coords", "chess", "matrix", "leetcode", "grid", "fen"]
)
def test_a_solution_is_drawn_as_solve_writes_it(form):
    solve = ("solve", 12, "--seed", 1, "--base", 0, "--format")
    assert (
        queens(
            "draw", "-", "--base", 0, "--format", form, stdin=queens(*solve, "board").stdout
        ).stdout
        == queens(*solve, form).stdout
    )


@pytest.mark.parametrize(
    "arguments, cause",
    [
        ("5001", "from 1 to 5000"),
        ("1001 --attacks", "from 1 to 1000"),
        ("4 --place e1", "off the"),
        ("4 --format columns", "one queen in each row"),
        ("27 --format chess", "up to size 26"),
        ("4 --place a1 --block a1 --format board", "blocked squares, but json can"),
        ("4 --attacks --format fen", "can't mark attacks"),
    ],
)
def test_refusals(arguments, cause):
    result = queens("draw", *arguments.split(), code=2)
    assert result.stdout == "" and cause in result.stderr


@pytest.mark.parametrize(
    "text, cause",
    [
        ('{"n":4,"queens":[[0,1]],"blocked":[]}', "from 1 to 4"),
        ('{"n":4,"queens":[1,2],"blocked":[]}', "arrays of 2 numbers"),
        ('{"n":2,"queens":[],"blocked":[],"regions":[[1,2]]}', "1 row"),
    ],
)
def test_faulty_json(text, cause):
    assert cause in queens("draw", "-", stdin=text, code=2).stderr


@pytest.mark.parametrize("option", ["--place", "--block"])
def test_letters_say_what_they_leave_out(option):
    drawn = queens("draw", "-", option, "1,1", "--format", "letters", stdin=REGIONS)
    assert drawn.stdout == REGIONS and "leave out the queens and blocked squares" in drawn.stderr
