"""Planting, setting off and defusing charges and mines."""

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.grid.sketch import Pick
from ryf_tui.engine.grid.squares import square_name
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import listed, pick
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.stock import UNIT, WITH
from ryf_tui.games.ryf1942.commands import places
from ryf_tui.games.ryf1942.commands.advice import attack_instead, is_aimed, move_instead, rule_out_if_hopeless
from ryf_tui.games.ryf1942.commands.form_defaults import Known, lone
from ryf_tui.games.ryf1942.commands.odds import answer_chance, given_in
from ryf_tui.games.ryf1942.commands.params import AIMED_AT, AT, DAMAGE, FACE, MOD, PLACE, ROLLED
from ryf_tui.games.ryf1942.commands.places import aim_at
from ryf_tui.games.ryf1942.commands.selecting import select_actor, select_unit
from ryf_tui.games.ryf1942.commands.sketches import sketch_blast
from ryf_tui.games.ryf1942.commands.weapons import choose_weapon, first_carried
from ryf_tui.games.ryf1942.content import PLANTED
from ryf_tui.games.ryf1942.field import Field, Sight, known_weapons
from ryf_tui.games.ryf1942.rules.battlefield.ground import is_at
from ryf_tui.games.ryf1942.rules.battlefield.places import remark_if_far, square_of, steps_between
from ryf_tui.games.ryf1942.rules.battlefield.terrain import breachable
from ryf_tui.games.ryf1942.rules.combat.guns import guns_of
from ryf_tui.games.ryf1942.rules.combat.prospects import is_foe
from ryf_tui.games.ryf1942.rules.dice.checks import Given
from ryf_tui.games.ryf1942.rules.explosives.blasts import Blast
from ryf_tui.games.ryf1942.rules.explosives.charges import (
    arming_check,
    blast_of,
    defuse_charge,
    plant_charge,
    set_off,
)
from ryf_tui.games.ryf1942.state import Charge, Landing, Unit

KG = Param("kg", N_("Kilos"), Kind.WHOLE, low=1, high=1000)
FUSE = Param("fuse", N_("Fuse, rounds"), Kind.WHOLE, es="mecha", low=0, high=10_000)


def plant(play: Field, args: Args) -> None:
    unit = select_actor(play, args.text("unit"))
    weapon, at = choose_weapon(play, args.text("with"), PLANTED), aim_at(play, args.text("at"))
    plant_charge(play, unit, weapon, at, given_in(args), **args.among(("kg", "fuse", "face")))


def _charges_at(play: Field, typed: str) -> list[Charge]:
    piece = places.standing_at(play.state, typed)
    at = piece.at if piece else places.known_place(play.state, typed)
    mined = dict.fromkeys(charge.at for charge in play.state.charges)
    if at and (inside := [place for place in mined if is_at(play.state, place, at)]):
        return [charge for charge in play.state.charges if charge.at in inside]
    at = at or pick(typed, mined, lambda place: (place,), _("place with a charge"))
    if at not in mined:
        raise Refused(_("There is no charge at {place}.").format(place=at))
    return [charge for charge in play.state.charges if charge.at == at]


def detonate(play: Field, args: Args) -> None:
    charges = _charges_at(play, args.text("place"))
    play.fields["damage"] = set_off(play, charges, args.text("face"), args.wholes("damage"))


def defuse(play: Field, args: Args) -> None:
    unit = select_actor(play, args.text("unit"))
    defuse_charge(play, unit, _charges_at(play, args.text("at"))[0], given_in(args))


def _odds(play: Field, args: Args) -> None:
    answer_chance(play, arming_check(play, select_unit(play.state, args.text("unit")), given_in(args)))


def _plant_odds(play: Field, args: Args) -> None:
    _odds(play, args)
    weapon, at = choose_weapon(play, args.text("with"), PLANTED), aim_at(play, args.text("at"))
    sketch_blast(play, at, Blast(weapon, Landing(at), kg=args.whole("kg", 1)).radius_m, scatters=False)
    remark_if_far(play, select_unit(play.state, args.text("unit")), at)
    if weapon.kind == "plastic" and (squares := breachable(play.state, at, 1)):
        play.answer(
            N_("It would breach {places}"), places=listed([square_name(*square) for square in squares])
        )


def _plant_picks(sight: Sight, known: Known) -> list[Pick]:
    """The enemy's vehicles and guns, the nearest first."""
    state, unit = sight.state, lone(sight, known, "explosives")
    theirs = (one for one in state.fielded if one.side != unit.side and not one.destroyed)
    unmined = [one.at for one in theirs if all(charge.at != one.at for charge in state.charges)]
    ranges = ((steps, at) for at in unmined if (steps := steps_between(state, unit.at, at)) is not None)
    return [Pick({"at": at}, square_of(state, at)) for _steps, at in sorted(ranges)]


def _preview_detonate(play: Field, args: Args) -> None:
    for charge in _charges_at(play, args.text("place")) if "place" in args else ():
        blast = blast_of(play, charge)
        sketch_blast(play, charge.at, blast.radius_m, scatters=False)
        if names := [
            unit.name for unit in play.state.in_order if not unit.dead and blast.reaches(play, unit)
        ]:
            play.answer(N_("It would catch: {names}"), Tone.DANGER, names=listed(names, 6))


def _worth_a_charge(sight: Sight, known: Known, unit: Unit) -> str:
    """The enemy's vehicle or gun within reach. If it has none anywhere, the unit's own place."""
    state = sight.state
    whole = [one.at for one in state.fielded if is_foe(unit, one) and not one.destroyed and one.at]
    if not whole or not unit.at:
        return unit.at
    unmined = [at for at in whole if all(charge.at != at for charge in state.charges)]
    nearest = [*(one.values["at"] for one in _plant_picks(sight, known)), *unmined]
    for at in nearest:
        if at == unit.at or steps_between(state, unit.at, at) == 1:
            return at
    reason = _("No enemy vehicle or gun is within reach of {who}.").format(who=unit.name)
    raise move_instead(sight, known, reason, nearest[0] if nearest else "")


def _fill_plant(sight: Sight, known: Known) -> Known:
    unit = lone(sight, known, "explosives")
    weapon = first_carried(sight, unit, PLANTED) or known_weapons(sight, ("plastic",))[0]
    at = sight.look.square or unit.at
    if not is_aimed(sight, known, "at", unit) and "with" not in known:
        if any(gun.weapon.name == weapon.name and gun.held.count == 0 for gun in guns_of(sight, unit)):
            raise attack_instead(sight, known, _("{who} has no charge left.").format(who=unit.name))
        rule_out_if_hopeless(sight, known, unit, arming_check(sight, unit, Given()))
        if weapon.kind == "plastic":
            at = _worth_a_charge(sight, known, unit)
    return {"unit": unit.name, "at": at, "with": weapon.label, "kg": Implied("1")}


def _first_charge(sight: Sight) -> str:
    charges = sorted(
        sight.state.charges, key=lambda charge: (charge.at != sight.look.square, not charge.armed)
    )
    return charges[0].at if charges else ""


_PLANT = (
    UNIT,
    AIMED_AT,
    WITH._replace(vocabulary="planted", required=True),
    KG,
    FUSE,
    FACE,
)

COMMANDS = (
    Command(
        "plant",
        "colocar",
        N_("Plant"),
        N_("Set plastic explosive or a mine. With no fuse it waits for detonate."),
        (*_PLANT, MOD, ROLLED),
        plant,
        key="P",
        rolls=True,
        asks=True,
        odds=_plant_odds,
        fill=_fill_plant,
        picks=_plant_picks,
    ),
    Command(
        "detonate",
        "detonar",
        N_("Detonate"),
        N_("Set off the armed charges and mines at a place."),
        (PLACE._replace(vocabulary="mined"), FACE, DAMAGE),
        detonate,
        key="D",
        rolls=True,
        asks=True,
        fill=lambda sight, known: {"place": _first_charge(sight)},
        preview=_preview_detonate,
    ),
    Command(
        "defuse",
        "desactivar",
        N_("Defuse"),
        N_("Try to make a charge safe, against the difficulty of arming it."),
        (UNIT, AT._replace(required=True, vocabulary="mined"), MOD, ROLLED),
        defuse,
        rolls=True,
        asks=True,
        odds=_odds,
        fill=lambda sight, known: {"unit": lone(sight, known, "explosives").name, "at": _first_charge(sight)},
    ),
)
