"""A log longer than anyone would wait to play."""

from pathlib import Path

_ENTRY = '\n[[log]]\nround = 1\nlines = [\n  {{ text = "Müller {} fires at Hans", players = true }},\n]\n'


def lengthen(save: Path, lines: int) -> None:
    log = "".join(map(_ENTRY.format, range(lines)))
    save.write_text(save.read_text("utf-8").replace("\n[[log]]\n", f"{log}\n[[log]]\n", 1), "utf-8")
