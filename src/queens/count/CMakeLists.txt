queens_part(count USES cuda search)
