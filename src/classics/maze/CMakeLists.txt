queens_part(maze USES classics_common)
