"""Names for the cells of a map: lettered columns and numbered rows, as C7. Both count from 0 in the code."""


def column_name(column: int) -> str:
    return (column_name(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def square_name(column: int, row: int) -> str:
    return f"{column_name(column)}{row + 1}"
