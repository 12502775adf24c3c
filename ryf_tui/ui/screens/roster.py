"""The aligned panes with one cursor: what is selected, marked, folded open and in view."""

from collections.abc import Sequence
from contextlib import suppress

from ryf_tui.engine.events import Tone
from ryf_tui.engine.view import Board, Entry, prose
from ryf_tui.ui.toolkit.boxes import Box, Rect, side_by_side
from ryf_tui.ui.toolkit.lines import Line, Span, highlighted
from ryf_tui.ui.toolkit.scrolling import beyond, moved, window
from ryf_tui.ui.toolkit.tables import aligned, flowed

_NARROW = 56


class Roster:
    def __init__(self, *, cursor_shown: bool = True) -> None:
        self.selected = ""
        self.opened: frozenset[str] = frozenset()
        self.marked: list[str] = []
        self._cursor_shown = cursor_shown
        self._keys: list[str] = []
        self._entries: Sequence[Entry] = ()
        self._active = ""
        self._gone: set[str] = set()
        self._cursor = self._top = 0
        self._in_view: list[int] = []
        self._rect = Rect(0, 0, 0, 1)

    @property
    def entry(self) -> Entry | None:
        return self._entries[self._cursor] if self._entries else None

    @property
    def subject(self) -> str:
        marked = [self._entries[self._keys.index(key)].subject for key in self.marked if key in self._keys]
        return ",".join(marked) or (self.entry.subject if self.entry else "")

    def update(self, board: Board, *, greet: bool = False) -> None:
        """Take a new board. The cursor follows the turn, and otherwise stays on its line or near it.

        With `greet` it goes to a line that has just been added.
        """
        if board.entries is self._entries:
            return
        if greet and len(board.entries) > len(self._keys):
            # One that an undo brings back from the dead is not new.
            known = self._gone.union(self._keys)
            self.selected = next(
                (e.key for e in board.entries if e.subject and e.key not in known), self.selected
            )
        before, self._entries = self._keys, board.entries
        self._keys = [entry.key for entry in self._entries]
        if len(self._keys) < len(before) and board.active:
            self._gone.update(set(before).difference(self._keys))
        if board.active != self._active:
            self._active = board.active
            self.selected = board.active or self.selected
        self.select(self.selected)

    def select(self, key: str) -> None:
        self._move_to(self._keys.index(key) if key in self._keys else self._cursor)

    def _move_to(self, index: int) -> None:
        self._cursor = max(0, min(index, len(self._keys) - 1))
        self.selected = self._keys[self._cursor] if self._keys else ""

    def press(self, key: str) -> bool:
        position = moved(self._cursor, key, len(self._keys), self._rect.height)
        if position is not None:
            self._move_to(position)
        return position is not None

    def mark(self) -> None:
        if self.selected in self.marked:
            self.marked.remove(self.selected)
        elif self.entry and self.entry.subject:
            self.marked.append(self.selected)
        self.press("down")

    def key_at(self, x: int, y: int) -> str | None:
        row = y - self._rect.y
        seen = self._rect.holds(x, y) and row < len(self._in_view) and self._in_view[row] < len(self._keys)
        return self._keys[self._in_view[row]] if seen else None

    def boxes(self, board: Board, rect: Rect) -> list[Box]:
        self._rect = rect
        headings = board.headings[:2] if rect.width < _NARROW else board.headings
        if not self._entries:
            lines = flowed([prose(text) for text in board.empty], rect.width - 2)
            return [
                Box(rect, " · ".join(heading.title for heading in headings), [[Span(" "), *x] for x in lines])
            ]
        self._scroll(rect.height, board.pinned)
        drawn = [board.draw(self._entries[index]) for index in self._in_view]
        rects = side_by_side(*rect, [heading.share for heading in headings])
        boxes = []
        for pane, (heading, place) in enumerate(zip(headings, rects, strict=True)):
            lines = aligned([rows[pane] for rows in drawn], place.width - 1, heading.shrink)
            lines = [
                self._line(index, line, first=not pane)
                for index, line in zip(self._in_view, lines, strict=True)
            ]
            remark = self._out_of_view() if pane == len(headings) - 1 else ""
            boxes.append(Box(place, heading.title, lines, remark))
        return boxes

    def _scroll(self, height: int, pinned: Sequence[str]) -> None:
        """Whoever acts and the pinned lines stay at the edge that they went out by. The rest scroll between."""
        count = len(self._keys)
        kept = self._kept(pinned, height) if count > height else []
        for size in range(height, 0, -1):
            top = window(self._top, self._cursor, count, size)
            shown = {*range(top, min(count, top + size)), *kept}
            if len(shown) <= height:
                self._top, self._in_view = top, sorted(shown)
                return
        self._in_view = []

    def _kept(self, pinned: Sequence[str], height: int) -> list[int]:
        """As many of them as leave the cursor a line, which it needs only when it is on another."""
        indexes = []
        for key in dict.fromkeys([self._active, *pinned[: 2 * height]]):
            with suppress(ValueError):
                indexes.append(self._keys.index(key))
        return indexes[: height if self._cursor in indexes[:height] else max(0, height - 1)]

    def _out_of_view(self) -> str:
        above = self._top - sum(index < self._top for index in self._in_view)
        return beyond(above, len(self._keys), len(self._in_view))

    def _line(self, index: int, line: Line, *, first: bool) -> Line:
        key = self._keys[index]
        sign = "*" if key in self.marked else "▶" if key == self._active else " "
        lead = Span(sign if first else " ", Tone.STRONG)
        return (
            highlighted([lead, *line])
            if first and index == self._cursor and self._cursor_shown
            else [lead, *line]
        )
