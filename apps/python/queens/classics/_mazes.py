"""The maze in a caller's rows. Every row is one of the maze, and every cell is a square."""

from typing import Any, NamedTuple

from .._arguments import Square
from .._containers import mark, rows_of
from .._text import JOIN_ROWS

_OPEN = {*" .*_oO·□⬜"}
_WALLS = {*"#Xx+-|@█■⬛"}
_STARTS = {*"SsAa"}
_ENDS = {*"EeGgFfBb"}


class Grid(NamedTuple):
    rows: int
    columns: int
    walls: bytes  # 1 for each square that is a wall, row by row.
    start: Square
    end: Square


def _marked(what: str, cells: list[str], marks: set[str], columns: int) -> Square | None:
    places = [place for place, cell in enumerate(cells) if cell in marks]
    if len(places) > 1:
        raise ValueError(f"the maze has {len(places)} {what}s")
    return divmod(places[0], columns) if places else None


def _with_ends_at_gaps(grid: Grid) -> Grid:
    """A drawing with walls on both corners is entered by the two gaps in its outer wall."""
    if not (grid.walls[0] and grid.walls[-1]):
        return grid
    gaps = [
        (row, column)
        for row in range(grid.rows)
        for column in range(grid.columns)
        if (row in (0, grid.rows - 1) or column in (0, grid.columns - 1))
        and not grid.walls[row * grid.columns + column]
    ]
    return grid._replace(start=gaps[0], end=gaps[1]) if len(gaps) == 2 else grid


def grid_of(maze: Any, open: int | None) -> Grid:
    rows = rows_of("a maze", maze)
    cells = [mark(cell) for row in rows for cell in row]
    if not cells:
        raise ValueError("the maze has no squares")
    height, width = len(rows), len(rows[0])
    used = set(cells) - _STARTS - _ENDS
    is_matrix = not used or not used.isdisjoint("01")
    if open is not None and not is_matrix:
        raise ValueError("only a matrix of 0 and 1 has a digit for open=")
    strange = used - ({*"01"} if is_matrix else _OPEN | _WALLS)
    if strange:
        raise ValueError(f"{min(strange)!r} is neither an open square nor a wall; {JOIN_ROWS}")
    if "-" in used and not used.isdisjoint("+o"):
        raise ValueError(f"these rows may draw thin walls between cells; {JOIN_ROWS}")
    walls = {"1" if open == 0 else "0"} if is_matrix else _WALLS
    grid = Grid(
        height,
        width,
        bytes(cell in walls for cell in cells),
        _marked("start", cells, _STARTS, width) or (0, 0),
        _marked("end", cells, _ENDS, width) or (height - 1, width - 1),
    )
    is_marked = len(used) < len(set(cells))
    return grid if is_matrix or is_marked else _with_ends_at_gaps(grid)
