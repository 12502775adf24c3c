"""A state's terrain and areas, ready to be asked about. A place is a square's name or an area's."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import accumulate
from typing import Any, NamedTuple, Protocol, TypeVar

from ryf_tui.engine.crowds import remembered
from ryf_tui.engine.grid.ground import Feature, Ground, Line
from ryf_tui.engine.grid.lines import rectangle
from ryf_tui.engine.grid.squares import Square, is_within, square_name, square_named, steps_apart
from ryf_tui.engine.grid.terrain import Area, Plan
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.pieces import World
from ryf_tui.engine.play import Play
from ryf_tui.engine.wording import Text, phrase, surely

SQUARE_M = 5

AnyPlay = Play[Any, Any]
AnyWorld = World[Any, Any]
"""Its state is `Mapped`, and its content has `terrain` and `maps`."""


class Mapped(Protocol):
    """The state of a game that has a map."""

    @property
    def map_size(self) -> tuple[int, int]: ...

    @property
    def terrain(self) -> tuple[Plan, ...]: ...

    @property
    def areas(self) -> tuple[Area, ...]: ...


class Placed(Protocol):
    """A unit or a vehicle."""

    @property
    def name(self) -> str: ...

    @property
    def at(self) -> str: ...


P = TypeVar("P", bound=Placed)


def place_of(spot: Placed | str) -> str:
    return spot if isinstance(spot, str) else spot.at


def name_of(spot: Placed | str) -> str:
    return spot if isinstance(spot, str) else spot.name


class Tract(NamedTuple):
    """An area, with its corners read."""

    name: str
    left: int
    top: int
    right: int
    bottom: int

    @property
    def centre(self) -> Square:
        return (self.left + self.right) // 2, (self.top + self.bottom) // 2

    @property
    def squares(self) -> list[Square]:
        return rectangle((self.left, self.top), (self.right, self.bottom))

    @property
    def size(self) -> int:
        return (self.right - self.left + 1) * (self.bottom - self.top + 1)

    def holds(self, square: Square) -> bool:
        return self.left <= square[0] <= self.right and self.top <= square[1] <= self.bottom


@lru_cache(maxsize=16)
def _built(terrain: tuple[Plan, ...], size: tuple[int, int]) -> Ground:
    plan = terrain[0] if terrain else Plan()
    return Ground(plan.rows, plan.legend, size)


_recalled = remembered(_built)
_last: tuple[object, object, Any] = (None, None, None)


def ground_of(state: Mapped) -> Ground:
    global _last
    last = _last
    if state.terrain is not last[0] or state.map_size is not last[1]:
        last = _last = (state.terrain, state.map_size, _recalled(state.terrain, state.map_size))
    ground: Ground = last[2]
    return ground


@remembered
def tracts(areas: tuple[Area, ...]) -> dict[str, Tract]:
    """By name, the smallest first."""
    found = []
    for area in areas:
        corner, opposite = square_named(area.corner), square_named(area.to or area.corner)
        assert corner and opposite, "a save's areas are checked when it is loaded"
        (left, right), (top, bottom) = map(sorted, zip(corner, opposite, strict=True))
        found.append(Tract(area.name, left, top, right, bottom))
    return {tract.name: tract for tract in sorted(found, key=lambda tract: tract.size)}


def tract_named(state: Mapped, place: str) -> Tract | None:
    return tracts(state.areas).get(place) if state.areas else None


def tracts_over(state: Mapped, place: str) -> list[Tract]:
    """The areas that a square is in, the smallest first."""
    square = square_named(place) if state.areas else None
    return list(_tracts_by_square(state.areas)(square)) if square else []


@remembered
def _tracts_by_square(areas: tuple[Area, ...]) -> Callable[[Square], list[Tract]]:
    every = tracts(areas).values()
    return lru_cache(maxsize=4096)(lambda square: [tract for tract in every if tract.holds(square)])


def area_at(state: Mapped, place: str) -> str:
    """The name of the smallest area that a square is in, if any."""
    over = tracts_over(state, place)
    return over[0].name if over else ""


def short_name(state: Mapped, place: str) -> str:
    """As the panes call it: "barn"."""
    return area_at(state, place) or place


def full_name(state: Mapped, place: str) -> str:
    """With its square: "barn (D4)"."""
    area = area_at(state, place)
    return f"{area} ({place})" if area else place


def is_at(state: Mapped, at: str, place: str) -> bool:
    """Whether whoever stands at `at` is at that place, or in that area."""
    if at == place:
        return True
    tract = tracts(state.areas).get(place) if state.areas else None
    square = square_named(at) if tract else None
    return bool(tract and square and tract.holds(square))


def those_at(state: Mapped, pieces: Iterable[P], place: str) -> list[P]:
    """Those for which `is_at` holds."""
    inside = places_in(state, place)
    return [piece for piece in pieces if piece.at in inside]


def places_in(state: Mapped, place: str) -> frozenset[str]:
    """All from which one is at that place."""
    tract = tracts(state.areas).get(place) if state.areas else None
    return _names_in(tract) if tract else frozenset([place])


@lru_cache(maxsize=64)
def squares_in(tract: Tract) -> frozenset[Square]:
    return frozenset(tract.squares)


@lru_cache(maxsize=64)
def _names_in(tract: Tract) -> frozenset[str]:
    return frozenset([tract.name, *(square_name(*square) for square in tract.squares)])


def squares_of(state: Mapped, place: str) -> tuple[str, ...]:
    """All of an area but its walls. Any other place is just itself."""
    if not (tract := tract_named(state, place)):
        return (place,) if place else ()
    return _floor(ground_of(state), tract)


@lru_cache(maxsize=64)
def _floor(ground: Ground, tract: Tract) -> tuple[str, ...]:
    inside = [square for square in tract.squares if ground.at(square).steps] or tract.squares
    return tuple(square_name(*square) for square in inside)


def centre_of(state: Mapped, place: str) -> str:
    """Where an area is aimed at and measured to. Any other place is just itself."""
    return _centres(state.areas).get(place, place) if state.areas else place


@remembered
def _centres(areas: tuple[Area, ...]) -> dict[str, str]:
    return {name: square_name(*tract.centre) for name, tract in tracts(areas).items()}


def named_feature(feature: Feature) -> Text:
    return surely(_feature_words, feature)


def _feature_words(feature: Feature) -> Text:
    return phrase(N_("{kind} at {square}"), kind=feature.kind, square=square_name(*feature.square))


def square_of(state: Mapped, place: str) -> Square | None:
    square = square_named(place)
    width, height = state.map_size
    return square if square and square[0] < width and square[1] < height else None


def on_map(state: Mapped, square: Square) -> bool:
    return is_within(square, state.map_size)


def locate(state: Mapped, place: str) -> Square | None:
    """A square, or the centre of an area."""
    return square_of(state, centre_of(state, place))


def steps_between(state: Mapped, first: str, second: str) -> int | None:
    one, other = locate(state, first), locate(state, second)
    return steps_apart(one, other) if one and other else None


def line_between(state: Mapped, source: str, target: str) -> Line:
    """Nothing lies between places that are not both on the map."""
    start, end = locate(state, source), locate(state, target)
    return ground_of(state).between(start, end) if start and end else Line()


def metres_along(state: Mapped, squares: Iterable[Square]) -> list[int]:
    """For each square of a way, the metres so far."""
    ground = ground_of(state)
    return list(accumulate(SQUARE_M * ground.at(square).steps for square in squares))
