"""Those aboard a vehicle or at a gun: who drives, who fires, and when the rest get off."""

from collections.abc import Callable
from functools import lru_cache
from itertools import filterfalse, islice

from ryf_tui.engine.grid.ground import Ground
from ryf_tui.engine.grid.paths import Gait, reach
from ryf_tui.engine.grid.squares import Square, square_name, square_named, steps_apart
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.records import replace
from ryf_tui.engine.wording import phrase
from ryf_tui.games.ryf1942.commander.goals import Goal, goal_of
from ryf_tui.games.ryf1942.commander.infantry import idle, next_place, on_foot, refuge, then
from ryf_tui.games.ryf1942.commander.positions import is_clear, steps_left, taken_squares
from ryf_tui.games.ryf1942.commander.situation import Situation
from ryf_tui.games.ryf1942.commander.soldier import Soldier
from ryf_tui.games.ryf1942.commander.steps import Become, Board, Choice, Leave, Move, Shoot, Suppress
from ryf_tui.games.ryf1942.field import model_of
from ryf_tui.games.ryf1942.rules.battlefield.journeys import arrives
from ryf_tui.games.ryf1942.rules.battlefield.places import SQUARE_M, distance, locate, square_of
from ryf_tui.games.ryf1942.rules.battlefield.posts import gait_of
from ryf_tui.games.ryf1942.rules.battlefield.routes import metres_left
from ryf_tui.games.ryf1942.state import Unit, Vehicle

_LONGEST_DRIVE = 16
"""Steps in a round, where the ground is strange and the enemy may be anywhere."""
_BLIND_DRIVE = 8
_STANDS_OFF_M = 60
_MOST_TRIED = 6


def _has(known: Situation, vehicle: Vehicle, role: str) -> bool:
    if (vehicle.id, role) in known.claimed:
        return True
    crew = (unit for unit in known.state.aboard(vehicle) if ("left", unit.id) not in known.claimed)
    return any(unit.role == role and unit.standing for unit in crew)


@lru_cache(maxsize=256)
def _nearest_goal_first(
    ground: Ground, start: Square, steps: int, gait: Gait, left: Callable[[Square], float]
) -> list[Square]:
    return sorted(reach(ground, start, steps, gait), key=left)


def _next_stop(known: Situation, vehicle: Vehicle, goal: Goal | None, *, wary: bool) -> str:
    """Where this round's drive ends, if it gets anywhere. A `wary` one stops short of the enemies that it knows of."""
    state, deadly = known.state, known.is_deadly(vehicle.at)
    start = square_of(state, vehicle.at)
    if metres_left(known, vehicle) < SQUARE_M or vehicle.at in known.swept or not (goal or deadly):
        return ""
    if not start or (goal and not locate(state, goal.place)):
        place = refuge(known, vehicle) if deadly or not goal else next_place(known, vehicle, goal)
        return "" if place in known.swept else place
    gait = gait_of(known, vehicle)
    left = steps_left(known, goal, gait)
    if not left(start) and not deadly:
        return ""
    taken = {start, *map(square_named, taken_squares(known))}
    taken |= {square_named(one.at) for one in known.intelligence.known_vehicles()}
    steps = min(_LONGEST_DRIVE, int(metres_left(known, vehicle)) // SQUARE_M)
    ways = reach(known.ground, start, steps, gait)
    # In fog it goes no faster than a man can run into ground that it cannot see.
    lookout = known.intelligence.lookout
    foes = known.enemy_squares if wary else ()
    ends = (
        one
        for one in filterfalse(
            taken.__contains__, _nearest_goal_first(known.ground, start, steps, gait, left)
        )
        if (ways[one] <= _BLIND_DRIVE or not lookout or lookout.sees(square_name(*one)))
        and all(SQUARE_M * steps_apart(one, foe) >= _STANDS_OFF_M for foe in foes)
    )
    for square in islice(ends, _MOST_TRIED):
        if (deadly or int(left(square)) < int(left(start))) and is_clear(known, start, square, gait):
            return square_name(*square)
    return ""


def _is_fighting(known: Situation) -> bool:
    """Whether any of its side has acted in this round or the last."""
    return any(friend.acted and friend.acted >= known.state.round - 1 for friend in known.friends)


def _drive(man: Soldier, vehicle: Vehicle) -> Choice | None:
    """In an advance, armour stops short of the enemy. A soft vehicle goes no further once there is fighting."""
    known, goal = man.known, goal_of(man)
    enemies = [view for view in known.views(vehicle) if view.contact in known.enemies]
    wary = man.stance == "advance" and not known.is_deadly(vehicle.at)
    if goal and wary:
        if enemies and enemies[0].metres <= _STANDS_OFF_M:
            return None
        if not model_of(known, vehicle).armour and (enemies or _is_fighting(known)):
            return None
        goal = replace(goal, within=goal.within and max(goal.within, _STANDS_OFF_M / 2))
    if not (place := _next_stop(known, vehicle, goal, wary=wary)):
        return None
    metres = None if square_of(known.state, place) else distance(known.state, vehicle, place)
    known.claimed.add((vehicle.id, "driven"))
    if not metres or arrives(known, vehicle, place, metres):
        known.bound_for |= {unit.id: place for unit in known.state.aboard(vehicle)}
    why = (
        goal.why if goal and not known.is_deadly(vehicle.at) else phrase(N_("get clear of the coming blast"))
    )
    move = Move(man.unit, place, moving="vehicle", towards=bool(metres))
    return Choice.of(move, phrase(N_("drive {vehicle}: {why}"), vehicle=vehicle, why=why))


def _as(man: Soldier, **changes: object) -> Soldier:
    return Soldier(man.known, replace(man.unit, **changes), man.stance, man.post)


def _fires_from(vehicle: Vehicle, action: Choice) -> bool:
    weapons = {held.weapon for held in vehicle.weapons}
    return any(isinstance(step, Shoot | Suppress) and step.weapon.name in weapons for step in action.steps)


def _may_man_the_gun(known: Situation, unit: Unit, vehicle: Vehicle) -> bool:
    """A driver leaves the wheel for it only if nobody else of his squad is aboard."""
    if unit.role != "driver":
        return unit.role == "passenger"
    mates = (one for one in known.state.aboard(vehicle) if one.id != unit.id and one.squad == unit.squad)
    return not (unit.squad and any(one.takes_turns for one in mates))


def _take_seat(man: Soldier, vehicle: Vehicle, role: str) -> Choice | None:
    """A seat that nobody fills, if there is something to do in it."""
    known, seated = man.known, _as(man, role=role)
    living = [unit for unit in known.state.aboard(vehicle) if not unit.dead]
    if _has(known, vehicle, role) or len(living) > model_of(known, vehicle).seats:
        return None
    action = _drive(seated, vehicle) if role == "driver" else _act(seated)
    if not action or (role == "gunner" and not _fires_from(vehicle, action)):
        return None
    known.claimed.add((vehicle.id, role))
    why = phrase(N_("take the wheel") if role == "driver" else N_("man the gun"))
    return then((Board(man.unit, vehicle, role),), why, action)


def _act(man: Soldier) -> Choice | None:
    """From where the vehicle will be. In an area, that is not known to the square."""
    place = man.known.bound_for.get(man.unit.id)
    if place and locate(man.known.state, place) and not square_of(man.known.state, place):
        return None
    return man.best_action(place or man.unit)


def _gets_off(man: Soldier, vehicle: Vehicle) -> bool:
    known, unit, kind = man.known, man.unit, model_of(man.known, vehicle).kind
    if (vehicle.id, "driven") in known.claimed:
        return False
    if vehicle.destroyed or known.is_deadly(vehicle.at):
        return True
    if kind == "tank" or man.stance == "hold":
        return False
    if unit.role == "gunner" and vehicle.weapons and man.stance != "withdraw" and known.views(vehicle):
        return False
    # While its driver, who has another turn, is still getting on, a passenger rides along.
    driver = next(
        (one for one in known.state.aboard(vehicle) if one.role == "driver" and one.takes_turns), None
    )
    rides = driver and driver.id != unit.id and vehicle.moving
    waits = driver and driver.id != unit.id and not driver.had_turn and driver.stance not in ("", "hold")
    return not ((rides or waits) and not known.views(vehicle))


def aboard(man: Soldier, vehicle: Vehicle) -> Choice:
    known, unit = man.known, man.unit
    is_quiet = not (vehicle.destroyed or known.is_deadly(vehicle.at) or known.views(vehicle))
    if is_quiet and man.stance == "hold" and not man.post:
        sees_the_same = unit.at and unit.at == vehicle.at and unit.id not in known.bound_for
        is_idle = sees_the_same and not (man.kit.runs_low or man.kit.lobs)
        return (None if is_idle else _act(man)) or idle(known, unit)
    mobile = not vehicle.destroyed and model_of(known, vehicle).kind != "gun"
    if mobile and unit.role == "driver" and (drive := _drive(man, vehicle)):
        return drive
    could_drive = mobile and unit.role == "passenger" and unit.skills.get("pilot")
    if could_drive and (seat := _take_seat(man, vehicle, "driver")):
        return seat
    stays = not vehicle.destroyed and man.stance != "withdraw" and not known.is_deadly(vehicle.at)
    may_fire = stays and vehicle.weapons and _may_man_the_gun(known, unit, vehicle)
    if may_fire and (seat := _take_seat(man, vehicle, "gunner")):
        return seat
    if _gets_off(man, vehicle):
        choice = on_foot(_as(man, aboard=None, role="passenger"))
        if any(isinstance(step, Move) or is_flight(step) for step in choice.steps):
            known.claimed.add(("left", unit.id))
            return choice.after(Leave(unit))
    return _act(man) or idle(known, unit)


def is_flight(step: object) -> bool:
    return isinstance(step, Become) and step.option == "fled"


def drivers_first(units: list[Unit]) -> list[Unit]:
    """So that the others know where they will fire from."""
    return sorted(units, key=lambda unit: unit.aboard is None or unit.role != "driver")
