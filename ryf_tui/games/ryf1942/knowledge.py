"""What each seat may know. Every view but the GM's, and every line of their log, comes through here."""

from collections.abc import Sequence
from functools import cached_property

from ryf_tui.engine.fights import Moment, as_last_seen, last_turn_seen
from ryf_tui.engine.knowledge import Allegiance, Grasp, Knowledge, only, only_as
from ryf_tui.engine.records import Record, by_id, replace
from ryf_tui.engine.seats import Role, Seat, character_seats, side_seats
from ryf_tui.games.ryf1942.content import Content
from ryf_tui.games.ryf1942.field import Sight, World
from ryf_tui.games.ryf1942.rules.characters.traits import defence
from ryf_tui.games.ryf1942.rules.explosives.mortars import soonest_first
from ryf_tui.games.ryf1942.state import (
    Casualty,
    Charge,
    Condition,
    Fire,
    Landing,
    Shell,
    State,
    Unit,
    Vehicle,
)
from ryf_tui.games.ryf1942.words import SIDES


class UnitOutline(Unit, frozen=True):
    """Another side's unit. Its hit points only stand for its condition."""


class VehicleOutline(Vehicle, frozen=True):
    pass


class CasualtyOutline(Casualty, frozen=True):
    pass


_STANDING_FOR = {Condition.OK: 18, Condition.INCAPACITATED: 10, Condition.UNCONSCIOUS: 0, Condition.DEAD: -12}
"""Hit points that give each condition to an ordinary man."""

_OF_OWN_UNIT = (
    "id", "name", "hp", "side", "pc", "squad", "F", "D", "I", "P", "skills", "character_class", "level",
    "defence", "rank", "merit", "nationality", "speaks", "weapons", "gear", "load", "at", "cover", "moving",
    "hidden", "unaware", "fled", "captured", "initiative", "had_turn", "acted", "recoverable", "breathed",
    "taken", "dealt_in_view",
)  # fmt: skip
_OF_UNIT_IN_SIGHT = ("id", "name", "at", "cover", "moving", "fled", "captured")
_OF_VEHICLE_IN_SIGHT = ("id", "name", "model", "at", "moving", "destroyed")
_OF_SETTING = ("house", "mission", "map_size", "walls", "objectives")
_OF_CLOCK = ("id", "left")
_OF_TIMER = (*_OF_CLOCK, "name", "kind", "at", "radius_m")
_OF_CHARGE = (*_OF_CLOCK, "at", "weapon", "kg", "fuse", "side")


class Intelligence(Knowledge[State]):
    def __init__(self, state: State, seat: Seat) -> None:
        super().__init__(state, seat)
        self._allegiance = Allegiance.of(seat, state.characters)

    @staticmethod
    def seats(state: State) -> Sequence[Seat]:
        return [*character_seats(state.characters), *side_seats(SIDES)]

    def grasp(self, record: Record) -> Grasp:
        if isinstance(record, Unit):
            hidden = self.state.conceals(record)
            return self._allegiance.grasp(record.side, pc=record.pc, hidden=hidden, id_=record.id)
        if isinstance(record, Vehicle):
            if record.hidden and record.id in self._party_rides:
                return Grasp.ALL
            return self._allegiance.grasp(record.side, pc=False, hidden=record.hidden)
        if isinstance(record, Casualty):
            return self._allegiance.grasp(record.side, pc=record.pc, hidden=record.hidden)
        return Grasp.ALL

    @cached_property
    def _party_rides(self) -> set[int | None]:
        """The vehicles that a character's party is in."""
        party = self.state.characters if self.seat.role is Role.CHARACTER else ()
        return {unit.aboard for unit in party if self.grasp(replace(unit, hidden=True))}

    @cached_property
    def _grasps(self) -> dict[int, Grasp]:
        """Of every piece that the seat knows of, by its id."""
        return {piece.id: grasp for piece in self.state.pieces if (grasp := self.grasp(piece))}

    def _owns(self, id_: int | None) -> bool:
        return id_ is not None and self._grasps.get(id_) is Grasp.ALL

    def known_state(self, content: Content) -> State:
        """Its units stand in the order of play, and its shells in the order in which they land."""
        world, (actor, seen) = Sight(self.state, content), self._turn()
        state = as_last_seen(self.state, seen) if seen else self.state
        units = [
            self._unit(world, unit, acts=unit is actor) for unit in state.in_order if unit.id in self._grasps
        ]
        shells = (shell for shell in soonest_first(state, state.shells) if self._is_theirs(shell))
        known = only(
            state,
            _OF_SETTING,
            round=seen.round if seen else state.round,
            turn=actor.id if actor else None,
            units=tuple(units),
            vehicles=tuple(self._vehicle(one) for one in state.vehicles if one.id in self._grasps),
            reloads=tuple(
                only(r, (*_OF_CLOCK, "owner", "weapon")) for r in state.reloads if self._owns(r.owner)
            ),
            fires=tuple(fire for fire in map(self._fire, state.fires) if fire.ground or fire.alight),
            # Where a shell will really fall is for the GM alone.
            shells=tuple(
                only(s, (*_OF_CLOCK, "at", "weapon", "side"), landing=Landing(s.at)) for s in shells
            ),
            charges=tuple(only(c, _OF_CHARGE) for c in state.charges if self._is_theirs(c)),
            timers=tuple(only(timer, _OF_TIMER) for timer in state.timers if not timer.secret),
            removed=tuple(self._casualty(line) for line in state.removed if self.grasp(line)),
        )
        return _with_what_it_names(known, state)

    def _unit(self, world: World, unit: Unit, *, acts: bool) -> Unit:
        if not self._owns(unit.id):
            figures = {"hp": _STANDING_FOR[unit.condition], "defence": defence(world, unit)}
            return only_as(UnitOutline, unit, _OF_UNIT_IN_SIGHT, squad=unit.squad if acts else "", **figures)
        known = only(unit, _OF_OWN_UNIT, dealt=unit.dealt_in_view)
        if unit.aim and unit.aim.target in self._grasps:
            known = replace(known, aim=unit.aim)
        if unit.aboard in self._grasps:
            known = replace(known, aboard=unit.aboard, role=unit.role)
        return known

    def _vehicle(self, vehicle: Vehicle) -> Vehicle:
        if self._owns(vehicle.id):
            return only(vehicle, (*_OF_VEHICLE_IN_SIGHT, "side", "weapons", "hidden"))
        return only_as(VehicleOutline, vehicle, _OF_VEHICLE_IN_SIGHT)

    def _casualty(self, line: Casualty) -> Casualty:
        if self.grasp(line) is Grasp.ALL:
            return only(
                line, ("name", "status", "side", "pc", "taken", "dealt_in_view"), dealt=line.dealt_in_view
            )
        return only_as(CasualtyOutline, line, ("name", "status"))

    def _fire(self, fire: Fire) -> Fire:
        alight = tuple(id_ for id_ in fire.alight if id_ in self._grasps)
        return only(fire, (*_OF_CLOCK, "at", "sides", "ground"), alight=alight)

    def _is_theirs(self, laid: Shell | Charge) -> bool:
        """One that was fired or set from hiding is known only to those who could see who did it."""
        if laid.side not in self._allegiance.sides:
            return False
        if not laid.secret or self.seat.role is Role.SIDE:
            return True
        by = by_id(self.state.units, laid.by)
        return by is not None and self.grasp(replace(by, hidden=True)) is Grasp.ALL

    def _in_view(self, unit: Unit | None) -> list[Unit]:
        """Those who share its turn, as far as the seat knows of them."""
        return [member for member in self.state.squad_of(unit) if member.id in self._grasps] if unit else []

    def _turn(self) -> tuple[Unit | None, Moment | None]:
        """Whose turn it seems. While a hidden unit acts it is the last one seen, and play seems to stand there."""
        state = self.state
        actor = by_id(state.units, state.turn)
        began_in_view = state.seen_turn if state.seen_round == state.round else None
        # A squad's turn is not seen if its hidden members are the only ones who can take it.
        acting = [unit for unit in self._in_view(actor) if unit.takes_turns or unit.id == began_in_view]
        if acting or not actor:
            return next(iter(acting), None), None
        last = next(iter(self._in_view(by_id(state.units, state.seen_turn))), None)
        seen = Moment.at(state.seen_round, last.point if last else state.point)
        own_hidden = [u for u in state.units if u.id in self._grasps and u.takes_turns and state.conceals(u)]
        last, seen = last_turn_seen(last, seen, own_hidden)
        return last or self._next_in_view(), seen

    def _next_in_view(self) -> Unit | None:
        """For when the last one seen is gone. An empty marker would tell them that someone else is acting."""
        able = [unit for unit in self.state.in_order if unit.takes_turns and unit.id in self._grasps]
        waiting = [unit for unit in able if unit.had_turn != self.state.round]
        return next(iter(waiting or able), None)


def _with_what_it_names(known: State, whole: State) -> State:
    """With the places, weapons and models that it refers to. Any other could betray something hidden."""
    placed = (*known.pieces, *known.fires, *known.shells, *known.charges, *known.timers)
    places = {thing.at for thing in placed}
    weapons = {held.weapon for piece in known.pieces for held in piece.weapons}
    weapons |= {shell.weapon for shell in known.shells} | {charge.weapon for charge in known.charges}
    models = {vehicle.model for vehicle in known.vehicles}
    return replace(
        known,
        places=tuple(sorted(places.intersection(whole.places))),
        weapons=tuple(weapon for weapon in whole.weapons if weapon.name in weapons),
        models=tuple(model for model in whole.models if model.name in models),
    )
