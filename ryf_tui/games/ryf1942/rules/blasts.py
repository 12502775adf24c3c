"""Explosions, and what they and cannon do to vehicles."""

from collections.abc import Collection
from typing import NamedTuple

from ryf_tui.engine.dice import Dice, parse_dice
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.games.ryf1942.content import SCREENS, Weapon
from ryf_tui.games.ryf1942.field import Field, Unseen, World, change, model_of, now, shielded
from ryf_tui.games.ryf1942.rules import places
from ryf_tui.games.ryf1942.rules.checks import Check, resolve, throw_of
from ryf_tui.games.ryf1942.rules.fires import start_fire, start_screen
from ryf_tui.games.ryf1942.rules.places import Zone
from ryf_tui.games.ryf1942.rules.wounds import Damage, roll_damage, wound
from ryf_tui.games.ryf1942.state import Landing, Unit, Vehicle
from ryf_tui.games.ryf1942.words import FACE, choice_word


class Blast(NamedTuple):
    """`struck` is a target that stands at no place. `clear` are the ids of those who got out of the way."""

    weapon: Weapon
    landing: Landing
    by: int | None = None
    critical: bool = False
    face: str = "front"
    kg: int = 1
    struck: int | None = None
    clear: Collection[int] = ()
    given: tuple[int, ...] = ()
    """A player's own sums, for the damage rolls in the order in which they are needed."""

    @property
    def radius_m(self) -> int:
        return self.weapon.radius_m + (self.kg - 1) * self.weapon.extra_radius_m

    def dice(self, zone: Zone) -> Dice:
        dice = parse_dice(self.weapon.damage if zone is Zone.IMPACT else self.weapon.area_damage)
        return dice.plus(parse_dice(self.weapon.extra_damage or "0"), self.kg - 1)

    def reaches(self, world: World, piece: Unit | Vehicle) -> Zone | None:
        if not self.landing.at:
            hit = self.struck is not None and self.struck in (piece.id, getattr(piece, "aboard", None))
            return places.zone(world.state, self.landing, self.radius_m, "") if hit else None
        return places.zone(world.state, self.landing, self.radius_m, piece.at)


def armour(world: World, vehicle: Vehicle, face: str) -> int | None:
    plates = model_of(world, vehicle).armour
    return plates[list(FACE.choices).index(face)] if plates else None


def strike(play: Field, vehicle: Vehicle, damage: Damage, face: str) -> list[Unit] | None:
    """Damage must exceed the armour of the face hit. Returns those who were aboard, if it is destroyed."""
    plate = armour(play, vehicle, face)
    sums = _("{damage} damage{how}").format(
        damage=damage.amount, how=f" ({damage.how})" if damage.how else ""
    )
    if plate is not None:
        sums += _(" vs {face} armour {plate}").format(face=choice_word(FACE, face), plate=plate)
    if plate is not None and damage.amount <= plate:
        play.announce(N_("{sums}{vehicle} holds"), vehicle=vehicle, sums=Unseen(f"{sums}. "))
        return None
    play.announce(N_("{sums}{vehicle} is DESTROYED"), Tone.DANGER, vehicle=vehicle, sums=Unseen(f"{sums}. "))
    return wreck(play, vehicle)


def wreck(play: Field, vehicle: Vehicle) -> list[Unit]:
    """Those aboard are left at its place."""
    change(play, vehicle, destroyed=True, moving=False)
    play.update(reloads=tuple(reload for reload in play.state.reloads if reload.owner != vehicle.id))
    return [change(play, unit, aboard=None, role="passenger") for unit in play.state.aboard(vehicle)]


def dodge_check(world: World, unit: Unit) -> Check:
    return Check(throw_of(world, unit, "D"), (("", world.content.value("fixed", "dodge")),))


def explode(play: Field, blast: Blast) -> int:
    """Impact damage is rolled once and area damage once, each only if needed. Returns the first."""
    state = play.state
    vehicles = {v.id: zone for v in state.vehicles if not v.destroyed and (zone := blast.reaches(play, v))}
    vehicles = vehicles if blast.weapon.pierces else {}
    living = [unit for unit in state.in_order if not unit.dead and unit.id not in blast.clear]
    zones = {
        unit.id: zone for unit in living if not shielded(play, unit) and (zone := blast.reaches(play, unit))
    }
    rolls: dict[Zone, Damage] = {}

    def damage(zone: Zone) -> Damage:
        if zone not in rolls:
            given = next(iter(blast.given[len(rolls) :]), None)
            rolls[zone] = roll_damage(play, blast.dice(zone), 1 + blast.critical, given)
        return rolls[zone]

    if Zone.IMPACT in (*vehicles.values(), *zones.values()):
        damage(Zone.IMPACT)
    with play.details():
        for vehicle in (vehicle for vehicle in state.vehicles if vehicle.id in vehicles):
            for unit in strike(play, vehicle, damage(vehicles[vehicle.id]), blast.face) or ():
                zones.pop(unit.id, None)
                zones |= {unit.id: Zone.AREA} if state.house.wrecks_hurt and not unit.dead else {}
        for unit, harm in [(unit, damage(zones[unit.id])) for unit in living if unit.id in zones]:
            dodges = blast.weapon.kind == "grenade" and unit.hp > 0
            wound(play, unit, _dodged(play, now(play, unit), harm) if dodges else harm, blast.by)
        if not rolls:
            play.note(N_("Nobody is caught in it"), Tone.DIM)
    return next(iter(rolls.values()), Damage(0)).amount


def _dodged(play: Field, unit: Unit, damage: Damage) -> Damage:
    result = resolve(play.dice, dodge_check(play, unit))
    verdict = result.verdict(_("half damage"), _("too slow"))
    play.say(N_("{who} dives: {sum}: {verdict}"), who=unit, sum=result.text, verdict=verdict)
    return damage.halved() if result.success else damage


def come_down(play: Field, blast: Blast) -> int:
    """What a grenade or a shell does where it lands, by its kind. Returns the damage."""
    weapon, landing = blast.weapon, blast.landing
    if weapon.kind not in ("incendiary", *SCREENS):
        return explode(play, blast)
    if landing.off_m > weapon.radius_m:
        with play.details():
            play.announce(N_("It falls wide of {place}, and does nothing"), Tone.DIM, place=landing.at)
        return 0
    if weapon.kind in SCREENS:
        start_screen(play, weapon, landing.at)
        return 0
    ground = places.around(play.state, landing.at, weapon.radius_m)
    return start_fire(
        play,
        weapon,
        landing.at,
        ground,
        by=blast.by,
        critical=blast.critical,
        given=next(iter(blast.given), None),
    )


def land(play: Field, at: str, *, on_target: bool) -> Landing:
    if on_target:
        return Landing(at)
    landing, words = places.scatter(play.state, play.dice, at)
    with play.details():
        play.note("{words}", words=words)
    return landing
