queens_part(reasons USES formats search)
