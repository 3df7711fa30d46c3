queens_part(board USES text)
