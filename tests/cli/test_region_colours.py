"""Regions keep the colours that their player gave them."""

import colorsys
import re

import pytest
from harness import queens

GRID = ["0011", "0221", "3221", "3321"]
HUES = {"red": 0, "yellow": 60, "green": 120, "blue": 215}


def written(labels):
    return "".join(",".join(labels[int(each)] for each in row) + "\n" for row in GRID)


def picture(labels, *options):
    return queens("draw", "-", *options, stdin=written(labels)).stdout


def painted(labels):
    fills = re.findall(r'width="1" height="1" fill="#(\w{6})"', picture(labels))
    return [tuple(bytes.fromhex(fills["".join(GRID).index(each)])) for each in "0123"]


def clash(labels):
    """What is said of two queens in the second region."""
    result = queens("solve", "-", "--place", "1,3", "3,4", stdin=written(labels), code=1)
    return result.stdout + result.stderr


@pytest.mark.parametrize(
    "labels",
    [
        "🟥 🟨 🟩 🟦",
        "🔴 🟡 🟢 🔵",
        "❤️ 💛 💚 💙",
        "Red YELLOW green blue",
        "rojo amarilla verde azul",
        "piros sárga ZÖLD kék",
        "红 黄色 绿 蓝色",
    ],
)
def test_colours_are_painted_and_named(labels):
    for colour, hue in zip(painted(labels.split()), HUES.values()):
        assert abs(360 * colorsys.rgb_to_hsv(*colour)[0] - hue) < 15
    assert all(f">{name}</text>" in picture(labels.split()) for name in HUES)
    assert "the yellow region" in clash(labels.split())


def test_a_colour_given_as_a_number_is_exact():
    labels = ["#ff8800", "#102030", "#ABCDEF", "#000000"]
    assert painted(labels) == [tuple(bytes.fromhex(each[1:])) for each in labels]


def test_other_regions_keep_clear_of_the_named_ones():
    colours = painted(["light_blue", "A", "B", "light_green"])
    for index, colour in enumerate(colours):
        for other in colours[:index]:
            assert max(abs(one - two) for one, two in zip(colour, other)) >= 40


def test_labels_of_one_colour_are_told_apart():
    labels = ["🟥", "🔴", "❤️", "🟦"]
    assert len(set(painted(labels))) == 4
    assert "region 🔴" in clash(labels)


def test_letters_stay_letters():
    assert "region B" in clash("GBYR")
    assert sorted(painted("GBYR")) == sorted(painted("ABCD"))


def test_queens_and_blocked_squares_show_on_black():
    for labels, dark in (("⬛⬜🟫🟥", True), ("🟦⬜🟫🟥", False)):
        svg = picture(labels, "--block", "1,1")
        assert ('id="queen" stroke="#fff"' in svg) == dark
        assert ('fill="none" stroke="#fff"' in svg) == dark


def test_the_answer_on_the_regions():
    text = written(["red", "🟦", "C", "D"])
    answer = queens("solve", "-", "--place", "1,2", "--format", "regions", stdin=text).stdout
    assert answer.splitlines() == [
        " red [red] 🟦   🟦",
        " red  C    C   [🟦]",
        "[D]   C    C    🟦",
        " D    D   [C]   🟦",
    ]
