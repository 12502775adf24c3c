"""A QR code in a terminal's cells."""

import segno

from ryf_tui.engine.events import Tone
from ryf_tui.ui.toolkit.lines import Line, Span

_HALVES = {(True, True): "█", (True, False): "▀", (False, True): "▄", (False, False): " "}
"""By whether the upper and the lower module are light."""
_MARGINS = (4, 3, 2, 1)
"""The standard asks for the first. Cameras make do with less."""


def qr_lines(text: str, width: int, height: int, *, ascii_only: bool = False) -> list[Line]:
    """No lines if it does not fit."""
    code = segno.make(text, error="l", micro=False)
    for margin in _MARGINS:
        light = [[not dark for dark in row] for row in code.matrix_iter(border=margin)]
        side = len(light)
        if ascii_only and 2 * side <= width and side <= height:
            return [[Span("  ", Tone.PAPER, inverse=module) for module in row] for row in light]
        if not ascii_only and side <= width and side <= 2 * height:
            pairs = zip(light[::2], [*light[1::2], [True] * side], strict=False)
            return [
                [Span("".join(_HALVES[both] for both in zip(*pair, strict=True)), Tone.PAPER)]
                for pair in pairs
            ]
    return []
