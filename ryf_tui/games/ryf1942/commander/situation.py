"""What one side knows as a turn begins. The rest of the commander learns of the enemy only from here."""

from functools import cache
from operator import attrgetter

from ryf_tui.engine.grid.ground import Ground
from ryf_tui.engine.grid.squares import Square, square_named
from ryf_tui.engine.indexes import lazy
from ryf_tui.engine.records import replace
from ryf_tui.engine.seats import Role, Seat
from ryf_tui.games.ryf1942.commander.contacts import (
    Contact,
    Look,
    Pose,
    View,
    feared_hits,
    known_looks,
    men_on_foot,
    open_ground,
    seating,
    seen_from,
)
from ryf_tui.games.ryf1942.commander.steps import Choice
from ryf_tui.games.ryf1942.content import Side
from ryf_tui.games.ryf1942.field import World, model_of, shielded, weapon_of
from ryf_tui.games.ryf1942.knowledge import Intelligence, seen_figures
from ryf_tui.games.ryf1942.rules.battlefield.ground import ground_of, squares_of
from ryf_tui.games.ryf1942.rules.battlefield.places import Spot, around, distance, end_of, place_of, square_of
from ryf_tui.games.ryf1942.rules.battlefield.sight import cover_name, sightline, smoke_between
from ryf_tui.games.ryf1942.rules.combat.guns import POINT_BLANK_M
from ryf_tui.games.ryf1942.rules.combat.shots import known_posture
from ryf_tui.games.ryf1942.rules.explosives.charges import blast_of
from ryf_tui.games.ryf1942.rules.turns.stances import camp_of
from ryf_tui.games.ryf1942.state import INCAPACITATED_AT, Charge, State, Unit, Vehicle

_MOST_IN_VIEW = 8
"""From a square, only the nearest enemies are weighed."""
_MOST_IN_VIEW_OFF_MAP = 40
_MOST_FEARED = 4
_MOST_LOOKS = 50_000

_UNLOOKED: Look = (0, "", 0)
_metres = attrgetter("metres")


@cache
def _seat_of(side: Side) -> Seat:
    return Seat(Role.SIDE, side)


def _with_sides(state: State) -> State:
    """A seat counts as its own only those who have its side."""
    return replace(state, units=tuple(replace(unit, side=camp_of(state, unit)) for unit in state.units))


class Situation:
    """It also keeps what the earlier members of a squad have chosen, so that the later ones do not do the same."""

    def __init__(self, world: World, side: Side) -> None:
        self.state, self.content, self.side = world.state, world.content, side
        self.intelligence = Intelligence(world.state, _seat_of(side))
        if not self.intelligence.rolls.all_have_sides:
            self.intelligence = Intelligence(_with_sides(world.state), _seat_of(side))
        self.standing: dict[int, float] = {}
        """The chance that each enemy who is already a target outlasts that."""
        self.bound_for: dict[int, str] = {}
        """Where each of its own who has been given a move will be."""
        self.blasts: list[str] = []
        self.shunned: set[str] = set()
        """Where a blast of this turn could stray, so that nobody else goes there."""
        self.claimed: set[object] = set()
        """Jobs that one man is enough for: a gun to reload, a seat to take, a place to suppress or blow up."""
        self.blind_spots: list[str] | None = None
        """Worked out by the first who has to search."""
        self.can_destroy: bool | None = None
        """Whether any of its men can destroy a vehicle, once somebody has asked."""
        self.leads: dict[str, list[tuple[str, bool]]] = {}
        """Where the targets of each objective are thought to be, worked out by the first who goes for it."""
        self._views: dict[str | int, list[View]] = {}

    @lazy
    def ground(self) -> Ground:
        return ground_of(self.state) if self.state.house.ground else open_ground(self.state.map_size)

    def figure(self, key: str) -> int:
        return self.content.value("commander", key)

    @lazy
    def friends(self) -> list[Unit]:
        """The living of its own side, but for those who have left the field."""
        own = [unit for unit in self.intelligence.state.units if unit.side == self.side]
        return [unit for unit in own if not (unit.fled or unit.reserve) and (unit.hp > 0 or not unit.dead)]

    @lazy
    def occupied(self) -> set[Square | None]:
        """By one of them who is on his feet, or by a contact."""
        side, units = self.side, self.intelligence.state.units
        places = [unit.at for unit in units if unit.side == side and unit.hp > 0 and not unit.reserve]
        return {*map(square_named, places), *[one.square for one in self.contacts]}

    @lazy
    def is_wary(self) -> bool:
        """Whether it has seen any enemy who may still be about."""
        lookout = self.intelligence.lookout
        lost = lookout.memory.units if lookout and lookout.memory else ()
        return bool(self.enemies or [one for one in lost if one.hp > 0])

    @lazy
    def enemy_squares(self) -> frozenset[Square]:
        return frozenset([one.square for one in self.enemies if one.square])

    def where(self, friend: Unit) -> str:
        return self.bound_for.get(friend.id, friend.at)

    @lazy
    def contacts(self) -> list[Contact]:
        found, known = [], men_on_foot(self.content, self.state.map_size)
        for piece in self.intelligence.sighted():
            last = known.get(piece.id)
            if last and last[0] is piece:
                contact = last[1]
            elif isinstance(piece, Vehicle):
                contact = self._vehicle_contact(piece)
            else:
                contact = self._unit_contact(piece) if piece.hp > 0 else None
                if piece.aboard is None:
                    known[piece.id] = (piece, contact)
            if contact is not None:
                found.append(contact)
        return found

    def _vehicle_contact(self, vehicle: Vehicle) -> Contact | None:
        state = self.state
        if vehicle.destroyed:
            return None
        crew = self._crews(vehicle)
        if self.side in [camp_of(state, unit) for unit in crew]:
            return None
        manned = self._is_manned(vehicle, crew)
        return (
            Contact(vehicle, square_of(state, vehicle.at), (end_of(vehicle), ""), manned=manned)
            if vehicle.side or manned
            else None
        )

    def _unit_contact(self, unit: Unit) -> Contact | None:
        if not unit.standing or (unit.aboard is not None and shielded(self, unit)):
            return None
        figures, (cover, moving) = seen_figures(self, unit), known_posture(self, unit)
        guard = figures["defence"] + (0 if moving == "no" else self.content.value("moving", moving))
        hp, pose = figures["hp"], (end_of(unit), cover)
        threat = 0.6 if hp <= INCAPACITATED_AT else 1.0
        return Contact(unit, square_of(self.state, unit.at), pose, hp, cover, guard, threat)

    def _crews(self, vehicle: Vehicle) -> list[Unit]:
        units = self.state.units
        return [units[place] for place in seating(units).get(vehicle.id, ()) if not units[place].reserve]

    def _is_manned(self, vehicle: Vehicle, crew: list[Unit]) -> bool:
        """There is no telling with a tank, so it is taken to be."""
        if model_of(self, vehicle).kind == "tank":
            return True
        return any(unit.standing and self.intelligence.grasp(unit) for unit in crew)

    @lazy
    def enemies(self) -> list[Contact]:
        """The contacts that can fight."""
        return [one for one in self.contacts if isinstance(one.piece, Unit) or one.manned]

    def weight(self, contact: Contact) -> float:
        """How much it is worth to fell it."""
        return self.standing.get(contact.piece.id, 1.0) * contact.threat

    def views(self, spot: Spot) -> list[View]:
        """The enemies in sight from there at a known distance, the nearest first."""
        key = spot if isinstance(spot, str) else spot.at or spot.id
        if (found := self._views.get(key)) is None:
            found = self._views[key] = self._look_from(spot) if self.contacts else []
        return found

    def _look_from(self, spot: Spot) -> list[View]:
        state, place = self.state, place_of(spot)
        index = self.ground.indexes[place] if state.house.ground else -1
        if index < 0:
            contacts, most = self.contacts, _MOST_IN_VIEW_OFF_MAP
        elif contacts := [one for one, flags in self._watchers if not flags or flags[index]]:
            most = _MOST_IN_VIEW
        else:
            return []
        looks, here, found = self._looks, end_of(spot), []
        last: Pose | None = None
        look: Look | None = None
        for one in contacts:
            # Many stand alike at one place, and one look does for them all.
            if one.pose != last:
                last = one.pose
                if (look := looks.get((here, last), _UNLOOKED)) is _UNLOOKED:
                    look = looks[here, last] = self._look_at(spot, one)
            if look:
                found.append(View(one, look[0], look[1], one.guard + look[2]))
        found.sort(key=_metres)
        if len(found) > most:
            found[most:] = [view for view in found[most:] if not view.contact.hp][:_MOST_FEARED]
        return found

    @lazy
    def _looks(self) -> dict[tuple[str, Pose], Look | None]:
        """They last from turn to turn, unless smoke or light may come and go."""
        state = self.state
        if (state.timers or state.fires) and (state.house.night or state.house.smoke):
            return {}
        on_this_ground = known_looks(self.content, state.house, self.ground)
        looks = on_this_ground(state.map_size, state.areas, state.distances)
        if len(looks) > _MOST_LOOKS:
            looks.clear()
        return looks

    @lazy
    def _watchers(self) -> list[tuple[Contact, bytes]]:
        """By day sight is mutual, and the enemy's squares are fewer than those that are weighed."""
        return [(one, seen_from(self.ground, one.square) if one.square else b"") for one in self.contacts]

    def _look_at(self, spot: Spot, contact: Contact) -> Look | None:
        state = self.state
        metres = distance(state, spot, contact.piece)
        if metres is None or not (line := sightline(state, spot, contact.piece)).visible:
            return None
        cover = cover_name(line, contact.cover) if contact.hp else "none"
        smoke = state.house.smoke and smoke_between(state, place_of(spot), contact.piece.at)
        return metres, cover, self.cover_value(cover) + (state.house.smoke if smoke else 0)

    def cover_value(self, cover: str) -> int:
        return 0 if cover == "none" else self.content.value("cover", cover)

    def exposure(self, spot: Spot, own_cover: str, guard: int) -> tuple[float, bool]:
        """Roughly the chance of being hit there before the next turn, and whether an enemy sees it with no cover."""
        safe, bare, feared = 1.0, False, 0
        for view in self.views(spot):
            contact = view.contact
            if not (contact.hp or contact.manned):
                continue
            cover = cover_name(sightline(self.state, contact.piece, spot), own_cover)
            hit = feared_hits(self.content)(view.metres <= POINT_BLANK_M, cover, guard)
            # He may well fire at someone else.
            safe *= 1 - hit * self.weight(contact) / 2
            bare = bare or cover == "none"
            if (feared := feared + 1) == _MOST_FEARED:
                break
        return 1 - safe, bare

    @lazy
    def burning(self) -> set[str]:
        fires = self.intelligence.known_fires() if self.state.fires else ()
        return {place for fire in fires for place in fire.ground}

    @lazy
    def swept(self) -> set[str]:
        fires = self.intelligence.known_suppressions() if self.state.suppressions else ()
        return {place for fire in fires for place in (fire.at, *squares_of(self.state, fire.at))}

    @lazy
    def doomed(self) -> set[str]:
        """What its own shells and lit charges will reach. It knows where a shell was aimed, not where it will fall."""
        places: set[str] = set()
        for laid in self.intelligence.own_ordnance() if self.state.shells or self.state.charges else ():
            if isinstance(laid, Charge):
                if laid.fuse is not None:
                    places.update(around(self.state, laid.at, blast_of(self, laid).radius_m))
            elif (weapon := weapon_of(self, laid.weapon)).damage:
                places.update(around(self.state, laid.at, weapon.radius_m))
        return places

    def is_deadly(self, place: str) -> bool:
        return place in self.doomed or (bool(self.state.fires) and place in self.burning)

    def commit(self, choice: Choice) -> None:
        for id_, fells in choice.fells:
            self.standing[id_] = self.standing.get(id_, 1.0) * (1 - fells)
        if choice.blast:
            self.blasts.append(choice.blast)
