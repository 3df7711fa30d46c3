"""Takes the items out of a caller's container, if iterating gives what the container means.

Python will iterate almost anything: a str gives its letters, a dict its keys, a DataFrame its
headings, and a set its items in no order. Each would pose another problem without a word. So every
container is opened here, and a caller that understands one of those kinds looks for it first.
"""

import io
from typing import Any


def _advice(given: Any, ordered: bool) -> str | None:
    """What to add to a refusal, or None if its items are what it means."""
    if isinstance(given, io.IOBase):
        return "; pass what its read() gives, or a pathlib.Path"
    if hasattr(given, "columns") or is_series(given):
        return "; its to_numpy() gives the values without the labels"
    if ordered and isinstance(given, (set, frozenset)):
        return ", which has no order"
    if isinstance(given, (str, bytes, bytearray)) or callable(getattr(given, "keys", None)):
        return ""
    try:
        iter(given)
    except TypeError:
        return ""
    return None


def is_series(given: Any) -> bool:
    """Whether it is one of pandas, whose values have labels."""
    return hasattr(given, "iloc") and given.ndim == 1


def items(what: str, kind: str, given: Any, *, ordered: bool = True) -> list[Any]:
    """Or else a TypeError, which says that `what` must be `kind`."""
    if type(given) not in (list, tuple) and (advice := _advice(given, ordered)) is not None:
        shown = repr(given) if isinstance(given, str) else type(given).__name__
        raise TypeError(f"{what} must be {kind}, not {shown:.40}{advice}")
    return list(given)


def rows_of(what: str, given: Any, *, drawn: bool = True) -> list[list[Any]]:
    """Rows of one length. In a grid that may be `drawn`, a str is a row of its characters."""
    rows = [
        list(row.rstrip("\r\n"))
        if drawn and isinstance(row, str)
        else items(f"a row of {what}", "a list", row)
        for row in items(what, "a list of rows", given)
    ]
    lengths = {len(row) for row in rows}
    if len(lengths) > 1:
        raise ValueError(
            f"the rows of {what} must be of one length, not {min(lengths)} to {max(lengths)}"
        )
    return rows


def mark(cell: Any) -> str:
    """A cell of a drawing, or of a matrix of 0 and 1."""
    if isinstance(cell, str):
        return cell
    if hasattr(cell, "__len__") or not hasattr(cell, "__float__"):
        raise TypeError(f"a cell must be a number or a str, not {type(cell).__name__}")
    if cell not in (0, 1):
        raise ValueError(f"a cell of a matrix must be 0 or 1, not {cell!r}")
    return "1" if cell else "0"
