"""Boards whose squares have weights, and instances for other solvers."""
from collections.abc import Iterable
from decimal import Decimal
from typing import Literal, NamedTuple

from . import _core
from ._arguments import Number, Progress, choice, digits, flag, limits
from ._board import AnyBoard, Squares, as_board
from ._errors import TimeLimitError, notices
from ._solution import Solution, solution_of
from ._text import AnyPath, grid_text, text_of

Weights = AnyPath | Iterable[Iterable[Number]]
DecimalMark = Literal["point", "comma"]


class Best(NamedTuple):
    """A solution and the exact sum of its weights, which is an int if they have no decimals."""

    value: int | Decimal
    solution: Solution


def _read(weights: Weights, decimal: DecimalMark | None, encoding: str) -> _core.Weights:
    def write(rows: Iterable[Iterable[Number]]) -> str:
        nonlocal decimal
        decimal = decimal or "point"
        # In a file, a spare row or column may be a heading. Here it can only be a mistake.
        grid = [list(row) for row in rows]
        if any(len(row) != len(grid) for row in grid):
            raise ValueError(f"there are {len(grid)} rows, so each needs {len(grid)} numbers")
        return grid_text(grid, digits, "\t")

    text, path = text_of(weights, encoding, write)
    mark = None if decimal is None else choice("decimal", decimal, ["point", "comma"])
    with notices(path) as notify:
        return _core.read_weights(text, mark, notify)


def _number(text: str) -> int | Decimal:
    return Decimal(text) if "." in text else int(text)


def best(weights: Weights, board: AnyBoard | None = None, *, place: Squares = (),
         block: Squares = (), minimise: bool = False, decimal: DecimalMark | None = None,
         encoding: str = "utf-8", time_limit: float | None = None,
         progress: Progress | None = None) -> Best | None:
    """The solution with the largest sum of weights, or the smallest; None if there is none.

    The weights are up to 256 rows of numbers, or a text or a pathlib.Path with such a grid.

    >>> best([[0, 1, 5, 0], [0, 0, 0, 2], [1, 0, 0, 0], [0, 0, 0, 0]])
    Best(value=5, solution=Solution([2, 0, 3, 1]))
    """
    grid = _read(weights, decimal, encoding)
    full = as_board(grid.size if board is None else board, place, block)
    finished, packed, value, bound = _core.best(full, grid, flag("minimise", minimise),
                                                limits(None, time_limit, progress))
    found = None if packed is None else Best(_number(value), solution_of(packed, full))
    if not finished:
        raise TimeLimitError(best=found, bound=found and _number(bound))
    return found


def export(board: AnyBoard, format: Literal["cnf", "mzn", "lp"] = "cnf", *, place: Squares = (),
           block: Squares = (), weights: Weights | None = None, minimise: bool = False,
           decimal: DecimalMark | None = None, encoding: str = "utf-8") -> str:
    """The board for a SAT solver, MiniZinc or a MIP solver, with any weights as for best().

    In the text, rows and columns count from 1. check() reads the solvers' answers.

    >>> "1 2 3 4 0" in export(4, "cnf").splitlines()
    True
    """
    grid = None if weights is None else _read(weights, decimal, encoding)
    with notices() as notify:
        return _core.export(as_board(board, place, block), format, grid,
                            flag("minimise", minimise), notify)
