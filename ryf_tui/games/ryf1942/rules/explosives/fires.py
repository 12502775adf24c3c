"""Incendiarios: a fire's first damage, its burning round by round, and putting it out."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from math import ceil

from ryf_tui.engine.dice import Dice, parse_dice
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _, ngettext
from ryf_tui.engine.pieces import bring_in, in_bulk, put, take_out
from ryf_tui.engine.records import by_id, replace
from ryf_tui.engine.turns import clock
from ryf_tui.engine.wording import Words, phrase
from ryf_tui.games.ryf1942.content import Weapon
from ryf_tui.games.ryf1942.field import Field, World, shielded
from ryf_tui.games.ryf1942.rules.battlefield.ground import (
    centre_of,
    happening_at,
    is_at,
    squares_of,
    tract_named,
)
from ryf_tui.games.ryf1942.rules.battlefield.places import splashed
from ryf_tui.games.ryf1942.rules.combat.wounds import Damage, critical_multiplier, put_out, roll_damage, wound
from ryf_tui.games.ryf1942.rules.explosives.spreading import feed, fuelled, spreads, timed
from ryf_tui.games.ryf1942.state import Fire, State, Unit

TICKS_A_DIE = 2
_MOST_FORESEEN = 200


def dice_to_come(fire: Fire) -> list[Dice]:
    """A fire loses a die after every second tick. Burning terrain keeps it at one."""
    ticks = range(min(fire.left, _MOST_FORESEEN), 0, -1)
    counts = (max(1, ceil((left - fire.embers) / TICKS_A_DIE)) for left in ticks)
    return [Dice(((count, fire.sides),)) for count in counts]


def caught(world: World, ground: Iterable[str], alight: Iterable[int] = ()) -> list[Unit]:
    """The living who are alight, or stand on that ground and not inside a tank."""
    burning, ids = set(ground), set(alight)
    reached = (u for u in world.state.in_order if u.id in ids or (u.at in burning and not shielded(world, u)))
    return [unit for unit in reached if not unit.dead]


def kindled(state: State, weapon: Weapon, at: str) -> tuple[str, ...]:
    """The ground that a weapon sets alight when nobody aims it."""
    if weapon.kind == "flamethrower" or tract_named(state, at):
        return squares_of(state, at)
    return splashed(state, at, weapon.radius_m)


def forecast(fire: Fire) -> str:
    """As "2d6 for 2 rounds, then 1d6 for 2"."""
    stages = [(dice, len(list(ticks))) for dice, ticks in groupby(dice_to_come(fire))]
    if not stages:
        return ""
    (dice, count), *later = stages
    now_ = ngettext("{dice} for {count} round", "{dice} for {count} rounds", count).format(
        dice=dice, count=count
    )
    return now_ + "".join(
        _(", then {dice} for {count}").format(dice=dice, count=count) for dice, count in later[:3]
    )


def start_fire(
    play: Field,
    weapon: Weapon,
    at: str,
    ground: tuple[str, ...],
    *,
    by: int | None = None,
    critical: bool = False,
    also: Iterable[int] = (),
    given: int | None = None,
) -> int:
    """Does the first damage at once, and returns it. `also` are caught wherever they stand."""
    victims = caught(play, ground, also)
    count, sides = parse_dice(weapon.burn).groups[0]
    alight = tuple(unit.id for unit in victims)
    fire = Fire(at=at, sides=sides, ground=ground, alight=alight, by=by, **clock(play, count * TICKS_A_DIE))
    fire = fuelled(play.state, fire)
    bring_in(play, fire)
    if at:
        facts = happening_at(play.state, at, ground)
        if play.state.house.ground:
            play.announce(N_("Fire at {place}: {dice}"), Tone.WARNING, dice=Words(forecast, fire), **facts)
        else:
            dice = Words(lambda: " ".join(map(str, dice_to_come(fire))))
            play.announce(N_("Fire at {place}, to burn for {dice}"), Tone.WARNING, dice=dice, **facts)
    if not victims:
        return 0
    damage = roll_damage(play, weapon.damage, critical_multiplier(critical), given, by)
    _scorch(play, victims, damage, by)
    return damage.amount


def _scorch(play: Field, victims: Iterable[Unit], damage: Damage, by: int | None) -> None:
    with play.details(), in_bulk(play, Unit):
        for unit in victims:
            wound(play, unit, damage, by)


def burn(play: Field, fire: Fire) -> None:
    """One tick: one roll for all who stand in it or are still alight from it."""
    victims = caught(play, fire.ground, fire.alight)
    fire = fuelled(play.state, fire)
    feeds = bool(fire.fuel) or spreads(play.state)
    if fire.left > 1 or feeds:
        alight = tuple(unit.id for unit in victims)
        put(play, [replace(fire, left=fire.left - 1, ticked=play.state.round, alight=alight)])
    else:
        take_out(play, fire)
    facts = happening_at(play.state, fire.at, fire.ground) if fire.at else {"place": phrase(N_("the field"))}
    if victims:
        damage = roll_damage(play, dice_to_come(fire)[0])
        report = play.note if all(map(play.state.conceals, victims)) else play.announce
        if play.state.foggy:
            # Whom it burns may be out of their sight. They read of the wounds that they see.
            report = play.note
        report(N_("The fire at {place} burns"), Tone.WARNING, **facts)
        _scorch(play, victims, damage, fire.by)
    if feeds and (ticked := by_id(play.state.fires, fire.id)):
        feed(play, ticked)
    if not by_id(play.state.fires, fire.id):
        report = play.announce if fire.ground else play.note
        report(N_("The fire at {place} is OUT"), Tone.GOOD, **facts)


def douse_ground(play: Field, place: str) -> None:
    """A square, or all of an area. Those who are alight go on burning."""
    state = play.state
    fires = [fire for fire in state.fires if any(is_at(state, square, place) for square in fire.ground)]
    if not fires:
        raise Refused(_("The ground at {place} is not burning.").format(place=place))
    for fire in fires:
        ground = tuple(square for square in fire.ground if not is_at(state, square, place))
        fuel = {square: rounds for square, rounds in fire.fuel.items() if square in ground}
        left = timed(replace(fire, ground=ground, fuel=fuel), max(0, fire.left - fire.embers))
        if ground or fire.alight:
            put(play, [left if left.left else replace(left, left=1, embers=1)])
        else:
            take_out(play, fire)
    facts = happening_at(state, centre_of(state, place), squares_of(state, place))
    play.announce(N_("The ground at {place} is put OUT"), Tone.GOOD, **facts)


def douse_units(play: Field, units: Sequence[Unit]) -> None:
    burning = alight_ids(play.state)
    alight = [unit for unit in units if unit.id in burning]
    if not alight:
        raise Refused(_("{who} is not alight.").format(who=units[0].name))
    for unit in alight:
        put_out(play, unit)
        play.announce(N_("{who} is put out"), Tone.GOOD, who=unit)


def alight_ids(state: State) -> set[int]:
    return {id_ for fire in state.fires for id_ in fire.alight}
