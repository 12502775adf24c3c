"""The state as `show --json` gives it."""

from typing import Any

from ryf_tui.engine.ground.painting import rows_of
from ryf_tui.engine.names import fold
from ryf_tui.engine.records import by_id
from ryf_tui.engine.tags import tags_report
from ryf_tui.games.comandos.field import Sight, World, find_weapon
from ryf_tui.games.comandos.knowledge import Outline
from ryf_tui.games.comandos.rules.jams import jam_factor
from ryf_tui.games.comandos.rules.shots import aim_bonus, has_follow_up, skill_for
from ryf_tui.games.comandos.state import Held, State, Timer, Unit

Report = dict[str, Any]


def name_of(state: State, wanted: int | None) -> str | None:
    unit = by_id(state.units, wanted)
    return unit.name if unit else None


def _weapon(world: World, unit: Unit, held: Held) -> Report:
    chore = world.state.chore_of(unit)
    left = {chore.task: chore.left} if chore and chore.weapon == held.name else {}
    return {
        "name": held.name,
        "skill": fold(skill_for(world, held, moving=unit.moving).name),
        "loaded": held.loaded,
        "capacity": find_weapon(world, held.name).capacity,
        "spare": held.spare,
        "jam_factor": jam_factor(world, held),
        "dirt": held.dirt,
        "jammed": held.jammed,
        "mounted": held.mounted,
        "second_shot": has_follow_up(world, held),
        "reloading": left.get("reload", 0),
        "clearing": left.get("clear", 0),
    }


def unit_report(world: World, unit: Unit) -> Report:
    state = world.state
    weapons = [_weapon(world, unit, held) for held in unit.weapons]
    acted = state.has_acted(unit)
    return {
        "name": unit.name,
        "status": unit.status.value,
        "side": unit.side or None,
        "pc": unit.pc,
        "rank": unit.rank or None,
        "deposed": unit.deposed,
        "hp": unit.hp,
        "max_hp": unit.max_hp,
        "morale": unit.morale,
        "max_morale": unit.max_morale,
        "initiative": unit.initiative,
        "skills": {fold(name): level for name, level in sorted(unit.skills.items())},
        "weapon": weapons[0] if weapons else None,
        "weapons": weapons,
        "hidden": unit.hidden,
        "unaware": unit.unaware,
        "at": unit.at or None,
        "cover": unit.cover,
        "moving": unit.moving,
        "small": unit.small,
        "tags": tags_report(state, unit),
        "acted": acted,
        "second_action": unit.second if acted else "no",
        "aim": unit.aim and {"target": name_of(state, unit.aim.target), "modifier": aim_bonus(unit.aim)},
    }


def timer_report(timer: Timer) -> Report:
    return {"name": timer.name, "rounds_left": timer.left}


def _outline_report(state: State, unit: Unit, *, brief: bool) -> Report:
    report: Report = {"name": unit.name, "status": unit.status.value}
    if unit.at:
        report["at"] = unit.at
    if tags := tags_report(state, unit):
        report["tags"] = tags
    return report if brief else report | {"cover": unit.cover, "moving": unit.moving}


def state_report(sight: Sight) -> Report:
    state, whole_table = sight.state, sight.look.players is True
    units = [
        _outline_report(state, unit, brief=whole_table)
        if isinstance(unit, Outline)
        else unit_report(sight, unit)
        for unit in state.in_order
    ]
    return {
        "day": state.day,
        "round": state.round,
        "turn": name_of(state, state.turn),
        "units": units,
        "brawls": [[name_of(state, each) for each in bout.pair] for bout in state.bouts],
        "timers": [timer_report(timer) for timer in state.timers],
        "terrain": list(rows_of(state)),
        "areas": [
            {"name": area.name, "corner": area.corner, "to": area.to or area.corner} for area in state.areas
        ],
    }
