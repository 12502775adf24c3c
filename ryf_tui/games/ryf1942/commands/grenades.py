"""Throwing grenades, and firing smoke candles."""

from ryf_tui.engine.commands import Command
from ryf_tui.engine.grid.sketch import Pick
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import Args, Kind, Param, choice_word
from ryf_tui.engine.stock import UNIT, WITH
from ryf_tui.games.ryf1942.commands.advice import attack_instead, is_aimed, places_in_reach, safe_place
from ryf_tui.games.ryf1942.commands.form_defaults import Known, at_enemy, enemy_places, lone
from ryf_tui.games.ryf1942.commands.odds import answer_exposed, given_in, warn_of_friends
from ryf_tui.games.ryf1942.commands.params import AIMED_AT, DAMAGE, DIST, MOD, ROLLED, VS
from ryf_tui.games.ryf1942.commands.places import aim_at, known_place, standing_at
from ryf_tui.games.ryf1942.commands.selecting import select_actor, select_shooter, select_unit, select_units
from ryf_tui.games.ryf1942.commands.sketches import sketch_blast, sketch_line
from ryf_tui.games.ryf1942.commands.weapons import choose_weapon, find_gun, first_carried
from ryf_tui.games.ryf1942.content import THROWN, Weapon
from ryf_tui.games.ryf1942.field import Field, Sight, known_weapons
from ryf_tui.games.ryf1942.rules.combat.guns import guns_of
from ryf_tui.games.ryf1942.rules.combat.shots import LEAST_CHANCE, Attack
from ryf_tui.games.ryf1942.rules.dice.checks import Check, Given, throw_of
from ryf_tui.games.ryf1942.rules.dice.odds import chances
from ryf_tui.games.ryf1942.rules.explosives.blast_odds import aimed_harm
from ryf_tui.games.ryf1942.rules.explosives.blasts import Blast
from ryf_tui.games.ryf1942.rules.explosives.candles import candle_shot, fire_candle
from ryf_tui.games.ryf1942.rules.explosives.grenades import (
    Lob,
    allow_dodging,
    lob_check,
    opening_on_the_way,
    throw_grenade,
)
from ryf_tui.games.ryf1942.state import Landing, Unit

THROUGH = Param(
    "through", N_("Through"), Kind.CHOICE, es="por", choices={"window": "ventana", "hole": "agujero"}
)
DODGE = Param("dodge", N_("Who gets clear"), es="esquivan", vocabulary="units")


def _lob(play: Field, unit: Unit, args: Args) -> Lob:
    weapon = choose_weapon(play, args.text("with", "frag"), THROWN)
    at = aim_at(play, args.text("at"))
    return Lob(unit, weapon, at, args.get("dist"), args.get("vs"), args.text("through"))


def _dodging(play: Field, args: Args) -> list[Unit]:
    return select_units(play.state, args.text("dodge")) if "dodge" in args else []


def throw(play: Field, args: Args) -> None:
    lob = _lob(play, select_unit(play.state, args.text("unit")), args)
    throw_grenade(play, lob, given_in(args), _dodging(play, args))


def _throw_odds(play: Field, args: Args) -> None:
    lob = _lob(play, select_actor(play, args.text("unit")), args)
    aimed = standing_at(play.state, args.text("at"))
    there = (
        [aimed] if isinstance(aimed, Unit) else [unit for unit in play.state.in_order if unit.at == lob.at]
    )
    victim = next((unit for unit in there if not unit.dead and unit.aboard is None), None)
    dodgers = allow_dodging(play, lob.weapon, _dodging(play, args))
    blast = Blast(lob.weapon, Landing(lob.at), clear=[dodger.id for dodger in dodgers])
    sketch_line(play, lob.unit, lob.at, needs_sight=False)
    sketch_blast(play, lob.at, lob.weapon.radius_m)
    answer_exposed(
        play,
        lob.unit,
        lambda thrower: lob_check(play, lob._replace(unit=thrower), given_in(args)),
        victim if lob.weapon.damage else None,
        lambda check, target: aimed_harm(play, check, blast, target),
    )
    warn_of_friends(play, lob.unit, blast)


def _thrower(sight: Sight, known: Known) -> tuple[Unit, Weapon]:
    unit = lone(sight, known)
    if "with" in known:
        return unit, choose_weapon(Field.scratch(sight.state, sight.content), known["with"], THROWN)
    return unit, first_carried(sight, unit, THROWN) or known_weapons(sight, THROWN)[0]


def _throw_picks(sight: Sight, known: Known) -> list[Pick]:
    unit, weapon = _thrower(sight, known)
    return enemy_places(sight, unit, _reach(sight, unit), blast=weapon)


def _reach(sight: Sight, unit: Unit) -> float:
    """The longest throw that it has a chance of making."""
    throw, rows = throw_of(sight, unit, "F"), (row.values for row in sight.content.rows("throw").values())
    likely = (m for m, vs in rows if chances(Check(throw, (("", int(vs)),))).success >= LEAST_CHANCE)
    return max(likely, default=0)


def _can_land(sight: Sight, lob: Lob) -> bool:
    """A window on the way makes it harder than the distance alone."""
    if not opening_on_the_way(sight.state, lob.unit, lob.at):
        return True
    check = lob_check(Field.scratch(sight.state, sight.content), lob._replace(through="window"), Given())
    return chances(check).success >= LEAST_CHANCE


def _why_empty_handed(sight: Sight, unit: Unit, weapon: Weapon, *, is_named: bool) -> str:
    """The GM's own men are taken to have grenades unless theirs are counted. A player has only what he was given."""
    counts = {gun.weapon.name: gun.held.count for gun in guns_of(sight, unit) if gun.weapon.kind in THROWN}
    if counts.get(weapon.name) == 0 or (counts and not is_named and weapon.name not in counts):
        return _("{who} has none left to throw.")
    return _("{who} was given nothing to throw.") if unit.pc and not (counts or is_named) else ""


def _fill_throw(sight: Sight, known: Known) -> Known:
    unit, weapon = _thrower(sight, known)
    if not is_aimed(sight, known, "at", unit):
        if reason := _why_empty_handed(sight, unit, weapon, is_named="with" in known):
            raise attack_instead(sight, known, reason.format(who=unit.name))
        places = places_in_reach(sight, unit, _throw_picks(sight, known), _reach(sight, unit))
        places = [at for at in places if _can_land(sight, Lob(unit, weapon, at))]
        known = {**known, "at": safe_place(sight, known, unit, weapon, places)}
    values = at_enemy(sight, known, unit) | {"with": weapon.label}
    if opening_on_the_way(sight.state, unit, known_place(sight.state, values["at"]) or ""):
        values["through"] = choice_word(THROUGH, "window")
    return values


def _laid(play: Field, args: Args) -> tuple[Unit, str, Attack]:
    gunner, at = select_shooter(play, args.text("unit")), aim_at(play, args.text("at"))
    attack = Attack(lambda world, unit, _at: find_gun(world, unit, "cannon"), metres=args.get("dist"))
    return gunner, at, attack._replace(given=given_in(args))


def candle(play: Field, args: Args) -> None:
    fire_candle(play, *_laid(play, args), choose_weapon(play, "candle"))


def _candle_odds(play: Field, args: Args) -> None:
    gunner, at, attack = _laid(play, args)
    sketch_line(play, gunner, at)
    answer_exposed(play, gunner, lambda unit: candle_shot(play, unit, at, attack)[1])


COMMANDS = (
    Command(
        "throw",
        "lanzar",
        N_("Throw"),
        N_("Throw a grenade, a Molotov, smoke or a flare. A miss scatters."),
        (UNIT, AIMED_AT, DIST, WITH._replace(vocabulary="thrown"), THROUGH, VS, DODGE, MOD, ROLLED, DAMAGE),
        throw,
        key="t",
        aliases=("grenade", "granada"),
        rolls=True,
        asks=True,
        odds=_throw_odds,
        fill=_fill_throw,
        picks=_throw_picks,
    ),
    Command(
        "candle",
        "candela",
        N_("Smoke candle"),
        N_("Fire a smoke candle from a cannon."),
        (UNIT, AIMED_AT, DIST, MOD, ROLLED),
        candle,
        rolls=True,
        asks=True,
        odds=_candle_odds,
        fill=lambda sight, known: at_enemy(sight, known, lone(sight, known, "artillery")),
    ),
)
