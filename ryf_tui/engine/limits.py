"""Sizes past which input is refused at once. `force` lifts none of them."""

UNITS = 5_000
DICE = 1_000
SIDES = 1_000
NAME = 60
COMMAND = 2_000
NUMBER = 1_000_000
FILE_BYTES = 50_000_000
UNDO_STEPS = 500
