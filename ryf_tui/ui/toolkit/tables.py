"""Setting a game's rows of cells in columns."""

from collections.abc import Sequence
from itertools import groupby

from ryf_tui.engine.events import LogLine, Tone
from ryf_tui.engine.seats import Viewer
from ryf_tui.engine.view import Row
from ryf_tui.ui.toolkit.lines import Line, Span, fit, pad, width_of, wrap

_NARROWEST = 5


def _columns(rows: Sequence[Row]) -> list[int]:
    """The last cell of a short row runs on, so it widens no column."""
    count = max(map(len, rows), default=0)
    widths = [0] * count
    for row in rows:
        for index, cell in enumerate(row if len(row) == count else row[:-1]):
            widths[index] = max(widths[index], width_of(cell.text))
    return widths


def aligned(rows: Sequence[Row], width: int, shrink: int) -> list[Line]:
    """A line for each row. Where one is too long, its cell in column `shrink` is cut first."""
    widths = _columns(rows)
    shrink %= len(widths) or 1
    excess = sum(size + 1 for size in widths if size) - 1 - width
    natural = widths[shrink] if widths else 0
    lines = []
    for row in rows:
        line: Line = []
        used = 0
        for index, cell in enumerate(row):
            size, gap = widths[index], 1 if used else 0
            if index == len(row) - 1 and not cell.right:
                size = width_of(cell.text)
            elif excess > 0 and index == shrink:
                tail = sum(width_of(later.text) + 1 for later in row[index + 1 :] if later.text)
                size = max(min(natural, width - used - tail - gap), _NARROWEST)
            elif excess > 0 and index > shrink:
                size = width_of(cell.text)
            if size:
                line += [Span(" " * gap), Span(pad(cell.text, size, right=cell.right), cell.tone)]
                used += size + gap
        lines.append(fit(line, width))
    return lines


def flowed(rows: Sequence[Row], width: int) -> list[Line]:
    """Every word of the rows: prose wraps, and so does the last column of a table."""
    lines: list[Line] = []
    for is_table, group in groupby(rows, key=lambda row: len(row) > 1):
        if is_table:
            lines += _table(list(group), width)
            continue
        for row in group:
            text, tone = (row[0].text, row[0].tone) if row else ("", Tone.NORMAL)
            hang = 2 if text.startswith(" ") else 0
            lines += [
                [Span(part, tone)] for paragraph in text.split("\n") for part in wrap(paragraph, width, hang)
            ]
    return lines


def _table(rows: Sequence[Row], width: int) -> list[Line]:
    widths = _columns(rows)
    gap = 2 if sum(widths) + 2 * (len(widths) - 1) <= width else 1
    last = min(widths[-1], max(12, width // 3))
    while sum(widths[:-1]) + gap * (len(widths) - 1) + last > width and max(widths[:-1]) > _NARROWEST:
        widths[widths.index(max(widths[:-1]))] -= 1
    lines: list[Line] = []
    for row in rows:
        cells = [(cell, size) for cell, size in zip(row[:-1], widths, strict=False) if size]
        start = sum(size + gap for _cell, size in cells)
        cells.append((row[-1], min(widths[len(row) - 1], width - start) if row[-1].right else width - start))
        parts = [wrap(cell.text, size) for cell, size in cells]
        for depth in range(max(map(len, parts))):
            line = []
            for (cell, size), texts in zip(cells, parts, strict=True):
                text = texts[depth] if depth < len(texts) else ""
                line += [Span(pad(text, size, right=cell.right), cell.tone), Span(" " * gap)]
            lines.append(line[:-1])
    return lines


def logged(line: LogLine, width: int, *, players: Viewer = False) -> list[Line]:
    """A log line, wrapped. What stands out is marked with a sign, for screens with no colour."""
    if not (text := line.told(players=players)):
        return []
    sign = "! " if line.tone is Tone.DANGER else ""
    lead = pad(sign, 2) if line.detail else sign
    return [[Span(part, line.tone)] for part in wrap(lead + text, width, 4 if line.detail else 2)]
