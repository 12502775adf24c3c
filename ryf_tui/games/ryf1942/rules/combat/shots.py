"""Armas de fuego: the description of a shooter's action, which both the attack and its odds work from."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from ryf_tui.engine.crowds import remembered
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.wording import Text, Words, figure, phrase, surely, word
from ryf_tui.games.ryf1942.content import Content, Weapon
from ryf_tui.games.ryf1942.field import Field, World, vehicle_of
from ryf_tui.games.ryf1942.rules.battlefield.places import Spot, measure, place_of
from ryf_tui.games.ryf1942.rules.battlefield.sight import Sightline, cover_from, sightline, smoke_between
from ryf_tui.games.ryf1942.rules.characters.traits import defence
from ryf_tui.games.ryf1942.rules.combat.ammunition import burst_size, why_silent
from ryf_tui.games.ryf1942.rules.combat.guns import Gun, band_at, usual_gun, why_not_gunner
from ryf_tui.games.ryf1942.rules.combat.orders import attack_terms, defence_terms
from ryf_tui.games.ryf1942.rules.combat.sniping import has_aimed
from ryf_tui.games.ryf1942.rules.dice.checks import Check, Given, Term, Throw, row_term, term, throw_of
from ryf_tui.games.ryf1942.rules.dice.odds import chances
from ryf_tui.games.ryf1942.rules.turns.actions import why_spent, why_unable
from ryf_tui.games.ryf1942.rules.vehicles.armour import evasion, face_towards
from ryf_tui.games.ryf1942.state import Unit, Vehicle
from ryf_tui.games.ryf1942.words import COVERS

LEAST_CHANCE = 0.01


class Attack(NamedTuple):
    """How an attack is made. What is left empty follows from the weapon and the state."""

    gun: Callable[[World, Unit, Spot | None], Gun] = usual_gun
    """Chooses each shooter's weapon."""
    mode: str = ""
    shots: int = 1
    metres: float | None = None
    cover: str = ""
    moving: str = ""
    face: str = ""
    given: Given = Given()
    hold: bool = False
    """Whoever has no shot worth taking keeps the action and the ammunition."""


class Action(NamedTuple):
    """One shooter's burst or shots. `objections` are the rules that it breaks."""

    unit: Unit
    gun: Gun
    burst: bool
    penalties: tuple[int, ...]
    cartridges: int
    objections: tuple[Text, ...]


class Shot(NamedTuple):
    """`check` is None past the maximum range or behind a `barrier`, where every shot misses."""

    target: Spot
    metres: float
    check: Check | None
    multiplier: int
    barrier: Text = ""
    hidden_by: Text = ""
    """What keeps the target out of sight without stopping the shot."""
    face: str = "front"

    @property
    def why_spent(self) -> Text:
        if self.barrier:
            return phrase(N_("no line of fire: {why}"), why=self.barrier)
        return phrase(N_("{m} m is out of range"), m=Words(figure, self.metres))

    @property
    def can_hit(self) -> bool:
        """The dice explode, so in range the chance is never 0."""
        return self.check is not None and chances(self.check).success >= LEAST_CHANCE

    @property
    def is_worth_taking(self) -> bool:
        return not self.hidden_by and self.can_hit


def _fire_mode(world: World, weapon: Weapon, attack: Attack, *, in_group: bool) -> tuple[bool, int]:
    """Whether it is a burst, and how many rolls it takes."""
    if attack.mode:
        burst = attack.mode == "auto"
    else:
        burst = weapon.action == "auto" and world.state.house.auto_by_default and attack.shots == 1
    if burst and attack.shots > 1:
        raise Refused(_("A burst is one roll: give mode=auto or shots=, not both."))
    if not in_group:
        return burst, attack.shots
    # In a group, each fires the way that was asked for if its weapon can, and its usual way if not.
    if attack.shots > 1 and weapon.action == "auto" and not attack.mode:
        return True, 1
    return burst and "auto" in weapon.action, attack.shots if "semi" in weapon.action else 1


def plan(world: World, unit: Unit, gun: Gun, attack: Attack, *, in_group: bool = False) -> Action:
    weapon = gun.weapon
    burst, count = _fire_mode(world, weapon, attack, in_group=in_group)
    cartridges = burst_size(world.content, gun.held.capacity) if burst else count
    objections: list[Text] = [why_unable(unit), why_spent(world, unit), why_not_gunner(unit, gun)]
    if burst and "auto" not in weapon.action:
        objections.append(_("The {weapon} has no automatic fire.").format(weapon=gun.name))
    if count > 1 and "semi" not in weapon.action:
        objections.append(_("The {weapon} fires one shot a round.").format(weapon=gun.name))
    objections.append(why_silent(world, gun, cartridges, burst=burst))
    penalties = world.content.rows("fire")["auto" if burst else str(count)].values
    return Action(unit, gun, burst, tuple(map(int, penalties)), cartridges, tuple(filter(None, objections)))


def describe(play: Field, action: Action, target: Spot, index: int, attack: Attack) -> Shot:
    """Difficulty = range band + cover + the target's movement + its Defence. A vehicle opposes the roll."""
    metres = measure(play, action.unit, target, attack.metres)
    band = band_at(action.gun, metres)
    multiplier = 2 if action.burst else 1
    if band is None:
        return Shot(target, metres, None, multiplier)
    # The GM's own word on cover overrides all that the ground says.
    line = Sightline() if attack.cover else sightline(play.state, action.unit, target)
    if line.barrier:
        return Shot(target, metres, None, multiplier, barrier=line.hindrance)
    throw = attack_throw(play, action, target, index)
    if attack.given.mod:
        throw = throw.plus(attack.given.term)
    if isinstance(target, Vehicle):
        face = attack.face or face_towards(play.state, target, action.unit.at) or "front"
        check = _against_vehicle(play, throw, target, line, attack)
        return Shot(target, metres, check, multiplier, hidden_by=line.hindrance, face=face)
    if isinstance(target, Unit):
        own_cover, moving = known_posture(play, target)
        cover, why = (attack.cover, "") if attack.cover else cover_from(line, own_cover)
        against = _difficulties(play.content)(band, cover, attack.moving or moving, defence(play, target))
        if play.state.orders:
            against += tuple(defence_terms(play, target))
    else:
        cover, why = ("none", "") if line.visible else ("total", line.hindrance)
        against = _difficulties(play.content)(band, cover, "no", None)
    if (play.state.timers or play.state.fires) and smoke_between(
        play.state, action.unit.at, place_of(target)
    ):
        against += (term(N_("smoke"), play.state.house.smoke),)
    check = Check(throw, against, None, why and cover_reason(cover, why))
    return Shot(target, metres, check, multiplier, "", line.hindrance)


def cover_reason(cover: str, why: Text) -> Text:
    return surely(_cover_words, cover, why) if why else ""


def _cover_words(cover: str, why: Text) -> Text:
    return phrase(N_("{cover} cover: {why}"), cover=word(COVERS, cover), why=why)


@remembered
def _difficulties(content: Content) -> Callable[[str, str, str, int | None], tuple[Term, ...]]:
    @lru_cache(maxsize=4096)
    def difficulty(band: str, cover: str, moving: str, defence: int | None) -> tuple[Term, ...]:
        terms = [row_term(content, "range", band)]
        if cover != "none":
            terms.append(term(N_("cover"), content.value("cover", cover)))
        if moving != "no":
            terms.append(term(N_("moving"), content.value("moving", moving)))
        if defence is not None:
            terms.append(term(N_("defence"), defence))
        return tuple(terms)

    return difficulty


def _against_vehicle(world: World, throw: Throw, target: Vehicle, line: Sightline, attack: Attack) -> Check:
    """It takes no cover from the ground, unless it is out of sight."""
    opponent = evasion(world, target, moving=attack.moving != "no" if attack.moving else target.moving)
    if not line.visible:
        opponent = opponent.plus(term(N_("cover"), world.content.value("cover", "total")))
    return Check(throw, opponent=opponent, reason=cover_reason("total", line.hindrance))


def throw_with(world: World, unit: Unit, gun: Gun) -> Throw:
    """Before the way of firing, orders and aim are counted."""
    if isinstance(gun.owner, Unit):
        return throw_of(world, unit, gun.weapon.skill)
    throw = throw_of(world, unit, gun.weapon.skill if gun.weapon.kind == "cannon" else "heavy")
    return throw if world.state.house.vehicle_dexterity else throw._replace(base=throw.base[1:])


@lru_cache(maxsize=64)
def _manner(burst: bool, index: int, penalty: int) -> Term:
    return phrase(N_("auto") if burst else N_("shot {number}"), number=index + 1), penalty


@lru_cache(maxsize=4096)
def _in_that_manner(throw: Throw, burst: bool, index: int, penalty: int) -> Throw:
    return throw.plus(_manner(burst, index, penalty))


def attack_throw(world: World, action: Action, target: Spot, index: int) -> Throw:
    unit, penalty = action.unit, action.penalties[index]
    throw = throw_with(world, unit, action.gun)
    if throw.mods or world.state.orders:
        throw = throw.plus(_manner(action.burst, index, penalty), *attack_terms(world, unit))
    elif penalty:
        throw = _in_that_manner(throw, action.burst, index, penalty)
    if index == 0 and unit.aim and has_aimed(world.state, unit, target):
        throw = throw.plus(term(N_("aim"), world.content.value("tactics", "aim")))
    return throw


def known_posture(world: World, target: Unit) -> tuple[str, str]:
    """A unit's cover and movement. An open vehicle is large-object cover."""
    if target.aboard is not None and (vehicle := vehicle_of(world, target)):
        return "large", "vehicle" if vehicle.moving else "no"
    return target.cover, target.moving
