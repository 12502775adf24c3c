"""Lines of toned text, measured in terminal cells."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len, chop_cells, set_cell_size

from ryf_tui.engine.events import Tone


class Span(NamedTuple):
    text: str
    tone: Tone = Tone.NORMAL
    inverse: bool = False


Line = list[Span]


_UNICODE = "─│┌┐└┘├┤┬┴┼█░▒▶▷◀▲▼↑↓←→…·×≤≥–—¿¡º°↗↘↙↖¤•§±"  # noqa: RUF001
_SIGNS = str.maketrans(_UNICODE, "-|+++++++++#.:>.<^v^v<>~.x<>--?!oo/\\/\\O*$~")


def width_of(text: str) -> int:
    return len(text) if text.isascii() else cell_len(text)


def length(line: Iterable[Span]) -> int:
    return sum([width_of(span.text) for span in line])


def clip(text: str, width: int) -> str:
    """The text if it fits, or else its start and an ellipsis."""
    if width_of(text) <= width:
        return text
    return set_cell_size(text, width - 1) + "…" if width > 0 else ""


def pad(text: str, width: int, *, right: bool = False) -> str:
    text = clip(text, width)
    gap = " " * (width - width_of(text))
    return gap + text if right else text + gap


def fit(line: Iterable[Span], width: int) -> Line:
    """The line cut or padded to exactly this width."""
    result = []
    for span in line:
        size = width_of(span.text)
        if size > width:
            if width > 0:
                result.append(
                    span._replace(text=clip(span.text, width) if span.text.strip() else " " * width)
                )
            return result
        if size:
            result.append(span)
            width -= size
    if width > 0:
        result.append(Span(" " * width))
    return result


def spread(left: Sequence[Span], right: Sequence[Span], width: int) -> Line:
    """One part against each edge. The left gives way."""
    return fit([*fit(left, width - length(right)), *right], width)


def highlighted(line: Iterable[Span]) -> Line:
    """The line as the cursor shows it. Only a warning keeps its colour."""
    loud = (Tone.WARNING, Tone.DANGER)
    return [Span(span.text, span.tone if span.tone in loud else Tone.NORMAL, True) for span in line]


@lru_cache(maxsize=2048)
def wrap(text: str, width: int, hang: int = 0) -> tuple[str, ...]:
    """Break at spaces. Lines after the first are indented by `hang`."""
    if width_of(text) <= width or width < 2:
        return (text,)
    hang = hang if width > hang + 8 else 0
    lines, current = [], ""
    for word in re.findall(r"\s*\S+", text):
        if current and width_of(current + word) <= width:
            current += word
            continue
        if current:
            lines.append(current)
            word = word.lstrip()
        for piece in chop_cells(word, width - hang):
            lines.append(" " * hang + piece if lines else piece)
        current = lines.pop()
    return (*lines, current)


def hints(*pairs: tuple[str, str], width: int) -> Line:
    """Keys and what they do, as many as fit. The last is always shown."""
    room = width - 1 - width_of(" ".join(pairs[-1]))
    line = [Span(" ")]
    for key, meaning in pairs[:-1]:
        if (size := width_of(key) + width_of(meaning) + 3) <= room:
            room -= size
            line += [Span(key, Tone.ACCENT), Span(f" {meaning}  ")]
    return fit([*line, Span(pairs[-1][0], Tone.ACCENT), Span(f" {pairs[-1][1]}")], width)


def in_ascii(text: str) -> str:
    """The nearest ASCII of the same width."""
    text = text.translate(_SIGNS)
    if text.isascii():
        return text
    bare = "".join(unicodedata.normalize("NFD", letter)[0] for letter in text)
    return pad(
        "".join(letter if letter.isascii() else "?" * cell_len(letter) for letter in bare), cell_len(text)
    )
