"""The parts of a decision. Each is one command's worth of bound values, and calls the rule that the command does."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.pieces import change, now
from ryf_tui.engine.wording import Text
from ryf_tui.games.ryf1942.content import Stance, Weapon
from ryf_tui.games.ryf1942.field import Field, World
from ryf_tui.games.ryf1942.rules.battlefield.movement import move_each, move_to
from ryf_tui.games.ryf1942.rules.battlefield.places import measure, remember, square_of
from ryf_tui.games.ryf1942.rules.combat.guns import Gun, within_reach
from ryf_tui.games.ryf1942.rules.combat.melee import Blow, carried_blade, strike_blow
from ryf_tui.games.ryf1942.rules.combat.reloading import begin_reload
from ryf_tui.games.ryf1942.rules.combat.shooting import Shooting
from ryf_tui.games.ryf1942.rules.combat.shots import Attack
from ryf_tui.games.ryf1942.rules.combat.sniping import lose_sight, take_aim
from ryf_tui.games.ryf1942.rules.combat.suppression import lay_suppressing_fire
from ryf_tui.games.ryf1942.rules.combat.targets import has_fallen
from ryf_tui.games.ryf1942.rules.combat.wounds import lay_down
from ryf_tui.games.ryf1942.rules.dice.checks import Given
from ryf_tui.games.ryf1942.rules.explosives.charges import plant_charge
from ryf_tui.games.ryf1942.rules.explosives.fires import douse_units
from ryf_tui.games.ryf1942.rules.explosives.grenades import Lob, throw_grenade
from ryf_tui.games.ryf1942.rules.explosives.mortars import fire_mortar, mortar_crew
from ryf_tui.games.ryf1942.rules.turns.cues import raise_alarm
from ryf_tui.games.ryf1942.rules.turns.narration import narrate
from ryf_tui.games.ryf1942.rules.turns.stances import take_stance
from ryf_tui.games.ryf1942.rules.vehicles.crews import dismount, embark
from ryf_tui.games.ryf1942.state import Unit, Vehicle


def gun_with(world: World, unit: Unit, weapon: Weapon) -> Gun:
    """As it is now. Of two with one name, the one that the unit thinks of first."""
    unit = now(world, unit)
    if unit.aboard is None and unit.weapons[0].weapon == weapon.name:
        return Gun(unit, unit.weapons[0], weapon)
    return next(gun for gun in within_reach(world, unit) if gun.weapon.name == weapon.name)


class Move(Struct, frozen=True):
    """A driver takes the vehicle. With `towards`, a named place may take several rounds to reach."""

    unit: Unit
    place: str
    cover: str = ""
    moving: str = ""
    towards: bool = False

    def carry_out(self, play: Field) -> None:
        if self.place not in play.state.places and not square_of(play.state, self.place):
            play.update(places=(*play.state.places, self.place))
        doubts = len(play.objections)
        unit = now(play, self.unit)
        move_to(play, [unit], self.place, cover=self.cover, moving=self.moving, towards=self.towards)
        _refuse_if_doubted(play, doubts)


def _refuse_if_doubted(play: Field, earlier_doubts: int) -> None:
    if len(play.objections) > earlier_doubts:
        raise Refused(play.objections[-1])


class March(Struct, frozen=True):
    """Several moves on foot in one manner, each to a square."""

    moves: tuple[Move, ...]

    @property
    def unit(self) -> Unit:
        return self.moves[0].unit

    @classmethod
    def of(cls, moves: Sequence[Move]) -> "March | Move":
        return cls(tuple(moves)) if len(moves) > 1 else moves[0]

    def carry_out(self, play: Field) -> None:
        doubts, first = len(play.objections), self.moves[0]
        units, squares = [now(play, move.unit) for move in self.moves], [move.place for move in self.moves]
        move_each(play, units, squares, cover=first.cover, moving=first.moving)
        _refuse_if_doubted(play, doubts)


class Measure(Struct, frozen=True):
    """A distance from a place that the commander has had to make up. `unit` is for whom."""

    unit: Unit
    place: str
    other: str
    metres: float

    def carry_out(self, play: Field) -> None:
        remember(play, self.place, self.other, self.metres)


class Shoot(Struct, frozen=True):
    """The shots go to those of the targets who still stand. With none, the unit holds its fire."""

    unit: Unit
    targets: tuple[Unit | Vehicle, ...]
    weapon: Weapon
    mode: str = ""
    shots: int = 1
    usual: bool = False
    """It is the weapon that `attack` takes when none is named."""

    @property
    def options(self) -> dict[str, str]:
        given = {} if self.usual else {"with": self.weapon.name}
        if self.mode:
            given["mode"] = self.mode
        if self.shots > 1:
            given["shots"] = str(self.shots)
        return given

    def carry_out(self, play: Field) -> None:
        attack = Attack(
            lambda world, unit, _target: gun_with(world, unit, self.weapon), self.mode, self.shots, hold=True
        )
        targets = [now(play, target) for target in self.targets]
        shooting = Shooting(play, targets, attack)
        # That one has nobody left to fire at is not worth a line of the log.
        if not (has_fallen(play, targets[0]) and all(has_fallen(play, target) for target in targets)):
            shooting.alone(now(play, self.unit))
        names = ",".join([target.name for target in self.targets])
        change(play, self.unit, last_attack={**self.options, "hold": "True", "targets": names})
        play.fields["shots_fired"] = play.fields.get("shots_fired", 0) + len(shooting.shots)


class Reload(Struct, frozen=True):
    unit: Unit
    weapon: Weapon

    def carry_out(self, play: Field) -> None:
        begin_reload(play, now(play, self.unit), gun_with(play, self.unit, self.weapon))


class TakeAim(Struct, frozen=True):
    unit: Unit
    target: Unit

    def carry_out(self, play: Field) -> None:
        take_aim(play, now(play, self.unit), now(play, self.target))


class Strike(Struct, frozen=True):
    unit: Unit
    target: Unit

    def carry_out(self, play: Field) -> None:
        unit = now(play, self.unit)
        strike_blow(play, Blow(unit, now(play, self.target), carried_blade(play, unit)), Given())


class Suppress(Struct, frozen=True):
    unit: Unit
    place: str
    weapon: Weapon

    def carry_out(self, play: Field) -> None:
        lay_suppressing_fire(play, now(play, self.unit), gun_with(play, self.unit, self.weapon), self.place)


class Throw(Struct, frozen=True):
    unit: Unit
    place: str
    weapon: Weapon
    through: str = ""

    def carry_out(self, play: Field) -> None:
        throw_grenade(play, Lob(now(play, self.unit), self.weapon, self.place, through=self.through), Given())


class Bombard(Struct, frozen=True):
    unit: Unit
    place: str

    def carry_out(self, play: Field) -> None:
        unit, gun = mortar_crew(play, [now(play, self.unit)])
        fire_mortar(play, unit, gun, self.place, measure(play, unit, self.place, None), Given())


class Plant(Struct, frozen=True):
    """The charge goes off as soon as it is armed."""

    unit: Unit
    place: str
    weapon: Weapon

    def carry_out(self, play: Field) -> None:
        plant_charge(play, now(play, self.unit), self.weapon, self.place, Given(), fuse=0)


class Board(Struct, frozen=True):
    unit: Unit
    vehicle: Vehicle
    role: str

    def carry_out(self, play: Field) -> None:
        embark(play, [now(play, self.unit)], [now(play, self.vehicle)], self.role)


class Leave(Struct, frozen=True):
    unit: Unit

    def carry_out(self, play: Field) -> None:
        dismount(play, [now(play, self.unit)])


class Douse(Struct, frozen=True):
    unit: Unit

    def carry_out(self, play: Field) -> None:
        douse_units(play, [now(play, self.unit)])


class Alarm(Struct, frozen=True):
    """For the unit's own side."""

    unit: Unit

    def carry_out(self, play: Field) -> None:
        raise_alarm(play, [one for one in play.state.in_order if one.side == self.unit.side and not one.dead])


class Become(Struct, frozen=True):
    """One of the options of `set`: cover, hidden, unaware, fled or captured."""

    unit: Unit | Vehicle
    option: str
    value: Any

    def carry_out(self, play: Field) -> None:
        piece = change(play, self.unit, **{self.option: self.value})
        narrate(play, piece, self.option, self.value)
        if isinstance(piece, Unit):
            if not piece.standing:
                lay_down(play, piece)
            lose_sight(play)


class ChangeStance(Struct, frozen=True):
    unit: Unit
    stance: Stance
    post: str = ""

    def carry_out(self, play: Field) -> None:
        take_stance(play, [self.unit], self.stance, self.post)


Step = (
    Move | March | Measure | Shoot | Reload | TakeAim | Strike | Suppress | Throw | Bombard | Plant | Board
    | Leave | Douse | Alarm | Become | ChangeStance
)  # fmt: skip


class Choice(Struct, frozen=True):
    """Something that one unit may do. `worth` is about the enemies that it should put out of the fight."""

    steps: tuple[Step, ...]
    why: Text
    worth: float = 0.0
    fells: tuple[tuple[int, float], ...] = ()
    """The ids of its targets, each with the chance that it goes down."""
    blast: str = ""
    """Where something explodes or burns at once. Such choices are carried out after the others."""

    @classmethod
    def of(cls, step: Step, why: Text, worth: float = 0.0) -> "Choice":
        return cls((step,), why, worth)

    def after(self, *steps: Step) -> "Choice":
        return Choice((*steps, *self.steps), self.why, self.worth, self.fells, self.blast)


class Decision(Struct, frozen=True):
    """What all who share a turn do, in order."""

    who: str
    choices: tuple[tuple[Unit, Choice], ...]
    steps: Sequence[Step]
    """Those of all the choices. On the ground, the moves with which they begin come first, as marches."""
