"""A map's terrain, ready to be asked about: what is where, and what lies between two squares."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import compress, count
from typing import Any, NamedTuple, TypeVar

from ryf_tui.engine.grid.lines import ruler
from ryf_tui.engine.grid.squares import Square, is_within, square_named, squares_around, steps_apart
from ryf_tui.engine.grid.terrain import COVER_RANKS, OPEN, UNSEEN, Terrain
from ryf_tui.engine.names import fold

T = TypeVar("T")

_MOST_NOTES = 100_000
_BARE = Terrain(name="open", es="despejado", sign=OPEN, wheels=True, tracks=True, colour="dim")
_UNKNOWN = Terrain(name="not seen", es="sin ver", sign=UNSEEN, wheels=True, tracks=True, colour="dim")


class Feature(NamedTuple):
    kind: Terrain
    square: Square


class Line(NamedTuple):
    """What the ruler finds from one square to another."""

    barrier: Feature | None = None
    """The first thing that stops a shot."""
    screen: Feature | None = None
    """The first thing that only hides."""
    shelter: Feature | None = None
    """What gives the far end its best cover."""

    @property
    def is_clear(self) -> bool:
        return not (self.barrier or self.screen)


class _Indexes(dict[str, int]):
    """Where each square is in a map's signs, by its name. Any other place is at -1."""

    def __init__(self, size: tuple[int, int]) -> None:
        self._size = size

    def __missing__(self, place: str) -> int:
        square, size = square_named(place), self._size
        index = self[place] = square[1] * size[0] + square[0] if square and is_within(square, size) else -1
        return index


class Ground:
    """It never changes, so what it has worked out is kept. Past the end of the rows the map is open."""

    def __init__(self, rows: Sequence[str], kinds: Iterable[Terrain], size: tuple[int, int]) -> None:
        self.size = self.width, self.height = size
        self.kinds = {OPEN: _BARE, UNSEEN: _UNKNOWN} | {kind.sign: kind for kind in kinds}
        drawn = "".join([row[: self.width].ljust(self.width, OPEN) for row in rows[: self.height]])
        self.signs = drawn.ljust(self.width * self.height, OPEN)
        """Row after row. `index` says where a square is in it."""
        self.indexes = _Indexes(size)
        self.notes: dict[object, Any] = {}
        """For what others have worked out from it, which then goes when it does."""
        self.between = lru_cache(maxsize=20_000)(self._between)

    def note(self, key: object, value: T) -> T:
        if len(self.notes) >= _MOST_NOTES:
            self.notes.clear()
        self.notes[key] = value
        return value

    def index(self, square: Square) -> int:
        return square[1] * self.width + square[0]

    def square(self, index: int) -> Square:
        return index % self.width, index // self.width

    def holds(self, square: Square) -> bool:
        return is_within(square, self.size)

    def at(self, square: Square) -> Terrain:
        return self.kinds[self.signs[square[1] * self.width + square[0]]]

    def called(self, name: str) -> Terrain | None:
        return next((kind for kind in self.kinds.values() if fold(kind.name) == fold(name)), None)

    def is_solid(self, square: Square) -> bool:
        return self.at(square).sight == "solid"

    def is_tight(self, square: Square, ahead: Square) -> bool:
        """Whether a diagonal step would pass between two solid squares that touch at their corners."""
        if square[0] == ahead[0] or square[1] == ahead[1]:
            return False
        return self.is_solid((square[0], ahead[1])) and self.is_solid((ahead[0], square[1]))

    def neighbours(self, square: Square) -> Iterator[Square]:
        return (other for other in squares_around(square, 1) if other != square and self.holds(other))

    def coded(self, codes: dict[str, int]) -> bytes:
        """A byte for each square, given one for each sign."""
        return self.signs.translate({ord(sign): code for sign, code in codes.items()}).encode("latin-1")

    @cached_property
    def walls(self) -> list[Square]:
        """The squares that nobody can enter."""
        never = self.coded({sign: 0 if kind.steps else 1 for sign, kind in self.kinds.items()})
        return [self.square(index) for index, code in enumerate(never) if code]

    @cached_property
    def doors(self) -> frozenset[Square]:
        """The squares that open when they are entered."""
        shut = self.coded({sign: 1 if kind.opens_to else 0 for sign, kind in self.kinds.items()})
        return frozenset(map(self.square, compress(count(), shut)))

    @cached_property
    def _hides(self) -> bytes:
        return self.coded({sign: 0 if kind.sight == "clear" else 1 for sign, kind in self.kinds.items()})

    def _between(self, start: Square, end: Square) -> Line:
        first, hides = self.index(start), self._hides
        laid = _laid(end[0] - start[0], end[1] - start[1], self.width)
        barrier = screen = None
        thickets = 0
        for number in [number for number, offset in enumerate(laid.offsets) if hides[first + offset]]:
            square, other = self.square(first + laid.offsets[number]), laid.corners.get(number)
            kind = self.at(square)
            if kind.sight == "solid" and (other is None or self.is_solid(self.square(first + other))):
                barrier = barrier or Feature(kind, square)
            elif screen or other is not None:
                continue
            elif kind.sight == "thicket":
                thickets += 1
                screen = Feature(kind, square) if thickets == 2 else None
            elif steps_apart(square, start) > 1 and steps_apart(square, end) > 1:
                screen = Feature(kind, square)
        return Line(barrier, screen, self.shelter(start, end))

    def shelter(self, start: Square, end: Square) -> Feature | None:
        """What gives the far end its best cover."""
        first, best, cover = self.index(start), end, self.at(end)
        for offset in _laid(end[0] - start[0], end[1] - start[1], self.width).beside_end:
            kind = self.kinds[self.signs[first + offset]]
            if not kind.only_inside and COVER_RANKS[kind.cover] > COVER_RANKS[cover.cover]:
                best, cover = self.square(first + offset), kind
        return Feature(cover, best) if cover.cover != "none" else None


class _Laid(NamedTuple):
    """A ruler, as how far each square that it meets is from its start in a map's signs."""

    offsets: Sequence[int]
    corners: dict[int, int]
    """Where it passes between two squares: the second, by the place of the first in `offsets`."""
    beside_end: tuple[int, ...]


@lru_cache(maxsize=4096)
def _laid(across: int, down: int, width: int) -> _Laid:
    met = list(ruler((0, 0), (across, down)))
    beside = (one for squares in met[-4:] for one in squares if steps_apart(one, (across, down)) == 1)
    return _Laid(
        array("i", [squares[0][1] * width + squares[0][0] for squares in met]),
        {number: both[1][1] * width + both[1][0] for number, both in enumerate(met) if both[1:]},
        tuple([y * width + x for x, y in beside]),
    )
