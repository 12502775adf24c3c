"""Fuego de supresión: half a magazine on a place, and what it does to whoever shows themselves there."""

from collections.abc import Sequence
from math import ceil

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.pieces import change, now
from ryf_tui.games.ryf1942.field import Field, World, shielded, weapon_of
from ryf_tui.games.ryf1942.rules.combat.ammunition import spend, why_silent
from ryf_tui.games.ryf1942.rules.combat.guns import Gun, why_not_gunner
from ryf_tui.games.ryf1942.rules.combat.wounds import roll_damage, wound
from ryf_tui.games.ryf1942.rules.turns.actions import take_action
from ryf_tui.games.ryf1942.state import Suppression, Unit


def lay_suppressing_fire(play: Field, firer: Unit, gun: Gun, at: str) -> None:
    burst = ceil(gun.held.capacity / 2)
    if "auto" not in gun.weapon.action:
        play.forbid(_("The {weapon} has no automatic fire.").format(weapon=gun.name))
    play.object_to(why_not_gunner(firer, gun), why_silent(play, gun, burst, burst=True))
    if unit := step_out(play, firer):
        spend(play, gun, burst)
        others = (fire for fire in play.state.suppressions if fire.by != unit.id)
        play.update(suppressions=(*others, Suppression(unit.id, at, gun.weapon.name)))
        play.announce(N_("{who} lays suppressing fire on {place}"), Tone.WARNING, who=unit, place=at)


def suppressed_by(world: World, unit: Unit) -> list[Suppression]:
    over = [fire for fire in world.state.suppressions if fire.at == unit.at and fire.by != unit.id]
    return over if over and unit.hp > 0 and not shielded(world, unit) else []


def take_suppressing_fire(play: Field, units: Sequence[Unit]) -> list[Unit]:
    """Whoever moves or attacks from a suppressed place takes half a damage roll first.

    Returns those whom it did not fell.
    """
    felled = set()
    for fire in play.state.suppressions:
        if under := [unit for unit in units if fire in suppressed_by(play, now(play, unit))]:
            damage = roll_damage(play, weapon_of(play, fire.weapon).damage).halved()
            play.note(N_("Suppressing fire sweeps {place}"), Tone.WARNING, place=fire.at)
            with play.details():
                for unit in under:
                    if wound(play, unit, damage, fire.by).hp <= 0:
                        felled.add(unit.id)
    return [now(play, unit) for unit in units if unit.id not in felled]


def step_out(play: Field, unit: Unit) -> Unit | None:
    """Spend a unit's action on an attack. None if suppression fells it first."""
    if not take_suppressing_fire(play, [take_action(play, unit)]):
        play.fields.update(success=False, damage=0)
        return None
    return change(play, unit, aim=None)
