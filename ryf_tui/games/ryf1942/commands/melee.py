"""The melee command."""

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import fold
from ryf_tui.engine.params import YES, Args, Kind, Param
from ryf_tui.engine.stock import TARGET, UNIT, WITH
from ryf_tui.games.ryf1942.commands.advice import foes_in_view, is_aimed, move_instead
from ryf_tui.games.ryf1942.commands.form_defaults import Known, actors, against_nearest, lone, nearest_enemy
from ryf_tui.games.ryf1942.commands.odds import answer_exposed, given_in
from ryf_tui.games.ryf1942.commands.params import DAMAGE, DIST, MOD, ROLLED
from ryf_tui.games.ryf1942.commands.selecting import select_unit
from ryf_tui.games.ryf1942.commands.weapons import choose_weapon
from ryf_tui.games.ryf1942.field import Field, Sight
from ryf_tui.games.ryf1942.rules.battlefield.places import SQUARE_M, distance
from ryf_tui.games.ryf1942.rules.battlefield.sight import sightline
from ryf_tui.games.ryf1942.rules.combat.damage_odds import hit_or_miss, to_kill
from ryf_tui.games.ryf1942.rules.combat.melee import (
    THROWN_M,
    Blow,
    allow_blow,
    blow_check,
    blow_dice,
    carried_blade,
    strike_blow,
)
from ryf_tui.games.ryf1942.rules.turns.actions import has_acted
from ryf_tui.games.ryf1942.state import Unit

THROWN = Param("thrown", N_("Thrown"), Kind.FLAG, es="arrojada")
_MOST_ASKED = 12
_HANDS = ("hands", "barehands", "fists", "unarmed", "none", "manos", "punos", "ninguna")


def blow_of(play: Field, args: Args) -> Blow:
    """Any melee weapon may be named: the basic kit has a knife-bayonet, and sticks are everywhere."""
    unit, target = select_unit(play.state, args.text("unit")), select_unit(play.state, args.text("target"))
    if not (typed := args.text("with")):
        weapon = carried_blade(play, unit)
    else:
        weapon = None if fold(typed) in _HANDS else choose_weapon(play, typed, ("melee",))
    given = Args(args.among(("thrown", "dist")))
    return Blow(unit, target, weapon, given.flag("thrown") or given.number("dist") > 0, given.get("dist"))


def melee(play: Field, args: Args) -> None:
    strike_blow(play, blow_of(play, args), given_in(args))


def _odds(play: Field, args: Args) -> None:
    blow = blow_of(play, args)
    allow_blow(play, blow)
    answer_exposed(
        play,
        blow.unit,
        lambda attacker: blow_check(play, blow._replace(unit=attacker), given_in(args)),
        blow.target,
        lambda check, victim: hit_or_miss(play, check, blow_dice(play, blow), 1, to_kill(victim)),
    )


def _is_within_reach(sight: Sight, unit: Unit, foe: Unit, reach_m: float) -> bool:
    """Where one of the two stands nowhere, the GM is the judge."""
    if (metres := distance(sight.state, unit, foe)) is None:
        return not (unit.at and foe.at)
    return metres <= reach_m and not sightline(sight.state, unit, foe).barrier


def _at_close_quarters(sight: Sight, known: Known, best: Unit) -> tuple[Unit, Unit]:
    """One of the selection, and an enemy whom it can reach."""
    reach_m = THROWN_M if fold(known.get("thrown", "")) in YES or "dist" in known else SQUARE_M
    free = [unit for unit in actors(sight, known) if unit.standing and not has_acted(sight, unit)]
    foes = foes_in_view(sight, best)
    for unit in [best, *free[:_MOST_ASKED]]:
        if foe := next((foe for foe in foes if _is_within_reach(sight, unit, foe, reach_m)), None):
            return unit, foe
    nearest = nearest_enemy(sight, best)
    reason = _("No enemy is within reach of {who}.").format(who=best.name)
    raise move_instead(sight, known, reason, nearest.at if nearest and not nearest.hidden else "")


def _fill(sight: Sight, known: Known) -> Known:
    unit = lone(sight, known, "melee")
    values = against_nearest(sight, unit)
    if not is_aimed(sight, known, "target", unit):
        unit, foe = _at_close_quarters(sight, known, unit)
        values = {"unit": unit.name, "target": foe.name}
    blade = carried_blade(sight, unit)
    return values | {"with": Implied(blade.label if blade else _("bare hands"))}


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
        asks=True,
        odds=_odds,
        fill=_fill,
    ),
)
