"""`show --json`, and the table that ends an export."""

from ryf_tui.engine.i18n import _
from ryf_tui.engine.records import by_id
from ryf_tui.engine.tags import tags_report
from ryf_tui.engine.view import Cell, Pane
from ryf_tui.games.warstorm.field import Sight
from ryf_tui.games.warstorm.rules.formations import as_one, original_units, under_command
from ryf_tui.games.warstorm.rules.losses import exposed
from ryf_tui.games.warstorm.rules.teams import has_fired
from ryf_tui.games.warstorm.state import Fire, Formation, State, Unit


def _status(unit: Unit) -> str:
    if not unit.steps:
        return "eliminated"
    return "reduced" if unit.steps < unit.max_steps else "ok"


def _unit(state: State, unit: Unit) -> dict[str, object]:
    factors = {fire.value: unit.factor(fire) for fire in Fire}
    return {
        "name": unit.name,
        "formation": unit.formation,
        "side": state.side_of(unit),
        "kind": unit.kind.value,
        "steps": unit.steps,
        "max_steps": unit.max_steps,
        "status": _status(unit),
        "hex": unit.hex or None,
        "fire": {name: {"power": f.power, "range": f.reach} for name, f in factors.items() if f},
        "mg": unit.mg,
        "armour": unit.armour,
        "size": unit.size.value,
        "under_command": under_command(state, unit),
        "moved": bool(unit.moved),
        "fired": has_fired(state, unit),
        "hidden": unit.hidden,
        "tags": tags_report(state, unit),
    }


def _formation(state: State, formation: Formation) -> dict[str, object]:
    return {
        "name": formation.name,
        "side": formation.side,
        "original_units": original_units(state, formation),
        "hits": formation.hits,
        "activated": 0 < formation.activated == state.round,
        "coordinated": [other.name for other in as_one(state, formation) if other is not formation],
        "checks_due": [trigger.value for trigger in formation.checks],
        "shaken": formation.shaken,
        "effect": formation.effect,
    }


def json_fields(sight: Sight) -> dict[str, object]:
    state = sight.state
    active = by_id(state.formations, state.turn)
    return {
        "round": state.round,
        "turn": active.name if active else None,
        "practice": state.practice,
        "formations": [_formation(state, formation) for formation in state.formations],
        "units": [_unit(state, unit) for members in state.members.values() for unit in members],
        "unshared": [
            {"hits": waiting.hits, "units": [unit.name for unit in exposed(state, waiting)]}
            for waiting in state.unshared
        ],
        "hexes": [
            {"name": place.name, "terrain": place.terrain, "level": place.level} for place in state.hexes
        ],
    }


def losses_table(sight: Sight) -> Pane:
    state = sight.state
    rows = [(_("Formation"), _("Side"), _("Steps"), _("Eliminated"), _("Hits taken"), _("Hits dealt"))]
    for formation in state.formations:
        members = state.members[formation.name]
        steps = f"{sum(unit.steps for unit in members)}/{sum(unit.max_steps for unit in members)}"
        gone = ", ".join(unit.name for unit in members if not unit.steps)
        rows.append(
            (formation.name, formation.side, steps, gone, str(formation.hits), str(formation.inflicted))
        )
    return Pane(_("Losses"), [[Cell(text) for text in row] for row in rows])
