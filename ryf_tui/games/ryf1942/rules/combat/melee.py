"""Combate cuerpo a cuerpo: hand to hand, and thrown blades."""

from typing import NamedTuple

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.wording import phrase
from ryf_tui.games.ryf1942.content import Weapon
from ryf_tui.games.ryf1942.field import Field, World, shielded
from ryf_tui.games.ryf1942.rules.battlefield.alertness import wake
from ryf_tui.games.ryf1942.rules.battlefield.ground import named_feature
from ryf_tui.games.ryf1942.rules.battlefield.places import measure, remark_if_far
from ryf_tui.games.ryf1942.rules.battlefield.sight import sightline
from ryf_tui.games.ryf1942.rules.characters.traits import defence
from ryf_tui.games.ryf1942.rules.combat.guns import guns_of
from ryf_tui.games.ryf1942.rules.combat.orders import attack_terms, defence_terms
from ryf_tui.games.ryf1942.rules.combat.suppression import step_out
from ryf_tui.games.ryf1942.rules.combat.wounds import critical_multiplier, roll_damage, wound
from ryf_tui.games.ryf1942.rules.dice.checks import (
    Check,
    Given,
    Throw,
    report_left_over,
    roll_check,
    term,
    throw_of,
)
from ryf_tui.games.ryf1942.rules.turns.actions import insist_free, refuse_self, why_unable
from ryf_tui.games.ryf1942.state import Unit

THROWN_M = 10


class Blow(NamedTuple):
    """With no weapon it is made with bare hands. `metres` is given for a blade thrown at an unknown distance."""

    unit: Unit
    target: Unit
    weapon: Weapon | None = None
    thrown: bool = False
    metres: float | None = None


def carried_blade(world: World, unit: Unit) -> Weapon | None:
    return next((gun.weapon for gun in guns_of(world, unit) if gun.weapon.kind == "melee"), None)


def allow_blow(play: Field, blow: Blow) -> None:
    unit, target = blow.unit, blow.target
    if unit.id == target.id:
        raise refuse_self(unit)
    if not blow.thrown:
        remark_if_far(play, unit, target)
    elif not blow.weapon:
        raise Refused(_("Name the blade to throw, as with=knife."))
    elif measure(play, unit, target, blow.metres) > THROWN_M:
        play.forbid(_("A blade is thrown {m} m at most.").format(m=THROWN_M))
    if barrier := sightline(play.state, unit, target).barrier:
        play.forbid(
            _("{target} is out of reach: {why}.").format(target=target.name, why=named_feature(barrier))
        )
    insist_free(play, unit)
    if shielded(play, target):
        play.forbid(_("{who} is inside a tank.").format(who=target.name))
    if target.dead:
        play.caution(why_unable(target))


def _guard(world: World, target: Unit) -> Throw:
    """Dexterity + the better of Melee and Brawl. The book's other formula, with Defence, is a house rule."""
    if world.state.house.melee_uses_defence:
        throw = throw_of(world, target, "D", opposed=True)
        return throw._replace(base=(target.D, defence(world, target))).plus(*defence_terms(world, target))
    # Of two with equal points Melee is taken, as a load hinders Brawl.
    skill = max(("melee", "brawl"), key=lambda key: target.skills.get(key, 0))
    return throw_of(world, target, skill)._replace(base=(target.D, target.skills.get(skill, 0)))


def blow_check(world: World, blow: Blow, given: Given) -> Check:
    throw = throw_of(world, blow.unit, "melee" if blow.weapon else "brawl")
    throw = throw.plus(*attack_terms(world, blow.unit), given.term)
    if blow.target.hp <= 0:
        return Check(throw, (term(N_("helpless"), world.content.value("range", "point_blank")),))
    return Check(throw, opponent=_guard(world, blow.target))


def blow_dice(world: World, blow: Blow) -> str:
    return blow.weapon.damage if blow.weapon else world.state.house.unarmed or "0"


def strike_blow(play: Field, blow: Blow, given: Given) -> None:
    allow_blow(play, blow)
    if not (unit := step_out(play, blow.unit)):
        return
    blow = blow._replace(unit=unit)
    land_blow(play, blow, blow_check(play, blow, given), given)
    wake(play, [blow.target])
    report_left_over(play, given.damages[1:])


def land_blow(play: Field, blow: Blow, check: Check, given: Given, multiplier: int = 1) -> None:
    unit, result = blow.unit, roll_check(play, check, given)
    play.say(
        N_("{who} strikes at {target} ({weapon}): {sum}: {verdict}"),
        outline=N_("{who} strikes at {target}: hit")
        if result.success
        else N_("{who} strikes at {target}: miss"),
        who=unit,
        target=blow.target,
        weapon=blow.weapon or phrase(N_("bare hands")),
        **result.facts(N_("hit"), N_("miss")),
    )
    play.fields["damage"] = 0
    if result.success:
        multiplier *= critical_multiplier(result.critical)
        damage = roll_damage(play, blow_dice(play, blow), multiplier, given.damage(), unit.id)
        play.fields["damage"] = damage.amount
        with play.details():
            wound(play, blow.target, damage, unit.id)
