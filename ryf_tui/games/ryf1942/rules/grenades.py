"""Throwing grenades, and firing smoke candles."""

from collections.abc import Mapping

from ryf_tui.engine.commands import Command
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.wording import figure
from ryf_tui.games.ryf1942.content import THROWN, Weapon
from ryf_tui.games.ryf1942.field import Field, Sight, change, why_spent, why_unable
from ryf_tui.games.ryf1942.rules import guns, outcomes, places, shots
from ryf_tui.games.ryf1942.rules.blasts import Blast, come_down, land
from ryf_tui.games.ryf1942.rules.checks import Check, Term, throw_of
from ryf_tui.games.ryf1942.rules.exposure import attack_terms, step_out
from ryf_tui.games.ryf1942.rules.proposals import at_enemy, lone
from ryf_tui.games.ryf1942.rules.selecting import select_unit, select_units
from ryf_tui.games.ryf1942.rules.shooting_odds import answer_exposed
from ryf_tui.games.ryf1942.state import Landing, Unit
from ryf_tui.games.ryf1942.words import AT, DAMAGE, DIST, MOD, ROLLED, UNIT, VS, WITH

THROUGH = Param(
    "through", N_("Through"), Kind.CHOICE, es="por", choices={"window": "ventana", "hole": "agujero"}
)
DODGE = Param("dodge", N_("Who gets clear"), es="esquivan", vocabulary="units")


def _difficulty(play: Field, unit: Unit, at: str, args: Args) -> tuple[Term, ...]:
    if "vs" in args:
        terms = [(_("GM") * ("through" in args), args.whole("vs"))]
    else:
        metres = places.range_to(play, unit, at, args)
        row = next((row for row in play.content.rows("throw").values() if metres <= row.values[0]), None)
        if not row:
            raise Refused(
                _("The book gives no difficulty for a throw of {m} m. Give vs=N.").format(m=figure(metres)),
                option="vs",
            )
        terms = [(_("distance") * ("through" in args), int(row.values[1]))]
    if through := args.text("through"):
        terms.append((play.content.rows("obstacle")[through].label, play.content.value("obstacle", through)))
    return tuple(terms)


def _check(play: Field, unit: Unit, at: str, args: Args) -> Check:
    throw = throw_of(play, unit, "F").plus(*attack_terms(play, unit), outcomes.gm_mod(args))
    return Check(throw, _difficulty(play, unit, at, args))


def _dodgers(play: Field, weapon: Weapon, args: Args) -> list[Unit]:
    """Whoever has had neither turn nor action this round may give up the turn to get clear."""
    units = select_units(play.state, args.text("dodge")) if "dodge" in args else []
    if units and weapon.kind != "grenade":
        play.forbid(_("Only a fragmentation grenade can be dodged."))
    for unit in [unit for unit in units if unit.standing] or units:
        had_turn = _("{who} has had a turn this round, and cannot get clear.").format(who=unit.name)
        play.object_to(
            why_unable(unit), why_spent(play, unit), had_turn * (0 < unit.had_turn == play.state.round)
        )
    return [unit for unit in units if unit.standing] or units


def throw(play: Field, args: Args) -> None:
    thrower = select_unit(play.state, args.text("unit"))
    weapon = guns.choose_weapon(play, args.text("with", "frag"), THROWN)
    at = places.aim_at(play, args.text("at"))
    _difficulty(play, thrower, at, args)
    dodgers = _dodgers(play, weapon, args)
    if not (unit := step_out(play, thrower)):
        return
    guns.use_up(play, unit, weapon)
    result = outcomes.make_check(play, _check(play, unit, at, args), args)
    play.say(
        N_("{who} throws at {place} ({weapon}): {sum}: {verdict}"),
        outline=N_("{who} throws at {place} ({weapon})"),
        who=unit,
        place=at,
        weapon=weapon,
        sum=result.text,
        verdict=result.verdict(_("on target"), _("off target")),
    )
    blast = Blast(weapon, land(play, at, on_target=result.success), unit.id, result.critical)
    clear = [dodger for dodger in dodgers if blast.reaches(play, dodger)]
    with play.details():
        for dodger in clear:
            change(play, dodger, had_turn=play.state.round, acted=play.state.round, aim=None)
            play.announce(N_("{who} gives up the turn to get clear"), who=dodger)
    damage = come_down(play, blast._replace(clear=[u.id for u in clear], given=args.wholes("damage")))
    play.fields["damage"] = damage if result.success else 0


def _throw_odds(play: Field, args: Args) -> None:
    unit = select_unit(play.state, args.text("unit"))
    play.object_to(why_unable(unit), why_spent(play, unit))
    weapon = guns.choose_weapon(play, args.text("with", "frag"), THROWN)
    at, aimed = places.aim_at(play, args.text("at")), places.standing_at(play.state, args.text("at"))
    there = [aimed] if isinstance(aimed, Unit) else [other for other in play.state.in_order if other.at == at]
    victim = next((other for other in there if not other.dead and other.aboard is None), None)
    blast = Blast(weapon, Landing(at), clear=[dodger.id for dodger in _dodgers(play, weapon, args)])
    answer_exposed(
        play,
        unit,
        lambda thrower: _check(play, thrower, at, args),
        victim if weapon.damage else None,
        lambda check, target: outcomes.aimed_harm(play, check, blast, target),
    )
    outcomes.warn_of_friends(play, unit, blast)


def _fill_throw(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    unit = lone(sight, known)
    carried = (
        gun.weapon for gun in guns.guns_of(sight, unit) if gun.weapon.kind in THROWN and gun.held.count
    )
    weapon = next(carried, None) or guns.known_weapons(sight, THROWN)[0]
    return at_enemy(sight, known, unit) | {"with": weapon.label}


def _candle_shot(play: Field, unit: Unit, args: Args) -> tuple[shots.Action, str, Check]:
    at = places.aim_at(play, args.text("at"))
    action = shots.plan(play, unit, guns.find_gun(play, unit, "cannon"), Args())
    shot = shots.describe(play, action, at, 0, args)
    if not shot.check:
        raise Refused(_("{m} m is out of range").format(m=figure(shot.metres)))
    return action, at, shot.check


def candle(play: Field, args: Args) -> None:
    gunner = select_unit(play.state, args.text("unit"))
    play.object_to(*_candle_shot(play, gunner, args)[0].objections)
    if not (unit := step_out(play, gunner)):
        return
    action, at, check = _candle_shot(play, unit, args)
    guns.spend(play, action.gun, 1)
    result = outcomes.make_check(play, check, args)
    verdict = result.verdict(_("on target"), _("off target"))
    play.say(
        N_("{who} fires a smoke candle at {place}: {sum}: {verdict}"),
        who=unit,
        place=at,
        sum=result.text,
        verdict=verdict,
    )
    come_down(play, Blast(guns.choose_weapon(play, "candle"), land(play, at, on_target=result.success)))


def _candle_odds(play: Field, args: Args) -> None:
    answer_exposed(
        play, select_unit(play.state, args.text("unit")), lambda unit: _candle_shot(play, unit, args)[2]
    )


_AT = AT._replace(required=True)

COMMANDS = (
    Command(
        "throw",
        "lanzar",
        N_("Throw"),
        N_("Throw a grenade, a Molotov, smoke or a flare. A miss scatters."),
        (UNIT, _AT, DIST, WITH._replace(vocabulary="thrown"), THROUGH, VS, DODGE, MOD, ROLLED, DAMAGE),
        throw,
        key="t",
        aliases=("grenade", "granada"),
        rolls=True,
        odds=_throw_odds,
        fill=_fill_throw,
    ),
    Command(
        "candle",
        "candela",
        N_("Smoke candle"),
        N_("Fire a smoke candle from a cannon."),
        (UNIT, _AT, DIST, MOD, ROLLED),
        candle,
        rolls=True,
        odds=_candle_odds,
        fill=lambda sight, known: at_enemy(sight, known, lone(sight, known, "artillery")),
    ),
)
