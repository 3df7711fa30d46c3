"""The maze in a caller's rows. Every row is one of the maze, and every cell is a square."""

from typing import Any

from .._arguments import Square
from .._containers import mark, rows_of
from .._text import JOIN_ROWS

_OPEN = {*" .*_oO·□⬜"}
_WALLS = {*"#Xx+-|@█■⬛"}
_STARTS = {*"SsAa"}
_ENDS = {*"EeGgFfBb"}


def _marked(what: str, cells: list[str], marks: set[str], columns: int) -> Square | None:
    places = [place for place, cell in enumerate(cells) if cell in marks]
    if len(places) > 1:
        raise ValueError(f"the maze has {len(places)} {what}s")
    return divmod(places[0], columns) if places else None


def _gaps(walls: bytes, rows: int, columns: int) -> list[Square]:
    """The open squares on the edge."""
    return [
        (row, column)
        for row in range(rows)
        for column in range(columns)
        if (row in (0, rows - 1) or column in (0, columns - 1))
        and not walls[row * columns + column]
    ]


def grid_of(
    maze: Any, open: int | None, start: Square | None, end: Square | None
) -> dict[str, object]:
    """As the library takes it. `walls` has 1 for each square that is a wall, row by row."""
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
    solid = {"1" if open == 0 else "0"} if is_matrix else _WALLS
    walls = bytes(cell in solid for cell in cells)
    first = _marked("start", cells, _STARTS, width) or (0, 0)
    last = _marked("end", cells, _ENDS, width) or (height - 1, width - 1)
    is_plain_drawing = not is_matrix and used == set(cells)
    # A drawing with walls on both corners is entered by the two gaps in its outer wall.
    if (
        is_plain_drawing
        and walls[0]
        and walls[-1]
        and len(gaps := _gaps(walls, height, width)) == 2
    ):
        first, last = gaps[::-1] if start == gaps[1] or end == gaps[0] else gaps
    for what, chosen, (row, column) in ("start", start, first), ("end", end, last):
        if not is_matrix and chosen is None and walls[row * width + column]:
            raise ValueError(
                f"the {what} is not marked, and the corner in its place is a wall; "
                f"mark it with {what[0].upper()}, or give {what}="
            )
    return {"rows": height, "columns": width, "walls": walls, "from": first, "to": last}
