"""The state as plain data: the fields of `show --json`."""

from collections.abc import Container, Iterable, Sequence
from typing import Any

from ryf_tui.engine.grid.squares import Square, square_name
from ryf_tui.engine.records import by_id
from ryf_tui.engine.seats import Seat
from ryf_tui.engine.tags import tags_report
from ryf_tui.games.ryf1942.field import Sight, World, vehicle_of, weapon_of
from ryf_tui.games.ryf1942.outlines import UnitLastSeen, UnitOutline, VehicleLastSeen, VehicleOutline
from ryf_tui.games.ryf1942.rules.battlefield.ground import area_at
from ryf_tui.games.ryf1942.rules.battlefield.places import square_of
from ryf_tui.games.ryf1942.rules.battlefield.sight import drifting_smoke
from ryf_tui.games.ryf1942.rules.battlefield.terrain import rows_of
from ryf_tui.games.ryf1942.rules.battlefield.walls import wall_squares
from ryf_tui.games.ryf1942.rules.characters import traits
from ryf_tui.games.ryf1942.rules.combat import guns
from ryf_tui.games.ryf1942.rules.combat.ammunition import bursts_left, reload_of
from ryf_tui.games.ryf1942.rules.combat.guns import Gun
from ryf_tui.games.ryf1942.rules.explosives.fires import alight_ids, dice_to_come
from ryf_tui.games.ryf1942.rules.explosives.flight import soonest_first
from ryf_tui.games.ryf1942.rules.explosives.scatter import possible_scatter
from ryf_tui.games.ryf1942.rules.explosives.spreading import may_catch
from ryf_tui.games.ryf1942.rules.turns.initiative import turn_name
from ryf_tui.games.ryf1942.state import Charge, Fire, Objective, Shell, State, Timer, Unit, Vehicle

Report = dict[str, Any]


def area_field(world: World, place: str) -> Report:
    state = world.state
    return {"area": area_at(state, place) or None} if state.areas or state.house.ground else {}


def _names(squares: Iterable[Square]) -> list[str]:
    return [square_name(*square) for square in sorted(squares, key=lambda square: square[::-1])]


def _fire_on_the_ground(world: World, fire: Fire, units: Iterable[Unit]) -> Report:
    if not world.state.house.ground:
        return area_field(world, fire.at)
    burning = set(fire.ground)
    return {
        **area_field(world, fire.at),
        "inside": [unit.name for unit in units if unit.at in burning and not unit.dead],
        "may_catch": {square_name(*square): face / 10 for square, face in may_catch(world, fire).items()},
        "smoke": _names(drifting_smoke(world.state, fire)),
    }


def gun_report(world: World, gun: Gun) -> Report:
    reload, held = reload_of(world, gun), gun.held
    return {
        "name": gun.weapon.name,
        "loaded": held.loaded if held.capacity else None,
        "auto_turns": bursts_left(world.content, gun),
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
        **area_field(world, unit.at),
        "burning": unit.id in alight,
        "weapon": weapons[0] if weapons else None,
        "weapons": weapons,
        "side": unit.side or None,
        "squad": unit.squad or None,
        "aboard": vehicle.name if vehicle else None,
        "class": unit.character_class or None,
        "rank": unit.rank or None,
        "defence": traits.defence(world, unit),
        "tags": tags_report(world.state, unit),
        **({"alias": unit.alias} if unit.alias else {}),
        **{name: getattr(unit, name) for name in ("pc", "hidden", "unaware", "fled", "captured", "cover")},
        "reserve": unit.reserve,
        **{name: getattr(unit, name) for name in ("F", "D", "I", "P", "skills")},
        **({"stance": unit.stance, "post": unit.post or None} if unit.stance else {}),
        **({"journey": {"to": unit.journey.to, "metres": unit.journey.metres}} if unit.journey else {}),
    }


def _objective_report(state: State, objective: Objective) -> Report:
    targets = [piece.name for piece in map(state.piece, objective.targets) if piece]
    condition: dict[str, object] = {"side": objective.side, "reach": objective.reach, "targets": targets}
    condition |= {"last": objective.last, "together": objective.together}
    return {"name": objective.name, "done": objective.done} | {k: v for k, v in condition.items() if v}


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
    report = {"at": shell.at, "lands_in": shell.left, "shell": kind, "radius_m": weapon.radius_m}
    if square_of(world.state, shell.at):
        report["scatter"] = possible_scatter(world.state, shell.at)
    return report | area_field(world, shell.at)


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
    seen: Report = {"name": vehicle.name, "at": vehicle.at or None, "destroyed": vehicle.destroyed}
    seen |= area_field(world, vehicle.at) | ({"heading": vehicle.heading} if vehicle.heading else {})
    if isinstance(vehicle, VehicleLastSeen):
        return seen | {"last_seen": True}
    if tags := tags_report(world.state, vehicle):
        seen["tags"] = tags
    if isinstance(vehicle, VehicleOutline):
        return seen
    return seen | {
        "model": vehicle.model,
        "side": vehicle.side or None,
        "weapons": [gun_report(world, gun) for gun in guns.guns_of(world, vehicle)],
        "reserve": vehicle.reserve,
    }


def _hazards(world: World, units: Sequence[Unit]) -> Report:
    state = world.state
    return {
        "fires": [fire_report(fire, units) | _fire_on_the_ground(world, fire, units) for fire in state.fires],
        "timers": [
            *(timer_report(timer) | area_field(world, timer.at) for timer in state.timers),
            *(charge_report(charge) | area_field(world, charge.at) for charge in state.charges),
        ],
    }


def _report(world: World, in_order: Sequence[Unit], units: list[Report], shells: list[Report]) -> Report:
    state = world.state
    actor = by_id(state.units, state.turn)
    return {
        "round": state.round,
        "turn": turn_name(actor) if actor else None,
        "units": units,
        **_hazards(world, in_order),
        "shells": shells,
        "vehicles": [vehicle_report(world, vehicle) for vehicle in state.vehicles],
        **setting_report(state),
    }


def full_report(world: World) -> Report:
    state, alight = world.state, alight_ids(world.state)
    units = [unit_report(world, unit, alight) for unit in (*state.in_order, *state.reserves)]
    shells = [shell_report(world, s) | {"falls_at": s.landing.at} for s in soonest_first(state, state.shells)]
    return _report(world, state.in_order, units, shells) | {"events": _event_reports(state)}


def _event_reports(state: State) -> list[Report]:
    from ryf_tui.games.ryf1942.commands.triggering import deed_of, moment_of

    return [
        {"number": cue.id, "when": cue.when, "moment": moment_of(state, cue), "do": deed_of(state, cue)}
        for cue in state.cues
    ]


def map_report(world: World, unseen: Container[int]) -> Report:
    """As much of the GM's report as the map needs. `unseen` are the ids of those that the players do not know of."""
    state = world.state
    placed = [unit for unit in state.in_order if square_of(state, unit.at)]
    units = [
        {
            "name": u.name,
            "at": u.at,
            "status": u.condition,
            "side": u.side,
            "pc": u.pc,
            "unseen": u.id in unseen,
        }
        for u in placed
    ]
    shells = [shell_report(world, shell) | {"falls_at": shell.landing.at} for shell in state.shells]
    vehicles = [
        {"name": v.name, "at": v.at, "side": v.side, "destroyed": v.destroyed, "heading": v.heading}
        for v in state.fielded
    ]
    return {"units": units, "vehicles": vehicles, "shells": shells, **_hazards(world, placed)}


def _outline_report(sight: Sight, unit: UnitOutline) -> Report:
    """One player's seat, from which a shot is weighed, also gets what makes it harder."""
    report: Report = {"name": unit.name, "at": unit.at or None, "status": unit.condition.value}
    report |= area_field(sight, unit.at) | ({"last_seen": True} if isinstance(unit, UnitLastSeen) else {})
    if tags := tags_report(sight.state, unit):
        report["tags"] = tags
    if isinstance(sight.look.players, Seat):
        report |= {"cover": unit.cover, "moving": unit.moving, "defence": unit.defence}
    return report


def seat_report(sight: Sight) -> Report:
    """For a state as a seat knows it, whose units and shells are in order already."""
    state, alight = sight.state, alight_ids(sight.state)
    units = [
        _outline_report(sight, unit) if isinstance(unit, UnitOutline) else unit_report(sight, unit, alight)
        for unit in state.units
    ]
    return _report(sight, state.units, units, [shell_report(sight, shell) for shell in state.shells])


def setting_report(state: State) -> Report:
    return {
        "objectives": [_objective_report(state, objective) for objective in state.objectives],
        "walls": wall_squares(state),
        "terrain": list(rows_of(state)),
        "areas": [
            {"name": area.name, "corner": area.corner, "to": area.to or area.corner} for area in state.areas
        ],
    }
