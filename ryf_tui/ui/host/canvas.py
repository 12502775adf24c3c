"""The one widget: it paints the desk's lines through Textual's Line API, and only those that changed."""

from functools import cache

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from ryf_tui.engine.events import Tone
from ryf_tui.ui.toolkit.desk import Desk
from ryf_tui.ui.toolkit.lines import Line, length

# The terminal's own sixteen colours: they cross SSH, and suit a light or a dark background.
_STYLES = {
    Tone.NORMAL: "default",
    Tone.DIM: "dim default",
    Tone.STRONG: "bold default",
    Tone.GOOD: "green",
    Tone.ACCENT: "cyan",
    Tone.WARNING: "yellow",
    Tone.DANGER: "bold red",
    Tone.FRIEND: "bold cyan",
    Tone.FOE: "bold magenta",
    Tone.WATER: "blue",
}


@cache
def _style(tone: Tone, inverse: bool) -> Style:
    style = "bright_white on black" if tone is Tone.PAPER else f"{_STYLES[tone]} on default"
    return Style.parse(f"{style} reverse" if inverse else style)


class Canvas(Widget, inherit_css=False):
    ALLOW_SELECT = False

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._lines: list[Line] = []
        self._drawn_for = Size(0, 0)

    def render_lines(self, crop: Region) -> list[Strip]:
        if self._drawn_for != self.size:
            self.repaint()
        return super().render_lines(crop)

    def repaint(self) -> None:
        width, height = self.size
        if not (width and height):
            return
        old, self._lines = self._lines, self._desk.draw(width, height)
        if self._drawn_for != self.size:
            # Textual paints all of a widget that has a new size.
            self._drawn_for = self.size
        elif changed := [
            _changed(y, was, now)
            for y, (was, now) in enumerate(zip(old, self._lines, strict=True))
            if was != now
        ]:
            self.refresh(*changed)

    def render_line(self, y: int) -> Strip:
        if y >= len(self._lines):
            return Strip.blank(self.size.width)
        segments = [
            Segment(span.text, _style(span.tone, span.inverse)) for span in self._lines[y] if span.text
        ]
        return Strip(Segment.simplify(segments), self.size.width)


def _changed(y: int, was: Line, now: Line) -> Region:
    """The part of a line between the spans that stayed the same at its two ends."""
    shared = min(len(was), len(now))
    head = next((n for n in range(shared) if was[n] != now[n]), shared)
    tail = next((n for n in range(shared - head) if was[-1 - n] != now[-1 - n]), shared - head)
    return Region(length(now[:head]), y, length(now[head : len(now) - tail]), 1)
