queens_part(trace USES formats replay search)
