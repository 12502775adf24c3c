"""Mines and plastic explosive."""

from collections.abc import Mapping

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import pick
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.records import without
from ryf_tui.engine.turns import clock
from ryf_tui.games.ryf1942.content import PLANTED
from ryf_tui.games.ryf1942.field import Field, Sight, World, take_action, weapon_of
from ryf_tui.games.ryf1942.rules import guns, outcomes, places
from ryf_tui.games.ryf1942.rules.blasts import Blast, explode
from ryf_tui.games.ryf1942.rules.checks import Check, throw_of
from ryf_tui.games.ryf1942.rules.places import Zone
from ryf_tui.games.ryf1942.rules.proposals import lone
from ryf_tui.games.ryf1942.rules.selecting import select_unit
from ryf_tui.games.ryf1942.state import Charge, Landing
from ryf_tui.games.ryf1942.words import AT, DAMAGE, FACE, MOD, PLACE, ROLLED, UNIT, WITH

KG = Param("kg", N_("Kilos"), Kind.WHOLE, low=1, high=1000)
FUSE = Param("fuse", N_("Fuse, rounds"), Kind.WHOLE, es="mecha", low=0, high=10_000)


def _check(play: Field, args: Args) -> Check:
    throw = throw_of(play, select_unit(play.state, args.text("unit")), "explosives").plus(
        outcomes.gm_mod(args)
    )
    return Check(throw, (("", play.state.house.arming),))


def plant(play: Field, args: Args) -> None:
    """The check is made at once. The charge is armed when its preparation ends, and a fuse runs from then."""
    unit = take_action(play, select_unit(play.state, args.text("unit")))
    weapon = guns.choose_weapon(play, args.text("with"), PLANTED)
    at, kg = places.aim_at(play, args.text("at")), args.whole("kg", 1)
    if weapon.kind == "mine" and (kg > 1 or "fuse" in args):
        play.forbid(_("A mine takes no fuse and no extra kilos."))
    Blast(weapon, Landing(at), kg=kg).dice(Zone.IMPACT)  # too many dice are refused now, not when it goes off
    guns.use_up(play, unit, weapon, kg)
    places.remark_if_far(play, unit, at)
    result = outcomes.make_check(play, _check(play, args), args)
    play.say(
        N_("{who} sets a charge at {place} ({weapon}): {sum}: {verdict}"),
        who=unit,
        place=at,
        weapon=weapon,
        sum=result.text,
        verdict=result.verdict(_("armed in {left}").format(left=weapon.prepare), _("no charge")),
    )
    if result.success:
        charge = Charge(
            at=at,
            weapon=weapon.name,
            kg=kg,
            fuse=args.get("fuse"),
            critical=result.critical,
            face=args.get("face", "front"),
            by=unit.id,
            side=unit.side,
            secret=unit.hidden,
            **clock(play, weapon.prepare + args.whole("fuse")),
        )
        play.update(charges=(*play.state.charges, charge))


def blast_of(world: World, charge: Charge) -> Blast:
    weapon = weapon_of(world, charge.weapon)
    return Blast(weapon, Landing(charge.at), charge.by, charge.critical, charge.face, charge.kg)


def go_off(play: Field, charge: Charge, face: str = "", given: tuple[int, ...] = ()) -> int:
    play.update(charges=without(play.state.charges, charge))
    blast = blast_of(play, charge)._replace(face=face or charge.face, given=given)
    play.announce(
        N_("A charge EXPLODES at {place}, radius {m} m"), Tone.DANGER, place=charge.at, m=blast.radius_m
    )
    return explode(play, blast)


def _charges_at(play: Field, typed: str) -> list[Charge]:
    piece = places.standing_at(play.state, typed)
    at = piece.at if piece else places.known_place(play.state, typed)
    mined = dict.fromkeys(charge.at for charge in play.state.charges)
    at = at or pick(typed, mined, lambda place: (place,), _("place with a charge"))
    if at not in mined:
        raise Refused(_("There is no charge at {place}.").format(place=at))
    return [charge for charge in play.state.charges if charge.at == at]


def detonate(play: Field, args: Args) -> None:
    charges = _charges_at(play, args.text("place"))
    armed = [charge for charge in charges if charge.armed]
    if not armed:
        play.forbid(_("The charge at {place} is not armed yet.").format(place=charges[0].at))
    for index, charge in enumerate(armed or charges):
        damage = go_off(play, charge, args.text("face"), () if index else args.wholes("damage"))
        play.fields.setdefault("damage", damage)


def defuse(play: Field, args: Args) -> None:
    unit = take_action(play, select_unit(play.state, args.text("unit")))
    charge = _charges_at(play, args.text("at"))[0]
    result = outcomes.make_check(play, _check(play, args), args)
    verdict = result.verdict(_("made safe"), _("still live"))
    play.say(
        N_("{who} works on the charge at {place}: {sum}: {verdict}"),
        who=unit,
        place=charge.at,
        sum=result.text,
        verdict=verdict,
    )
    if result.success:
        play.update(charges=without(play.state.charges, charge))


def _odds(play: Field, args: Args) -> None:
    outcomes.answer_chance(play, _check(play, args))


def _fill_plant(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    unit = lone(sight, known, "explosives")
    carried = (
        gun.weapon for gun in guns.guns_of(sight, unit) if gun.weapon.kind in PLANTED and gun.held.count
    )
    weapon = next(carried, None) or guns.known_weapons(sight, ("plastic",))[0]
    return {"unit": unit.name, "at": sight.look.square or unit.at, "with": weapon.label, "kg": Implied("1")}


def _first_charge(sight: Sight) -> str:
    charges = sorted(
        sight.state.charges, key=lambda charge: (charge.at != sight.look.square, not charge.armed)
    )
    return charges[0].at if charges else ""


COMMANDS = (
    Command(
        "plant",
        "colocar",
        N_("Plant"),
        N_("Set plastic explosive or a mine. With no fuse it waits for detonate."),
        (
            UNIT,
            AT._replace(required=True),
            WITH._replace(vocabulary="planted", required=True),
            KG,
            FUSE,
            FACE,
            MOD,
            ROLLED,
        ),
        plant,
        key="P",
        rolls=True,
        odds=_odds,
        fill=_fill_plant,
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
        fill=lambda sight, known: {"place": _first_charge(sight)},
    ),
    Command(
        "defuse",
        "desactivar",
        N_("Defuse"),
        N_("Try to make a charge safe, against the difficulty of arming it."),
        (UNIT, AT._replace(required=True, vocabulary="mined"), MOD, ROLLED),
        defuse,
        rolls=True,
        odds=_odds,
        fill=lambda sight, known: {"unit": lone(sight, known, "explosives").name, "at": _first_charge(sight)},
    ),
)
