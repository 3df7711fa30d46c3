"""Judging placements."""
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from . import _core
from ._arguments import flag, whole
from ._board import AnyBoard, Board, as_board, squares_in
from ._errors import notices
from ._solution import Solution
from ._text import AnyPath, bit, grid_text, reading, text_of


@dataclass(frozen=True)
class Verdict:
    """What check() found. It is true if every placement is valid, and prints as the command does.

    `repeated` counts the valid placements that came before. `faults` has, for each invalid one, a
    heading and then a sentence for each thing that is wrong.
    """

    placements: int
    invalid: int
    repeated: int
    faults: tuple[str, ...]
    summary: str

    def __bool__(self) -> bool:
        return self.invalid == 0

    def __str__(self) -> str:
        return "\n".join([*self.faults, self.summary]).rstrip("\n")


def _written(placement: Iterable[Any], size: int | None) -> tuple[str, str | None]:
    """A placement as text that counts from 0, and that text's format if it is sure."""
    items = list(placement)
    if not items:
        raise ValueError("the placement has no queens")
    if all(isinstance(item, str) for item in items):
        named = any(letter.isalpha() for letter in items[0]) and items[0][-1:].isdigit()
        return (" " if named else "\n").join(items), None
    if all(isinstance(item, Solution) for item in items):
        return "".join(item.to_text("columns") for item in items), "columns"
    if not any(hasattr(item, "__len__") for item in items):
        last = (size or len(items)) - 1
        return " ".join(str(whole("a column", item, 0, last)) for item in items), "columns"
    if all(isinstance(item, str) or len(item) == 2 for item in items):
        try:
            squares, _ = squares_in(items, size or len(items))
        except ValueError as error:
            if size:
                raise
            raise ValueError(f"{error}; for a larger board, see board=") from None
        return " ".join(f"({row},{column})" for row, column in squares), "coords"
    return grid_text(items, bit), "board"


def check(placement: AnyPath | Iterable[Any], board: AnyBoard | None = None, *,
          partial: bool = False, format: str | None = None, size: int | None = None,
          base: int | None = None, encoding: str = "utf-8") -> Verdict:
    """Whether a placement is a solution, or with `partial` whether it is free of attacks.

    It is a sequence of columns, of squares, or of a drawn board's rows. It may also be several
    Solutions, or a text or a pathlib.Path with any number of placements, for which `format`, `size`
    and `base` are as for Board.parse(). Without a board, it is judged on an empty one of its size.

    >>> bool(check([1, 3, 0, 2])), bool(check(["a1", "b3"], 8, partial=True))
    (True, True)
    >>> check([0, 2, 3, 1]).faults[1]
    '(1,2) and (2,3) attack each other along a falling diagonal'
    """
    full: Board | None = None if board is None else as_board(board)
    if full is None and isinstance(placement, Solution):
        full = placement.board
    options = reading(format, size, base)

    def write(items: Iterable[Any]) -> str:
        nonlocal options
        text, known = _written(items, options.size if full is None else full.size)
        options = options._replace(format=known, base=0)
        return text

    text, path = text_of(placement, encoding, write)
    with notices(path) as notify:
        placements, invalid, repeated, faults, summary = _core.judge(
            text, options, full, flag("partial", partial), notify)
    return Verdict(placements, invalid, repeated, tuple(faults), summary)
