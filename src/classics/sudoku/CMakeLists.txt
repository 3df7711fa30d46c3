queens_part(sudoku USES classics_common)
