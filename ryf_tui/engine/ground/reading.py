"""From typed words to squares."""

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.grid.squares import Square, is_within, square_name, square_named
from ryf_tui.engine.grid.terrain import USUAL_MAP
from ryf_tui.engine.ground.layout import Mapped, on_map, square_of
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import fold
from ryf_tui.engine.params import Args, Kind, Param

SQUARE = Param("square", N_("Square"), es="casilla", on_map=True).argument()
TO = Param("to", N_("To"), es="hasta").argument(required=False)
TOWARDS = Param("towards", N_("Only a round's run"), Kind.FLAG, es="hacia")
_JUST_PAST = 10


def is_off_map(state: Mapped, typed: str) -> bool:
    """Whether it is meant as a square: one of a map of the usual size, or just past this one's edge.

    HQ1 and MG42 are so far out that they can only be names.
    """
    square, (columns, rows) = square_named(fold(typed)), state.map_size
    reach = (max(columns, USUAL_MAP[0]) + _JUST_PAST, max(rows, USUAL_MAP[1]) + _JUST_PAST)
    return square is not None and not on_map(state, square) and is_within(square, reach)


def must_be_on_map(state: Mapped, typed: str) -> None:
    if is_off_map(state, typed):
        columns, rows = state.map_size
        message = _("{square} is off the map, which ends at {corner}. The map command changes its size.")
        raise Refused(message.format(square=typed.upper(), corner=square_name(columns - 1, rows - 1)))


def read_square(state: Mapped, typed: str) -> Square:
    if not (square := square_of(state, typed)):
        raise Refused(_('"{text}" is not a square of the map, such as C7.').format(text=typed))
    return square


def corners(state: Mapped, args: Args) -> tuple[Square, Square]:
    corner = read_square(state, args.text("square"))
    return corner, read_square(state, args.text("to")) if "to" in args else corner
