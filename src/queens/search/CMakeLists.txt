queens_part(search USES board sat vector)
