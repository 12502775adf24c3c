"""Mortars: the roll is made on firing, and the damage when the shell lands."""

from collections.abc import Mapping
from math import ceil

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.turns import clock
from ryf_tui.engine.wording import figure
from ryf_tui.games.ryf1942.field import Field, Sight, World, change, weapon_of, why_spent, why_unable
from ryf_tui.games.ryf1942.rules import guns, outcomes, places
from ryf_tui.games.ryf1942.rules.blasts import Blast, come_down, land
from ryf_tui.games.ryf1942.rules.checks import Check, throw_of
from ryf_tui.games.ryf1942.rules.exposure import attack_terms, brave
from ryf_tui.games.ryf1942.rules.guns import Gun
from ryf_tui.games.ryf1942.rules.proposals import actors, at_enemy
from ryf_tui.games.ryf1942.rules.selecting import select_units
from ryf_tui.games.ryf1942.rules.shooting_odds import answer_exposed
from ryf_tui.games.ryf1942.state import Landing, Shell, Unit
from ryf_tui.games.ryf1942.words import AT, DIST, FACE, MOD, ROLLED, UNIT, choice_word

SHELL = Param(
    "shell",
    N_("Shell"),
    Kind.CHOICE,
    es="proyectil",
    choices={"he": "explosivo", "incendiary": "incendiario", "smoke": "humo", "flare": "bengala"},
)


def _crew(world: World, units: list[Unit]) -> tuple[Unit, Gun]:
    """A squad may be named: the first in it who has a mortar fires."""
    armed = [
        (unit, gun) for unit in units for gun in guns.guns_of(world, unit) if gun.weapon.kind == "mortar"
    ]
    if not armed:
        raise Refused(_("{who} has no mortar. Use give.").format(who=units[0].name))
    return max(armed, key=lambda pair: (pair[0].standing, not _why_not_yet(world, *pair)))


def shots_left(world: World, gun: Gun) -> int:
    """In this round. A crew of one fires every second round."""
    since = world.state.round - gun.held.fired if gun.held.fired else 2
    if gun.short_handed:
        return int(since >= 2)
    return max(0, gun.weapon.rate - gun.held.salvo * (since == 0))


def _why_not_yet(world: World, unit: Unit, gun: Gun) -> str:
    if not shots_left(world, gun):
        if gun.short_handed:
            return _("Alone, {who} fires the mortar every second round.").format(who=unit.name)
        return _("The {weapon} fires {rate} a round.").format(weapon=gun.name, rate=gun.weapon.rate)
    return "" if gun.held.fired == world.state.round else why_spent(world, unit)


def _lay(play: Field, args: Args) -> tuple[Unit, Gun, str, float]:
    unit, gun = _crew(play, select_units(play.state, args.text("unit")))
    at = places.aim_at(play, args.text("at"))
    metres = places.range_to(play, unit, at, args)
    too_far = _("The {weapon} reaches {max} m, not {m}.").format(
        weapon=gun.name, max=gun.weapon.max_m, m=figure(metres)
    )
    no_shells = _("{who} has no shells left.").format(who=unit.name)
    play.object_to(
        why_unable(unit),
        _why_not_yet(play, unit, gun),
        too_far * (metres > gun.weapon.max_m),
        no_shells * (gun.held.spare == 0),
    )
    return unit, gun, at, metres


def _check(world: World, unit: Unit, args: Args) -> Check:
    throw = throw_of(world, unit, "heavy").plus(*attack_terms(world, unit), outcomes.gm_mod(args))
    return Check(throw, (("", world.content.value("fixed", "mortar")),))


def flight(gun: Gun, metres: float) -> int:
    return max(1, ceil(metres / gun.weapon.speed_m))


def mortar(play: Field, args: Args) -> None:
    unit, gun, at, metres = _lay(play, args)
    kind, round_ = args.text("shell", "he"), play.state.round
    payload = gun.weapon if kind == "he" else guns.choose_weapon(play, kind)
    if not brave(play, [unit]):
        play.fields["success"] = False
        return
    unit = change(play, unit, acted=round_, aim=None, last_attack={})
    spare = None if gun.held.spare is None else max(0, gun.held.spare - 1)
    guns.store(
        play, gun, fired=round_, salvo=gun.held.salvo * (gun.held.fired == round_ > 0) + 1, spare=spare
    )
    result = outcomes.make_check(play, _check(play, unit, args), args)
    rounds = flight(gun, metres)
    play.say(
        N_("{who} fires at {place}, {m} m: {sum}: {verdict}. Lands in {left}"),
        who=unit,
        place=at,
        m=figure(metres),
        sum=result.text,
        left=rounds,
        verdict=result.verdict(_("on target"), _("off target")),
    )
    shell = Shell(
        at=at,
        landing=land(play, at, on_target=result.success),
        weapon=payload.name,
        critical=result.critical,
        face=args.get("face", "front"),
        by=unit.id,
        side=unit.side,
        secret=unit.hidden,
        **clock(play, rounds),
    )
    play.update(shells=(*play.state.shells, shell))
    play.fields["lands_in"] = rounds


def blast_of(world: World, shell: Shell) -> Blast:
    return Blast(weapon_of(world, shell.weapon), shell.landing, shell.by, shell.critical, shell.face)


def land_shell(play: Field, shell: Shell) -> None:
    message = _("A shell LANDS {m} m from {place}") if shell.landing.off_m else _("A shell LANDS at {place}")
    play.announce(message, Tone.DANGER, place=shell.landing.at, m=shell.landing.off_m)
    come_down(play, blast_of(play, shell))


def _odds(play: Field, args: Args) -> None:
    unit, gun, at, metres = _lay(play, args)
    answer_exposed(play, unit, lambda firer: _check(play, firer, args))
    play.answer(N_("It would land in {left}"), left=flight(gun, metres))
    if args.text("shell", "he") in ("he", "incendiary"):
        outcomes.warn_of_friends(play, unit, Blast(gun.weapon, Landing(at)))


def _fill(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    units = actors(sight, known)
    if not any(gun.weapon.kind == "mortar" for unit in units for gun in guns.guns_of(sight, unit)):
        units = sight.state.in_order
    unit, _gun = _crew(sight, units)
    last = [shell.at for shell in sight.state.shells if shell.by == unit.id and not sight.look.square]
    values = at_enemy(sight, {"at": last[-1], **known} if last else known, unit)
    return values | {"shell": Implied(choice_word(SHELL, "he"))}


COMMANDS = (
    Command(
        "mortar",
        "mortero",
        N_("Mortar"),
        N_("Fire a mortar. The shell lands when its flight ends."),
        (UNIT, AT._replace(required=True), DIST, SHELL, FACE, MOD, ROLLED),
        mortar,
        key="m",
        rolls=True,
        odds=_odds,
        fill=_fill,
        footer=True,
    ),
)
