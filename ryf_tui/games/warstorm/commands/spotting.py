"""`spot`, and what the map says of a target in a form."""

from collections.abc import Mapping, Sequence

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.params import Args
from ryf_tui.games.warstorm.commands.params import DIST, HEIGHT, TARGET, TERRAIN, UNITS
from ryf_tui.games.warstorm.commands.selecting import read_target, select_in_play
from ryf_tui.games.warstorm.field import Field, Sight
from ryf_tui.games.warstorm.rules.spotting import look_for, spot_hidden
from ryf_tui.games.warstorm.rules.targets import enemies_by_range
from ryf_tui.games.warstorm.state import Unit
from ryf_tui.games.warstorm.tables import terrain_label


def spot(play: Field, args: Args) -> None:
    target = read_target(play, args)
    spot_hidden(play, select_in_play(play.state, args.text("units")), target)


def _preview(play: Field, args: Args) -> None:
    if {"units", "target"} <= args.keys():
        target = read_target(play, args)
        look_for(play, select_in_play(play.state, args.text("units")), target)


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
