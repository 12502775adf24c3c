"""Morteros: the roll is made on firing, and the damage when the shell lands."""

from collections.abc import Sequence
from math import ceil

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.pieces import bring_in, change
from ryf_tui.engine.turns import clock
from ryf_tui.engine.wording import Words, figure
from ryf_tui.games.ryf1942.content import Face, Weapon
from ryf_tui.games.ryf1942.field import Field, World, weapon_of
from ryf_tui.games.ryf1942.rules.battlefield.alertness import give_away, make_noise
from ryf_tui.games.ryf1942.rules.battlefield.ground import called, happening_at
from ryf_tui.games.ryf1942.rules.combat.guns import Gun, guns_of, store
from ryf_tui.games.ryf1942.rules.combat.orders import attack_terms
from ryf_tui.games.ryf1942.rules.combat.suppression import take_suppressing_fire
from ryf_tui.games.ryf1942.rules.dice.checks import Check, Given, roll_check, throw_of
from ryf_tui.games.ryf1942.rules.explosives.blasts import Blast, come_down, laid_by
from ryf_tui.games.ryf1942.rules.explosives.scatter import land
from ryf_tui.games.ryf1942.rules.turns.actions import why_spent, why_unable
from ryf_tui.games.ryf1942.state import Shell, Unit


def mortar_crew(world: World, units: Sequence[Unit]) -> tuple[Unit, Gun]:
    """Of a squad, the first who has a mortar fires, and one who is ready before one who is not."""
    armed = [(unit, gun) for unit in units for gun in guns_of(world, unit) if gun.weapon.kind == "mortar"]
    if not armed:
        raise Refused(_("{who} has no mortar. Use give.").format(who=units[0].name))
    able = [(unit, gun) for unit, gun in armed if unit.standing] or armed
    ready = [(unit, gun) for unit, gun in able if not why_not_yet(world, unit, gun)]
    return (ready or able)[0]


def shots_left(world: World, gun: Gun) -> int:
    """In this round. A crew of one fires every second round."""
    since = world.state.round - gun.held.fired if gun.held.fired else 2
    if gun.short_handed:
        return 1 if since >= 2 else 0
    fired = gun.held.salvo if since == 0 else 0
    return max(0, gun.weapon.rate - fired)


def why_not_yet(world: World, unit: Unit, gun: Gun) -> str:
    if not shots_left(world, gun):
        if gun.short_handed:
            return _("Alone, {who} fires the mortar every second round.").format(who=unit.name)
        return _("The {weapon} fires {rate} a round.").format(weapon=gun.name, rate=gun.weapon.rate)
    return "" if gun.held.fired == world.state.round else why_spent(world, unit)


def allow_mortar(play: Field, unit: Unit, gun: Gun, metres: float) -> None:
    play.object_to(why_unable(unit), why_not_yet(play, unit, gun))
    if metres > gun.weapon.max_m:
        message = _("The {weapon} reaches {max} m, not {m}.")
        play.forbid(message.format(weapon=gun.name, max=gun.weapon.max_m, m=figure(metres)))
    if gun.held.spare == 0:
        play.forbid(_("{who} has no shells left.").format(who=unit.name))


def mortar_check(world: World, unit: Unit, given: Given) -> Check:
    throw = throw_of(world, unit, "heavy").plus(*attack_terms(world, unit), given.term)
    return Check(throw, (("", world.content.value("fixed", "mortar")),))


def flight(gun: Gun, metres: float) -> int:
    return max(1, ceil(metres / gun.weapon.speed_m))


def fire_mortar(
    play: Field,
    unit: Unit,
    gun: Gun,
    at: str,
    metres: float,
    given: Given,
    *,
    payload: Weapon | None = None,
    face: Face | None = None,
) -> None:
    """`payload` is the grenade or flare whose figures the shell has, if it is not high explosive."""
    allow_mortar(play, unit, gun, metres)
    if not take_suppressing_fire(play, [unit]):
        play.fields["success"] = False
        return
    give_away(play, unit)
    round_ = play.state.round
    unit = change(play, unit, acted=round_, aim=None, last_attack={})
    earlier = gun.held.salvo if round_ and gun.held.fired == round_ else 0
    spare = None if gun.held.spare is None else max(0, gun.held.spare - 1)
    store(play, gun, fired=round_, salvo=earlier + 1, spare=spare)
    result = roll_check(play, mortar_check(play, unit, given), given)
    rounds = flight(gun, metres)
    message = N_("{who} fires at {place}, {m} m: {sum}: {verdict}. Lands in {left}")
    facts = result.facts(N_("on target"), N_("off target"))
    play.say(message, who=unit, place=called(play.state, at), m=Words(figure, metres), left=rounds, **facts)
    make_noise(play, unit)
    landing = land(play, at, on_target=result.success)
    weapon = payload or gun.weapon
    bring_in(
        play,
        Shell(
            at=at,
            landing=landing,
            weapon=weapon.name,
            face=face or "front",
            any_face=play.state.house.ground and not face,
            **laid_by(play.state, unit, result),
            **clock(play, rounds),
        ),
    )
    play.fields["lands_in"] = rounds


def blast_of(world: World, shell: Shell) -> Blast:
    weapon, source = weapon_of(world, shell.weapon), "" if shell.any_face else None
    return Blast(weapon, shell.landing, shell.by, shell.critical, shell.face, source=source)


def land_shell(play: Field, shell: Shell) -> None:
    message = (
        N_("A shell LANDS {m} m from {place}") if shell.landing.off_m else N_("A shell LANDS at {place}")
    )
    play.announce(message, Tone.DANGER, m=shell.landing.off_m, **happening_at(play.state, shell.landing.at))
    come_down(play, blast_of(play, shell))
