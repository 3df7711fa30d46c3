"""What the game and the explanations say where it is easy to mislead."""

import json
import re

import pytest
from harness import queens
from test_clues import board
from test_play import play

IMPOSSIBLE = "ABBBB\nCBBBB\nDDDDD\nDDDEE\nEEEEE\n"
GRID = ["01112", "01122", "11122", "11344", "33334"]


def coloured(names, between=","):
    return "".join(between.join(names[int(each)] for each in row) + "\n" for row in GRID)


@pytest.mark.parametrize("moves", [[], ["c3"]])
def test_solve_blames_an_impossible_board(moves, tmp_path):
    said = play([*moves, "solve"], board(tmp_path, IMPOSSIBLE))[-1][0]
    assert "has no solution" in said and "take off" not in said


def test_an_impossible_board_has_no_hardest_step():
    assert queens("explain", "-", stdin=IMPOSSIBLE, code=1).stdout.endswith("is no solution.\n")


def test_a_hint_offers_apply_which_works_once():
    hint, first, second = (
        text for text, _ in play(["hint", "apply", "apply"], "--puzzle", 7, "--seed", 1)
    )
    assert "apply" in hint.splitlines()[-1] and "Made" in first and "no new crosses" in second


def test_undo_says_how_to_clear_a_cross():
    bare, _, crossed = (text for text, _ in play(["undo", "mark b4", "undo"]))
    assert bare == "There is nothing to undo.\n"
    assert all(words in crossed for words in ("nothing to undo", "no queen", "mark b4"))


def test_a_supposition_has_a_step_to_a_line():
    replies = play(["clue", "clue", "apply"] * 20, 6)
    lines = next(text for text, _ in replies if text.startswith("Suppose")).splitlines()
    assert re.fullmatch(r"Suppose that a queen stood on \w+\.", lines[0])
    assert "contradiction" in lines[-2] and "apply" in lines[-1]


@pytest.mark.parametrize(
    "code, words",
    [
        ("en", "there is no solution: a8 and b7 attack"),
        ("es", "no hay solución: a8 y b7"),
        ("hu", "nincs megoldás: az a8 és a b7"),
        ("zh", "无解：a8和b7"),
    ],
)
def test_clashing_given_queens_are_reported_in_the_language(code, words):
    assert words in queens("play", 8, "--place", "a8", "b7", "--lang", code, code=1).stderr


def test_colours_of_two_words_need_commas():
    names = ["red", "light blue", "green", "yellow", "purple"]
    error = queens("explain", "-", stdin=coloured(names, " "), code=2).stderr
    assert "light blue" in error and "commas" in error
    assert "the light blue region" in queens("explain", "-", stdin=coloured(names)).stdout


def test_a_letter_does_not_read_as_another_colour(tmp_path):
    grid = board(tmp_path, coloured(["Green", "gold", "gray", "yellow", "purple"]))
    legend = dict(re.findall(r"(\w) = the (\w+) region", queens("play", grid).stdout))
    assert len(legend) == 5
    for colour in "red", "orange", "yellow", "green", "blue", "purple", "white":
        assert legend.get(colour[0].upper(), colour) == colour


def test_chinese_colours_are_their_own_symbols(tmp_path):
    grid = board(tmp_path, coloured(["红", "蓝", "绿", "黄", "浅蓝"]))
    said = queens("play", grid, "--lang", "zh").stdout
    assert "红蓝蓝蓝绿" in said and re.findall(r"\w = (\w+)", said) == ["浅蓝色区域"]


def test_hungarian_steps_are_sentences():
    grid = coloured(["red", "blue", "green", "yellow", "purple"])
    steps = queens("explain", "-", "--lang", "hu", stdin=grid).stdout.splitlines()[:-2]
    assert "A piros régió vezére csak az 1. oszlopban állhat." in steps[0]
    assert all(step.split()[1][0].isupper() and step.count(":") < 2 for step in steps)


def test_the_hungarian_article_follows_the_sound():
    files, rows = "abcdefghijklmnopqrstuvwxyz", range(1, 201)
    said = queens("play", 26, "--lang", "hu", stdin="iksz " + "1 ".join(files) + "1").stdout
    assert "".join(re.findall(r"került az (\w)1 ", said)) == "aefilmnorsuxy"
    said = queens("play", 200, "--lang", "hu", stdin="iksz " + ",1 ".join(map(str, rows)) + ",1")
    assert list(map(int, re.findall(r"került az \((\d+),", said.stdout))) == [1, 5, *range(50, 60)]


def test_alternatives_are_joined_by_or():
    assert (
        "A queen on (1,2) or (2,2) would" in queens("explain", "-", stdin=coloured("ABCDE")).stdout
    )


def test_chinese_has_no_spaces_around_squares_and_numbers():
    told = json.loads(
        queens("explain", "-", "--lang", "zh", "--format", "json", stdin=coloured("ABCDE")).stdout
    )
    assert " " not in "".join(step["text"] for step in told["steps"]) + told["ending"]
