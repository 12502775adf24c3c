"""What each seat may know. Every view but the GM's, and every line of their log, comes through here."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ryf_tui.engine.batches import stem_of
from ryf_tui.engine.calls import calls_known
from ryf_tui.engine.fights import as_last_seen
from ryf_tui.engine.indexes import lazy
from ryf_tui.engine.knowledge import Allegiance, Grasp, Knowledge, only, only_as
from ryf_tui.engine.records import Record, by_id, replace
from ryf_tui.engine.seats import Role, Seat, character_seats, side_seats
from ryf_tui.engine.tags import known_tags
from ryf_tui.games.ryf1942.content import Content
from ryf_tui.games.ryf1942.field import Sight, World
from ryf_tui.games.ryf1942.fog import Lookout
from ryf_tui.games.ryf1942.outlines import (
    CasualtyOutline,
    KnownState,
    UnitLastSeen,
    UnitOutline,
    VehicleLastSeen,
    VehicleOutline,
)
from ryf_tui.games.ryf1942.outlooks import Outlook, Outlooks, Roll, outlooks_of, rolls_of
from ryf_tui.games.ryf1942.rules.battlefield.ground import Locality, centre_of, is_at, squares_of
from ryf_tui.games.ryf1942.rules.battlefield.places import around, end_of
from ryf_tui.games.ryf1942.rules.characters.traits import defence
from ryf_tui.games.ryf1942.rules.explosives.flight import soonest_first
from ryf_tui.games.ryf1942.seen_turn import Onlooker
from ryf_tui.games.ryf1942.state import (
    Casualty,
    Charge,
    Condition,
    Fire,
    Landing,
    Memory,
    Order,
    Shell,
    State,
    Suppression,
    Timer,
    Unit,
    Vehicle,
)
from ryf_tui.games.ryf1942.words import SIDES

_STANDING_FOR = {Condition.OK: 18, Condition.INCAPACITATED: 10, Condition.UNCONSCIOUS: 0, Condition.DEAD: -12}
"""Hit points that give each condition to an ordinary man."""

_OF_OWN_UNIT = (
    "id", "name", "hp", "side", "pc", "squad", "F", "D", "I", "P", "skills", "character_class", "level",
    "defence", "rank", "merit", "nationality", "speaks", "weapons", "gear", "load", "at", "cover", "moving",
    "hidden", "unaware", "fled", "captured", "initiative", "had_turn", "acted", "recoverable", "breathed",
    "taken", "dealt_in_view", "moved", "alias",
)  # fmt: skip
_OF_UNIT_IN_SIGHT = ("id", "name", "at", "cover", "moving", "fled", "captured", "alias")
_OF_VEHICLE_IN_SIGHT = ("id", "name", "model", "at", "moving", "destroyed", "heading")
_OF_SETTING = ("house", "mission", "map_size", "walls")
_OF_UNIT_LAST_SEEN = (*_OF_UNIT_IN_SIGHT, "initiative", "tiebreak", "had_turn")
_OF_CLOCK = ("id", "left")
_OF_TIMER = (*_OF_CLOCK, "name", "kind", "at", "radius_m")
_OF_CHARGE = (*_OF_CLOCK, "at", "weapon", "kg", "fuse", "side")


class Intelligence(Knowledge[State]):
    def __init__(self, state: State, seat: Seat, outlooks: Outlooks | None = None) -> None:
        """`outlooks` are the state's, if the caller has them already."""
        self.state, self.seat = state, seat
        self._outlooks = outlooks or (outlooks_of(state) if state.foggy else None)
        self.rolls = rolls = self._outlooks.rolls if self._outlooks else rolls_of(state)
        self.roll = rolls.of.get(seat) or rolls.enter(seat, self._call_roll())

    @lazy
    def _allegiance(self) -> Allegiance:
        return Allegiance.of(self.seat, self.state.characters)

    @staticmethod
    def seats(state: State) -> Sequence[Seat]:
        return [*character_seats(state.characters), *side_seats(SIDES)]

    def _call_roll(self) -> Roll:
        """The seat sees with all of its own. A table with no characters yet has the Allies' eyes."""
        state = self.state
        pieces = state.pieces
        grasps = list(map(self._grasp_in_the_clear, pieces))
        if self.seat.role is Role.TABLE and not state.characters:
            sees = [
                unit.side == "allies" and bool(grasp)
                for unit, grasp in zip(state.units, grasps, strict=False)
            ]
        else:
            sees = [grasp is Grasp.ALL for grasp in grasps[: len(state.units)]]
        return Roll(
            {piece.id: grasp for piece, grasp in zip(pieces, grasps, strict=True) if grasp},
            [place for place, own in enumerate(sees) if own],
            {place: pieces[place].id for place, grasp in enumerate(grasps) if grasp is Grasp.OUTLINE},
        )

    @lazy
    def _in_sight(self) -> Outlook | Roll:
        if not (self._outlooks and self.state.foggy):
            return self.roll
        return self._outlooks.of(self.state, self.roll)

    @lazy
    def lookout(self) -> Lookout | None:
        outlook = self._in_sight
        return Lookout(self.state, self.seat, outlook) if isinstance(outlook, Outlook) else None

    def grasp(self, record: Record) -> Grasp:
        grasp = self._grasp_in_the_clear(record)
        if not self.state.foggy or not self.lookout:
            return grasp
        if isinstance(record, Locality):
            return Grasp.ALL if any(map(self.lookout.notices, record.places)) else Grasp.NOTHING
        if grasp is not Grasp.OUTLINE:
            return grasp
        present = self.state.piece(record.id) if isinstance(record, Unit | Vehicle) else None
        return grasp if present and self.lookout.sees(present.at) else Grasp.NOTHING

    def _grasp_in_the_clear(self, record: Record) -> Grasp:
        if isinstance(record, Unit):
            if record.reserve:
                return Grasp.NOTHING
            hidden = self.state.conceals(record)
            return self._allegiance.grasp(record.side, pc=record.pc, hidden=hidden, id_=record.id)
        if isinstance(record, Vehicle):
            if record.reserve:
                return Grasp.NOTHING
            if record.hidden and record.id in self._party_rides:
                return Grasp.ALL
            return self._allegiance.grasp(record.side, pc=False, hidden=record.hidden)
        if isinstance(record, Casualty):
            return self._allegiance.grasp(record.side, pc=record.pc, hidden=record.hidden)
        return Grasp.ALL

    @lazy
    def _party_rides(self) -> set[int | None]:
        """The vehicles that a character's party is in."""
        party = self.state.characters if self.seat.role is Role.CHARACTER else ()
        return {unit.aboard for unit in party if self._grasp_in_the_clear(replace(unit, hidden=True))}

    @lazy
    def _grasps(self) -> Mapping[int, Grasp]:
        """Of every piece that the seat knows of, by its id."""
        return self._in_sight.grasps

    def _owns(self, id_: int | None) -> bool:
        return id_ is not None and self._grasps.get(id_) is Grasp.ALL

    def known_state(self, content: Content) -> State:
        """Its units stand in the order of play, and its shells in the order in which they land."""
        world = Sight(self.state, content)
        actor, seen = Onlooker(self.state, self._grasps, self._lost_units).turn()
        state = as_last_seen(self.state, seen) if seen else self.state
        units = [
            self._unit(world, unit, acts=unit is actor) for unit in state.in_order if unit.id in self._grasps
        ]
        shells = (shell for shell in soonest_first(state, state.shells) if self._is_theirs(shell))
        vehicles = list(map(self._vehicle, self.known_vehicles()))
        units += [
            only_as(UnitLastSeen, one, (*_OF_UNIT_IN_SIGHT, "hp", "defence")) for one in self._lost_units
        ]
        vehicles += [only_as(VehicleLastSeen, one, _OF_VEHICLE_IN_SIGHT) for one in self._lost_vehicles]
        seen_now: list[Unit | Vehicle] = [*units, *vehicles]
        known = only_as(
            KnownState if self.lookout else State,
            state,
            _OF_SETTING,
            round=seen.round if seen else state.round,
            turn=actor.id if actor else None,
            units=self._disguised(units),
            tags=known_tags(
                state.tags,
                (one for one in seen_now if one.id in self._grasps),
                lambda one: self._owns(one.id),
            ),
            vehicles=tuple(vehicles),
            reloads=tuple(
                only(r, (*_OF_CLOCK, "owner", "weapon")) for r in state.reloads if self._owns(r.owner)
            ),
            fires=tuple(fire for fire in map(self._fire, state.fires) if fire.ground or fire.alight),
            # Where a shell will really fall is for the GM alone.
            shells=tuple(
                only(s, (*_OF_CLOCK, "at", "weapon", "side"), landing=Landing(s.at)) for s in shells
            ),
            charges=tuple(only(c, _OF_CHARGE) for c in state.charges if self._is_theirs(c)),
            timers=tuple(only(timer, _OF_TIMER) for timer in state.timers if self._knows_of(timer)),
            removed=tuple(self._casualty(line) for line in state.removed if self.grasp(line)),
            suppressions=tuple(map(self._suppression, self.known_suppressions())),
            briefing=state.briefing if self._is_briefed else "",
            calls=calls_known(state.calls, self.seat),
            orders=tuple(self._order(order) for order in state.orders if self._owns(order.officer)),
            objectives=tuple(
                only(one, ("name", "done"))
                for one in state.objectives
                if not one.side or one.side in (self._allegiance.sides or {"allies"})
            ),
            **self._ground(),
        )
        return _with_what_it_names(known, state)

    @property
    def _is_briefed(self) -> bool:
        """The briefing is the players', and not their enemy's."""
        return self.seat.role is not Role.SIDE or self.seat.id in (self.state.players_sides or {"allies"})

    def _suppression(self, fire: Suppression) -> Suppression:
        """Of another's it knows the place alone, and in fog no name of an area that it has not seen."""
        at = fire.at
        if self.lookout and all(area.name != at for area in self.lookout.known_areas()):
            at = centre_of(self.state, at)
        return replace(fire, at=at) if self._owns(fire.by) else Suppression(by=0, at=at, weapon="")

    def _order(self, order: Order) -> Order:
        return replace(order, units=tuple(filter(self._owns, order.units)))

    def calls(self, record: Record) -> str:
        """An alias holds for every seat, except that a player character's own side knows who it is."""
        if not isinstance(record, Unit | Casualty) or not record.alias:
            return ""
        return "" if record.pc and self._grasp_in_the_clear(record) is Grasp.ALL else record.alias

    def _disguised(self, units: Sequence[Unit]) -> tuple[Unit, ...]:
        """Under their aliases. A squad is often named after a member, so it goes by the first alias in it."""
        aliases = {unit.id: alias for unit in units if unit.alias and (alias := self.calls(unit))}
        squads: dict[str, str] = {}
        for id_, alias in aliases.items():
            if id_ in self._grasps and (real := by_id(self.state.units, id_)) and real.squad:
                squads.setdefault(real.squad, stem_of(alias) or alias)
        return tuple(
            replace(
                unit, name=aliases.get(unit.id, unit.name), alias="", squad=squads.get(unit.squad, unit.squad)
            )
            if unit.alias or unit.squad in squads
            else unit
            for unit in units
        )

    def sighted(self) -> list[Unit | Vehicle]:
        """The pieces that it knows only from outside. Of a unit it reckons with `seen_figures`."""
        outlines = (self._in_sight if self._outlooks else self.roll).outlines
        return list(map(self.state.pieces.__getitem__, outlines)) if outlines else []

    def known_vehicles(self) -> list[Vehicle]:
        return [vehicle for vehicle in self.state.vehicles if vehicle.id in self._grasps]

    def own_places(self) -> Iterable[str]:
        """Where those with whose eyes it sees are standing."""
        if self._outlooks:
            return map(self._outlooks.eyes.__getitem__, self.roll.eyes)
        return [unit.at for unit in map(self.state.units.__getitem__, self.roll.eyes) if unit.standing]

    def last_known(self, id_: int) -> tuple[Unit | Vehicle | None, bool]:
        """Another's piece as the seat last saw it, if it ever has, and whether it sees it now."""
        if grasp := self._grasps.get(id_):
            return (self.state.piece(id_), True) if grasp is Grasp.OUTLINE else (None, False)
        memory = self.lookout and self.lookout.memory
        for lost in (memory.vehicles, memory.units) if memory else ():
            for one in lost:
                if one.id == id_:
                    return one, False
        return None, False

    def lost_from_sight(self) -> list[Unit | Vehicle]:
        return [*self._lost_units, *self._lost_vehicles]

    def own_ordnance(self) -> list[Shell | Charge]:
        laid: tuple[Shell | Charge, ...] = (*self.state.shells, *self.state.charges)
        return [one for one in laid if self._is_theirs(one)]

    def known_fires(self) -> list[Fire]:
        return [self._fire(fire) for fire in self.state.fires]

    def known_suppressions(self) -> list[Suppression]:
        """It is announced to all who know of the firer, and the bullets are noticed where they strike."""
        return [fire for fire in self.state.suppressions if fire.by in self._grasps or self._feels(fire.at)]

    def _feels(self, place: str) -> bool:
        if self.lookout:
            return any(map(self.lookout.notices, squares_of(self.state, place)))
        return any(self._owns(unit.id) and is_at(self.state, unit.at, place) for unit in self.state.units)

    def _ground(self) -> dict[str, object]:
        if not (lookout := self.lookout):
            return {"terrain": self.state.terrain, "areas": self.state.areas}
        return {
            "terrain": lookout.known_terrain(),
            "areas": lookout.known_areas(),
            "in_view": lookout.in_view,
        }

    def _knows_of(self, timer: Timer) -> bool:
        if timer.secret or not self.lookout or timer.kind not in ("smoke", "candle"):
            return not timer.secret
        return any(map(self.lookout.notices, around(self.state, timer.at, timer.radius_m)))

    @lazy
    def _lost_units(self) -> list[Unit]:
        memory = self.lookout and self.lookout.memory
        grasps = self._grasps if memory and memory.units else ()
        return [unit for unit in memory.units if unit.id not in grasps] if memory else []

    @lazy
    def _lost_vehicles(self) -> list[Vehicle]:
        memory = self.lookout and self.lookout.memory
        return [vehicle for vehicle in memory.vehicles if vehicle.id not in self._grasps] if memory else []

    def unseen(self) -> list[Unit | Vehicle]:
        return [piece for piece in self.state.pieces if piece.id not in self._grasps]

    def newly_seen(self, earlier: "Intelligence") -> list[Unit | Vehicle]:
        return [piece for piece in self.sighted() if piece.id not in earlier._grasps]

    def _unit(self, world: World, unit: Unit, *, acts: bool) -> Unit:
        if not self._owns(unit.id):
            figures = seen_figures(world, unit)
            return only_as(UnitOutline, unit, _OF_UNIT_IN_SIGHT, squad=unit.squad if acts else "", **figures)
        known = only(unit, _OF_OWN_UNIT, dealt=unit.dealt_in_view)
        if unit.aim and unit.aim.target in self._grasps:
            known = replace(known, aim=unit.aim)
        if unit.aboard in self._grasps:
            known = replace(known, aboard=unit.aboard, role=unit.role)
        return known

    def _vehicle(self, vehicle: Vehicle) -> Vehicle:
        if self._owns(vehicle.id):
            return only(vehicle, (*_OF_VEHICLE_IN_SIGHT, "side", "weapons", "hidden", "moved"))
        return only_as(VehicleOutline, vehicle, _OF_VEHICLE_IN_SIGHT)

    def _casualty(self, line: Casualty) -> Casualty:
        line = replace(line, name=self.calls(line) or line.name)
        if self.grasp(line) is Grasp.ALL:
            return only(
                line, ("name", "status", "side", "pc", "taken", "dealt_in_view"), dealt=line.dealt_in_view
            )
        return only_as(CasualtyOutline, line, ("name", "status"))

    def _fire(self, fire: Fire) -> Fire:
        alight = tuple(id_ for id_ in fire.alight if id_ in self._grasps)
        at, ground = fire.at, fire.ground
        if self.lookout:
            ground = tuple(filter(self.lookout.notices, ground))
            at = at if self.lookout.notices(at) else next(iter(ground), "")
        fuel = {place: fire.fuel[place] for place in ground if place in fire.fuel}
        return only(fire, (*_OF_CLOCK, "sides", "embers"), at=at, ground=ground, fuel=fuel, alight=alight)

    def _is_theirs(self, laid: Shell | Charge) -> bool:
        """One that was fired or set from hiding is known only to those who could see who did it."""
        if laid.side not in self._allegiance.sides:
            return False
        if not laid.secret or self.seat.role is Role.SIDE:
            return True
        by = by_id(self.state.units, laid.by)
        return by is not None and self.grasp(replace(by, hidden=True)) is Grasp.ALL


def seen_figures(world: World, unit: Unit) -> dict[str, Any]:
    return {"hp": _STANDING_FOR[unit.condition], "defence": defence(world, unit)}


def with_last_seen(memory: Memory, now: Outlook, earlier: World, then: Outlook | None) -> Memory:
    """Once a command has led from the earlier state: without what is in sight again, and with what has gone out of it."""
    known, pieces = now.grasps, earlier.state.pieces
    units = {one.id: one for one in memory.units if one.id not in known}
    vehicles = {one.id: one for one in memory.vehicles if one.id not in known}
    for place in then.outlines if then else ():
        if (was := pieces[place]).id in known or was.id not in now.roll.grasps:
            continue
        if isinstance(was, Unit):
            units[was.id] = only(was, _OF_UNIT_LAST_SEEN, **seen_figures(earlier, was))
        else:
            vehicles[was.id] = only(was, _OF_VEHICLE_IN_SIGHT)
    later = replace(memory, units=tuple(units.values()), vehicles=tuple(vehicles.values()))
    return memory if later == memory else later


def _with_what_it_names(known: State, whole: State) -> State:
    """With the places, weapons and models that it refers to. Any other could betray something hidden."""
    placed = (*known.pieces, *known.fires, *known.shells, *known.charges, *known.timers, *known.suppressions)
    places = {thing.at for thing in placed} | {area.name for area in known.areas}
    weapons = {held.weapon for piece in known.pieces for held in piece.weapons}
    weapons |= {shell.weapon for shell in known.shells} | {charge.weapon for charge in known.charges}
    weapons |= {fire.weapon for fire in known.suppressions}
    models = {vehicle.model for vehicle in known.vehicles}
    ends = places | {end_of(piece) for piece in known.pieces}
    return replace(
        known,
        distances=tuple(one for one in whole.distances if ends.issuperset(one.between)),
        places=tuple(sorted(places.intersection(whole.places))),
        weapons=tuple(weapon for weapon in whole.weapons if weapon.name in weapons),
        models=tuple(model for model in whole.models if model.name in models),
    )
