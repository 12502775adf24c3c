"""Steps 1 and 2 of fire: its type, who may join the fire team, and the range and sight of each."""

from collections.abc import Sequence
from typing import NamedTuple

from ryf_tui.engine.errors import Forbidden, Refused
from ryf_tui.engine.i18n import _
from ryf_tui.engine.params import Args
from ryf_tui.games.warstorm.field import Field
from ryf_tui.games.warstorm.rules.formations import as_one, under_command
from ryf_tui.games.warstorm.rules.ground import is_blocked
from ryf_tui.games.warstorm.rules.selecting import choices
from ryf_tui.games.warstorm.rules.spotting import Sighting, best_sighting
from ryf_tui.games.warstorm.rules.targets import Target, affects, is_unarmoured, read_target
from ryf_tui.games.warstorm.state import Factor, Fire, State, Unit
from ryf_tui.games.warstorm.tables import Tables
from ryf_tui.games.warstorm.words import hexes_text, names_of


class Firer(NamedTuple):
    unit: Unit
    factor: Factor
    far: int
    sighting: Sighting | None
    objection: str
    """The rule that stops it, if one does."""

    @property
    def is_long(self) -> bool:
        return self.far > self.factor.reach

    @property
    def power(self) -> float:
        return self.factor.power / 2 if self.is_long else self.factor.power


class Attack(NamedTuple):
    fire: Fire
    target: Target
    firers: Sequence[Firer]
    affected: Sequence[Unit]
    left_out: Sequence[str]
    """Why others of a formation that was named do not join in."""

    @property
    def units(self) -> list[Unit]:
        return [firer.unit for firer in self.firers]


def borrows_ap(unit: Unit, fire: Fire) -> bool:
    """A machine gun may turn its AP power on armour 0, and that is AT fire in every way."""
    return fire is Fire.AT and unit.mg and not unit.factor(Fire.AT) and bool(unit.factor(Fire.AP))


def factor_for(unit: Unit, fire: Fire) -> Factor | None:
    return unit.factor(Fire.AP if borrows_ap(unit, fire) else fire)


def can_harm(unit: Unit, fire: Fire, enemy: Unit) -> bool:
    armour_allows = is_unarmoured(enemy) or not borrows_ap(unit, fire)
    return bool(factor_for(unit, fire)) and affects(fire, enemy) and armour_allows


def fitting_fire(units: Sequence[Unit], enemies: Sequence[Unit]) -> Fire:
    """The first type with which any of them can harm the first enemy that can be harmed."""
    fitting = (f for enemy in enemies for f in Fire if any(can_harm(unit, f, enemy) for unit in units))
    carried = (fire for fire in Fire if any(unit.factor(fire) for unit in units))
    return next(fitting, None) or next(carried, Fire.AP)


def has_fired(state: State, unit: Unit) -> bool:
    return 0 < unit.fired == state.round


def candidates(state: State, typed: str) -> tuple[list[Unit], set[int]]:
    """Those who might fire, and the ids of those who were named one by one and so must."""
    units: dict[int, Unit] = {}
    chosen = choices(state, typed)
    for choice in chosen:
        units |= {unit.id: unit for unit in choice.units}
        if choice.name in state.formation_named:
            for formation in as_one(state, choice.formations[0]):
                units |= {unit.id: unit for unit in state.members[formation.name]}
    named = [choice.units[0] for choice in chosen if choice.single]
    if len(chosen) == 1 and named and named[0].is_officer and not any(map(named[0].factor, Fire)):
        # An officer with no weapon of his own fires the units that he commands.
        joined = as_one(state, state.formation_of(named[0]))
        units, named = {unit.id: unit for f in joined for unit in state.members[f.name]}, []
    if gone := [unit for unit in named if not unit.steps]:
        raise Refused(
            _("{name} is eliminated. The restore command brings a counter back.").format(name=gone[0].name)
        )
    return [unit for unit in units.values() if unit.steps], {unit.id for unit in named}


def _type_of_fire(args: Args, units: Sequence[Unit], target: Target) -> Fire:
    fire = Fire(args.text("type") or fitting_fire(units, target.units))
    only_afvs = not any(affects(Fire.AP, unit) for unit in target.units)
    if fire is Fire.AP and only_afvs and any(map(is_unarmoured, target.units)):
        return Fire.AT if any(borrows_ap(unit, Fire.AT) for unit in units) else fire
    return fire


def _firer(play: Field, args: Args, tables: Tables, unit: Unit, fire: Fire, target: Target) -> Firer:
    state, factor = play.state, factor_for(unit, fire)
    assert factor is not None
    far, seen = target.range_from(state, unit), None
    enemies = [enemy for enemy in target.units if can_harm(unit, fire, enemy)]
    facts = {"unit": unit.name, "target": target.label, "far": hexes_text(far), "most": 2 * factor.reach}
    objection = ""
    if has_fired(state, unit):
        objection = _("{unit} has already fired this round.")
    elif far > 2 * factor.reach:
        objection = _("{unit} reaches {most} at most, and {target} is {far} away.")
    elif not enemies and borrows_ap(unit, fire):
        objection = _("{unit} is a machine gun, and harms an AFV only if its armour is 0.")
    elif fire is not Fire.ART and not args.flag("spotted"):
        if is_blocked(state, unit.hex, target.hex):
            objection = _("{unit} has no line of sight to {target}.")
        elif enemies and not (seen := best_sighting(state, tables, unit, target, enemies)).seen:
            objection = _("{unit} cannot spot {target}: {far} away, seen up to {limit}.")
            facts["limit"] = seen.sum
    return Firer(unit, factor, far, seen, objection.format_map(facts))


def _team_objection(state: State, first: Unit, unit: Unit) -> str:
    if state.formation_of(unit) not in as_one(state, state.formation_of(first)):
        message = _("{unit} and {other} are of different formations, which are not coordinated.")
        return message.format(unit=first.name, other=unit.name)
    if not under_command(state, unit):
        return _("{unit} is not under command, so it cannot join a fire team.").format(unit=unit.name)
    return ""


def _form_team(play: Field, able: list[Firer], named: set[int], left_out: list[str]) -> list[Firer]:
    state = play.state
    if len(able) == 1:
        return able
    first = max(able, key=lambda f: (f.unit.id in named, under_command(state, f.unit), f.power))
    team = []
    for firer in able:
        objection = _team_objection(state, first.unit, firer.unit)
        if objection and firer.unit.id not in named and firer is not first:
            left_out.append(objection)
        else:
            team.append(firer)
    for firer in team if len(team) > 1 else ():
        if objection := _team_objection(state, first.unit, firer.unit):
            play.forbid(objection)
    return team


def declare(play: Field, args: Args) -> Attack:
    """A counter that is named must be able to fire. Of a formation, all those fire who can."""
    state, tables, target = play.state, Tables(play), read_target(play, args)
    units, named = candidates(state, args.text("units"))
    fire = _type_of_fire(args, units, target)
    unarmed = [unit for unit in units if not factor_for(unit, fire)]
    if (lacking := [unit for unit in unarmed if unit.id in named]) or len(unarmed) == len(units):
        message = _("{name} has no {fire} power.")
        raise Refused(message.format(name=names_of(lacking) or args.text("units"), fire=fire.sign))
    armed = [unit for unit in units if factor_for(unit, fire)]
    armed = [unit for unit in armed if unit.hex or unit.id in named or target.dist is not None] or armed
    affected = [unit for unit in target.units if affects(fire, unit)]
    if not affected:
        play.forbid(_("{fire} fire affects nobody at {target}.").format(fire=fire.sign, target=target.label))
    if friends := [unit for unit in affected if state.side_of(unit) == state.side_of(armed[0])]:
        play.forbid(_("That would hit the firers' own side: {names}.").format(names=names_of(friends)))
    firers = [_firer(play, args, tables, unit, fire, target) for unit in armed]
    able = [firer for firer in firers if not firer.objection or firer.unit.id in named]
    if not able and not play.force:
        raise Forbidden("\n".join(firer.objection for firer in firers[:4]))
    able = able or firers
    joining = {firer.unit.id for firer in able}
    left_out = [firer.objection for firer in firers if firer.unit.id not in joining]
    team = _form_team(play, able, named, left_out)
    for firer in team:
        if firer.objection:
            play.forbid(firer.objection)
    if any(borrows_ap(firer.unit, fire) for firer in team):
        affected = list(filter(is_unarmoured, affected)) or affected
    return Attack(fire, target, team, affected, left_out)
