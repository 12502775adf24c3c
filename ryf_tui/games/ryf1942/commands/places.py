"""From a word to a place: a square, a named place, a new name, or where a unit stands."""

from string import digits

from ryf_tui.engine.crowds import GrowingIndex
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.grid.squares import square_name
from ryf_tui.engine.ground.reading import is_off_map, must_be_on_map, read_square
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import fold, matches, nearest, new_name
from ryf_tui.engine.params import Args
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.rules.battlefield.ground import centre_of
from ryf_tui.games.ryf1942.rules.battlefield.places import Spot, measure, square_of
from ryf_tui.games.ryf1942.state import State, Unit, Vehicle

__all__ = ["is_off_map", "read_square"]
"""What is the engine's, and is used from here."""

_PLACES: GrowingIndex[str] = GrowingIndex(fold)
_MOST_COMPARED = 100
"""A new name is checked for a slip against this many of the latest."""


def known_place(state: State, typed: str) -> str | None:
    if square := square_of(state, fold(typed)):
        return square_name(*square)
    return _PLACES.find(state.places, fold(typed))


def _mistaken_for(state: State, place: str) -> str | None:
    """House 2 is no slip for House 1."""
    stem = place.rstrip(digits)
    latest = state.places[-_MOST_COMPARED:]
    return nearest(place, [known for known in latest if known == stem or known.rstrip(digits) != stem])


def name_place(play: Field, typed: str) -> str:
    """A place that is being named matches only in full. Otherwise it is new, and the result says so."""
    if place := known_place(play.state, typed.removeprefix("@")):
        return place
    place = new_name(typed.removeprefix("@"))
    if play.state.house.ground and (short_for := matches(place, play.state.areas, lambda area: (area.name,))):
        play.caution(
            _("{place} is a new place, off the map. It is not {near}.").format(
                place=place, near=short_for[0].name
            )
        )
    must_be_on_map(play.state, place)
    if near := _mistaken_for(play.state, place):
        play.note(_("New place: {place}. It is not {near}."), Tone.WARNING, place=place, near=near)
    else:
        play.note(_("New place: {place}"), Tone.DIM, place=place)
    play.update(places=(*play.state.places, place))
    return place


def standing_at(state: State, typed: str) -> Unit | Vehicle | None:
    """The unit or vehicle with exactly this name, unless a place has it."""
    if known_place(state, typed):
        return None
    return next((piece for piece in state.pieces if fold(piece.name) == fold(typed)), None)


def aim_at(play: Field, typed: str) -> str:
    """Aiming at an area means aiming at its centre."""
    return centre_of(play.state, whole_place(play, typed))


def whole_place(play: Field, typed: str) -> str:
    """A unit stands for where it is now. An area stays one."""
    piece = standing_at(play.state, typed)
    if piece and piece.reserve:
        raise Refused(_("{who} is in reserve.").format(who=piece.name))
    if piece and not piece.at:
        raise Refused(_("{who} is at no place. Move it to one first.").format(who=piece.name))
    return piece.at if piece else name_place(play, typed)


def range_to(play: Field, unit: Unit, target: Spot, args: Args) -> float:
    return measure(play, unit, target, args.get("dist"))
