"""The engine is 32-bit, with vectors of its own, and must count exactly as the native program."""

import json
import random
import re

import pytest
from harness import OWN_DATA, queens
from selenium.common.exceptions import JavascriptException

KNOWN = {
    int(n): solutions
    for n, solutions, *_ in (
        line.split("\t") for line in (OWN_DATA / "counts/known.tsv").read_text().splitlines()[1:]
    )
}


def flags(board):
    named = {"--place": board.get("queens"), "--block": board.get("blocked")}
    return [
        board["size"],
        *(
            word
            for flag, squares in named.items()
            if squares
            for word in (flag, *(f"{row + 1},{column + 1}" for row, column in squares))
        ),
    ]


def partly_filled(size, open_rows, blocks):
    """It has a solution."""
    columns = json.loads(queens("solve", size, "--seed", 1, "--format", "json").stdout)["columns"]
    solution = [[row, column - 1] for row, column in enumerate(columns)]
    chance = random.Random(size)
    others = [[r, c] for r in range(size) for c in range(size) if [r, c] not in solution]
    return {
        "size": size,
        "queens": chance.sample(solution, size - open_rows),
        "blocked": chance.sample(others, blocks),
    }


def native_tally(board):
    answer = json.loads(queens("count", *flags(board), "--by-square", "--format", "json").stdout)
    return {"total": answer["count"], "squares": sum(answer["by_square"], [])}


def in_shards(app, board, method, of, by_square=False):
    parts = [
        app.call(
            "countShard", board=board, method=method, index=index + 1, of=of, bySquare=by_square
        )
        for index in range(of)
    ]
    tally = {"total": str(sum(int(part["total"]) for part in parts))}
    if by_square:
        tally["squares"] = [
            str(sum(map(int, counts))) for counts in zip(*(part["squares"] for part in parts))
        ]
    return tally


def test_empty_boards_have_their_published_counts(app):
    app.open()
    for n in range(1, 18):
        assert in_shards(app, {"size": n}, "split", 1 + n % 3)["total"] == KNOWN[n], n


def test_a_shard_of_a_large_board_is_a_ledgers(app, tmp_path):
    app.open()
    for n in range(19, 24):
        said = queens(
            "count",
            n,
            "--device",
            "cpu",
            "--checkpoint",
            tmp_path / f"{n}.db",
            "--shard",
            "777/1000000",
        ).stdout
        part = app.call(
            "countShard", board={"size": n}, method="split", index=777, of=1_000_000, bySquare=False
        )
        assert part["total"] == re.findall(r"\d+", said)[-1] != "0", n


@pytest.mark.parametrize(
    "size, open_rows, blocks",
    [
        (1, 1, 0),
        (8, 0, 3),
        (9, 9, 0),
        (12, 11, 5),
        (14, 13, 9),
        (18, 13, 20),
        (25, 11, 30),
        (32, 12, 40),
    ],
)
def test_both_methods_count_a_board_with_conditions(app, size, open_rows, blocks):
    app.open()
    board = partly_filled(size, open_rows, blocks)
    wanted = native_tally(board)
    assert app.call("quickCount", board=board, seconds=60) == wanted
    for method in "split", "search":
        assert in_shards(app, board, method, 3)["total"] == wanted["total"], method
        assert in_shards(app, board, method, 3, by_square=True) == wanted, method


def test_queens_that_clash_leave_no_solution(app):
    app.open()
    board = {"size": 6, "queens": [[0, 1], [1, 2]]}
    for method in "split", "search":
        assert in_shards(app, board, method, 2) == {"total": "0"}
        assert in_shards(app, board, method, 2, True) == {"total": "0", "squares": ["0"] * 36}


def test_a_shard_that_makes_no_sense_is_refused(app):
    app.open()
    for index, of in (0, 1), (3, 2), (1, 0):
        with pytest.raises(JavascriptException, match="a shard is part"):
            app.call(
                "countShard", board={"size": 8}, method="search", index=index, of=of, bySquare=True
            )


def test_solutions_are_listed_in_the_native_order(app):
    app.open()
    for board in {"size": 11}, {"size": 17}, {"size": 23}, partly_filled(32, 18, 10):
        wanted = queens("list", *flags(board), "--limit", 300, "--format", "columns").stdout
        assert app.call("writeSolutions", board=board, format="columns", most=300) == wanted != ""


def test_images_are_turns_and_reflections(app):
    app.open()
    solution = app.call("nthSolution", board={"size": 8}, number=1)
    rows = [tuple(int(column == own) for column in range(8)) for own in solution["columns"]]
    turned = list(zip(*rows[::-1]))
    wanted = {
        "none": rows,
        "turn_right": turned,
        "half_turn": list(zip(*turned[::-1])),
        "turn_left": list(zip(*rows))[::-1],
        "swap_left_right": [row[::-1] for row in rows],
        "swap_top_bottom": rows[::-1],
        "reflect_in_falling": list(zip(*rows)),
        "reflect_in_rising": turned[::-1],
    }
    assert {image["motion"]: image["columns"] for image in solution["images"]} == {
        motion: [row.index(1) for row in image] for motion, image in wanted.items()
    }
