"""A solution, as a sequence of columns."""

from __future__ import annotations

import functools
import importlib
from array import array
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, SupportsIndex, overload

from . import _core
from ._arguments import Square, whole
from ._board import Board
from ._containers import items
from ._display import MAX_SHOWN_SIZE, Drawn, Picture


def unpack(packed: bytes) -> list[int]:
    return memoryview(packed).cast("i").tolist()


def squares(packed: bytes) -> list[Square]:
    numbers = unpack(packed)
    return list(zip(numbers[::2], numbers[1::2]))


@functools.total_ordering
class Solution(Drawn, Sequence[int]):
    """The column of each row's queen, from 0. It never changes.

    It compares and hashes as the tuple of its columns, and also equals their list. NumPy shares its
    memory: `numpy.asarray(solution)` is a read-only array of int32. One that you make yourself may
    break the rules; check() says whether it does.

    >>> solution = Solution([1, 3, 0, 2])
    >>> solution[0], solution == (1, 3, 0, 2)
    (1, True)
    >>> print(solution)
    .Q..
    ...Q
    Q...
    ..Q.
    """

    __slots__ = ("_packed", "_board")

    def __init__(self, columns: Iterable[SupportsIndex], board: Board | None = None) -> None:
        if not isinstance(board, Board | None):
            raise TypeError(f"the board must be a Board, not {type(board).__name__}")
        given = items("the columns", "a list", columns)
        self._board = Board(len(given)) if board is None else board
        if len(given) != self._board.size:
            raise ValueError(f"the board has {self._board.size} rows, not {len(given)}")
        checked = [whole("a column", column, 0, len(given) - 1) for column in given]
        self._packed = array("i", checked).tobytes()

    @property
    def board(self) -> Board:
        """The board that it is for."""
        return self._board

    @property
    def squares(self) -> list[Square]:
        """Each queen's row and column."""
        return list(enumerate(self))

    def to_text(self, format: str | None = None, *, base: int = 0) -> str:
        """In one of the command line's formats. Numbers count from `base`, but JSON's from 1.

        >>> Solution([1, 3, 0, 2]).to_text("chess")
        'b4 d3 a2 c1\\n'
        """
        return _core.write(self._board, self._packed, format, whole("base", base, 0, 1))

    def draw(self) -> Picture:
        """The queens on their board."""
        return Picture(self.to_text("svg"), f"A solution of a {len(self)} x {len(self)} board")

    def _picture(self) -> Picture | None:
        return self.draw() if len(self) <= MAX_SHOWN_SIZE else None

    def __len__(self) -> int:
        return self._board.size

    @overload
    def __getitem__(self, index: SupportsIndex) -> int: ...

    @overload
    def __getitem__(self, index: slice) -> tuple[int, ...]: ...

    def __getitem__(self, index: SupportsIndex | slice) -> int | tuple[int, ...]:
        columns = memoryview(self._packed).cast("i")
        return tuple(columns[index]) if isinstance(index, slice) else columns[index]

    def __iter__(self) -> Iterator[int]:
        return iter(memoryview(self._packed).cast("i"))

    def __buffer__(self, flags: int) -> memoryview:
        return memoryview(self._packed).cast("i")

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        shared = importlib.import_module("numpy").frombuffer(self._packed, "intc")
        if copy is False and dtype is not None and shared.dtype != dtype:
            raise ValueError(f"the columns are int32, so {dtype} needs a copy")
        return shared.astype(shared.dtype if dtype is None else dtype, copy=bool(copy))

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Solution):
            return self._packed == other._packed
        return tuple(self) == tuple(other) if isinstance(other, (tuple, list)) else NotImplemented

    def __lt__(self, other: Sequence[int]) -> bool:
        if not isinstance(other, (Solution, tuple, list)):
            return NotImplemented
        return tuple(self) < tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return Solution, (array("i", self._packed), self._board)

    def __str__(self) -> str:
        return self.to_text().rstrip("\n")

    def __repr__(self) -> str:
        if len(self) <= MAX_SHOWN_SIZE:
            return f"Solution({list(self)})"
        return f"<Solution of {len(self)} queens: {', '.join(map(str, self[:8]))}, ...>"


def solution_of(packed: bytes, board: Board) -> Solution:
    """From the library, so it needs no checking."""
    solution = object.__new__(Solution)
    solution._packed = packed
    solution._board = board
    return solution
