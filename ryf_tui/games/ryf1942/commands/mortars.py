"""The mortar command."""

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.grid.sketch import Pick
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.stock import UNIT
from ryf_tui.engine.wording import word
from ryf_tui.games.ryf1942.commands.advice import (
    attack_instead,
    is_aimed,
    places_in_reach,
    rule_out_if_hopeless,
    safe_place,
)
from ryf_tui.games.ryf1942.commands.form_defaults import Known, actors, at_enemy, enemy_places
from ryf_tui.games.ryf1942.commands.odds import answer_exposed, given_in, warn_of_friends
from ryf_tui.games.ryf1942.commands.params import AIMED_AT, DIST, FACE, MOD, ROLLED
from ryf_tui.games.ryf1942.commands.places import aim_at, range_to
from ryf_tui.games.ryf1942.commands.selecting import select_units
from ryf_tui.games.ryf1942.commands.sketches import sketch_blast
from ryf_tui.games.ryf1942.commands.weapons import choose_weapon
from ryf_tui.games.ryf1942.field import Field, Sight
from ryf_tui.games.ryf1942.rules.combat.guns import Gun, guns_of
from ryf_tui.games.ryf1942.rules.combat.prospects import is_foe
from ryf_tui.games.ryf1942.rules.dice.checks import Given
from ryf_tui.games.ryf1942.rules.explosives.blasts import Blast
from ryf_tui.games.ryf1942.rules.explosives.mortars import (
    allow_mortar,
    fire_mortar,
    flight,
    mortar_check,
    mortar_crew,
    why_not_yet,
)
from ryf_tui.games.ryf1942.state import Landing, Unit
from ryf_tui.games.ryf1942.words import SHELLS

SHELL = Param("shell", N_("Shell"), Kind.CHOICE, es="proyectil", choices=SHELLS)


def _laid(play: Field, args: Args) -> tuple[Unit, Gun, str, float]:
    unit, gun = mortar_crew(play, select_units(play.state, args.text("unit")))
    at = aim_at(play, args.text("at"))
    return unit, gun, at, range_to(play, unit, at, args)


def mortar(play: Field, args: Args) -> None:
    unit, gun, at, metres = _laid(play, args)
    kind = args.text("shell", "he")
    payload = None if kind == "he" else choose_weapon(play, kind)
    fire_mortar(play, unit, gun, at, metres, given_in(args), payload=payload, face=args.get("face"))


def _odds(play: Field, args: Args) -> None:
    unit, gun, at, metres = _laid(play, args)
    allow_mortar(play, unit, gun, metres)
    kind = args.text("shell", "he")
    sketch_blast(play, at, (gun.weapon if kind == "he" else choose_weapon(play, kind)).radius_m)
    answer_exposed(play, unit, lambda firer: mortar_check(play, firer, given_in(args)))
    play.answer(N_("It would land in {left}"), left=flight(gun, metres))
    if kind in ("he", "incendiary"):
        warn_of_friends(play, unit, Blast(gun.weapon, Landing(at)))


def _has_mortar(sight: Sight, unit: Unit) -> bool:
    return unit.standing and any(gun.weapon.kind == "mortar" for gun in guns_of(sight, unit))


def _on_their_side(sight: Sight, known: Known) -> list[Unit]:
    first = actors(sight, known)[0]
    return [unit for unit in sight.state.in_order if not is_foe(first, unit)]


def _crew(sight: Sight, known: Known) -> tuple[Unit, Gun]:
    units = actors(sight, known)
    if not any(_has_mortar(sight, unit) for unit in units):
        units = _on_their_side(sight, known)
    return mortar_crew(sight, units)


def _picks(sight: Sight, known: Known) -> list[Pick]:
    unit, gun = _crew(sight, known)
    return enemy_places(sight, unit, gun.weapon.max_m, blast=gun.weapon)


def _fill(sight: Sight, known: Known) -> Known:
    if not any(_has_mortar(sight, unit) for unit in _on_their_side(sight, known)):
        who = known.get("unit") or sight.look.subject
        raise attack_instead(sight, known, _("{who} has no mortar.").format(who=who))
    unit, gun = _crew(sight, known)
    if not is_aimed(sight, known, "at", unit):
        if gun.held.spare == 0:
            raise attack_instead(sight, known, _("{who} has no shells left.").format(who=unit.name))
        if why := why_not_yet(sight, unit, gun):
            raise attack_instead(sight, known, why)
        rule_out_if_hopeless(sight, known, unit, mortar_check(sight, unit, Given()))
        places = places_in_reach(sight, unit, _picks(sight, known), gun.weapon.max_m)
        earlier = [shell.at for shell in sight.state.shells if shell.by == unit.id]
        known = {**known, "at": safe_place(sight, known, unit, gun.weapon, [*earlier[-1:], *places])}
    return at_enemy(sight, known, unit) | {"shell": Implied(word(SHELLS, "he"))}


COMMANDS = (
    Command(
        "mortar",
        "mortero",
        N_("Mortar"),
        N_("Fire a mortar. The shell lands when its flight ends."),
        (UNIT, AIMED_AT, DIST, SHELL, FACE, MOD, ROLLED),
        mortar,
        key="m",
        rolls=True,
        asks=True,
        odds=_odds,
        fill=_fill,
        picks=_picks,
        footer=True,
    ),
)
