"""The map of 5 m squares. It is drawn from a report, so the players' map holds only what theirs does."""

from collections import defaultdict
from collections.abc import Sequence

from ryf_tui.engine.events import Tone
from ryf_tui.engine.grid.squares import column_name, square_name
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import listed, words_of
from ryf_tui.engine.view import Cell, Grid
from ryf_tui.games.ryf1942.rules.battlefield import places
from ryf_tui.games.ryf1942.state import State
from ryf_tui.games.ryf1942.views.report import Report


def _initials(name: str) -> str:
    """Two letters: "Mi" for Miller, "R4" for Rifleman 4."""
    words = words_of(name)
    return (words[0][0].upper() + (words[-1][-1] if len(words) > 1 else words[0][1:2]))[:2]


class _Squares:
    def __init__(self, frame: State, report: Report) -> None:
        self.people: dict[str, list[Report]] = defaultdict(list)
        self.marks: dict[str, list[tuple[Cell, str]]] = defaultdict(list)
        """For each square, from the most urgent down: its sign, and its words."""
        for piece in (*report["vehicles"], *(unit for unit in report["units"] if unit["status"] != "dead")):
            self.people[piece["at"]].append(piece)
        for fire in report["fires"]:
            self._mark_fire(fire)
        for shell in report["shells"]:
            self._mark_shell(frame, shell)
        for square in report["walls"]:
            self.marks[square].append((Cell("███"), _("wall")))
        self._mark_timers(frame, [timer for timer in report["timers"] if timer["at"]])

    def _mark_fire(self, fire: Report) -> None:
        words = _("fire {dice}").format(dice=" ".join(fire["to_come"]))
        count, _d, _sides = fire["dice"].partition("d")
        for square in fire["ground"]:
            sign = fire["dice"] if square == fire["at"] else f"{count}d"
            self.marks[square].append((Cell(sign, Tone.DANGER), words))

    def _mark_shell(self, frame: State, shell: Report) -> None:
        centre = shell.get("falls_at") or shell["at"]
        words = _("shell lands in {left}").format(left=shell["lands_in"])
        for square in places.around(frame, centre, shell["radius_m"]):
            sign = f"!{shell['lands_in']}" if square == centre else "!"
            self.marks[square].append((Cell(sign, Tone.WARNING), words))

    def _mark_timers(self, frame: State, timers: Sequence[Report]) -> None:
        for kinds, mark in (
            (("charge",), (Cell("*", Tone.DANGER), _("charge"))),
            (("smoke", "candle", "own"), (Cell("░░░", Tone.DIM), _("smoke"))),
            (("flare",), (Cell("+", Tone.DIM), _("flare"))),
        ):
            for timer in (timer for timer in timers if timer["kind"] in kinds):
                for square in places.around(frame, timer["at"], timer.get("radius_m", 0)):
                    self.marks[square].append(mark)

    def cell(self, column: int, row: int) -> Cell:
        name = square_name(column, row)
        people, marks = self.people.get(name), self.marks.get(name)
        if not people:
            return marks[0][0] if marks else Cell("·", Tone.DIM)
        first = min(people, key=lambda piece: piece.get("status") == "unconscious")
        text = _initials(first["name"])
        tone = Tone.ACCENT if first.get("side") == "allies" else Tone.STRONG
        if first.get("destroyed") or first.get("status") == "unconscious":
            text, tone = text.lower(), Tone.DIM
        sign = ""
        if marks and marks[0][0].tone in (Tone.DANGER, Tone.WARNING):
            sign, tone = "!", Tone.DANGER
        return Cell(text + ("+" if len(people) > 1 else sign), tone)

    def words(self, name: str) -> list[str]:
        people = [listed([piece["name"] for piece in self.people[name]], 4)] if self.people.get(name) else []
        return people + list(dict.fromkeys(words for _cell, words in self.marks.get(name, ())))


def grid(size: tuple[int, int], report: Report, origin: str, origin_name: str, keys: dict[str, str]) -> Grid:
    """`origin` is where the selected line stands. `keys` gives each name's line in the roster."""
    frame = State(map_size=size)
    squares = _Squares(frame, report)
    used = [
        square
        for place in (origin, *squares.people, *squares.marks)
        if (square := places.square_of(frame, place or ""))
    ]

    def describe(column: int, row: int) -> str:
        name = square_name(column, row)
        steps = places.steps_between(frame, origin, name)
        parts = [name]
        if steps:
            parts.append(_("{m} m from {who}").format(m=steps * places.SQUARE_M, who=origin_name))
        parts += squares.words(name)
        if steps is None and origin_name:
            parts.append(_("{who} is not on the map: Enter moves them here").format(who=origin_name))
        return " · ".join(parts)

    def key_at(column: int, row: int) -> str:
        people = squares.people.get(square_name(column, row))
        return keys.get(people[0]["name"], "") if people else ""

    return Grid(
        _("Map"),
        *size,
        squares.cell,
        square_name,
        describe,
        column_name,
        lambda row: str(row + 1),
        focus=used[0] if used else (0, 0),
        in_use=bool(used),
        enter="move",
        key_at=key_at,
        legend=_("█ wall  ░ smoke  2d6 fire  ! shell  * charge  # builds walls"),
    )
