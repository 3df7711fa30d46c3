queens_part(colouring USES classics_common sat)
