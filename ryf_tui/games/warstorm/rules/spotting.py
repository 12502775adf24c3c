"""Spotting: the table's distance, and one hex more for each level that the viewer stands higher."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import Args
from ryf_tui.games.warstorm.field import Field, Sight, change
from ryf_tui.games.warstorm.rules.ground import is_blocked
from ryf_tui.games.warstorm.rules.selecting import select_in_play
from ryf_tui.games.warstorm.rules.targets import Target, enemies_by_range, read_target
from ryf_tui.games.warstorm.state import Chart, State, Unit
from ryf_tui.games.warstorm.tables import Found, Key, Missing, Tables, terrain_label
from ryf_tui.games.warstorm.words import DIST, HEIGHT, TARGET, TERRAIN, UNITS, hexes_text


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


def sighting(state: State, tables: Tables, viewer: Unit, target: Target, unit: Unit) -> Sighting:
    far = target.range_from(state, viewer)
    column = f"{unit.size}_{'moved' if unit.moved else 'still'}"
    base = tables.look_up(Key(Chart.SPOTTING, target.terrain, column))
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


def reveal(play: Field, units: Sequence[Unit]) -> None:
    hidden = [unit for unit in units if unit.hidden]
    if hidden:
        change(play, *hidden, hidden=False)
    for unit in hidden:
        play.announce(N_("{unit} is revealed"), Tone.ACCENT, unit=unit)


def _look(play: Field, args: Args) -> list[Unit]:
    state, tables, target = play.state, Tables(play), read_target(play, args)
    viewers = select_in_play(state, args.text("units"))
    viewers = [unit for unit in viewers if unit.hex or target.dist is not None] or viewers
    if not target.units:
        raise Refused(_("Nobody is in {hex}.").format(hex=target.hex))
    clear = [viewer for viewer in viewers if not is_blocked(state, viewer.hex, target.hex)]
    seen = []
    if not clear:
        play.answer(N_("No line of sight between {start} and {end}"), start=viewers[0].hex, end=target.hex)
    for unit in target.units if clear else ():
        tries = [(sighting(state, tables, viewer, target, unit), viewer) for viewer in clear]
        best, viewer = max(tries, key=lambda pair: pair[0].limit - pair[0].far)
        if best.seen:
            seen.append(unit)
            message = _("{viewer} sees {unit}: {far} away, seen up to {limit}")
        else:
            message = _("{viewer} cannot see {unit}: {far} away, seen up to {limit}")
        tone = Tone.GOOD if best.seen else Tone.WARNING
        play.answer(message, tone, viewer=viewer, unit=unit, far=hexes_text(best.far), limit=best.sum)
        if unit is target.units[0]:
            play.fields |= {"distance": best.far, "limit": best.limit}
    play.fields |= {"success": bool(seen), "seen": [unit.name for unit in seen]}
    return seen


def spot(play: Field, args: Args) -> None:
    reveal(play, _look(play, args))


def _preview(play: Field, args: Args) -> None:
    if {"units", "target"} <= args.keys():
        _look(play, args)


def lie_of(sight: Sight, units: Sequence[Unit], typed: str) -> dict[str, str]:
    """What the map says of a target from the best placed of them, for a form to show."""
    state = sight.state
    try:
        target = read_target(sight, Args(target=typed))
    except Refused:
        return {}
    unit = min(
        (unit for unit in units if unit.hex and target.hex),
        key=lambda unit: target.range_from(state, unit) - max(0, target.levels_below(state, unit)),
        default=units[0],
    )
    return {
        "dist": Implied(target.range_from(state, unit)) if unit.hex and target.hex else "",
        "terrain": Implied(terrain_label(sight.content, target.terrain)),
        "height": Implied(target.levels_below(state, unit)),
    }


def pointed_at(sight: Sight, unit: Unit) -> str:
    """The hex under the map's cursor, once that has left the counter's own."""
    return f"@{sight.look.square}" if sight.look.square not in ("", unit.hex) else ""


def _fill(sight: Sight, known: Mapping[str, str]) -> dict[str, str]:
    viewers = select_in_play(sight.state, known.get("units", ""))
    unit = viewers[0]
    enemies = sorted(enemies_by_range(sight.state, unit), key=lambda enemy: not enemy.hidden)
    target = known.get("target") or pointed_at(sight, unit) or (enemies[0].name if enemies else "")
    return {"target": target} | lie_of(sight, viewers, target)


COMMANDS = (
    Command(
        "spot",
        "localizar",
        N_("Spot"),
        N_("See who in a hex can be spotted, and reveal those of them that are hidden."),
        (UNITS, TARGET, DIST, TERRAIN, HEIGHT),
        spot,
        key="s",
        footer=True,
        preview=_preview,
        fill=_fill,
    ),
)
