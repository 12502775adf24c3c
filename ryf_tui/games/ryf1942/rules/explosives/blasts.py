"""An explosion: impact damage for all on the spot, and area damage for all others in its radius."""

from collections.abc import Collection
from typing import Any, NamedTuple

from ryf_tui.engine.dice import Dice, parse_dice
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.pieces import in_bulk, now
from ryf_tui.games.ryf1942.content import SCREENS, Weapon
from ryf_tui.games.ryf1942.field import Field, World, shielded
from ryf_tui.games.ryf1942.rules.battlefield.alertness import make_noise
from ryf_tui.games.ryf1942.rules.battlefield.places import splashed
from ryf_tui.games.ryf1942.rules.combat.wounds import Damage, critical_multiplier, roll_damage, wound
from ryf_tui.games.ryf1942.rules.dice.checks import Check, Result, report_left_over, resolve, throw_of
from ryf_tui.games.ryf1942.rules.explosives.fires import start_fire
from ryf_tui.games.ryf1942.rules.explosives.scatter import Zone, zone
from ryf_tui.games.ryf1942.rules.explosives.smoke import start_screen
from ryf_tui.games.ryf1942.rules.vehicles.armour import face_towards, strike
from ryf_tui.games.ryf1942.state import Landing, State, Unit, Vehicle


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
    """A player's own sums: the impact's and then the area's, or one for whichever is rolled first."""

    source: str | None = None
    """Where it came from, if known. With None every vehicle is hit on `face`, whichever way it heads."""

    def face_of(self, world: World, vehicle: Vehicle) -> str:
        if self.source is None:
            return self.face
        origin = self.source if self.landing.at == vehicle.at else self.landing.at
        return face_towards(world.state, vehicle, origin) or self.face

    @property
    def radius_m(self) -> int:
        return self.weapon.radius_m + (self.kg - 1) * self.weapon.extra_radius_m

    def dice(self, zone: Zone) -> Dice:
        dice = parse_dice(self.weapon.damage if zone is Zone.IMPACT else self.weapon.area_damage)
        return dice.plus(parse_dice(self.weapon.extra_damage or "0"), self.kg - 1)

    def reaches(self, world: World, piece: Unit | Vehicle) -> Zone | None:
        if not self.landing.at:
            hit = self.struck is not None and self.struck in (piece.id, getattr(piece, "aboard", None))
            return zone(world.state, self.landing, self.radius_m, "") if hit else None
        return zone(world.state, self.landing, self.radius_m, piece.at)


def dodge_check(world: World, unit: Unit) -> Check:
    return Check(throw_of(world, unit, "D"), (("", world.content.value("fixed", "dodge")),))


def explode(play: Field, blast: Blast) -> int:
    """Impact damage is rolled once and area damage once, each only if needed. Returns the first."""
    state = play.state
    exposed = state.fielded if blast.weapon.pierces else ()
    vehicles = [(one, reach) for one in exposed if not one.destroyed and (reach := blast.reaches(play, one))]
    living = [unit for unit in state.in_order if not unit.dead and unit.id not in blast.clear]
    zones = {
        unit.id: reach for unit in living if not shielded(play, unit) and (reach := blast.reaches(play, unit))
    }
    rolls: dict[Zone, Damage] = {}
    sums = dict(zip(Zone, blast.given, strict=False))

    def damage(reach: Zone) -> Damage:
        if reach not in rolls:
            given = sums.pop(reach if len(blast.given) > 1 else Zone.IMPACT, None)
            rolls[reach] = roll_damage(
                play, blast.dice(reach), critical_multiplier(blast.critical), given, blast.by
            )
        return rolls[reach]

    if Zone.IMPACT in zones.values() or any(reach is Zone.IMPACT for _vehicle, reach in vehicles):
        damage(Zone.IMPACT)
    with play.details(), in_bulk(play, Unit):
        for vehicle, reach in vehicles:
            # Those aboard a vehicle that is destroyed take the area damage, wherever it was hit.
            for unit in strike(play, vehicle, damage(reach), blast.face_of(play, vehicle)) or ():
                zones.pop(unit.id, None)
                if state.house.wrecks_hurt and not unit.dead:
                    zones[unit.id] = Zone.AREA
        victims = [(unit, damage(zones[unit.id])) for unit in living if unit.id in zones]
        for unit, taken in victims:
            if can_dive(blast, unit):
                taken = _dive(play, now(play, unit), taken)
            wound(play, unit, taken, blast.by)
        if not rolls:
            play.note(N_("Nobody is caught in it"), Tone.DIM)
        else:
            report_left_over(play, [*sums.values(), *blast.given[len(Zone) :]])
    make_noise(play, blast.landing.at)
    return next((rolled.amount for rolled in rolls.values()), 0)


def can_dive(blast: Blast, unit: Unit) -> bool:
    """Nobody dodges a launcher, a shell or a charge."""
    return blast.weapon.kind == "grenade" and unit.hp > 0


def _dive(play: Field, unit: Unit, damage: Damage) -> Damage:
    play.dice.reaction = lambda: _("to dive from the grenade")
    result = resolve(play.dice, dodge_check(play, unit))
    play.dice.reaction = None
    play.say(N_("{who} dives: {sum}: {verdict}"), who=unit, **result.facts(N_("half damage"), N_("too slow")))
    return damage.halved() if result.success else damage


def come_down(play: Field, blast: Blast) -> int:
    """What a grenade or a shell does where it lands, by its kind. Returns the damage."""
    weapon, landing = blast.weapon, blast.landing
    if weapon.kind not in ("incendiary", *SCREENS):
        return explode(play, blast)
    report_left_over(play, blast.given if weapon.kind in SCREENS else blast.given[1:])
    if landing.off_m > weapon.radius_m:
        with play.details():
            play.announce(N_("It falls wide of {place}, and does nothing"), Tone.DIM, place=landing.at)
        return 0
    if weapon.kind in SCREENS:
        start_screen(play, weapon, landing.at)
        return 0
    ground = splashed(play.state, landing.at, weapon.radius_m)
    given = blast.given[0] if blast.given else None
    return start_fire(play, weapon, landing.at, ground, by=blast.by, critical=blast.critical, given=given)


def laid_by(state: State, unit: Unit, result: Result) -> dict[str, Any]:
    """The fields that a shell or a charge takes from whoever fired or set it."""
    return {"critical": result.critical, "by": unit.id, "side": unit.side, "secret": state.conceals(unit)}
