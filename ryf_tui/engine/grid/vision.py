"""Every square that can be seen from one, as `Ground.between` would find them one by one.

Each quarter of the compass is swept outwards a rank at a time, keeping the slopes along which nothing has hidden
the view yet. The work then follows the edges of what is seen, and not its area.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import compress, count
from typing import NamedTuple

from ryf_tui.engine.grid.ground import Ground
from ryf_tui.engine.grid.squares import Square, squares_around

Mask = int
"""A set of squares: a bit for each of a map's, the lowest first. `|` and `&` are as quick as they can be."""

_AS_DIGITS, _AS_FLAGS = bytes.maketrans(b"\0\1", b"01"), bytes.maketrans(b"01", b"\0\1")

_CLEAR, _SOLID, _SCREEN, _THICKET, _SMOKE = range(5)
_CODES = {"clear": _CLEAR, "solid": _SOLID, "screen": _SCREEN, "thicket": _THICKET}
_ONE = 1 << 40
"""A slope is kept as a whole number of these parts of 1. No two fractions on a map differ by so little."""
_KEPT_BYTES = 40_000_000
_SWEEPS_EACH = 12
"""From one origin, on a small map. A simulation meets the same doors and breaches again and again."""

_Span = tuple[int, int, bool]
"""The slopes from one to another, both included, and whether they have passed a thicket."""


class _Sweep(NamedTuple):
    seen: Mask
    codes: int
    """The map as it was then."""
    looked_at: int
    """Like `codes`, a byte for each square: all set in those that had a part in the result."""


@lru_cache(maxsize=2)
def _sweeps_over(size: tuple[int, int]) -> dict[Square, list[_Sweep]]:
    """The latest few from each origin, on any map of this size."""
    return {}


def mask_of(ground: Ground, squares: Iterable[Square]) -> Mask:
    return mask_at(ground, map(ground.index, filter(ground.holds, squares)))


def mask_at(ground: Ground, indexes: Iterable[int]) -> Mask:
    flags = bytearray(len(ground.signs))
    for index in indexes:
        flags[index] = 1
    return flagged(flags)


def flags_of(ground: Ground, mask: Mask) -> bytes:
    """A byte for each square, to be read at `ground.index`."""
    return f"{mask:0{len(ground.signs)}b}".encode()[::-1].translate(_AS_FLAGS)


def flagged(flags: bytes | bytearray) -> Mask:
    return int(flags[::-1].translate(_AS_DIGITS) or b"0", 2)


def within(ground: Ground, centre: Square, reach: int) -> Mask:
    left, right = max(0, centre[0] - reach), min(ground.width, centre[0] + reach + 1)
    top, bottom = max(0, centre[1] - reach), min(ground.height, centre[1] + reach + 1)
    row = bytes(left) + b"\1" * (right - left) + bytes(ground.width - right)
    return flagged(row * (bottom - top)) << top * ground.width


class Vision:
    """Smoke hides what is in it or behind it, and blinds those in it, beyond the next square."""

    def __init__(self, ground: Ground, smoke: frozenset[Square]) -> None:
        self._ground = ground
        self._smoke = smoke
        self._smoke_mask = mask_of(ground, smoke)
        self._codes = bytearray(
            ground.coded({sign: _CODES[kind.sight] for sign, kind in ground.kinds.items()})
        )
        for index in map(ground.index, smoke):
            if self._codes[index] != _SOLID:
                self._codes[index] = _SMOKE
        self._all_codes = int.from_bytes(self._codes, "little")
        self._sweeps = _sweeps_over(ground.size)
        self._most = max(8, _KEPT_BYTES // len(ground.signs) // 6)
        self._each = _SWEEPS_EACH if self._most >= len(ground.signs) else 1
        self.seen_from = lru_cache(maxsize=self._most)(self._seen_from)
        self.seen_from_place = _ByName(self, ground, self._most).__getitem__

    def _swept(self, origin: Square) -> _Sweep:
        ground, (x, y) = self._ground, origin
        width, height = ground.size
        seen, looked_at = bytearray(len(ground.signs)), bytearray(len(ground.signs))
        seen[ground.index(origin)] = 1
        for forward, depth, sideways, bounds in (
            (1, width - 1 - x, width, (-y, height - 1 - y)),
            (-1, x, width, (-y, height - 1 - y)),
            (width, height - 1 - y, 1, (-x, width - 1 - x)),
            (-width, y, 1, (-x, width - 1 - x)),
        ):
            _Quarter(self._codes, ground.index(origin), forward, sideways, bounds).sweep(
                depth, seen, looked_at
            )
        return _Sweep(flagged(seen), self._all_codes, int.from_bytes(looked_at, "little"))

    def _seen_from(self, origin: Square) -> Mask:
        """A door that opens, or smoke that clears, changes nothing for those who could not see that far."""
        ground, sweeps = self._ground, self._sweeps.pop(origin, [])
        holding = (sweep for sweep in sweeps if not (sweep.codes ^ self._all_codes) & sweep.looked_at)
        sweep = next(holding, None) or self._swept(origin)
        self._sweeps[origin] = [sweep, *(other for other in sweeps if other is not sweep)][: self._each]
        mask = sweep.seen
        if len(self._sweeps) > self._most:
            del self._sweeps[next(iter(self._sweeps))]
        if not self._smoke:
            return mask
        near = mask_of(ground, squares_around(origin, 1))
        return mask & near if origin in self._smoke else mask & (near | ~self._smoke_mask)


class _ByName(dict[str, Mask]):
    """Nothing is seen from a place that is off the map."""

    def __init__(self, vision: Vision, ground: Ground, most: int) -> None:
        self._vision, self._ground, self._most = vision, ground, most

    def __missing__(self, place: str) -> Mask:
        if len(self) >= self._most:
            self.clear()
        index = self._ground.indexes[place]
        return self.setdefault(place, 0 if index < 0 else self._vision.seen_from(self._ground.square(index)))


_vision = lru_cache(maxsize=8)(Vision)


def vision_over(ground: Ground, smoke: frozenset[Square] = frozenset()) -> Vision:
    return _vision(ground, smoke)


class _Quarter:
    """A square in it has a rank, counted forward from the origin, and a file, counted sideways."""

    def __init__(
        self, codes: bytearray, origin: int, forward: int, sideways: int, bounds: tuple[int, int]
    ) -> None:
        self._codes = codes
        self._origin = origin
        self._forward = forward
        self._sideways = sideways
        self._first, self._last = bounds

    def sweep(self, depth: int, seen: bytearray, looked_at: bytearray) -> None:
        """Each new square that anyone stands on costs four of these, so it is written out with few calls."""
        forward, sideways, least, most = self._forward, self._sideways, self._first, self._last
        spans: list[_Span] = [(-_ONE, _ONE, False)]
        for rank in range(1, depth + 1):
            onward: list[_Span] = []
            middle = self._origin + rank * forward
            for low, high, thinned in spans:
                first, last = low * rank // _ONE - 2, high * rank // _ONE + 3
                first, last = first if first > least else least, last if last < most else most
                if first <= last:
                    start, end, marks = (
                        middle + first * sideways,
                        middle + last * sideways + 1,
                        b"\xff" * (last - first + 1),
                    )
                    looked_at[start:end:sideways] = looked_at[start - forward : end - forward : sideways] = (
                        marks
                    )
                # On a diagonal, the two squares beside the last corner can hide the square itself.
                if high == _ONE and self._is_solid(rank, rank - 1) and self._is_solid(rank - 1, rank):
                    high -= 1
                if low == -_ONE and self._is_solid(rank, 1 - rank) and self._is_solid(rank - 1, -rank):
                    low += 1
                first, last = -(-low * rank // _ONE), ((high + 1) * rank - 1) // _ONE
                if low > high or first > most + 1 or last < least - 1:
                    continue
                start, end = first if first > least else least, last if last < most else most
                if start <= end:
                    seen[middle + start * sideways : middle + end * sideways + 1 : sideways] = b"\1" * (
                        end - start + 1
                    )
                left = [(low, high, thinned)]
                for shadow in self._shadows(rank, first - 1, last + 1):
                    if shadow[1] >= low and shadow[0] <= high:
                        left = _past(left, shadow)
                onward += left
            if not (spans := onward):
                return

    def _is_solid(self, rank: int, file: int) -> bool:
        index = self._origin + rank * self._forward + file * self._sideways
        return self._first <= file <= self._last and self._codes[index] == _SOLID

    def _shadows(self, rank: int, first: int, last: int) -> list[_Span]:
        """What falls on the next rank. The third of each is whether it is only a thicket's."""
        codes, sideways, least, most = self._codes, self._sideways, self._first, self._last
        middle, found = self._origin + rank * self._forward, []
        start, end = first if first > least else least, last if last < most else most
        row = (
            codes[middle + start * sideways : middle + end * sideways + 1 : sideways] if start <= end else b""
        )
        for file in compress(count(start), row):
            if (code := row[file - start]) != _SCREEN:
                low, high = _slopes_through(rank, file)
                # No ruler passes between two solid squares that touch at their corners.
                if code == _SOLID and file >= 0 and self._is_solid(rank - 1, file + 1):
                    high += 1
                if code == _SOLID and file <= 0 and self._is_solid(rank - 1, file - 1):
                    low -= 1
                found.append((low, high, code == _THICKET))
        # A screen hides nothing that is next to it, and nothing from whoever is next to it.
        if rank > 2:
            middle -= self._forward
            start, end = first - 1 if first > least else least, last + 1 if last < most else most
            row = (
                codes[middle + start * sideways : middle + end * sideways + 1 : sideways]
                if start <= end
                else b""
            )
            place = row.find(_SCREEN)
            while place >= 0:
                found.append((*_slopes_through(rank - 1, start + place), False))
                place = row.find(_SCREEN, place + 1)
        return found


@lru_cache(maxsize=16_384)
def _slopes_through(rank: int, file: int) -> tuple[int, int]:
    """Those that cross the square's inside, and do not merely touch a corner."""
    low = (2 * file - 1) * _ONE // (2 * rank + 1 if file > 0 else 2 * rank - 1)
    high = (2 * file + 1) * _ONE // (2 * rank + 1 if file < 0 else 2 * rank - 1)
    return low + 1, high - 1


def _past(spans: list[_Span], shadow: _Span) -> list[_Span]:
    start, end, thicket = shadow
    parts = []
    for low, high, thinned in spans:
        if end < low or start > high:
            parts.append((low, high, thinned))
            continue
        if start > low:
            parts.append((low, start - 1, thinned))
        if thicket and not thinned:
            parts.append((max(low, start), min(high, end), True))
        if end < high:
            parts.append((end + 1, high, thinned))
    return parts
