"""The sniper's aim, suppression, and the officers' orders."""

from collections import Counter
from collections.abc import Mapping
from math import ceil

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.grid.sketch import Pick, Stroke
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import listed
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.stock import TARGET, UNIT, UNITS, WITH
from ryf_tui.games.ryf1942.commands.advice import attack_instead, if_all_are_down, is_aimed, places_in_reach
from ryf_tui.games.ryf1942.commands.form_defaults import Known, actors, against_nearest, at_enemy, lone
from ryf_tui.games.ryf1942.commands.params import AIMED_AT
from ryf_tui.games.ryf1942.commands.places import whole_place
from ryf_tui.games.ryf1942.commands.selecting import (
    in_words,
    select_actor,
    select_shooter,
    select_unit,
    select_units,
)
from ryf_tui.games.ryf1942.commands.sketches import sketch_line, sketch_places
from ryf_tui.games.ryf1942.commands.weapons import gun_for
from ryf_tui.games.ryf1942.field import Field, Sight
from ryf_tui.games.ryf1942.rules.battlefield.ground import is_at, short_name, squares_of
from ryf_tui.games.ryf1942.rules.battlefield.places import distance, locate, square_of
from ryf_tui.games.ryf1942.rules.characters.traits import rank_bonus
from ryf_tui.games.ryf1942.rules.combat import guns
from ryf_tui.games.ryf1942.rules.combat.ammunition import why_silent
from ryf_tui.games.ryf1942.rules.combat.orders import give_order
from ryf_tui.games.ryf1942.rules.combat.prospects import foes_in_sight, is_foe
from ryf_tui.games.ryf1942.rules.combat.sniping import can_aim, out_of_sight, take_aim
from ryf_tui.games.ryf1942.rules.combat.suppression import lay_suppressing_fire, warn_if_unseen
from ryf_tui.games.ryf1942.rules.turns.actions import has_acted, why_unable
from ryf_tui.games.ryf1942.state import OrderKind, Unit

TACTIC = Param(
    "tactic",
    N_("Order"),
    Kind.CHOICE,
    es="maniobra",
    choices={"assault": "asalto", "covering": "cobertura", "flank": "flanqueo", "retreat": "retirada"},
).argument()
BY = Param("by", N_("Covering fire by"), es="cubren", vocabulary="units")
QUADRANTS = Param("quadrants", N_("Quadrants"), Kind.WHOLE, es="cuadrantes", low=1, high=4)


def aim(play: Field, args: Args) -> None:
    take_aim(play, select_actor(play, args.text("unit")), select_unit(play.state, args.text("target")))


def suppress(play: Field, args: Args) -> None:
    firer, at = select_shooter(play, args.text("unit")), whole_place(play, args.text("at"))
    lay_suppressing_fire(play, firer, gun_for(play, firer, args.text("with"), None), at)


def _preview_suppress(play: Field, args: Args) -> None:
    if "unit" in args and "at" in args:
        firer, at = select_shooter(play, args.text("unit")), whole_place(play, args.text("at"))
        sketch_places(play, squares_of(play.state, at), Stroke.BLAST)
        sketch_line(play, firer, at)
        warn_if_unseen(play, firer, at)
        if names := [
            unit.name for unit in play.state.in_order if unit.standing and is_at(play.state, unit.at, at)
        ]:
            play.answer(N_("It would pin: {names}"), Tone.STRONG, names=listed(names, 6))


def _preview_aim(play: Field, args: Args) -> None:
    if "unit" in args and "target" in args:
        sketch_line(
            play, select_unit(play.state, args.text("unit")), select_unit(play.state, args.text("target"))
        )
        aim(play, args)


def order(play: Field, args: Args) -> None:
    officer = select_unit(play.state, args.text("officer"))
    play.object_to(why_unable(officer))
    kind: OrderKind = args["tactic"]
    if ("by" in args and kind != "covering") or ("quadrants" in args and kind != "flank"):
        raise Refused(_("by= goes with covering, and quadrants= with flank."))

    def give(kind: OrderKind, typed: str) -> None:
        units, called = select_units(play.state, typed), in_words(play.state, typed)
        give_order(play, officer, kind, units, called, args.whole("quadrants", 2))

    give(kind, args.text("units"))
    if "by" in args:
        give("exposed", args.text("by"))


def _sniper(sight: Sight, known: Known) -> Unit:
    return next((unit for unit in actors(sight, known) if unit.standing and can_aim(unit)), None) or lone(
        sight, known, "ranged"
    )


def _aim_picks(sight: Sight, known: Known) -> list[Pick]:
    state, unit = sight.state, _sniper(sight, known)
    foes = [other for other in foes_in_sight(sight, unit) if isinstance(other, Unit) and not other.hidden]
    reach_m = max((gun.weapon.max_m for gun in guns.usable(sight, unit)), default=0)
    foes = [other for other in foes if (distance(state, unit, other) or 0) <= reach_m]
    foes = [other for other in foes if not out_of_sight(state, unit, other)]
    foes.sort(key=lambda other: distance(state, unit, other) or 0)
    return [Pick({"target": other.name}, square_of(state, other.at)) for other in foes]


def _fill_aim(sight: Sight, known: Known) -> Known:
    unit = _sniper(sight, known)
    values = against_nearest(sight, unit)
    if is_aimed(sight, known, "target", unit):
        return values
    if not can_aim(unit):
        raise attack_instead(sight, known, _("Aiming needs the sniper class or a scope."))
    if not (picks := _aim_picks(sight, known)):
        raise attack_instead(sight, known, _("{who} sees no enemy within range.").format(who=unit.name))
    return values | dict(picks[0].values)


def _gunner(sight: Sight, known: Known) -> Unit:
    units = actors(sight, known)
    units = [unit for unit in units if unit.standing and not has_acted(sight, unit)] or units
    automatic = (
        unit for unit in units for gun in guns.usable(sight, unit)[:1] if "auto" in gun.weapon.action
    )
    return next(automatic, units[0])


def _suppress_picks(sight: Sight, known: Known) -> list[Pick]:
    """Where most enemies are in sight: an area, unless its own side is in it too."""
    state, unit = sight.state, _gunner(sight, known)
    shared = {
        short_name(state, other.at) for other in state.units if other.standing and not is_foe(unit, other)
    }
    seen = (other.at for other in foes_in_sight(sight, unit) if isinstance(other, Unit) and not other.hidden)
    crowds = Counter(at if short_name(state, at) in shared else short_name(state, at) for at in seen)
    return [Pick({"at": at}, square) for at, _count in crowds.most_common() if (square := locate(state, at))]


def _fill_suppress(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    if down := if_all_are_down(sight, known):
        raise down
    unit = _gunner(sight, known)
    if is_aimed(sight, known, "at", unit):
        return at_enemy(sight, known, unit)
    gun = gun_for(sight, unit, known.get("with", ""), None)
    if "auto" not in gun.weapon.action:
        raise attack_instead(sight, known, _("The {weapon} has no automatic fire.").format(weapon=gun.name))
    if why := why_silent(sight, gun, ceil(gun.held.capacity / 2), burst=True):
        raise attack_instead(sight, known, str(why))
    state, reach_m = sight.state, gun.weapon.max_m
    for at in places_in_reach(sight, unit, _suppress_picks(sight, known), reach_m):
        there = [other for other in state.units if other.standing and is_at(state, other.at, at)]
        in_range = any((distance(state, unit, other) or 0) <= reach_m for other in there)
        if in_range and all(is_foe(unit, other) for other in there):
            return at_enemy(sight, {**known, "at": at}, unit)
    raise attack_instead(sight, known, _("{who} sees no enemy within range.").format(who=unit.name))


def _fill_order(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    units = actors(sight, {"units": known.get("officer", "")})
    officer = max(
        (unit for unit in units if unit.standing), key=lambda unit: rank_bonus(sight, unit), default=units[0]
    )
    squad = officer.squad or (officer.side if len(units) == 1 else sight.look.subject) or officer.name
    return {
        "officer": officer.name,
        "tactic": TACTIC.choice_words[0],
        "units": squad,
        "quadrants": Implied("2"),
    }


COMMANDS = (
    Command(
        "aim",
        "apuntar",
        N_("Aim"),
        N_("A sniper spends a turn aiming, for +10 on the next shot at that target."),
        (UNIT, TARGET._replace(on_map=True)),
        aim,
        key="y",
        fill=_fill_aim,
        preview=_preview_aim,
        picks=_aim_picks,
    ),
    Command(
        "suppress",
        "suprimir",
        N_("Suppress"),
        N_("Spend half a magazine. Whoever moves or attacks from there is hit."),
        (UNIT, AIMED_AT, WITH),
        suppress,
        key="z",
        rolls=True,
        fill=_fill_suppress,
        preview=_preview_suppress,
        picks=_suppress_picks,
    ),
    Command(
        "order",
        "ordenar",
        N_("Order"),
        N_("Order an assault, covering fire, flanking or retreat, until the officer's next turn."),
        (
            UNIT._replace(name="officer", es="oficial", label=N_("Officer")),
            TACTIC,
            UNITS._replace(selected=False),
            BY,
            QUADRANTS,
        ),
        order,
        key="O",
        fill=_fill_order,
    ),
)
