import csv
import json

import pytest
from harness import OWN_DATA, queens, release_only

STRATEGIES = ["textbook", "forward", "fewest"]


def events(*arguments):
    return [
        json.loads(line)
        for line in queens("trace", *arguments, "--format", "json").stdout.splitlines()
    ]


def attacks(one, other):
    down, across = abs(one[0] - other[0]), abs(one[1] - other[1])
    return down == 0 or across == 0 or down == across


def test_the_textbook_figures():
    result = queens("trace", 8, "--stats")
    assert "squares tried: 15720\nqueens placed: 2056\nsolutions: 92\n" in result.stderr
    assert len(result.stdout.splitlines()) == 15720 + 2056 + 92


def test_limit_stops_at_the_first_solution():
    assert queens("trace", 4, "--limit", 1).stdout.endswith(
        "place (3,4)\n        solution 1: (2,1) (4,2) (1,3) (3,4)\n"
    )


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_by_rows_is_the_search_by_columns_transposed(strategy):
    by_columns = events(6, "--strategy", strategy, "--block", "1,3")
    by_rows = events(6, "--strategy", strategy, "--block", "3,1", "--by", "rows")
    assert [(each["event"], each.get("square")) for each in by_rows] == [
        (each["event"], each["square"][::-1] if "square" in each else None) for each in by_columns
    ]


@pytest.mark.parametrize("by, axis", [("columns", 1), ("rows", 0)])
@pytest.mark.parametrize("n, seed", [(1, 1), (3, 1), (6, 2), (8, 3), (20, 4)])
def test_every_event_of_min_conflicts_is_true(n, seed, by, axis):
    told = events(n, "--strategy", "min-conflicts", "--seed", seed, "--by", by)
    for event in told:
        if event["event"] == "start":
            board = event["queens"]
            assert [queen[axis] for queen in board] == list(range(1, n + 1))
        elif event["event"] == "conflicts":
            picked, conflicts = event["square"], event["conflicts"]
            line = [[picked[0], i] if axis == 0 else [i, picked[1]] for i in range(1, n + 1)]
            assert conflicts == [
                sum(attacks(queen, square) for queen in board if queen != picked) for square in line
            ]
            assert conflicts[line.index(picked)] > 0
        elif event["event"] == "move":
            assert event["from"] == picked
            assert conflicts[line.index(event["square"])] == min(conflicts)
            board[board.index(picked)] = event["square"]
        pairs = sum(attacks(one, other) for one in board for other in board if one < other)
        assert event.get("pairs", pairs) == pairs
    assert told[-1]["event"] == ("give_up" if n == 3 else "solution")
    assert n == 3 or (pairs, told[-1]["columns"]) == (0, [column for _, column in sorted(board)])


def test_min_conflicts_keeps_to_its_seed_and_the_conditions():
    board = [8, "--strategy", "min-conflicts", "--place", "1,3", "--block", "2,6", "--seed"]
    runs = [events(*board, seed) for seed in (5, 5, 6)]
    assert runs[0] == runs[1] != runs[2]
    assert all(run[-1]["columns"][0] == 3 and run[-1]["columns"][1] != 6 for run in runs)
    walled = events(2, "--strategy", "min-conflicts", "--block", "1,1", "2,1")
    assert [each["event"] for each in walled] == ["give_up"]


@release_only
def test_compare_gives_the_published_tries():
    with open(OWN_DATA / "counts/more.tsv") as file:
        published = {
            row["n"]: row["value"]
            for row in csv.DictReader(file, delimiter="\t")
            if row["what"] == "textbook-tries"
        }
    table = queens("compare", "1..20", "--limit", 1, "--format", "csv").stdout.splitlines()
    assert table[0] == "n,strategy,tried,placed,solutions"
    assert published == {
        row["n"]: row["tried"] for row in csv.DictReader(table) if row["strategy"] == "textbook"
    }


def test_compare_agrees_with_the_traces():
    table = queens("compare", "5..6", "--format", "markdown").stdout.splitlines()
    kinds = ["try", "place", "solution"]
    assert [row.strip("| ").split(" | ") for row in table[2:]] == [
        [str(n), strategy, *(str(told.count(kind)) for kind in kinds)]
        for n in (5, 6)
        for strategy in STRATEGIES
        for told in [[each["event"] for each in events(n, "--strategy", strategy)]]
    ]


def test_a_comparison_that_is_stopped_keeps_its_finished_sizes():
    stopped = queens("compare", "1..30", "--format", "csv", "--time-limit", 0.5, code=3)
    rows = stopped.stdout.splitlines()[1:]
    assert len(rows) % 3 == 0 and f"n = {len(rows) // 3 + 1}" in stopped.stderr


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
            assert all(
                any(attacks(queen, each) for queen in [*board, square])
                for each in squares
                if each[axis] == line
            )
        elif kind == "reject":
            assert event["attacker"] in board and attacks(event["attacker"], square)
    assert board == []
    listed = queens("list", n, "--format", "columns", code=int(n in (2, 3))).stdout.splitlines()
    assert sorted(found) == listed


def test_cleverer_strategies_place_fewer_queens():
    placed = [
        sum(event["event"] == "place" for event in events(8, "--strategy", strategy))
        for strategy in STRATEGIES
    ]
    assert placed[0] > placed[1] > placed[2]


def test_refusals(tmp_path):
    assert "textbook, forward" in queens("trace", 8, "--strategy", "luck", code=2).stderr
    assert "32" in queens("trace", 33, "--html", tmp_path / "page.html", code=2).stderr
    assert "No such file" in queens("trace", 4, "--html", tmp_path / "no/page", code=2).stderr
    assert not list(tmp_path.iterdir())
    assert "min-conflicts" in queens("trace", 8, "--seed", 1, code=2).stderr
    assert "svg" in queens("trace", 4, "--boards", "--format", "dot", code=2).stderr
    assert "backwards" in queens("compare", "8..4", code=2).stderr


def test_a_page_replaces_only_a_replay_or_an_empty_file(tmp_path):
    board = tmp_path / "board.txt"
    board.write_text("....\n" * 4)
    ledger = tmp_path / "ledger"
    queens("count", 6, "--checkpoint", ledger)
    own = tmp_path / "index.html"
    own.write_text('<!DOCTYPE html>\n<html lang="en"><title>My course</title></html>')
    for file in (board, ledger, own):
        before = file.read_bytes()
        assert "not a replay" in queens("trace", board, "--html", file, code=2).stderr
        assert file.read_bytes() == before
    page = tmp_path / "page"
    page.touch()
    queens("trace", 4, "--html", page)
    first = page.read_text()
    queens("trace", 5, "--html", page)
    assert "<html" in first and page.read_text() != first


@pytest.mark.parametrize(
    "options",
    ["", "--format json", "--format svg", "--html -", "--compare", "--strategy min-conflicts"],
)
def test_a_trace_of_given_queens_that_clash_finishes(options):
    said = queens("trace", 4, "--place", "1,1", "2,2", *options.split())
    assert "attack each other" in said.stderr or options == "--compare"
    assert ("<" in said.stdout) == (options in ("--format svg", "--html -"))
