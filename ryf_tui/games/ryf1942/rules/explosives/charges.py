"""Explosivos: mines and plastic explosive."""

from collections.abc import Sequence

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.pieces import bring_in, change, now, take_out
from ryf_tui.engine.turns import clock
from ryf_tui.games.ryf1942.content import Face, Weapon
from ryf_tui.games.ryf1942.field import Field, World, weapon_of
from ryf_tui.games.ryf1942.rules.battlefield.ground import called, happening_at
from ryf_tui.games.ryf1942.rules.battlefield.places import remark_if_far
from ryf_tui.games.ryf1942.rules.battlefield.terrain import breach, breachable
from ryf_tui.games.ryf1942.rules.combat.ammunition import use_up
from ryf_tui.games.ryf1942.rules.dice.checks import Check, Given, roll_check, throw_of
from ryf_tui.games.ryf1942.rules.explosives.blasts import Blast, explode, laid_by
from ryf_tui.games.ryf1942.rules.explosives.scatter import Zone
from ryf_tui.games.ryf1942.rules.turns.actions import take_action
from ryf_tui.games.ryf1942.rules.vehicles.armour import face_towards
from ryf_tui.games.ryf1942.state import Charge, Landing, State, Unit


def arming_check(world: World, unit: Unit, given: Given) -> Check:
    """It serves for making a charge safe too."""
    return Check(throw_of(world, unit, "explosives").plus(given.term), (("", world.state.house.arming),))


def check_size(weapon: Weapon, kg: int) -> None:
    """Too many dice are refused when a charge is set, not when it goes off."""
    Blast(weapon, Landing(""), kg=kg).dice(Zone.IMPACT)


def plant_charge(
    play: Field,
    unit: Unit,
    weapon: Weapon,
    at: str,
    given: Given,
    *,
    kg: int = 1,
    fuse: int | None = None,
    face: Face | None = None,
) -> None:
    """The check is made at once. The charge is armed when its preparation ends, and a fuse runs from then."""
    unit = take_action(play, unit)
    if weapon.kind == "mine" and (kg > 1 or fuse is not None):
        play.forbid(_("A mine takes no fuse and no extra kilos."))
    check_size(weapon, kg)
    use_up(play, unit, weapon, kg)
    remark_if_far(play, unit, at)
    result = roll_check(play, arming_check(play, now(play, unit), given), given)
    facts = result.facts(N_("armed in {left}"), N_("no charge"), left=weapon.prepare)
    play.say(
        N_("{who} sets a charge at {place} ({weapon}): {sum}: {verdict}"),
        who=unit,
        place=called(play.state, at),
        weapon=weapon,
        **facts,
    )
    if result.success:
        timing = clock(play, weapon.prepare + (fuse or 0))
        bring_in(
            play,
            Charge(
                at=at,
                weapon=weapon.name,
                kg=kg,
                fuse=fuse,
                face=face or _face_reached(play.state, unit, at),
                any_face=play.state.house.ground and not face,
                **laid_by(play.state, unit, result),
                **timing,
            ),
        )


def _face_reached(state: State, unit: Unit, at: str) -> Face:
    """A charge on a vehicle is on the side from which it was set."""
    faces = (face_towards(state, vehicle, unit.at) for vehicle in state.fielded if vehicle.at == at)
    return next(faces, None) or "front"


def tick_charge(play: Field, charge: Charge) -> None:
    after = change(play, charge, left=max(0, charge.left - 1), ticked=play.state.round)
    if after.left == 0 and charge.fuse is not None:
        go_off(play, after)
    elif after.armed and not charge.armed:
        play.note(N_("The charge at {place} is ARMED"), Tone.WARNING, place=called(play.state, charge.at))


def blast_of(world: World, charge: Charge) -> Blast:
    weapon = weapon_of(world, charge.weapon)
    source = "" if charge.any_face else None
    return Blast(
        weapon, Landing(charge.at), charge.by, charge.critical, charge.face, charge.kg, source=source
    )


def go_off(play: Field, charge: Charge, face: str = "", given: tuple[int, ...] = ()) -> int:
    take_out(play, charge)
    blast = blast_of(play, charge)._replace(given=given)
    if face:
        blast = blast._replace(face=face, source=None)
    message = N_("A charge EXPLODES at {place}, radius {m} m")
    play.announce(message, Tone.DANGER, m=blast.radius_m, **happening_at(play.state, charge.at))
    damage = explode(play, blast)
    if blast.weapon.kind == "plastic":
        breach(play, breachable(play.state, charge.at, 1))
    return damage


def set_off(play: Field, charges: Sequence[Charge], face: str = "", given: tuple[int, ...] = ()) -> int:
    """Those of the charges that are armed. The given sums and the damage returned are the first's."""
    armed = [charge for charge in charges if charge.armed]
    if not armed:
        play.forbid(_("The charge at {place} is not armed yet.").format(place=charges[0].at))
    first, *others = armed or charges
    damage = go_off(play, first, face, given)
    for charge in others:
        go_off(play, charge, face)
    return damage


def defuse_charge(play: Field, unit: Unit, charge: Charge, given: Given) -> None:
    unit = take_action(play, unit)
    result = roll_check(play, arming_check(play, unit, given), given)
    facts = result.facts(N_("made safe"), N_("still live"))
    play.say(N_("{who} works on the charge at {place}: {sum}: {verdict}"), who=unit, place=charge.at, **facts)
    if result.success:
        take_out(play, charge)
