"""Fuego de supresión: half a magazine on a place, and what it does to whoever shows themselves there."""

from collections.abc import Sequence
from math import ceil

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.pieces import change, now
from ryf_tui.engine.retelling import Several
from ryf_tui.engine.wording import Unseen
from ryf_tui.games.ryf1942.field import Field, World, shielded, weapon_of
from ryf_tui.games.ryf1942.rules.battlefield.alertness import give_away, make_noise, wake
from ryf_tui.games.ryf1942.rules.battlefield.ground import centre_of, is_at, squares_of
from ryf_tui.games.ryf1942.rules.battlefield.sight import sightline
from ryf_tui.games.ryf1942.rules.combat.ammunition import spend, why_silent
from ryf_tui.games.ryf1942.rules.combat.guns import Gun, why_not_gunner
from ryf_tui.games.ryf1942.rules.combat.wounds import Damage, roll_damage, wound
from ryf_tui.games.ryf1942.rules.turns.actions import take_action
from ryf_tui.games.ryf1942.state import Suppression, Unit


def lay_suppressing_fire(play: Field, firer: Unit, gun: Gun, at: str) -> None:
    burst = ceil(gun.held.capacity / 2)
    if "auto" not in gun.weapon.action:
        play.forbid(_("The {weapon} has no automatic fire.").format(weapon=gun.name))
    play.object_to(why_not_gunner(firer, gun), why_silent(play, gun, burst, burst=True))
    warn_if_unseen(play, firer, at)
    if unit := step_out(play, firer):
        spend(play, gun, burst)
        others = (fire for fire in play.state.suppressions if fire.by != unit.id)
        play.update(suppressions=(*others, Suppression(unit.id, at, gun.weapon.name)))
        place = Unseen(at).or_else(centre_of(play.state, at)) if play.state.foggy else at
        play.announce(N_("{who} lays suppressing fire on {place}"), Tone.WARNING, who=unit, place=place)
        wake(
            play,
            [other for other in play.state.in_order if other.unaware and is_at(play.state, other.at, at)],
        )
        make_noise(play, unit)


def warn_if_unseen(play: Field, firer: Unit, at: str) -> None:
    lines = (sightline(play.state, firer, place) for place in squares_of(play.state, at))
    if play.state.house.ground and all(line.barrier for line in lines):
        why = sightline(play.state, firer, at).hindrance
        play.caution(_("No line of fire to {target}: {why}.").format(target=at, why=why))


def suppressed_by(world: World, unit: Unit) -> list[Suppression]:
    state = world.state
    over = [fire for fire in state.suppressions if is_at(state, unit.at, fire.at) and fire.by != unit.id]
    return over if over and unit.hp > 0 and not shielded(world, unit) else []


def sweep(play: Field, fire: Suppression, units: Sequence[Unit]) -> Damage:
    """A seat does not know the enemy's weapon, and tries its actions out as if it did no harm."""
    damage = roll_damage(play, weapon_of(play, fire.weapon).damage).halved() if fire.weapon else Damage(0)
    caught = Several(
        units, N_("{who} is caught in suppressing fire"), N_("{who} are caught in suppressing fire")
    )
    play.announce(N_("Suppressing fire sweeps {place}"), Tone.WARNING, place=fire.at, several=caught)
    return damage


def take_suppressing_fire(play: Field, units: Sequence[Unit]) -> list[Unit]:
    """Whoever moves or attacks from a suppressed place takes half a damage roll first.

    Returns those whom it did not fell.
    """
    felled = set()
    for fire in play.state.suppressions:
        if under := [unit for unit in units if fire in suppressed_by(play, now(play, unit))]:
            damage = sweep(play, fire, under)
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
    give_away(play, unit)
    return change(play, unit, aim=None)
