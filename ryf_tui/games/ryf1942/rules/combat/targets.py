"""What a gun can be pointed at, and in what order a group takes its targets."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _
from ryf_tui.engine.pieces import now
from ryf_tui.games.ryf1942.content import Weapon
from ryf_tui.games.ryf1942.field import Field, World, model_of, shielded, vehicle_of
from ryf_tui.games.ryf1942.rules.battlefield.places import Spot
from ryf_tui.games.ryf1942.rules.battlefield.terrain import breachable
from ryf_tui.games.ryf1942.rules.combat.guns import Gun
from ryf_tui.games.ryf1942.rules.combat.shots import Action, throw_with
from ryf_tui.games.ryf1942.rules.turns.actions import refuse_self, why_unable
from ryf_tui.games.ryf1942.state import State, Unit, Vehicle

AT_PLACES = ("launcher", "flamethrower")
"""The kinds of weapon that can be fired at a place."""


def takes_place(state: State, weapon: Weapon, place: str) -> bool:
    """A cannon has no blast, so the only place that it is fired at is a wall to breach."""
    return weapon.kind in AT_PLACES or (weapon.kind == "cannon" and bool(breachable(state, place)))


def marks(world: World, unit: Unit, gun: Gun, targets: Sequence[Spot]) -> list[Spot]:
    """The vehicle if this gun can destroy armour, and those aboard if not. Never the shooter itself."""
    found = _keyed_marks(world, gun.weapon.pierces, targets)
    found.pop(unit.id, None)
    return list(found.values())


def _marks(world: World, pierces: bool, targets: Sequence[Spot]) -> list[Spot]:
    return list(_keyed_marks(world, pierces, targets).values())


def _keyed_marks(world: World, pierces: bool, targets: Sequence[Spot]) -> dict[int | str, Spot]:
    found: dict[int | str, Spot] = {}
    for target in targets:
        if isinstance(target, Unit):
            mark = (vehicle_of(world, target) or target) if pierces else target
            found[mark.id] = mark
        elif isinstance(target, Vehicle) and not pierces:
            found |= {unit.id: unit for unit in world.state.aboard(target)}
        else:
            found[_key(target)] = target
    return found


def _key(mark: Spot) -> int | str:
    return mark if isinstance(mark, str) else mark.id


def is_live(world: World, target: Spot) -> bool:
    if isinstance(target, Unit):
        unit = now(world, target)
        return unit.standing and (unit.aboard is None or not shielded(world, unit))
    return isinstance(target, str) or not now(world, target).destroyed


def has_fallen(world: World, target: Spot) -> bool:
    if isinstance(target, Unit):
        return not now(world, target).standing
    return isinstance(target, Vehicle) and now(world, target).destroyed


class _Ring:
    """Marks in a circle. One that has fallen is stepped over once, and never looked at again."""

    def __init__(self, marks_: Sequence[Spot]) -> None:
        self._marks = marks_
        self._places = {_key(mark): place for place, mark in enumerate(marks_)}
        self._standing = list(range(len(marks_)))

    def first_after(self, world: World, last: Spot | None, shooter: Unit) -> Spot | None:
        start = self._places.get(_key(last), -1) + 1 if last and _key(last) != shooter.id else 0
        index, met_itself = bisect_left(self._standing, start), False
        while self._standing:
            index %= len(self._standing)
            mark = self._marks[self._standing[index]]
            if not is_live(world, mark):
                del self._standing[index]
            elif _key(mark) != shooter.id:
                return mark
            elif met_itself:
                break
            else:
                index, met_itself = index + 1, True
        return None

    def all_after(self, world: World, last: Spot | None, shooter: Unit) -> Iterator[Spot]:
        """Once round the circle."""
        first = mark = self.first_after(world, last, shooter)
        while mark is not None:
            yield mark
            mark = self.first_after(world, mark, shooter)
            if mark is first:
                return


class Rotation:
    """A group takes the standing targets one after another, each shooter the first after the last one's."""

    def __init__(
        self,
        world: World,
        targets: Sequence[Spot],
        last: Spot | None = None,
        *,
        suits: Callable[[Action, Spot], bool] | None = None,
    ) -> None:
        """With `suits`, each shooter passes over the targets that do not."""
        self._suits = suits
        self._hopeless: set[object] = set()
        self._world = world
        self._targets = targets
        self._last = last
        self._rings: dict[bool, _Ring] = {}
        """For the guns that destroy armour, and for those that do not."""

    def next_for(self, action: Action) -> Spot | None:
        pierces = action.gun.weapon.pierces
        if pierces not in self._rings:
            self._rings[pierces] = _Ring(_marks(self._world, pierces, self._targets))
        ring, unit = self._rings[pierces], action.unit
        if not self._suits:
            return ring.first_after(self._world, self._last, unit)
        # In a large group many stand together with the same figures, and one look does for them all.
        throw = throw_with(self._world, unit, action.gun)
        alike = (unit.at or unit.id, action.gun.held, throw.fixed, throw.rank, unit.aim)
        if alike not in self._hopeless or self._world.state.orders:
            for mark in ring.all_after(self._world, self._last, unit):
                if self._suits(action, mark):
                    return mark
            self._hopeless.add(alike)
        return None

    def move_on(self, action: Action, mark: Spot) -> None:
        self._last = mark
        if action.gun.weapon.pierces:
            # It may have wrecked a vehicle, and so turned its crew out.
            self._rings.pop(False, None)


def lone_marks(play: Field, unit: Unit, gun: Gun, targets: Sequence[Spot]) -> list[Spot]:
    """One shooter takes the standing targets in rotation. With none, the first is shot where it lies."""
    first = targets[0]
    if isinstance(first, str) and not takes_place(play.state, gun.weapon, first):
        raise Refused(_("Only a launcher or a flamethrower fires at a place. See suppress."))
    possible = marks(play, unit, gun, targets)
    if live := [target for target in possible if is_live(play, target)]:
        return live
    people = [target for target in possible if isinstance(target, Unit)]
    at_tank = isinstance(first, Vehicle) and not gun.weapon.pierces and model_of(play, first).kind == "tank"
    if at_tank or any(shielded(play, person) for person in people):
        play.forbid(_("The {weapon} cannot harm a tank or its crew.").format(weapon=gun.name))
    if not possible and isinstance(first, Vehicle):
        message = _("Nobody is aboard {vehicle}, and the {weapon} cannot destroy it.")
        raise Refused(message.format(vehicle=first.name, weapon=gun.name))
    if not possible:
        raise refuse_self(unit)
    target = next((person for person in people if not person.dead), possible[0])
    if isinstance(target, Vehicle):
        play.forbid(_("{vehicle} is destroyed.").format(vehicle=target.name))
    elif isinstance(target, Unit) and target.dead:
        play.caution(why_unable(target))
    return [target]
