"""The state as plain data: the fields of `show --json`."""

from collections.abc import Iterable
from typing import Any

from ryf_tui.engine.records import by_id
from ryf_tui.engine.turns import rank
from ryf_tui.games.ryf1942.field import World, vehicle_of, weapon_of
from ryf_tui.games.ryf1942.rules import guns, traits
from ryf_tui.games.ryf1942.rules.fires import dice_to_come
from ryf_tui.games.ryf1942.rules.guns import Gun
from ryf_tui.games.ryf1942.rules.initiative import turn_name
from ryf_tui.games.ryf1942.state import Charge, Fire, Shell, State, Timer, Unit, Vehicle

Report = dict[str, Any]


def soonest_first(state: State, shells: Iterable[Shell]) -> list[Shell]:
    return sorted(shells, key=lambda s: (max(s.ticked, state.round - 1) + s.left, rank(s.point), s.id))


def alight_ids(state: State) -> set[int]:
    return {id_ for fire in state.fires for id_ in fire.alight}


def gun_report(world: World, gun: Gun) -> Report:
    reload, held = guns.reload_of(world, gun), gun.held
    return {
        "name": gun.weapon.name,
        "loaded": held.loaded if held.capacity else None,
        "auto_turns": guns.bursts_left(world.content, gun),
        "reloading": reload.left if reload else 0,
        "capacity": held.capacity or None,
        "spare": held.spare,
        "count": held.count,
    }


def unit_report(world: World, unit: Unit, alight: set[int]) -> Report:
    weapons = [gun_report(world, gun) for gun in guns.guns_of(world, unit)]
    vehicle = vehicle_of(world, unit)
    return {
        "name": unit.name,
        "hp": unit.hp,
        "max_hp": unit.max_hp,
        "dies_at": unit.dies_at,
        "status": unit.condition.value,
        "initiative": unit.initiative,
        "at": unit.at or None,
        "burning": unit.id in alight,
        "weapon": weapons[0] if weapons else None,
        "weapons": weapons,
        "side": unit.side or None,
        "squad": unit.squad or None,
        "aboard": vehicle.name if vehicle else None,
        "class": unit.character_class or None,
        "rank": unit.rank or None,
        "defence": traits.defence(world, unit),
        **{name: getattr(unit, name) for name in ("pc", "hidden", "unaware", "fled", "captured", "cover")},
        **{name: getattr(unit, name) for name in ("F", "D", "I", "P", "skills")},
    }


def fire_report(fire: Fire, alight: Iterable[Unit]) -> Report:
    dice = [str(one) for one in dice_to_come(fire)] or ["0"]
    return {
        "at": fire.at or None,
        "dice": dice[0],
        "rounds_left": fire.left,
        "to_come": dice,
        "ground": list(fire.ground),
        "alight": [unit.name for unit in alight if unit.id in fire.alight],
    }


def shell_report(world: World, shell: Shell) -> Report:
    weapon = weapon_of(world, shell.weapon)
    kind = "he" if weapon.kind == "mortar" else weapon.kind
    return {"at": shell.at, "lands_in": shell.left, "shell": kind, "radius_m": weapon.radius_m}


def timer_report(timer: Timer) -> Report:
    return {
        "name": timer.name,
        "rounds_left": timer.left,
        "kind": timer.kind,
        "at": timer.at or None,
        "radius_m": timer.radius_m,
    }


def charge_report(charge: Charge) -> Report:
    return {
        "name": charge.weapon,
        "rounds_left": charge.left,
        "kind": "charge",
        "at": charge.at,
        "armed": charge.armed,
    }


def vehicle_report(world: World, vehicle: Vehicle) -> Report:
    return {
        "name": vehicle.name,
        "at": vehicle.at or None,
        "destroyed": vehicle.destroyed,
        "model": vehicle.model,
        "side": vehicle.side or None,
        "weapons": [gun_report(world, gun) for gun in guns.guns_of(world, vehicle)],
    }


def full_report(world: World) -> Report:
    state = world.state
    actor, alight = by_id(state.units, state.turn), alight_ids(state)
    return {
        "round": state.round,
        "turn": turn_name(actor) if actor else None,
        "units": [unit_report(world, unit, alight) for unit in state.in_order],
        "fires": [fire_report(fire, state.in_order) for fire in state.fires],
        "shells": [
            shell_report(world, s) | {"falls_at": s.landing.at} for s in soonest_first(state, state.shells)
        ],
        "timers": [*map(timer_report, state.timers), *map(charge_report, state.charges)],
        "vehicles": [vehicle_report(world, vehicle) for vehicle in state.vehicles],
        **setting_report(state),
    }


def setting_report(state: State) -> Report:
    return {
        "objectives": [{"name": objective.name, "done": objective.done} for objective in state.objectives],
        "walls": state.walls.split(),
    }
