"""Text for the library's readers: from a file, from a string, or written out from rows."""
import os
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple

from . import _core
from ._arguments import MAX_INT, optional_whole
from ._errors import InputError

AnyPath = str | os.PathLike[str]


class Reading(NamedTuple):
    format: str | None
    size: int | None
    base: int | None
    diagonals: int | None


def reading(format: str | None, size: int | None, base: int | None,
            diagonals: int | None = None) -> Reading:
    return Reading(format, optional_whole("size", size, 1, _core.MAX_SIZE),
                   optional_whole("base", base, 0, 1),
                   optional_whole("diagonals", diagonals, 0, MAX_INT))


def read_file(path: AnyPath, encoding: str) -> str:
    try:
        return Path(path).read_text(encoding=encoding)
    except UnicodeDecodeError as error:
        line = error.object[:error.start].decode(encoding, "replace").count("\n") + 1
        raise InputError(f"this is not {encoding} text", line, ["encoding"],
                         os.fspath(path)) from error


def refuse_file_name(text: str, advice: str) -> None:
    if "\n" in text or re.fullmatch(r"[\d\s.,#QSE]*|[a-z]\d+", text):
        return  # It is a good text, even if a file happens to have that name.
    if re.fullmatch(r"\S*\w\.[a-z]{2,5}|\S+\.(TXT|CSV|JSON)", text) or os.path.isfile(text):
        raise InputError(f"{text!r} looks like a file's name, but a str is read as the text "
                         f"itself; to read a file, {advice}")


def text_of(source: Any, encoding: str, write: Callable[[Any], str]) -> tuple[str, str | None]:
    """The text, and its file if it has one. A str is the text itself; `write` takes the rest."""
    if isinstance(source, os.PathLike):
        return read_file(source, encoding), os.fspath(source)
    if isinstance(source, (bytes, bytearray)):
        raise TypeError("text must be a str, so decode these bytes first")
    if isinstance(source, str):
        refuse_file_name(source, f"pass pathlib.Path({source!r})")
        return source, None
    if not hasattr(source, "__iter__") and not hasattr(source, "__getitem__"):
        raise TypeError(f"expected a sequence, a text or a pathlib.Path, not {source!r}")
    return write(source), None


def grid_text(rows: Iterable[Any], cell: Callable[[Any], str], between: str = " ") -> str:
    """A line for each row. A row that is a str stands as it is."""
    grid = [row if isinstance(row, str) else [cell(item) for item in row] for row in rows]
    lengths = {len(row) for row in grid if not isinstance(row, str)}
    if len(lengths) > 1:
        raise ValueError(f"the rows must be of one length, not {min(lengths)} to {max(lengths)}")
    return "".join((row if isinstance(row, str) else between.join(row)) + "\n" for row in grid)


def bit(cell: Any) -> str:
    """A cell of a matrix. A str stands as it is."""
    if isinstance(cell, str):
        return cell
    if cell not in (0, 1):
        raise ValueError(f"a cell of a matrix must be 0 or 1, not {cell!r}")
    return "1" if cell else "0"
