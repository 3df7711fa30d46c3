queens_part(subset USES classics_common)
