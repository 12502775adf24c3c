"""What one side knows as a turn begins. The rest of the commander learns of the enemy only from here."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from operator import attrgetter

from ryf_tui.engine.indexes import lazy
from ryf_tui.engine.records import by_id, replace
from ryf_tui.engine.seats import Role, Seat
from ryf_tui.games.ryf1942.commander.contacts import (
    Contact,
    Look,
    Looks,
    MenSeen,
    Muster,
    Pose,
    View,
    Watcher,
    feared_hits,
    known_looks,
    open_ground,
    seating,
    seen_before,
    seen_from,
)
from ryf_tui.games.ryf1942.commander.steps import Choice
from ryf_tui.games.ryf1942.content import Side
from ryf_tui.games.ryf1942.field import World, model_of, shielded, weapon_of
from ryf_tui.games.ryf1942.knowledge import Intelligence, seen_figures
from ryf_tui.games.ryf1942.rules.battlefield.ground import ground_of, squares_of
from ryf_tui.games.ryf1942.rules.battlefield.places import Spot, around, distance, end_of, place_of, square_of
from ryf_tui.games.ryf1942.rules.battlefield.sight import cover_name, shelter_from, sightline, smoke_between
from ryf_tui.games.ryf1942.rules.combat.guns import POINT_BLANK_M
from ryf_tui.games.ryf1942.rules.combat.shots import known_posture
from ryf_tui.games.ryf1942.rules.explosives.charges import blast_of
from ryf_tui.games.ryf1942.rules.turns.stances import camp_of
from ryf_tui.games.ryf1942.state import INCAPACITATED_AT, Charge, State, Unit, Vehicle

_MOST_IN_VIEW = 8
"""From a square, only the nearest enemies are weighed."""
_MOST_IN_VIEW_OFF_MAP = 40
_MOST_FEARED = 4
_MOST_POSES = 2000

_UNLOOKED: Look = (0, "", 0, "")
_metres, _moment = attrgetter("metres"), attrgetter("when")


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
        state = self.state
        self.ground = ground_of(state) if state.house.ground else open_ground(state.map_size)
        self.burning = self._burning() if state.fires else set()
        self.swept = self._swept() if state.suppressions else set()
        self.doomed = self._doomed() if state.shells or state.charges else set()
        self.awaits_the_alarm = "alarm" in map(_moment, state.cues)
        """Whether an event does. In any other game the alarm is the GM's to sound."""
        muster = self._muster()
        self.contacts, self.enemies, self.enemy_squares = muster.contacts, muster.enemies, muster.squares
        """None of these may be altered."""
        self._watchers, self._views = self._outlook(muster) if muster.contacts else ([], {})

    def figure(self, key: str) -> int:
        return self.content.value("commander", key)

    @lazy
    def friends(self) -> list[Unit]:
        """The living of its own side, but for those who have left the field."""
        own = [unit for unit in self.intelligence.state.units if unit.side == self.side]
        return [unit for unit in own if not (unit.fled or unit.reserve) and (unit.hp > 0 or not unit.dead)]

    @lazy
    def occupied(self) -> set[str]:
        """By one of them who is on his feet, or by a contact."""
        return {*self.intelligence.own_places(), *[one.piece.at for one in self.contacts]}

    @lazy
    def is_wary(self) -> bool:
        """Whether it has seen any enemy who may still be about."""
        lookout = self.intelligence.lookout
        lost = lookout.memory.units if lookout and lookout.memory else ()
        return bool(self.enemies or [one for one in lost if one.hp > 0])

    def where(self, friend: Unit) -> str:
        return self.bound_for.get(friend.id, friend.at)

    def _muster(self) -> Muster:
        state, sighted = self.state, self.intelligence.sighted()
        known = seen_before(self.content, state.map_size, state.models)
        basis, last = (self.intelligence.roll, state.vehicles, sighted), known.musters.get(self.side)
        if not last or last.basis != basis:
            last = known.musters[self.side] = Muster(basis, self._contacts_among(sighted, known.men))
        return last

    def _contacts_among(self, sighted: list[Unit | Vehicle], known: MenSeen) -> list[Contact]:
        """The men come before the vehicles."""
        state = self.state
        found: list[Contact] = []
        men: set[int] = set()
        vehicles = []
        for piece in sighted:
            if isinstance(piece, Vehicle):
                if not piece.destroyed:
                    vehicles.append(piece)
            elif piece.hp > 0:
                ride, last = piece.aboard and by_id(state.vehicles, piece.aboard), known.get(piece.id)
                if not (last and last[0] is piece and last[1] is ride):
                    last = known[piece.id] = (piece, ride, self._unit_contact(piece))
                if last[2] is not None:
                    found.append(last[2])
                    men.add(piece.id)
        seats = seating(self.intelligence.state.units) if vehicles else {}
        for vehicle in vehicles:
            if contact := self._vehicle_contact(vehicle, seats.get(vehicle.id, ()), men):
                found.append(contact)
        return found

    def _vehicle_contact(self, vehicle: Vehicle, seats: Sequence[int], men: set[int]) -> Contact | None:
        """`men` are the ids of all who stand in sight. There is no telling whether a tank is manned, so it is taken to be."""
        state, units = self.state, self.intelligence.state.units
        manned = model_of(self, vehicle).kind == "tank"
        for place in seats:
            unit = units[place]
            if unit.side == self.side and not unit.reserve:
                return None
            manned = manned or unit.id in men
        if not (vehicle.side or manned):
            return None
        return Contact(vehicle, square_of(state, vehicle.at), (end_of(vehicle), ""), manned=manned)

    def _unit_contact(self, unit: Unit) -> Contact | None:
        if not unit.standing or (unit.aboard is not None and shielded(self, unit)):
            return None
        figures, (cover, moving) = seen_figures(self, unit), known_posture(self, unit)
        guard = figures["defence"] + (0 if moving == "no" else self.content.value("moving", moving))
        hp, pose = figures["hp"], (end_of(unit), cover)
        threat = 0.6 if hp <= INCAPACITATED_AT else 1.0
        return Contact(unit, square_of(self.state, unit.at), pose, hp, cover, guard, threat)

    def weight(self, contact: Contact) -> float:
        """How much it is worth to fell it."""
        return self.standing.get(contact.piece.id, 1.0) * contact.threat

    def views(self, spot: Spot) -> list[View]:
        """The enemies in sight from there at a known distance, the nearest first."""
        here = spot if isinstance(spot, str) else spot.at or end_of(spot)
        if (found := self._views.get(here)) is None:
            found = self._views[here] = self._look_from(spot, here) if self._watchers else []
        return found

    def _look_from(self, spot: Spot, here: str) -> list[View]:
        found = []
        index = self.ground.indexes[here] if self.state.house.ground else -1
        for one, flags, looks in self._watchers:
            if index < 0 or not flags or flags[index]:
                if (look := looks.get(here, _UNLOOKED)) is _UNLOOKED:
                    look = looks[here] = self._look_at(spot, one)
                if look:
                    found.append(View(one, look[0], look[1], one.guard + look[2], look[3]))
        if len(found) < 2:
            return found
        found.sort(key=_metres)
        if len(found) > (most := _MOST_IN_VIEW_OFF_MAP if index < 0 else _MOST_IN_VIEW):
            found[most:] = [view for view in found[most:] if not view.contact.hp][:_MOST_FEARED]
        return found

    def _looks(self) -> defaultdict[Pose, Looks]:
        """They last from turn to turn, unless smoke or light may come and go."""
        state = self.state
        if (state.timers or state.fires) and (state.house.night or state.house.smoke):
            return defaultdict(dict)
        on_this_ground = known_looks(self.content, state.house, self.ground)
        looks = on_this_ground(state.map_size, state.areas, state.distances)
        if len(looks) > _MOST_POSES:
            looks.clear()
        return looks

    def _outlook(self, muster: Muster) -> tuple[list[Watcher], dict[str, list[View]]]:
        looks, (last_looks, watchers, views) = self._looks(), muster.outlook
        if looks is not last_looks:
            ground, views = self.state.house.ground and self.ground, {}
            watchers = [
                (one, seen_from(ground, one.square) if ground and one.square else b"", looks[one.pose])
                for one in muster.contacts
            ]
            muster.outlook = (looks, watchers, views)
        return watchers, views

    def _look_at(self, spot: Spot, contact: Contact) -> Look | None:
        state = self.state
        metres = distance(state, spot, contact.piece)
        if metres is None or not (line := sightline(state, spot, contact.piece)).visible:
            return None
        cover = cover_name(line, contact.cover) if contact.hp else "none"
        smoke = state.house.smoke and smoke_between(state, place_of(spot), contact.piece.at)
        shelter = shelter_from(state, contact.piece, spot)
        return metres, cover, self.cover_value(cover) + (state.house.smoke if smoke else 0), shelter

    def cover_value(self, cover: str) -> int:
        return 0 if cover == "none" else self.content.value("cover", cover)

    def exposure(self, views: list[View], own_cover: str, guard: int) -> tuple[float, bool]:
        """Roughly the chance of being hit before the next turn, and whether one of those sees it with no cover."""
        safe, bare, feared = 1.0, False, 0
        chance, standing = feared_hits(self.content), self.standing
        for view in views:
            contact = view.contact
            if contact.hp or contact.manned:
                hit = chance(view.metres <= POINT_BLANK_M, view.shelter, own_cover, guard)
                # He may well fire at someone else.
                safe *= 1 - hit * (self.weight(contact) if standing else contact.threat) / 2
                bare = bare or view.shelter == own_cover == "none"
                if (feared := feared + 1) == _MOST_FEARED:
                    break
        return 1 - safe, bare

    def _burning(self) -> set[str]:
        return {place for fire in self.intelligence.known_fires() for place in fire.ground}

    def _swept(self) -> set[str]:
        fires = self.intelligence.known_suppressions()
        return {place for fire in fires for place in (fire.at, *squares_of(self.state, fire.at))}

    def _doomed(self) -> set[str]:
        """What its own shells and lit charges will reach. It knows where a shell was aimed, not where it will fall."""
        places: set[str] = set()
        for laid in self.intelligence.own_ordnance():
            if isinstance(laid, Charge):
                if laid.fuse is not None:
                    places.update(around(self.state, laid.at, blast_of(self, laid).radius_m))
            elif (weapon := weapon_of(self, laid.weapon)).damage:
                places.update(around(self.state, laid.at, weapon.radius_m))
        return places

    def is_deadly(self, place: str) -> bool:
        return place in self.doomed or place in self.burning

    def commit(self, choice: Choice) -> None:
        for id_, fells in choice.fells:
            self.standing[id_] = self.standing.get(id_, 1.0) * (1 - fells)
        if choice.blast:
            self.blasts.append(choice.blast)
