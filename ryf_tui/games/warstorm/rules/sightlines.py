"""Our own advice on a line of sight, as the text gives no rule for one.

The line runs straight from one hex's level to the other's. A hex between them stops it if its level, with the height
of its terrain, is above the line there. Along a hexside both hexes must be.
"""

from collections.abc import Iterable
from typing import NamedTuple

from ryf_tui.engine.i18n import _
from ryf_tui.games.warstorm.field import World
from ryf_tui.games.warstorm.hexes import distance, steps_between
from ryf_tui.games.warstorm.state import Hex, Unit
from ryf_tui.games.warstorm.tables import Tables, terrain_label


class Sightline(NamedTuple):
    obstacles: tuple[Hex, ...]
    """What stops it first, by our advice."""
    marked: bool | None
    """Whether the GM has marked it open or blocked, which settles the matter."""

    @property
    def visible(self) -> bool:
        return not self.obstacles if self.marked is None else self.marked


class Survey:
    """The lines of sight on the map as it stands."""

    def __init__(self, world: World) -> None:
        self._state, self._content, self._tables = world.state, world.content, Tables(world)

    def line(self, start: str, end: str) -> Sightline:
        """Off the map nothing is known to be in the way."""
        if not (start and end):
            return Sightline((), None)
        ends, marked = frozenset((start, end)), None
        if ends in self._state.blocked_lines:
            marked = False
        elif ends in self._state.open_lines:
            marked = True
        return Sightline(self._obstacles(start, end), marked)

    def _obstacles(self, start: str, end: str) -> tuple[Hex, ...]:
        state = self._state
        near, far, steps = state.hex_at(start).level, state.hex_at(end).level, distance(state, start, end)
        for step, names in enumerate(steps_between(state, start, end), 1):
            places = tuple(map(state.hex_at, names))
            # Both sides are multiplied by the number of steps, to keep to whole numbers.
            line_level = near * (steps - step) + far * step
            if places and all(self._top(place) * steps > line_level for place in places):
                return places
        return ()

    def _top(self, place: Hex) -> int:
        return place.level + self._tables.height(place.terrain)

    def obstacle_text(self, line: Sightline) -> str:
        return ", ".join(map(self._described, line.obstacles))

    def _described(self, place: Hex) -> str:
        facts = {
            "hex": place.name,
            "terrain": terrain_label(self._content, place.terrain),
            "level": place.level,
        }
        if not self._tables.height(place.terrain):
            return _("{hex} at level {level}").format_map(facts)
        if place.level:
            return _("{hex} {terrain} at level {level}").format_map(facts)
        return f"{place.name} {facts['terrain']}"

    def verdict(self, line: Sightline) -> str:
        if line.marked is not None:
            return _("line of sight marked open") if line.marked else _("line of sight marked blocked")
        if line.obstacles:
            return _("sight blocked by {hexes}").format(hexes=self.obstacle_text(line))
        return _("clear line of sight")

    def doubts(self, units: Iterable[Unit], end: str) -> dict[str, str]:
        """What we advise is in the way, for each of their hexes whose line the GM has not marked."""
        lines = {start: self.line(start, end) for start in dict.fromkeys(unit.hex for unit in units)}
        return {
            start: _("Our advice: sight from {start} to {end} is blocked by {hexes}.").format(
                start=start, end=end, hexes=self.obstacle_text(line)
            )
            for start, line in lines.items()
            if line.obstacles and line.marked is None
        }
