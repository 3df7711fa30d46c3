from .._arguments import Square
from .._solution import unpack


def squares(packed: bytes) -> list[Square]:
    numbers = unpack(packed)
    return list(zip(numbers[::2], numbers[1::2]))
