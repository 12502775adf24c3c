"""Spotting: the table's distance, and one hex more for each level that the viewer stands higher."""

from collections.abc import Sequence
from typing import NamedTuple

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.wording import Words
from ryf_tui.games.warstorm.field import Field
from ryf_tui.games.warstorm.rules.concealment import reveal
from ryf_tui.games.warstorm.rules.ground import is_blocked
from ryf_tui.games.warstorm.rules.targets import Target, sight_doubts, warn_of_sight
from ryf_tui.games.warstorm.state import Chart, State, Unit
from ryf_tui.games.warstorm.tables import Found, Key, Missing, Tables
from ryf_tui.games.warstorm.words import hexes_text


class Sighting(NamedTuple):
    far: int
    base: Found
    height: int

    @property
    def limit(self) -> int:
        return self.base.value + self.height

    @property
    def seen(self) -> bool:
        return self.far <= self.limit

    @property
    def sum(self) -> str:
        if not self.height:
            return str(self.limit)
        return _("{limit} ({base} + {height} for height)").format(
            limit=self.limit, base=self.base.value, height=self.height
        )


def _column(unit: Unit) -> str:
    return f"{unit.size}_{'moved' if unit.moved else 'still'}"


def sighting(state: State, tables: Tables, viewer: Unit, target: Target, unit: Unit) -> Sighting:
    far = target.range_from(state, viewer)
    base = tables.look_up(Key(Chart.SPOTTING, target.terrain, _column(unit)))
    return Sighting(far, base, max(0, target.levels_below(state, viewer)))


def best_sighting(
    state: State, tables: Tables, viewer: Unit, target: Target, units: Sequence[Unit]
) -> Sighting:
    """Seeing one counter is enough, so a missing cell is asked for only when it would decide the matter."""
    found, missing = [], []
    for unit in units:
        try:
            found.append(sighting(state, tables, viewer, target, unit))
        except Missing as gap:
            missing.append(gap)
    if missing and not any(each.seen for each in found):
        raise missing[0]
    return max(found, key=lambda each: each.limit)


def look_for(play: Field, viewers: Sequence[Unit], target: Target) -> list[Unit]:
    """Those in the target hex that any of the viewers can spot."""
    state, tables = play.state, Tables(play)
    viewers = [unit for unit in viewers if unit.hex or target.dist is not None] or viewers
    if not target.units:
        raise Refused(_("Nobody is in {hex}.").format(hex=target.hex))
    clear = [viewer for viewer in viewers if not is_blocked(state, viewer.hex, target.hex)]
    doubts, obeyed = sight_doubts(play, clear, target)
    if obeyed:
        clear = [viewer for viewer in clear if viewer.hex not in doubts]
    if not clear:
        play.answer(N_("No line of sight between {start} and {end}"), start=viewers[0].hex, end=target.hex)
        for doubt in doubts.values():
            play.answer("{text}", Tone.WARNING, text=doubt)
        play.fields |= {"success": False, "seen": []}
        return []

    def merit(attempt: tuple[Sighting, Unit]) -> tuple[bool, bool, int]:
        found, viewer = attempt
        return found.seen, viewer.hex not in doubts, found.limit - found.far

    seen = []
    best_for: dict[str, tuple[Sighting, Unit]] = {}
    for unit in target.units:
        if _column(unit) not in best_for:
            tries = [(sighting(state, tables, viewer, target, unit), viewer) for viewer in clear]
            best_for[_column(unit)] = max(tries, key=merit)
        best, viewer = best_for[_column(unit)]
        if best.seen:
            seen.append(unit)
            if viewer.hex in doubts:
                warn_of_sight(play, doubts[viewer.hex])
            message, tone = N_("{viewer} sees {unit}: {far} away, seen up to {limit}"), Tone.GOOD
        else:
            message, tone = N_("{viewer} cannot see {unit}: {far} away, seen up to {limit}"), Tone.WARNING
        play.answer(message, tone, viewer=viewer, unit=unit, far=Words(hexes_text, best.far), limit=best.sum)
        if unit is target.units[0]:
            play.fields |= {"distance": best.far, "limit": best.limit}
    play.fields |= {"success": bool(seen), "seen": [unit.name for unit in seen]}
    return seen


def spot_hidden(play: Field, viewers: Sequence[Unit], target: Target) -> None:
    reveal(play, look_for(play, viewers, target))
