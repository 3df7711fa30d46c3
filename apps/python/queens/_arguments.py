"""Checks arguments, so that the compiled module sees only values that fit its types."""
import math
import numbers
import operator
from collections.abc import Callable, Sequence
from decimal import Decimal
from typing import Any, NamedTuple, SupportsFloat, SupportsIndex

from . import _core

Square = tuple[int, int]
Progress = Callable[[float], object]
Number = SupportsFloat | str

MAX_INT = 2**31 - 1


def whole(what: str, value: SupportsIndex, low: int = 0, high: int = MAX_INT) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"{what} must be an int, not {type(value).__name__}")
    number = operator.index(value)
    if not low <= number <= high:
        raise ValueError(f"{what} must be from {low} to {high}, not {Decimal(number):.30g}")
    return number


def optional_whole(what: str, value: SupportsIndex | None, low: int = 0,
                   high: int = 2**64 - 1) -> int | None:
    return None if value is None else whole(what, value, low, high)


def flag(what: str, value: object) -> bool:
    if value not in (False, True):
        raise TypeError(f"{what} must be True or False, not {value!r}")
    return bool(value)


def choice(what: str, value: str, names: Sequence[str]) -> int:
    """Its place among the names, which are in the order of the library's enumeration."""
    if value not in names:
        raise ValueError(f"{what} must be one of {', '.join(names)}, not {value!r}")
    return names.index(value)


def pair(square: Any, rows: int = MAX_INT, columns: int = MAX_INT) -> Square:
    try:
        row, column = square
    except (TypeError, ValueError):
        raise TypeError(f"a square must be a (row, column) pair, not {square!r}") from None
    return whole("a row", row, 0, rows - 1), whole("a column", column, 0, columns - 1)


def digits(number: Number) -> str:
    """In full, with a point. A float counts as it prints, so 0.1 is exactly a tenth."""
    if isinstance(number, str):
        return number
    if isinstance(number, numbers.Rational) and number.denominator == 1:
        return format(Decimal(int(number.numerator)), "f")
    if isinstance(number, numbers.Rational) or not isinstance(number, (numbers.Real, Decimal)):
        raise TypeError(f"a number must be an int, a float or a Decimal, not {number!r}")
    exact = Decimal(str(number))
    if not exact.is_finite():
        raise ValueError(f"a number must be finite, not {number}")
    return format(exact, "f")


class Limits(NamedTuple):
    threads: int
    time_limit: float | None
    progress: Callable[[Any], object] | None


def limits(threads: SupportsIndex | None = None, time_limit: float | None = None,
           progress: Callable[[Any], object] | None = None) -> Limits:
    if time_limit is not None and (isinstance(time_limit, bool)
                                   or not hasattr(time_limit, "__float__")):
        raise TypeError(f"time_limit must be a number of seconds, not {time_limit!r}")
    if time_limit is not None and (math.isnan(time_limit) or time_limit < 0):
        raise ValueError(f"time_limit must be 0 seconds or more, not {time_limit}")
    if progress is not None and not callable(progress):
        raise TypeError(f"progress must be callable, not {type(progress).__name__}")
    return Limits(optional_whole("threads", threads, 0, _core.MAX_THREADS) or 0,
                  None if time_limit in (None, math.inf) else float(time_limit or 0), progress)
