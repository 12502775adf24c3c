"""What the players may know. Their JSON, screen, map, log and export all come through this file.

It is an allow-list: each function builds its answer from what is named here, and nothing else.
"""

from ryf_tui.engine.events import Audience, Event
from ryf_tui.engine.records import by_id
from ryf_tui.games.ryf1942.field import Unseen, World, vehicle_of
from ryf_tui.games.ryf1942.rules.initiative import turn_name
from ryf_tui.games.ryf1942.state import Casualty, Charge, Shell, State, Unit, Vehicle
from ryf_tui.games.ryf1942.views import report
from ryf_tui.games.ryf1942.views.report import Report


def is_own(piece: Unit | Vehicle | Casualty, sides: set[str]) -> bool:
    return piece.side in sides or getattr(piece, "pc", False)


def witness(state: State, event: Event) -> str:
    """What the players read of an event: all of it, its outline, or nothing."""
    named = [fact for fact in event.facts.values() if isinstance(fact, Unit | Vehicle)]
    if any(piece.hidden for piece in named):
        return ""
    event = event._replace(
        facts={key: "" if isinstance(fact, Unseen) else fact for key, fact in event.facts.items()}
    )
    sides = state.players_sides
    if event.audience is Audience.TABLE or all(is_own(piece, sides) for piece in named):
        return event.worded()
    return event.worded(event.outline)


def _unit(world: World, unit: Unit, sides: set[str], alight: set[int]) -> Report:
    if not is_own(unit, sides):
        return {"name": unit.name, "at": unit.at or None, "status": unit.condition.value}
    vehicle = vehicle_of(world, unit)
    return report.unit_report(world, unit, alight) | ({"aboard": None} if vehicle and vehicle.hidden else {})


def _vehicle(world: World, vehicle: Vehicle, sides: set[str]) -> Report:
    if is_own(vehicle, sides):
        return report.vehicle_report(world, vehicle)
    return {"name": vehicle.name, "at": vehicle.at or None, "destroyed": vehicle.destroyed}


def _turn_is_seen(state: State) -> bool:
    """A squad's turn is not, if its hidden members are the only ones who can take it."""
    actor = by_id(state.units, state.turn)
    began_in_view = state.seen_turn if state.seen_round == state.round else None
    members = state.squad_of(actor) if actor else []
    return not actor or any(not m.hidden and (m.takes_turns or m.id == began_in_view) for m in members)


def _turn(state: State) -> str | None:
    """While a hidden unit acts, the turn stays on the last one that they can see."""
    actor, last = by_id(state.units, state.turn), by_id(state.units, state.seen_turn)
    if _turn_is_seen(state):
        return turn_name(actor) if actor else None
    if last and any(not member.hidden for member in state.squad_of(last)):
        return turn_name(last)
    # That one has been removed or hidden since. An empty marker would tell them that someone else is acting.
    visible = [unit for unit in state.in_order if unit.takes_turns and not unit.hidden]
    following = min(visible, key=lambda unit: unit.had_turn == state.round, default=None)
    return turn_name(following) if following else None


def players_report(world: World) -> Report:
    state = world.state
    sides, alight = state.players_sides, report.alight_ids(state)
    seen = [unit for unit in state.in_order if not unit.hidden]

    def theirs(thing: Shell | Charge) -> bool:
        return thing.side in sides and not thing.secret

    fires = (report.fire_report(fire, seen) for fire in state.fires)
    return {
        "round": state.round if _turn_is_seen(state) else state.seen_round,
        "turn": _turn(state),
        "units": [_unit(world, unit, sides, alight) for unit in seen],
        "fires": [fire for fire in fires if fire["ground"] or fire["alight"]],
        "shells": [
            report.shell_report(world, s) for s in report.soonest_first(state, filter(theirs, state.shells))
        ],
        "timers": [
            *(report.timer_report(timer) for timer in state.timers if not timer.secret),
            *map(report.charge_report, filter(theirs, state.charges)),
        ],
        "vehicles": [_vehicle(world, vehicle, sides) for vehicle in state.vehicles if not vehicle.hidden],
        **report.setting_report(state),
    }


def known_casualties(state: State, everyone: list[Casualty]) -> list[tuple[Casualty, bool]]:
    """The lines of the players' export, and whether each may show its figures."""
    sides = state.players_sides
    seen = [(line, is_own(line, sides)) for line in everyone if not line.hidden]
    return [
        (line, own)
        for line, own in seen
        if line.status != "ok" or (own and (line.taken or line.dealt_in_view))
    ]
