"""A game's log as Markdown, round by round."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from ryf_tui.engine.events import LogEntry, Tone
from ryf_tui.engine.game import AnyGame
from ryf_tui.engine.i18n import _
from ryf_tui.engine.view import Grid, Scene

_MARKUP = re.compile(r"[\\`*_\[\]<>|~&#$]|^[-+=]|(?<=\w):(?=//)|(?<=www)\.|(?<=\w)@")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")


def escaped(text: str) -> str:
    """Text that Markdown shows as it is."""
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", text.strip()))


def log_as_markdown(title: str, game: AnyGame, scene: Scene[Any, Any], log: Iterable[LogEntry]) -> str:
    lines = [f"# {escaped(title)}", "", escaped(game.title), *_rounds(game, scene, log)]
    if game.tally and len((table := game.tally(scene)).rows) > 1:
        rows = ["| " + " | ".join(escaped(cell.text) for cell in row) + " |" for row in table.rows]
        lines += ["", f"## {table.title}", "", rows[0], "|" + "---|" * len(table.rows[0]), *rows[1:]]
    return "\n".join(lines) + "\n"


def dispatch_as_markdown(title: str, game: AnyGame, scene: Scene[Any, Any], log: Iterable[LogEntry]) -> str:
    """For the seat that looks: what it read of this log, how things now stand, and its map."""
    lines = [f"# {escaped(title)}", *_rounds(game, scene, log)]
    for pane in game.dispatch(scene) if game.dispatch else ():
        rows = [": ".join(cell.text for cell in row if cell.text) for row in pane.rows]
        lines += ["", f"## {escaped(pane.title)}", "", *(f"- {escaped(row)}" for row in rows)] if rows else []
    if (draw := game.board(scene).grid) and (grid := draw("")).in_use:
        # Indented, it is a block of code whatever its names hold.
        lines += ["", f"## {escaped(grid.title)}", "", *(f"    {row}".rstrip() for row in _drawn(grid))]
    return "\n".join(lines) + "\n"


def tells_all(text: str, game: AnyGame, scene: Scene[Any, Any], log: Iterable[LogEntry]) -> bool:
    """Whether a dispatch has every line that its seat reads of this log."""
    return "\n".join(_rounds(game, scene, log)) in text


def _drawn(grid: Grid) -> Iterator[str]:
    columns = range(grid.columns)
    yield "   " + "".join(grid.column_label(column).center(3) for column in columns)
    for row in range(grid.rows):
        yield f"{grid.row_label(row):>2} " + "".join(
            grid.square(column, row).text.center(3) for column in columns
        )
    yield from ("", grid.legend)


def _rounds(game: AnyGame, scene: Scene[Any, Any], log: Iterable[LogEntry]) -> list[str]:
    lines = []
    current, heading = None, ""
    for entry in log:
        indent = ""
        for line in entry.lines:
            if not (text := escaped(line.told(players=scene.look.players))):
                continue
            if entry.round != current:
                current = entry.round
                heading = _(game.round_title).format(number=current) if current else _("Outside the rounds")
                lines += ["", f"## {heading}", ""]
            if text == heading:
                continue
            text = f"**{text}**" if line.tone is Tone.DANGER else text
            lines.append(f"{indent if line.detail else ''}- {text}")
            indent = indent if line.detail else "  "
    return lines
