"""Hand-to-hand fighting and thrown blades."""

from collections.abc import Mapping

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import fold
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.games.ryf1942.content import Weapon
from ryf_tui.games.ryf1942.field import Field, Sight, World, shielded, why_spent, why_unable
from ryf_tui.games.ryf1942.rules import guns, outcomes, places
from ryf_tui.games.ryf1942.rules.checks import Check, Throw, throw_of
from ryf_tui.games.ryf1942.rules.exposure import attack_terms, defence_terms, step_out
from ryf_tui.games.ryf1942.rules.proposals import lone, nearest_enemy
from ryf_tui.games.ryf1942.rules.selecting import select_unit
from ryf_tui.games.ryf1942.rules.shooting_odds import answer_exposed
from ryf_tui.games.ryf1942.rules.traits import defence
from ryf_tui.games.ryf1942.rules.wounds import roll_damage, wound
from ryf_tui.games.ryf1942.state import Unit
from ryf_tui.games.ryf1942.words import DAMAGE, DIST, MOD, ROLLED, TARGET, UNIT, WITH

THROWN_M = 10
THROWN = Param("thrown", N_("Thrown"), Kind.FLAG, es="arrojada")
_HANDS = ("hands", "barehands", "fists", "unarmed", "none", "manos", "punos", "ninguna")


def _carried_blade(world: World, unit: Unit) -> Weapon | None:
    return next((gun.weapon for gun in guns.guns_of(world, unit) if gun.weapon.kind == "melee"), None)


def _parties(play: Field, args: Args) -> tuple[Unit, Unit, Weapon | None]:
    """Any melee weapon may be named: the basic kit has a knife-bayonet, and sticks are everywhere."""
    unit, target = (select_unit(play.state, args.text(name)) for name in ("unit", "target"))
    if unit.id == target.id:
        raise Refused(_("{who} needs someone else to attack.").format(who=unit.name))
    typed = args.text("with")
    weapon = _carried_blade(play, unit)
    if typed:
        weapon = None if fold(typed) in _HANDS else guns.choose_weapon(play, typed, ("melee",))
    if args.flag("thrown") or args.number("dist") > 0:
        if not weapon:
            raise Refused(_("Name the blade to throw, as with=knife."))
        if places.range_to(play, unit, target, args) > THROWN_M:
            play.forbid(_("A blade is thrown {m} m at most.").format(m=THROWN_M))
    else:
        places.remark_if_far(play, unit, target)
    in_tank = _("{who} is inside a tank.").format(who=target.name) * shielded(play, target)
    play.object_to(why_unable(unit), why_spent(play, unit), in_tank)
    if target.dead:
        play.caution(why_unable(target))
    return unit, target, weapon


def _guard(world: World, target: Unit) -> Throw:
    if world.state.house.melee_uses_defence:
        throw = throw_of(world, target, "D", opposed=True)
        return throw._replace(base=(target.D, defence(world, target))).plus(*defence_terms(world, target))
    throw = max(
        (throw_of(world, target, skill) for skill in ("melee", "brawl")), key=lambda t: (t.base[1], t.fixed)
    )
    return throw._replace(base=(target.D, throw.base[1]))


def _check(world: World, unit: Unit, target: Unit, weapon: Weapon | None, args: Args) -> Check:
    throw = throw_of(world, unit, "melee" if weapon else "brawl").plus(
        *attack_terms(world, unit), outcomes.gm_mod(args)
    )
    if target.hp <= 0:
        return Check(throw, ((_("helpless"), world.content.value("range", "point_blank")),))
    return Check(throw, opponent=_guard(world, target))


def _dice(world: World, weapon: Weapon | None) -> str:
    return weapon.damage if weapon else world.state.house.unarmed or "0"


def melee(play: Field, args: Args) -> None:
    attacker, target, weapon = _parties(play, args)
    if not (unit := step_out(play, attacker)):
        return
    result = outcomes.make_check(play, _check(play, unit, target, weapon, args), args)
    play.say(
        N_("{who} strikes at {target} ({weapon}): {sum}: {verdict}"),
        outline=N_("{who} strikes at {target}: hit")
        if result.success
        else N_("{who} strikes at {target}: miss"),
        who=unit,
        target=target,
        weapon=weapon or _("bare hands"),
        sum=result.text,
        verdict=result.verdict(_("hit"), _("miss")),
    )
    play.fields["damage"] = 0
    if result.success:
        damage = roll_damage(play, _dice(play, weapon), 1 + result.critical, outcomes.given(args, "damage"))
        play.fields["damage"] = damage.amount
        with play.details():
            wound(play, target, damage, unit.id)


def _odds(play: Field, args: Args) -> None:
    unit, target, weapon = _parties(play, args)
    answer_exposed(
        play,
        unit,
        lambda attacker: _check(play, attacker, target, weapon, args),
        target,
        lambda check, victim: outcomes.hit_or_miss(
            play, check, _dice(play, weapon), 1, outcomes.to_kill(victim)
        ),
    )


def _fill(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    unit = lone(sight, known, "melee")
    enemy, blade = nearest_enemy(sight, unit), _carried_blade(sight, unit)
    weapon = Implied(blade.label if blade else _("bare hands"))
    return {"unit": unit.name, "target": enemy.name if enemy else "", "with": weapon}


COMMANDS = (
    Command(
        "melee",
        "golpear",
        N_("Melee"),
        N_("Strike hand to hand, or throw a blade up to 10 m."),
        (UNIT, TARGET, WITH._replace(vocabulary="blades"), THROWN, DIST, MOD, ROLLED, DAMAGE),
        melee,
        key="b",
        aliases=("pelear",),
        rolls=True,
        odds=_odds,
        fill=_fill,
    ),
)
