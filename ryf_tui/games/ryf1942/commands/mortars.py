"""The mortar command."""

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.grid.sketch import Pick
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.stock import UNIT
from ryf_tui.engine.wording import word
from ryf_tui.games.ryf1942.commands.form_defaults import Known, actors, at_enemy, enemy_places
from ryf_tui.games.ryf1942.commands.odds import answer_exposed, given_in, warn_of_friends
from ryf_tui.games.ryf1942.commands.params import AIMED_AT, DIST, FACE, MOD, ROLLED
from ryf_tui.games.ryf1942.commands.places import aim_at, range_to
from ryf_tui.games.ryf1942.commands.selecting import select_units
from ryf_tui.games.ryf1942.commands.sketches import sketch_blast
from ryf_tui.games.ryf1942.commands.weapons import choose_weapon
from ryf_tui.games.ryf1942.field import Field, Sight
from ryf_tui.games.ryf1942.rules.combat.guns import Gun, guns_of
from ryf_tui.games.ryf1942.rules.explosives.blasts import Blast
from ryf_tui.games.ryf1942.rules.explosives.mortars import (
    allow_mortar,
    fire_mortar,
    flight,
    mortar_check,
    mortar_crew,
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


def _crew(sight: Sight, known: Known) -> tuple[Unit, Gun]:
    units = actors(sight, known)
    if not any(gun.weapon.kind == "mortar" for unit in units for gun in guns_of(sight, unit)):
        units = sight.state.in_order
    return mortar_crew(sight, units)


def _picks(sight: Sight, known: Known) -> list[Pick]:
    unit, gun = _crew(sight, known)
    return enemy_places(sight, unit, gun.weapon.max_m, blast=gun.weapon)


def _fill(sight: Sight, known: Known) -> Known:
    unit, _gun = _crew(sight, known)
    earlier = [shell.at for shell in sight.state.shells if shell.by == unit.id]
    if earlier and not sight.look.square:
        known = {"at": earlier[-1], **known}
    return at_enemy(sight, known, unit, _picks(sight, known)) | {"shell": Implied(word(SHELLS, "he"))}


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
        odds=_odds,
        fill=_fill,
        picks=_picks,
        footer=True,
    ),
)
