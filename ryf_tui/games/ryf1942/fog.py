"""Fog: what each seat's own men see just now, and what they remember. `knowledge` lets nothing else through."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache

from ryf_tui.engine.grid.ground import Ground
from ryf_tui.engine.grid.squares import Square, square_name, square_named
from ryf_tui.engine.grid.terrain import MOST_COLUMNS, UNSEEN, Area, painted
from ryf_tui.engine.grid.vision import Mask, flags_of
from ryf_tui.engine.seats import Role, Seat
from ryf_tui.games.ryf1942.rules.battlefield.ground import ground_of, tracts
from ryf_tui.games.ryf1942.rules.battlefield.lookouts import field_of_view
from ryf_tui.games.ryf1942.rules.battlefield.places import square_of
from ryf_tui.games.ryf1942.state import Memory, Plan, State, Unit

_RUNS = re.compile(b"\0+|\1+")


def watch_of(seat: Seat) -> str:
    """What its memory is filed under. Characters of one party share theirs."""
    if seat.role is Role.TABLE:
        return "table"
    return f"party {seat.party}" if seat.party else seat.key


class Lookout:
    """`eyes` are the units that see for the seat."""

    def __init__(self, state: State, seat: Seat, eyes: Iterable[Unit]) -> None:
        self._state = state
        self._places = {unit.at for unit in eyes}
        self._ground = ground_of(state)
        self.memory = next((memory for memory in state.memories if watch_of(seat) in memory.of), None)

    @cached_property
    def view(self) -> Mask:
        return field_of_view(self._state, self._places)

    @cached_property
    def in_view(self) -> bytes:
        return flags_of(self._ground, self.view)

    @cached_property
    def _in_view_but_for_smoke(self) -> bytes:
        return flags_of(self._ground, field_of_view(self._state, self._places, through_smoke=True))

    def sees(self, place: str) -> bool:
        """There is no fog off the map."""
        square = square_of(self._state, place)
        return not square or bool(self.in_view[self._ground.index(square)])

    def notices(self, place: str) -> bool:
        """Flames, explosions and smoke itself show through smoke."""
        square = square_of(self._state, place)
        return not square or bool(self._in_view_but_for_smoke[self._ground.index(square)])

    @property
    def explored(self) -> Mask:
        earlier = _unpacked(self.memory.seen, self.memory.width, self._ground.size) if self.memory else 0
        return earlier | self.view

    @cached_property
    def _ever_in_view(self) -> bytes:
        return flags_of(self._ground, self.explored)

    def has_seen(self, place: str) -> bool:
        square = square_of(self._state, place)
        return not square or bool(self._ever_in_view[self._ground.index(square)])

    def known_terrain(self) -> tuple[Plan, ...]:
        """Blank where they have never seen, and elsewhere as they last saw it."""
        was = self.memory.was.items() if self.memory else ()
        stale = tuple((place, sign) for place, sign in was if not self.sees(place))
        return _charted(self._ground, self.explored, stale)

    def known_areas(self) -> tuple[Area, ...]:
        """Those of which they have seen a square."""
        flags, width = flags_of(self._ground, self.explored), self._ground.width
        seen = {
            tract.name
            for tract in tracts(self._state.areas).values()
            for row in range(tract.top, tract.bottom + 1)
            if 1 in flags[row * width + tract.left : row * width + tract.right + 1]
        }
        return tuple(area for area in self._state.areas if area.name in seen)

    def noted(self, earlier: Ground) -> Memory:
        """The ground as they now remember it, given how it was before the command. It is filed under nobody."""
        ground, explored = self._ground, self.explored
        was = dict(self.memory.was) if self.memory else {}
        if self.memory and earlier is not ground:
            flags = flags_of(ground, explored)
            for square in _differences(earlier, ground):
                if flags[ground.index(square)]:
                    was.setdefault(square_name(*square), earlier.at(square).sign)
        was = {place: sign for place, sign in was.items() if not self.sees(place)}
        return Memory((), ground.width, _packed(ground, explored), was)


def _differences(one: Ground, other: Ground) -> Iterator[Square]:
    width = min(one.width, other.width)
    for row in range(min(one.height, other.height)):
        old, new = (ground.signs[row * ground.width : row * ground.width + width] for ground in (one, other))
        if old != new:
            yield from ((column, row) for column in range(width) if old[column] != new[column])


@lru_cache(maxsize=8)
def _packed(ground: Ground, mask: Mask) -> str:
    flags = flags_of(ground, mask).rstrip(b"\0")
    runs = [len(run) for run in _RUNS.findall(flags)]
    return " ".join(map(str, [0, *runs] if flags.startswith(b"\1") else runs))


@lru_cache(maxsize=8)
def _unpacked(runs: str, width: int, size: tuple[int, int]) -> Mask:
    """For a map that may have changed its size since."""
    flags = bytearray()
    for number, run in enumerate(runs.split()):
        flags += bytes([number % 2]) * min(int(run), min(width, MOST_COLUMNS) * size[1] - len(flags))
    rows = (
        flags[start : start + width][: size[0]].ljust(size[0], b"\0") for start in range(0, len(flags), width)
    )
    return int.from_bytes(b"".join(rows), "little")


@lru_cache(maxsize=4)
def _charted(ground: Ground, explored: Mask, stale: tuple[tuple[str, str], ...]) -> tuple[Plan, ...]:
    signs = int.from_bytes(ground.signs.encode(), "little") & explored * 0xFF
    text = flags_of(ground, signs).decode().replace("\0", UNSEEN)
    rows = [text[start : start + ground.width] for start in range(0, len(text), ground.width)]
    remembered_signs = {
        square: sign for place, sign in stale if (square := square_named(place)) and sign in ground.kinds
    }
    used = {*text, *remembered_signs.values()} - {UNSEEN}
    return (Plan(painted(rows, remembered_signs), tuple(ground.kinds[sign] for sign in sorted(used))),)
