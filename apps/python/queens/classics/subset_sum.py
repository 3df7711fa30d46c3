"""Choosing amounts that add up to a target, in exact arithmetic.

An amount is an int, a Decimal, a float as it prints, or a str such as "1,021.70". A match is a list
of indices into the amounts, and is never empty. `tolerance` accepts totals that are that far off,
and `distinct` does not tell equal amounts apart.

>>> solve([0.1, 5, 0.2], 0.3)
[0, 2]
>>> count([1] * 100, 50)
100891344545564193334812497256
"""
import functools
from collections.abc import Generator, Iterable

from .. import _core, _problem
from .._arguments import Number, Progress, digits, flag, limits
from .._display import Replay
from .._solution import unpack

__all__ = ["best", "count", "solutions", "solve", "trace"]


def _make(amounts: list[str], target: str, tolerance: str, distinct: bool) -> _core.Problem:
    return _core.subset_sum(amounts, target, tolerance, distinct)


def _posed(amounts: Iterable[Number], target: Number, tolerance: Number,
           distinct: bool = False) -> _problem.Make:
    if isinstance(amounts, (str, bytes)):
        raise TypeError("the amounts must be a list of numbers, not text")
    return functools.partial(_make, [digits(amount) for amount in amounts], digits(target),
                             digits(tolerance), flag("distinct", distinct))


def solve(amounts: Iterable[Number], target: Number, *, tolerance: Number = 0,
          threads: int | None = None, time_limit: float | None = None,
          progress: Progress | None = None) -> list[int] | None:
    """One match."""
    return _problem.find(_posed(amounts, target, tolerance)(), unpack,
                         limits(threads, time_limit, progress))


def best(amounts: Iterable[Number], target: Number, *, tolerance: Number = 0,
         threads: int | None = None, time_limit: float | None = None,
         progress: Progress | None = None) -> list[int] | None:
    """A match with the fewest items."""
    return _problem.find(_posed(amounts, target, tolerance)(), unpack,
                         limits(threads, time_limit, progress), best=True)


def solutions(amounts: Iterable[Number], target: Number, *, tolerance: Number = 0,
              distinct: bool = False, limit: int | None = None, threads: int | None = None,
              time_limit: float | None = None,
              progress: Progress | None = None) -> Generator[list[int], None, None]:
    """Each match in turn."""
    return _problem.each(_posed(amounts, target, tolerance, distinct)(), unpack, limit,
                         limits(threads, time_limit, progress))


def count(amounts: Iterable[Number], target: Number, *, tolerance: Number = 0,
          distinct: bool = False, threads: int | None = None, time_limit: float | None = None,
          progress: Progress | None = None) -> int:
    """How many matches there are."""
    make = _posed(amounts, target, tolerance, distinct)
    return make().count(limits(threads, time_limit, progress))


def trace(amounts: Iterable[Number], target: Number, *, tolerance: Number = 0,
          distinct: bool = False, strategy: str = "textbook", limit: int | None = None,
          language: str = "en", time_limit: float | None = None,
          progress: Progress | None = None) -> Replay:
    """Records a search of up to 100 amounts. The strategy is textbook or bounds."""
    return _problem.record(_posed(amounts, target, tolerance, distinct), language, strategy, limit,
                           limits(None, time_limit, progress))
