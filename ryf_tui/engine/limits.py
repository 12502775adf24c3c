"""Sizes past which input is refused at once. `force` lifts none of them."""

UNITS = 5_000
AREAS = 500
EVENTS = 200
DICE = 1_000
SIDES = 1_000
NAME = 60
COMMAND = 2_000
NUMBER = 1_000_000
FILE_BYTES = 50_000_000
UNDO_STEPS = 500
SHEET_ROWS = 15_000
SHEET_COLUMNS = 500
SHEET_CELLS = 1_000_000
"""In all of a file's sheets, with the empty cells above and to the left of those in use."""
UNPACKED_BYTES = 30_000_000
"""Of a workbook, without its pictures."""
