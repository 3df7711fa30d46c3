queens_part(picture USES text)
