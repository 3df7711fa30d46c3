queens_part(text USES base)
