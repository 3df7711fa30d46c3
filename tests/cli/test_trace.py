import json

import pytest
from harness import queens

STRATEGIES = ["textbook", "forward", "fewest"]


def events(*arguments):
    return [json.loads(line)
            for line in queens("trace", *arguments, "--format", "json").stdout.splitlines()]


def attacks(one, other):
    down, across = abs(one[0] - other[0]), abs(one[1] - other[1])
    return down == 0 or across == 0 or down == across


def test_the_textbook_figures():
    result = queens("trace", 8, "--stats")
    assert "squares tried: 15720\nqueens placed: 2056\nsolutions: 92\n" in result.stderr
    assert len(result.stdout.splitlines()) == 15720 + 2056 + 92


def test_limit_stops_at_the_first_solution():
    assert queens("trace", 4, "--limit", 1).stdout.endswith("\n        solution 1: 3 1 4 2\n")


@pytest.mark.parametrize("strategy", STRATEGIES)
@pytest.mark.parametrize("n", [1, 2, 3, 6, 7])
def test_every_event_is_true(strategy, n):
    board, found = [], []
    squares = [[row, column] for row in range(1, n + 1) for column in range(1, n + 1)]
    for event in events(n, "--strategy", strategy):
        kind, square = event["event"], event.get("square")
        if kind == "take_back":
            assert board.pop() == square
        assert event["depth"] == len(board)
        if kind == "place":
            assert not any(attacks(queen, square) for queen in board)
            board.append(square)
        elif kind == "solution":
            assert event["columns"] == [column for _, column in sorted(board)]
            found.append(" ".join(map(str, event["columns"])))
        elif kind == "reject" and event["reason"] == "starves":
            axis, line = (0, event["row"]) if "row" in event else (1, event["column"])
            assert all(any(attacks(queen, each) for queen in [*board, square])
                       for each in squares if each[axis] == line)
        elif kind == "reject":
            assert event["attacker"] in board and attacks(event["attacker"], square)
    assert board == []
    listed = queens("list", n, "--format", "columns", code=int(n in (2, 3))).stdout.splitlines()
    assert sorted(found) == listed


def test_cleverer_strategies_place_fewer_queens():
    placed = [sum(event["event"] == "place" for event in events(8, "--strategy", strategy))
              for strategy in STRATEGIES]
    assert placed[0] > placed[1] > placed[2]


def test_refusals(tmp_path):
    assert "textbook, forward" in queens("trace", 8, "--strategy", "luck", code=2).stderr
    assert "32" in queens("trace", 33, "--html", tmp_path / "page.html", code=2).stderr
    assert "No such file" in queens("trace", 4, "--html", tmp_path / "no/page", code=2).stderr
    assert not list(tmp_path.iterdir())


def test_a_page_replaces_only_a_page_or_an_empty_file(tmp_path):
    board = tmp_path / "board.txt"
    board.write_text("....\n" * 4)
    ledger = tmp_path / "ledger"
    queens("count", 6, "--checkpoint", ledger)
    for file in (board, ledger):
        before = file.read_bytes()
        assert "not an HTML page" in queens("trace", board, "--html", file, code=2).stderr
        assert file.read_bytes() == before
    page = tmp_path / "page"
    page.touch()
    queens("trace", 4, "--html", page)
    first = page.read_text()
    queens("trace", 5, "--html", page)
    assert "<html" in first and page.read_text() != first
