"""A picture's squares as lines of text, at any scale."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from rich.cells import set_cell_size

from ryf_tui.engine.events import Tone
from ryf_tui.engine.grid.ground import Ground
from ryf_tui.engine.grid.picture import PIECE, Label, Picture, Token, terrain_token
from ryf_tui.engine.grid.sketch import Stroke
from ryf_tui.engine.grid.squares import Square
from ryf_tui.engine.grid.terrain import OPEN, UNSEEN
from ryf_tui.engine.i18n import N_, _
from ryf_tui.ui.toolkit.lines import Line, Span, width_of

_DRAWN = {
    Stroke.LINE: ("•", Tone.FRIEND, N_("line of fire")),
    Stroke.BLIND: ("×", Tone.DANGER, N_("blocked")),  # noqa: RUF001
    Stroke.PATH: ("•", Tone.FRIEND, N_("path")),
    Stroke.TOO_FAR: ("×", Tone.DANGER, N_("too far")),  # noqa: RUF001
    Stroke.BLAST: ("*", Tone.DANGER, N_("reached")),
    Stroke.SCATTER: ("°", Tone.WARNING, N_("may scatter")),
}
_HIGHLIGHTED = {
    Stroke.ORIGIN: Tone.FRIEND,
    Stroke.AIM: Tone.WARNING,
    Stroke.BLOCK: Tone.DANGER,
    Stroke.BRUSH: Tone.ACCENT,
}
_PLAIN = 4
"""The highest rank of the ground that a name may be written over."""


class Scale(NamedTuple):
    """A cell of the screen is `width` characters wide, and stands for so many squares `across` and `down`."""

    width: int
    across: int = 1
    down: int = 1


class Window(NamedTuple):
    """The part that is drawn. All four count cells."""

    scale: Scale
    left: int
    top: int
    columns: int
    rows: int

    def cell_of(self, square: Square) -> tuple[int, int] | None:
        x, y = square[0] // self.scale.across - self.left, square[1] // self.scale.down - self.top
        return (x, y) if 0 <= x < self.columns and 0 <= y < self.rows else None

    def square_of(self, x: int, y: int) -> Square:
        return (self.left + x) * self.scale.across, (self.top + y) * self.scale.down


@lru_cache(maxsize=4)
def _tokens_of(ground: Ground) -> dict[str, Token]:
    return {sign: terrain_token(kind) for sign, kind in ground.kinds.items()}


@lru_cache(maxsize=8)
def _signs_in(ground: Ground, window: Window) -> list[str]:
    """For each cell, the sign that matters most among its squares."""
    (_width, across, down), signs, tokens = window.scale, ground.signs, _tokens_of(ground)
    left, right = window.left * across, min(ground.width, (window.left + window.columns) * across)
    rows = []
    for top in range(window.top * down, (window.top + window.rows) * down, down):
        band = [
            signs[y * ground.width + left : y * ground.width + right]
            for y in range(top, min(ground.height, top + down))
        ]
        blocks = (
            {sign for row in band for sign in row[x : x + across]} for x in range(0, right - left, across)
        )
        rows.append(
            band[0]
            if across == down == 1
            else "".join(max(block, key=lambda sign: (tokens[sign].rank, sign)) for block in blocks)
        )
    return rows


def _span(token: Token, width: int) -> Span:
    if width == 1:
        return Span(token.glyph, token.tone)
    text = token.text if width == 3 or token.text[0] != " " else token.text[1:]
    return Span(set_cell_size(text, width), token.tone)


class Painter:
    """One drawing. `lit` dims the squares that are not in it, and with `stark` blanks their open ground."""

    def __init__(self, picture: Picture, window: Window, lit: bytes, *, stark: bool) -> None:
        self._picture, self._window = picture, window
        self._signs = _signs_in(picture.ground, window)
        self._terrain = _tokens_of(picture.ground)
        self._shown: dict[tuple[int, int], Token] = {}
        self._strokes: set[Stroke] = set()
        width = window.scale.width
        looks = {sign: _span(token, width) for sign, token in self._terrain.items()}
        self._cells = [[looks[sign] for sign in row] for row in self._signs]
        if lit:
            self._shade(lit, stark=stark)
        for square, token in picture.tokens.items():
            if (cell := window.cell_of(square)) and token.rank >= self._shown.get(cell, token).rank:
                self._shown[cell] = token
        for (x, y), token in self._shown.items():
            self._cells[y][x] = _span(token, width)

    def _shade(self, lit: bytes, *, stark: bool) -> None:
        window, ground, width = self._window, self._picture.ground, self._window.scale.width
        bright, dark = {}, {}
        for sign, token in self._terrain.items():
            tone = Tone.WARNING if stark else Tone.NORMAL
            bright[sign] = _span(
                token._replace(tone=tone) if token.tone is Tone.DIM and token.rank <= _PLAIN else token, width
            )
            glyph = " " if stark and token.rank <= _PLAIN else token.glyph
            text = token.text if token.glyph == "█" else f" {glyph} "
            dark[sign] = _span(token._replace(text=text, glyph=glyph, tone=Tone.DIM), width)
        for y, row in enumerate(self._signs):
            start, across = ground.index(window.square_of(0, y)), window.scale.across
            flags = lit[start : start + len(row) * across : across]
            self._cells[y] = [
                bright[sign] if flag else dark[sign] for sign, flag in zip(row, flags, strict=True)
            ]

    def sketch(self, strokes: Mapping[Square, Stroke]) -> None:
        width, taken = self._window.scale.width, self._shown
        for square, stroke in sorted(strokes.items(), key=lambda pair: pair[1] in _HIGHLIGHTED):
            if not (cell := self._window.cell_of(square)):
                continue
            x, y = cell
            under = self._cells[y][x]
            if stroke in _HIGHLIGHTED:
                self._cells[y][x] = Span(under.text, _HIGHLIGHTED[stroke], True)
            elif cell in taken and taken[cell].rank >= PIECE:
                self._cells[y][x] = Span(under.text, Tone.DANGER, True) if stroke is Stroke.BLAST else under
            else:
                sign, tone, _meaning = _DRAWN[stroke]
                middle = (width - 1) // 2
                self._cells[y][x] = Span(under.text[:middle] + sign + under.text[middle + 1 :], tone)
                self._strokes.add(stroke)
            taken.setdefault(cell, Token("", Tone.NORMAL, ""))

    def cursor(self, square: Square) -> None:
        if cell := self._window.cell_of(square):
            x, y = cell
            self._cells[y][x] = Span(self._cells[y][x].text, Tone.WARNING, True)
            self._shown.setdefault(cell, Token("", Tone.NORMAL, ""))

    def name_areas(self) -> None:
        """Last of all, as a name goes only where nothing else is drawn."""
        for label in self._picture.labels:
            width = self._window.scale.width
            needs = -(-width_of(label.name) // width)
            if width_of(label.name) == len(label.name) and (room := next(self._rooms(label, needs), None)):
                x, y = room
                text = label.name.center(needs * width)
                for n in range(needs):
                    self._cells[y][x + n] = Span(text[n * width : (n + 1) * width], Tone.ACCENT)
                    self._shown[x + n, y] = Token("", Tone.NORMAL, "")

    def _rooms(self, label: Label, needs: int) -> Iterator[tuple[int, int]]:
        """Runs of plain cells in the area, from its middle outwards, and then just above and below it."""
        window, (_width, across, down) = self._window, self._window.scale
        left, right = (
            max(0, label.left // across - window.left),
            min(window.columns - 1, label.right // across - window.left),
        )
        top, bottom = label.top // down - window.top, label.bottom // down - window.top
        if left > right or bottom < 0 or top >= window.rows:
            return
        inside = sorted(
            range(max(0, top), min(window.rows, bottom + 1)), key=lambda y: abs(2 * y - top - bottom)
        )
        middle = (left + right + 1 - needs) // 2
        for y in (*inside[:7], top - 1, bottom + 1):
            for x in (middle, middle - 1, middle + 1):
                if 0 <= y < window.rows and 0 <= x <= window.columns - needs and self._is_plain(x, y, needs):
                    yield x, y

    def _is_plain(self, left: int, y: int, count: int) -> bool:
        signs = self._signs[y]
        return all(
            (x, y) not in self._shown and self._terrain[signs[x]].rank <= _PLAIN
            for x in range(left, left + count)
        )

    def lines(self) -> list[Line]:
        """Neighbours of one style are joined, which keeps what is sent to the terminal small."""
        return [
            [
                Span("".join([cell.text for cell in run]), *style)
                for style, run in groupby(row, key=itemgetter(1, 2))
            ]
            for row in self._cells
        ]

    def legend(self) -> list[tuple[Span, str]]:
        """Each sign in view with its meaning: what is sketched, what stands there, and then the terrain."""
        drawn = [
            (Span(sign, tone), _(meaning))
            for stroke, (sign, tone, meaning) in _DRAWN.items()
            if stroke in self._strokes
        ]
        tokens = sorted(self._shown.values(), key=lambda token: -token.rank)
        used = sorted(set("".join(self._signs)))
        tokens += sorted(
            (self._terrain[sign] for sign in used if sign not in (OPEN, UNSEEN)),
            key=lambda token: -token.rank,
        )
        meanings = {(token.glyph, token.meaning): token.tone for token in tokens if token.meaning}
        for sign, meaning in drawn:
            meanings.pop((sign.text, meaning), None)
        return drawn + [(Span(glyph, tone), meaning) for (glyph, meaning), tone in meanings.items()]
