"""Steps 1 and 2 of fire: its type, who may join the fire team, and the range and sight of each."""

from collections.abc import Sequence, Set
from typing import NamedTuple

from ryf_tui.engine.errors import Forbidden, Refused
from ryf_tui.engine.i18n import _
from ryf_tui.games.warstorm.field import Field
from ryf_tui.games.warstorm.rules.formations import act_as_one, under_command
from ryf_tui.games.warstorm.rules.ground import is_blocked
from ryf_tui.games.warstorm.rules.spotting import Sighting, best_sighting
from ryf_tui.games.warstorm.rules.targets import (
    Target,
    affects,
    harmed_by,
    is_unarmoured,
    one_of_each,
    sight_doubts,
    warn_of_sight,
)
from ryf_tui.games.warstorm.state import Factor, Fire, State, Unit
from ryf_tui.games.warstorm.tables import Tables
from ryf_tui.games.warstorm.words import hexes_text, names_of


class Order(NamedTuple):
    """An attack as it is declared. Those in `named` must be able to fire, and of the rest all fire who can."""

    units: Sequence[Unit]
    named: Set[int]
    target: Target
    fire: Fire | None = None
    spotted: bool = False
    """The target has been spotted already, so sight is not checked."""
    called: str = ""
    """What a refusal calls them all."""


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
    for enemy in one_of_each(enemies):
        for fire in Fire:
            if any(can_harm(unit, fire, enemy) for unit in units):
                return fire
    carried = (fire for fire in Fire if any(unit.factor(fire) for unit in units))
    return next(carried, Fire.AP)


def has_fired(state: State, unit: Unit) -> bool:
    return 0 < unit.fired == state.round


def is_armed(unit: Unit) -> bool:
    return any(unit.factor(fire) for fire in Fire)


def _type_of_fire(order: Order) -> Fire:
    """AP fire by machine guns, at AFVs alone and one of them of armour 0, is AT fire."""
    enemies = order.target.units
    fire = order.fire or fitting_fire(order.units, enemies)
    only_afvs = not any(affects(Fire.AP, enemy) for enemy in enemies)
    guns_can_harm = any(map(is_unarmoured, enemies)) and any(
        borrows_ap(unit, Fire.AT) for unit in order.units
    )
    return Fire.AT if fire is Fire.AP and only_afvs and guns_can_harm else fire


def _armed(order: Order, fire: Fire) -> list[Unit]:
    """Those with that type of fire. The ones off the map join only if they were named or a distance is given."""
    armed = [unit for unit in order.units if factor_for(unit, fire)]
    lacking = [unit for unit in order.units if unit.id in order.named and not factor_for(unit, fire)]
    if lacking or not armed:
        name = names_of(lacking) or order.called or names_of(order.units)
        raise Refused(_("{name} has no {fire} power.").format(name=name, fire=fire.sign))
    if order.target.dist is not None:
        return armed
    return [unit for unit in armed if unit.hex or unit.id in order.named] or armed


def _firer(
    state: State,
    tables: Tables,
    order: Order,
    unit: Unit,
    fire: Fire,
    sorts: Sequence[Unit],
    label: str,
    barred: str,
) -> Firer:
    """`sorts` and `label` are the target's, worked out once for the whole team. `barred` is advice to obey."""
    target, factor = order.target, factor_for(unit, fire)
    assert factor is not None
    far, seen = target.range_from(state, unit), None
    enemies = [enemy for enemy in sorts if can_harm(unit, fire, enemy)]
    facts = {"unit": unit.name, "target": label, "far": hexes_text(far), "most": 2 * factor.reach}
    objection = ""
    if has_fired(state, unit):
        objection = _("{unit} has already fired this round.")
    elif far > 2 * factor.reach:
        objection = _("{unit} reaches {most} at most, and {target} is {far} away.")
    elif not enemies and borrows_ap(unit, fire):
        objection = _("{unit} is a machine gun, and harms an AFV only if its armour is 0.")
    elif fire is not Fire.ART and not order.spotted:
        if is_blocked(state, unit.hex, target.hex):
            objection = _("{unit} has no line of sight to {target}.")
        elif barred:
            return Firer(unit, factor, far, None, f"{unit.name}: {barred}")
        elif enemies:
            seen = best_sighting(state, tables, unit, target, enemies)
            if not seen.seen:
                objection = _("{unit} cannot spot {target}: {far} away, seen up to {limit}.")
                facts["limit"] = seen.sum
    return Firer(unit, factor, far, seen, objection.format_map(facts))


def _team_objection(state: State, first: Unit, unit: Unit) -> str:
    if not act_as_one(state.formation_of(unit), state.formation_of(first)):
        message = _("{unit} and {other} are of different formations, which are not coordinated.")
        return message.format(unit=first.name, other=unit.name)
    if not under_command(state, unit):
        return _("{unit} is not under command, so it cannot join a fire team.").format(unit=unit.name)
    return ""


def _form_team(play: Field, able: list[Firer], named: Set[int]) -> tuple[list[Firer], list[str]]:
    """The fire team, and why the others may not join it. A lone firer needs no command."""
    state = play.state
    if len(able) == 1:
        return able, []
    first = max(
        able, key=lambda firer: (firer.unit.id in named, under_command(state, firer.unit), firer.power)
    )
    team, left_out, objections = [], [], []
    for firer in able:
        objection = _team_objection(state, first.unit, firer.unit)
        if objection and firer.unit.id not in named and firer is not first:
            left_out.append(objection)
        else:
            team.append(firer)
            objections.append(objection)
    if len(team) > 1:
        play.object_to(*objections)
    return team, left_out


def form_attack(play: Field, order: Order) -> Attack:
    state, tables, target, fire = play.state, Tables(play), order.target, _type_of_fire(order)
    armed = _armed(order, fire)
    affected = [unit for unit in target.units if affects(fire, unit)]
    if not affected:
        reason = _("{fire} fire affects nobody at {target}.").format(fire=fire.sign, target=target.label)
        if shown := next((unit for unit in target.units if not unit.hidden), None):
            reason += f" {shown.name}: {harmed_by(shown.kind, shown.armour)}"
        play.forbid(reason)
    if friends := [unit for unit in affected if state.side_of(unit) == state.side_of(armed[0])]:
        play.forbid(_("That would hit the firers' own side: {names}.").format(names=names_of(friends)))
    sorts, label = one_of_each(target.units), target.label
    needs_sight = fire is not Fire.ART and not order.spotted
    doubts, obeyed = sight_doubts(play, armed if needs_sight else (), target)
    bars = doubts if obeyed else {}
    firers = [
        _firer(state, tables, order, unit, fire, sorts, label, bars.get(unit.hex, "")) for unit in armed
    ]
    able = [firer for firer in firers if not firer.objection or firer.unit.id in order.named]
    if not able and not play.force:
        raise Forbidden("\n".join(firer.objection for firer in firers[:4]))
    able = able or firers
    joining = {firer.unit.id for firer in able}
    unable = [firer.objection for firer in firers if firer.unit.id not in joining]
    team, left_out = _form_team(play, able, order.named)
    play.object_to(*(firer.objection for firer in team))
    for firer in team:
        if not obeyed and firer.unit.hex in doubts:
            warn_of_sight(play, doubts[firer.unit.hex])
    if any(borrows_ap(firer.unit, fire) for firer in team):
        affected = [unit for unit in affected if is_unarmoured(unit)] or affected
    return Attack(fire, target, team, affected, unable + left_out)
