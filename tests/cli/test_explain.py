"""Every step of an explanation agrees with the solutions, and its stated reason really holds."""

import itertools
import json
import random
import re
from html.parser import HTMLParser

import pytest
from harness import DATA, needs_data, queens, release_only

LEVELS = DATA / "queens/regions"
RANKS = ["easy", "medium", "hard", "expert"]


class Position:
    """The rules, written again. A square is (row, column), from 1."""

    def __init__(self, n, regions=None, blocked=(), given=()):
        self.n, self.regions = n, regions
        squares = list(itertools.product(range(1, n + 1), repeat=2))
        self.lines = {}
        for square in squares:
            for line in self.lines_through(square):
                self.lines.setdefault(line, set()).add(square)
        self.free, self.queens = set(squares) - set(blocked), set()
        for queen in given:
            self.place(queen)

    def lines_through(self, square):
        row, column = square
        region = [("region", self.regions[row - 1][column - 1])] if self.regions else []
        return [("row", str(row)), ("column", str(column)), *region]

    def attacked(self, queen):
        reach = 1 if self.regions else self.n
        diagonals = {
            (queen[0] + down * far, queen[1] + across * far)
            for far in range(1, reach + 1)
            for down in (-1, 1)
            for across in (-1, 1)
        }
        lines = (self.lines[line] for line in self.lines_through(queen))
        return (diagonals.union(*lines) & self.free) - {queen}

    def place(self, queen):
        self.free = self.free - self.attacked(queen) - {queen}
        self.queens = self.queens | {queen}

    def after(self, queen):
        other = object.__new__(Position)
        vars(other).update(vars(self))
        other.place(queen)
        return other

    def left_in(self, named):
        """The free squares of different lines of one kind, each of which still needs a queen."""
        assert len({(line["kind"], line["label"]) for line in named}) == len(named)
        assert len({line["kind"] for line in named}) <= 1
        squares = set().union(*(self.lines[line["kind"], line["label"]] for line in named))
        assert not squares & self.queens
        return squares & self.free

    def solutions(self):
        needy = [line & self.free for line in self.lines.values() if not line & self.queens]
        if not needy:
            yield self.queens
        for square in min(needy, key=len, default=()):
            yield from self.after(square).solutions()


def squares(pairs):
    return set(map(tuple, pairs))


def difficulty_of(step):
    lines = len(step["lines"])
    if step["rule"] in ("confined", "contradiction"):
        return RANKS[(lines > 1) + (lines > 2) + (lines > 4)]
    return {
        "last_square": "easy",
        "attacks_all": "medium",
        "dead_end": "hard",
        "squeeze": "expert",
        "suppose": "expert",
    }[step["rule"]]


def follow(position, step, supposed=False):
    """Checks the reason, and takes the step. Only a supposed one may leave squares unsaid."""
    rule, lines, within = step["rule"], step["lines"], step["within"]
    place, rule_out = squares(step["place"]), squares(step["rule_out"])
    left = position.left_in(lines)
    assert left == squares(step["left"])
    assert step["difficulty"] == difficulty_of(step)
    assert bool(place) == (rule == "last_square")
    if rule == "last_square":
        assert len(lines) == len(place) == 1 and left == place
        follows = position.attacked(*place)
        assert rule_out == follows
    elif rule in ("confined", "contradiction"):
        assert left <= position.left_in(within)
        assert len(within) == len(lines) if rule == "confined" else len(within) < len(lines)
        follows = position.left_in(within) - left if rule == "confined" else set()
    elif rule == "attacks_all":
        assert len(lines) == 1 and left
        follows = set.intersection(*map(position.attacked, left)) - left
    else:
        assert len(rule_out) == 1 and rule_out <= position.free
        trial = position.after(*rule_out)
        for link in step["chain"]:
            follow(trial, link, supposed=True)
        *way, end = step["chain"]
        assert (end["rule"], end["lines"], end["within"]) == ("contradiction", lines, within)
        if rule == "dead_end":
            assert 1 <= len(way) <= 3 and not within and all(link["place"] for link in way)
        assert (rule == "squeeze") == (not way)
        assert rule != "suppose" or all(link["text"] in step["text"] for link in step["chain"])
        follows = rule_out
    assert rule_out <= follows if supposed else rule_out == follows
    assert place or rule_out or rule == "contradiction"
    named = squares(map(int, pair) for pair in re.findall(r"\((\d+),(\d+)\)", step["text"]))
    assert place <= named and (rule_out <= named or (supposed and place))
    assert all(re.search(rf"\b{line['label']}\b", step["text"]) for line in lines + within)
    position.free = position.free - rule_out
    for queen in place:
        position.place(queen)


def check(position, solutions, *arguments, stdin=""):
    """Explains a board, which has these solutions among others, or none."""
    told = json.loads(
        queens(
            "explain", *arguments, "--format", "json", stdin=stdin, code=0 if solutions else 1
        ).stdout
    )
    steps = told["steps"]
    for step in steps:
        follow(position, step)
        for solution in solutions:
            assert squares(step["place"]) <= solution and not squares(step["rule_out"]) & solution
    assert told["solutions"] == ["none", "one", "several"][min(len(solutions), 2)]
    refuted = bool(steps) and steps[-1]["rule"] == "contradiction"
    assert told["complete"] == (refuted or len(position.queens) == position.n)
    ranks = [RANKS.index(step["difficulty"]) for step in steps]
    assert not steps or ranks[told["hardest_step"] - 1] == max(ranks)
    hardest = RANKS[max(ranks, default=0)] if told["complete"] else "expert"
    assert told["difficulty"] == (hardest if len(solutions) == 1 else None)
    return told


def check_regions(text, solutions=None):
    rows = text.split()
    position = Position(len(rows), rows)
    solutions = solutions or list(itertools.islice(position.solutions(), 20))
    return check(position, solutions, "-", "--input-format", "regions", stdin=text)


@needs_data
@release_only
def test_every_real_level_is_explained_and_a_unique_one_to_the_end():
    rows = [line.split("\t") for line in (DATA / "queens/expected.tsv").read_text().splitlines()]
    counts = {row[0]: int(row[2]) for row in rows if row[0].startswith("regions/")}
    assert len(counts) == len(list(LEVELS.iterdir()))
    for name, count in counts.items():
        path = DATA / "queens" / name
        listed = queens("list", path, "--limit", 200, "--format", "columns").stdout.splitlines()
        solutions = [set(enumerate(map(int, re.findall(r"\d+", line)), 1)) for line in listed]
        assert len(solutions) == min(count, 200), name
        assert check_regions(path.read_text(), solutions)["complete"] == (count == 1), name


@pytest.mark.parametrize("difficulty", RANKS[:3])
def test_a_puzzle_is_rated_as_it_was_made(difficulty):
    for size, seed in itertools.product((6, 8, 9), (1, 2)):
        made = queens("puzzle", size, "--difficulty", difficulty, "--seed", seed).stdout
        told = check_regions(made)
        assert told["complete"] and told["difficulty"] == difficulty


def test_blocked_boards_are_explained_whatever_their_solutions():
    chance, rules, endings = random.Random(1), set(), set()
    for _ in range(24):
        n = chance.randint(6, 9)
        board = list(itertools.product(range(1, n + 1), repeat=2))
        blocked = chance.sample(board, n * n * (n - 2) // 20)
        position = Position(n, blocked=blocked)
        solutions = list(itertools.islice(position.solutions(), 10))
        told = check(position, solutions, n, "--block", *(f"{r},{c}" for r, c in blocked))
        assert told["complete"] == (len(solutions) < 2)
        rules |= {step["rule"] for step in told["steps"]}
        endings.add(told["solutions"])
    assert endings == {"none", "one", "several"}
    assert rules >= {"last_square", "confined", "attacks_all", "dead_end", "contradiction"}


def test_any_number_of_lines_can_be_confined():
    # Five regions share the first five rows, and six more share the rest and a corner of those.
    rows = ["AABBCCDDEEF"] * 5 + ["KKJJIIHHGGF"] * 6
    rows = ["".join(row[(i + 3 * r) % 10] for i in range(10)) + "F" for r, row in enumerate(rows)]
    first = check_regions("\n".join(rows))["steps"]
    assert ("confined", 5) in [(step["rule"], len(step["lines"])) for step in first]


@pytest.mark.parametrize("n", range(1, 9))
def test_an_empty_board_loses_just_the_squares_that_no_solution_uses(n):
    position = Position(n)
    solutions = list(position.solutions())
    check(position, solutions, n)
    assert not solutions or position.free | position.queens == set().union(*solutions)


def test_given_queens_are_the_start():
    position = Position(8, given=[(1, 1), (2, 5)])
    assert check(position, list(position.solutions()), 8, "--place", "1,1", "2,5")["complete"]


@pytest.mark.parametrize(
    "arguments, code, ending",
    [
        ([1], 0, "There is exactly one solution. Difficulty: easy. The hardest is step 1"),
        ([4], 0, "the queen of row 1 may stand on (1,2) or on (1,3)."),
        ([3], 1, "So there is no solution."),
        (
            [8, "--place", "1,1", "3,3"],
            1,
            "There is no solution: (1,1) and (3,3) attack each other",
        ),
    ],
)
def test_the_ending_says_how_many_solutions_there_are(arguments, code, ending):
    assert ending in queens("explain", *arguments, code=code).stdout.splitlines()[-1]


@pytest.mark.parametrize("language", ["es", "hu", "zh"])
def test_a_language_changes_only_the_words(language):
    def told(*more):
        answer = queens("explain", 8, "--place", "1,1", "2,5", "--format", "json", *more).stdout
        return json.loads(answer)["steps"]

    for english, other in zip(told(), told("--lang", language), strict=True):
        assert english["text"] != other["text"] and english["rule"] == other["rule"]
        assert all(f"({row},{column})" in other["text"] for row, column in english["rule_out"])


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)

    def handle_data(self, data):
        self.text += data


def test_the_page_has_every_step_and_keeps_names_as_text():
    board = "x <b>\\ x x\nx x x y\nz x x y\nz z x y\n"
    arguments = ["explain", "-", "--input-format", "regions", "--format"]
    told = json.loads(queens(*arguments, "json", stdin=board).stdout)
    page = Page(queens(*arguments, "html", stdin=board).stdout)
    assert "region <b>\\" in told["steps"][0]["text"] and "b" not in page.tags
    assert page.tags.count("section") == len(told["steps"]) + 2
    assert all(step["text"] in page.text for step in told["steps"]) and told["ending"] in page.text


def test_a_board_that_is_too_large_is_refused():
    assert "64" in queens("explain", 65, code=2).stderr


def test_the_time_limit_stops_it():
    assert queens("explain", 64, "--time-limit", "0.001", code=3).stdout == ""
