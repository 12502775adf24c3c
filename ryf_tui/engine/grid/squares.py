"""Names for the cells of a map: lettered columns and numbered rows, as C7. Both count from 0 in the code."""

import re
from collections.abc import Iterator
from functools import lru_cache

Square = tuple[int, int]

_LETTERS = 26
_NAME = re.compile(r"([A-Za-z]{1,2})([1-9][0-9]{0,2})")


def column_name(column: int) -> str:
    before, last = divmod(column, _LETTERS)
    return (column_name(before - 1) if before > 0 else "") + chr(ord("A") + last)


@lru_cache(maxsize=16_384)
def square_name(column: int, row: int) -> str:
    return f"{column_name(column)}{row + 1}"


def column_number(letters: str) -> int:
    number = 0
    for letter in letters.upper():
        number = number * _LETTERS + ord(letter) - ord("A") + 1
    return number - 1


@lru_cache(maxsize=16_384)
def square_named(name: str) -> Square | None:
    found = _NAME.fullmatch(name)
    return (column_number(found[1]), int(found[2]) - 1) if found else None


def is_within(square: Square, size: tuple[int, int]) -> bool:
    return 0 <= square[0] < size[0] and 0 <= square[1] < size[1]


def steps_apart(one: Square, other: Square) -> int:
    """A diagonal step counts as one."""
    across, down = abs(one[0] - other[0]), abs(one[1] - other[1])
    return across if across > down else down


def squares_around(centre: Square, reach: int) -> Iterator[Square]:
    """All within that many steps, row by row."""
    column, row = centre
    for down in range(-reach, reach + 1):
        for across in range(-reach, reach + 1):
            yield column + across, row + down
