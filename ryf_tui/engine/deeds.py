"""What is kept of a command, beside its line, so that it can be played again."""

from collections.abc import Callable, Iterable
from typing import Any

from ryf_tui.engine.events import LogLine, Tone
from ryf_tui.engine.records import Record

Faces = dict[str, list[int]]
"""In the order in which they fell, by `kind_of_die`."""


class Deed(Record, frozen=True, omit_defaults=True):
    language: str = "en"
    thrown: tuple[int, ...] = ()
    """The faces from the table, with those that were left over."""
    rolled: Faces = {}
    """The faces that the program rolled."""
    lines: tuple[str, ...] | None = None
    """What is played in its place, if the command made a decision that must not be made anew."""
    used_file: bool = False
    by: str = ""
    """The key of the seat that gave it, if not the GM."""
    ticket: int = 0
    """The number of that seat's proposal."""
    uses: str = ""
    """What each face of `thrown` was first taken for, as `Roller.uses` has it."""


def remark(text: str, tone: Tone) -> str:
    """Among a deed's `lines`, a reason for the decision. It goes back into the GM's log as it was."""
    return f"#{tone.value} {text}"


def remark_in(line: str) -> LogLine | None:
    mark, _space, text = line.partition(" ")
    return next((LogLine(text, tone) for tone in Tone if mark == f"#{tone.value}"), None)


def kind_of_die(sides: int, summed: bool) -> str:
    """Dice of a sum are kept apart from those of a check, so that a new hit does not take the next shot's dice."""
    return f"+d{sides}" if summed else f"d{sides}"


def by_kind(faces: Iterable[tuple[int, bool, int]]) -> Faces:
    kept: Faces = {}
    for sides, summed, face in faces:
        kept.setdefault(kind_of_die(sides, summed), []).append(face)
    return kept


def noting(read: Callable[[str], Any], names: list[str]) -> Callable[[str], Any]:
    """The same reader of files, which also adds each name to a list."""

    def noted(name: str) -> Any:
        names.append(name)
        return read(name)

    return noted
