"""Values that Python would let pass for something else."""

import pytest
from queens import backtrack
from queens.classics import colouring, maze

TRIANGLE = {"a": ("b", "c"), "b": ("c",)}
ROWS = []


class Rooks:
    def __init__(self):
        self.placed = 0

    @property
    def rows(self):
        return ROWS

    def moves(self):
        return range(3)

    def valid(self, row):
        return row not in ROWS

    def apply(self, row):
        ROWS.append(row)
        self.placed += 1

    def undo(self, row):
        ROWS.pop()
        self.placed -= 1

    def solved(self):
        return self.placed == 3


@pytest.mark.parametrize(
    "graph",
    [TRIANGLE.items(), list(TRIANGLE.items()), [("a", ["b"])], [((0, 0), ((0, 1), (1, 0)))]],
)
def test_vertices_with_their_neighbours_are_no_edges(graph):
    with pytest.raises(TypeError, match="neighbours"):
        colouring.count(graph, 2)


def test_squares_and_mixed_names_are_still_vertices():
    assert colouring.count(TRIANGLE, 2) == 0
    assert colouring.count([((0, 0), (0, 1))], 2) == 2
    assert colouring.count({"a": [(0, 1)], (0, 1): []}, 2) == 2


def test_a_list_of_tests_that_starts_empty():
    model = Rooks()
    model.valid = lambda row: [row != other for other in ROWS]
    with pytest.raises(TypeError, match="all"):
        backtrack.count(model)


def test_a_result_whose_property_is_a_global_is_refused():
    assert backtrack.count(Rooks()) == 6
    with pytest.raises(TypeError, match="property `rows`"):
        backtrack.find_one(Rooks())


def test_a_result_that_is_read_from_outer_variables_is_refused():
    taken = []

    class Plain(Rooks):
        rows = None

    class Global(Plain):
        def answer(self):
            return [row + 1 for row in range(3) if row in ROWS]

    class Enclosed(Plain):
        def apply(self, row):
            taken.append(row)
            super().apply(row)

        def undo(self, row):
            super().undo(taken.pop())

        def __str__(self):
            return str(taken)

    class Scratch(Plain):
        def is_free(self, row):
            return row not in ROWS

        def valid(self, row):
            return self.is_free(row)

    for model, name in (Global(), "ROWS"), (Enclosed(), "taken"):
        with pytest.raises(TypeError, match=f"outer variable `{name}`"):
            backtrack.find_one(model)
    assert backtrack.find_one(Scratch()).placed == 3


def test_a_corner_that_is_a_wall_is_no_end_of_a_drawing():
    with pytest.raises(ValueError, match="give end="):
        maze.count(["...", "..#"], start=(0, 1))
    assert maze.solve(["#.#", "#.#", "#.#"], start=(2, 1)) == [(2, 1), (1, 1), (0, 1)]
