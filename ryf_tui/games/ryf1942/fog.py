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
from ryf_tui.games.ryf1942.rules.battlefield.lookouts import field_of_view
from ryf_tui.games.ryf1942.rules.battlefield.places import square_of
from ryf_tui.games.ryf1942.state import Memory, Plan, State

_MOST_MASKS = 32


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
        self.view, self._flags = outlook.view, outlook.flags
        self._ground = ground_of(state)
        self.memory = memory_of(state, watch_of(seat))

    @property
    def in_view(self) -> bytes:
        return self._flags[:-1]

    @lazy
    def _in_view_but_for_smoke(self) -> bytes:
        return flags_of(self._ground, field_of_view(self._state, self._outlook.places, through_smoke=True))

    def sees(self, place: str) -> bool:
        """There is no fog off the map."""
        return bool(self._flags[self._ground.indexes[place]])

    def notices(self, place: str) -> bool:
        """Flames, explosions and smoke itself show through smoke."""
        square = square_of(self._state, place)
        return not square or bool(self._in_view_but_for_smoke[self._ground.index(square)])

    @property
    def explored(self) -> Mask:
        earlier = _unpacked(self.memory.seen, self.memory.width, self._ground.size) if self.memory else 0
        return earlier | self.view

    @lazy
    def _ever_in_view(self) -> bytes:
        return flags_of(self._ground, self.explored)

    def has_seen(self, place: str) -> bool:
        index = self._ground.indexes[place]
        return index < 0 or bool(self._ever_in_view[index])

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
        """Their memory with the ground as they now know it, given how that was before the command."""
        return noted(self.memory, self._outlook, earlier, self._ground)


def noted(memory: Memory | None, outlook: Outlook, earlier: Ground, ground: Ground) -> Memory:
    """A memory, brought up to what is in view. It is the very same one if that adds nothing."""
    old = memory or Memory((), ground.width)
    known = _unpacked(old.seen, old.width, ground.size)
    explored, was = known | outlook.view, old.was
    if memory and earlier is not ground:
        flags, was = flags_of(ground, explored), dict(was)
        for square in _differences(earlier, ground):
            if flags[ground.index(square)]:
                was.setdefault(square_name(*square), earlier.at(square).sign)
    if was:
        was = {place: sign for place, sign in was.items() if not outlook.flags[ground.indexes[place]]}
    if earlier is ground and was == old.was and explored == known:
        return old
    return replace(old, width=ground.width, seen=_packed(ground, explored), was=was)


def _differences(one: Ground, other: Ground) -> Iterator[Square]:
    width = min(one.width, other.width)
    for row in range(min(one.height, other.height)):
        old, new = (ground.signs[row * ground.width : row * ground.width + width] for ground in (one, other))
        if old != new:
            yield from ((column, row) for column in range(width) if old[column] != new[column])


_masks: dict[tuple[str, int, tuple[int, int]], Mask] = {}
"""The last few that were packed or unpacked."""


def _keep(mask: Mask, runs: str, width: int, size: tuple[int, int]) -> Mask:
    if len(_masks) >= _MOST_MASKS:
        _masks.clear()
    _masks[runs, width, size] = mask
    return mask


class _Figures(dict[int, str]):
    """The length of a run in figures, by the number of its squares after the first."""

    def __missing__(self, rest: int) -> str:
        return self.setdefault(rest, str(rest + 1))


_figures = _Figures()


def _packed(ground: Ground, mask: Mask) -> str:
    # The first square of each run differs from the one before it.
    unseen, *rests = (mask ^ mask << 8).to_bytes(len(ground.signs) + 1, "little").split(b"\1")
    runs = " ".join([str(len(unseen)), *map(_figures.__getitem__, map(len, rests[:-1]))]) if mask else ""
    _keep(mask, runs, ground.width, ground.size)
    return runs


def _unpacked(runs: str, width: int, size: tuple[int, int]) -> Mask:
    """For a map that may have changed its size since."""
    if (mask := _masks.get((runs, width, size))) is not None:
        return mask
    flags = bytearray()
    for number, run in enumerate(runs.split()):
        flags += bytes([number % 2]) * min(int(run), min(width, MOST_COLUMNS) * size[1] - len(flags))
    rows = (
        flags[start : start + width][: size[0]].ljust(size[0], b"\0") for start in range(0, len(flags), width)
    )
    return _keep(int.from_bytes(b"".join(rows), "little"), runs, width, size)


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
