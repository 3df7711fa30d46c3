queens_part(knight USES classics_common)
