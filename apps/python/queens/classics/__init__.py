"""Five classic backtracking problems, on plain Python values.

Each module has solve(), solutions(), count() and trace(), and best() where one solution can be
better than another. solve() and best() give None if there is no solution. `threads`, `time_limit`,
`progress`, `limit` and `language` are as in the package queens.
"""
from . import colouring, knight, maze, subset_sum, sudoku

__all__ = ["colouring", "knight", "maze", "subset_sum", "sudoku"]
