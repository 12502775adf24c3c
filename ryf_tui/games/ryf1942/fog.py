"""Fog: what each seat's own men see just now, and what they remember. `knowledge` lets nothing else through."""

from collections.abc import Iterator
from functools import lru_cache

from ryf_tui.engine.grid.ground import Ground
from ryf_tui.engine.grid.squares import Square, square_name, square_named
from ryf_tui.engine.grid.terrain import MOST_COLUMNS, UNSEEN, Area, painted
from ryf_tui.engine.grid.vision import Mask, flags_of
from ryf_tui.engine.indexes import lazy
from ryf_tui.engine.records import replace
from ryf_tui.engine.seats import Role, Seat
from ryf_tui.games.ryf1942.outlooks import Outlook
from ryf_tui.games.ryf1942.rules.battlefield.ground import ground_of, tracts
from ryf_tui.games.ryf1942.rules.battlefield.lookouts import Panorama, view_from
from ryf_tui.games.ryf1942.state import Memory, Plan, State


@lru_cache(maxsize=64)
def watch_of(seat: Seat) -> str:
    """What its memory is filed under. Characters of one party share theirs."""
    if seat.role is Role.TABLE:
        return "table"
    return f"party {seat.party}" if seat.party else seat.key


def memory_of(state: State, watch: str) -> Memory | None:
    for memory in state.memories:
        if watch in memory.of:
            return memory
    return None


class Lookout:
    """What a seat sees just now, beside what it remembers."""

    def __init__(self, state: State, seat: Seat, outlook: Outlook) -> None:
        self._state = state
        self._outlook = outlook
        self.view, self.sees = outlook.view.seen, outlook.view.holds
        self._ground = ground_of(state)
        self.memory = memory_of(state, watch_of(seat))

    @property
    def in_view(self) -> bytes:
        return flags_of(self._ground, self.view)

    @lazy
    def _in_view_but_for_smoke(self) -> Panorama:
        return view_from(self._state, self._outlook.places, through_smoke=True)

    def notices(self, place: str) -> bool:
        """Flames, explosions and smoke itself show through smoke."""
        return self._in_view_but_for_smoke.holds(place)

    @property
    def explored(self) -> Mask:
        return _explored(self.memory, self._ground) | self.view if self.memory else self.view

    @lazy
    def _ever_in_view(self) -> Panorama:
        return Panorama(self._ground, self.explored)

    def has_seen(self, place: str) -> bool:
        return self._ever_in_view.holds(place)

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


def noted(memory: Memory | None, outlook: Outlook, earlier: Ground, ground: Ground) -> Memory:
    """A memory, brought up to what is in view. It is the very same one if that adds nothing."""
    old = memory or Memory((), ground.width)
    known = _explored(old, ground)
    explored, was = known | outlook.view.seen, old.was
    if memory and earlier is not ground:
        flags, was = flags_of(ground, explored), dict(was)
        for square in _differences(earlier, ground):
            if flags[ground.index(square)]:
                was.setdefault(square_name(*square), earlier.at(square).sign)
    if was:
        was = {place: sign for place, sign in was.items() if not outlook.view.holds(place)}
    if earlier is ground and was == old.was and explored == known:
        return old
    return replace(old, width=ground.width, seen=f"{explored:x}", was=was)


def _differences(one: Ground, other: Ground) -> Iterator[Square]:
    width = min(one.width, other.width)
    for row in range(min(one.height, other.height)):
        old, new = (ground.signs[row * ground.width : row * ground.width + width] for ground in (one, other))
        if old != new:
            yield from ((column, row) for column in range(width) if old[column] != new[column])


def _explored(memory: Memory, ground: Ground) -> Mask:
    """On a map that may have changed its size since."""
    mask, width = int(memory.seen.strip() or "0", 16), min(memory.width, MOST_COLUMNS)
    if width == ground.width and mask.bit_length() <= len(ground.signs):
        return mask
    digits = f"{mask:b}"[::-1]
    rows = (digits[row * width : (row + 1) * width][: ground.width] for row in range(ground.height))
    return int("".join([row.ljust(ground.width, "0") for row in rows])[::-1], 2)


@lru_cache(maxsize=4)
def _charted(ground: Ground, explored: Mask, stale: tuple[tuple[str, str], ...]) -> tuple[Plan, ...]:
    signs = int.from_bytes(ground.signs.encode()) & int.from_bytes(flags_of(ground, explored)) * 0xFF
    text = signs.to_bytes(len(ground.signs)).decode().replace("\0", UNSEEN)
    rows = [text[start : start + ground.width] for start in range(0, len(text), ground.width)]
    remembered_signs = {
        square: sign for place, sign in stale if (square := square_named(place)) and sign in ground.kinds
    }
    used = {*text, *remembered_signs.values()} - {UNSEEN}
    return (Plan(painted(rows, remembered_signs), tuple(ground.kinds[sign] for sign in sorted(used))),)
