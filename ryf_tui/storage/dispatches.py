"""Reports for seats, written as Markdown in a folder beside the save."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import LogEntry, LogLine
from ryf_tui.engine.game import AnyGame
from ryf_tui.engine.i18n import _
from ryf_tui.engine.markdown import dispatch_as_markdown, tells_all
from ryf_tui.engine.names import listed
from ryf_tui.engine.reducer import Outcome
from ryf_tui.engine.seats import Seat
from ryf_tui.engine.view import Look, Scene
from ryf_tui.storage import files


def _stems(seats: Sequence[Seat]) -> dict[str, str]:
    """For each seat's key, a file name that no other has even where case is ignored."""
    stems, taken = {}, Counter[str]()
    for seat in seats:
        stem = re.sub(r"\W+", "-", seat.names[0])[:40].strip("-") or "_"
        taken[stem.casefold()] += 1
        stems[seat.key] = stem if taken[stem.casefold()] == 1 else f"{stem}.{taken[stem.casefold()]}"
    return stems


def _first_untold(
    folder: Path, stem: str, game: AnyGame, seen: Scene[Any, Any], log: Sequence[LogEntry]
) -> int:
    """A round in which the seat learnt more after its report was written is told again."""
    numbered = re.compile(rf"([0-9]{{3,12}})-{re.escape(stem)}\.md")
    told = {int(found[1]): path for path in folder.iterdir() if (found := numbered.fullmatch(path.name))}
    last = max((number for number in told if number < seen.state.round), default=None)
    if last is None:
        return 0
    text = told[last].read_text(encoding="utf-8", errors="replace")
    return last + 1 if tells_all(text, game, seen, (entry for entry in log if entry.round == last)) else last


def write_dispatches(
    save: Path, game: AnyGame, scene: Scene[Any, Any], log: Sequence[LogEntry], outcome: Outcome
) -> Outcome:
    """Each is made by the game's views for its seat alone. One of the same round is replaced."""
    folder, today = save.with_name(f"{save.stem}-reports").absolute(), scene.state.round
    stems, written = _stems(game.seats(scene.state)), []
    try:
        folder.mkdir(exist_ok=True)
        for seat, since in outcome.dispatches:
            title = f"{seat.names[0]} · {_(game.round_title).format(number=today)}"
            seen = Scene(scene.state, scene.content, Look(players=seat))
            first = _first_untold(folder, stems[seat.key], game, seen, log) if since is None else since
            text = dispatch_as_markdown(title, game, seen, (entry for entry in log if entry.round >= first))
            written.append(folder / f"{today:03}-{stems[seat.key]}.md")
            files.write_atomically(written[-1], [text.encode()], like=save, flush=False)
    except OSError as error:
        raise Refused(files.cannot_write(folder, error)) from error
    lines = [_("Written to {file}").format(file=folder), listed([path.name for path in written], 12)]
    fields = {**outcome.fields, "files": [str(path) for path in written]}
    return outcome._replace(lines=[*outcome.lines, *map(LogLine, lines)], fields=fields)
