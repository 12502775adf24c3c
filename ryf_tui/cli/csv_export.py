"""`ryf export --csv`. Headings and fixed values are those of JSON, whatever the language."""

import csv
import io
import sys
from collections.abc import Iterator, Mapping, Sequence
from importlib import import_module
from typing import Any

from ryf_tui.cli.scripts import whole_log
from ryf_tui.engine.game import AnyGame
from ryf_tui.engine.names import printable
from ryf_tui.engine.sheets import as_text
from ryf_tui.engine.view import Scene
from ryf_tui.engine.wording import figure
from ryf_tui.session import Session

Row = Mapping[str, object]


def print_table(what: str, session: Session, scene: Scene[Any, Any]) -> None:
    if what == "log":
        headings, rows = ["round", "text"], list(_log_rows(session, scene))
    else:
        rows = _roster_rows(session.game, scene)
        headings = _headings(rows)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(map(_cell, headings))
    writer.writerows([_cell(row.get(heading)) for heading in headings] for row in rows)


def _log_rows(session: Session, scene: Scene[Any, Any]) -> Iterator[Row]:
    for entry in whole_log(session):
        for line in entry.lines:
            if text := line.told(players=scene.look.players).strip():
                yield {"round": entry.round, "text": text}


def _roster_rows(game: AnyGame, scene: Scene[Any, Any]) -> list[Row]:
    """The units of `show --json`, unless the game has a `views/roster_sheet.py` to match its own `import`."""
    own = game.state.__module__.rpartition(".")[0] + ".views.roster_sheet"
    try:
        return list(import_module(own).rows(game.as_known(scene)))
    except ModuleNotFoundError as error:
        if error.name != own:
            raise
    units: Any = game.report(scene).get("units", ())
    return [dict(_flat(unit)) for unit in units]


def _flat(record: Row, prefix: str = "") -> Iterator[tuple[str, object]]:
    for key, value in record.items():
        if isinstance(value, Mapping):
            yield from _flat(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def _headings(rows: Sequence[Row]) -> list[str]:
    """Those under which there is anything, in the order in which they first come."""
    used = {key for row in rows for key, value in row.items() if value is not None}
    return list(dict.fromkeys(["name", *(key for row in rows for key in row if key in used)]))


def _cell(value: object) -> str:
    """A negative number stays a number. Any text that starts like a formula is marked as text."""
    text = _written(value)
    return text if isinstance(value, int | float) else as_text(printable(text).strip())


def _written(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return figure(value)
    if isinstance(value, Mapping):
        return " ".join(f"{key}={_written(item)}" for key, item in value.items() if item is not None)
    if isinstance(value, list | tuple):
        joint = " | " if any(isinstance(item, Mapping) for item in value) else ", "
        return joint.join(map(_written, value))
    return "" if value is None else str(value)
