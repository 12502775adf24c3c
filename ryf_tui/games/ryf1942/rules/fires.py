"""Fire, round by round, and smoke and flares."""

from collections.abc import Iterable, Mapping

from ryf_tui.engine.commands import Command
from ryf_tui.engine.dice import Dice, parse_dice
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import listed, split_list
from ryf_tui.engine.params import Args
from ryf_tui.engine.records import by_id, replace, swap, without
from ryf_tui.engine.turns import clock
from ryf_tui.games.ryf1942.content import SCREENS, Weapon
from ryf_tui.games.ryf1942.field import Field, Sight, World, put, shielded
from ryf_tui.games.ryf1942.rules import places
from ryf_tui.games.ryf1942.rules.guns import choose_weapon
from ryf_tui.games.ryf1942.rules.proposals import here
from ryf_tui.games.ryf1942.rules.selecting import Group, find_group, groups, select_units, sides
from ryf_tui.games.ryf1942.rules.wounds import put_out, roll_damage, wound
from ryf_tui.games.ryf1942.state import Fire, State, Timer, Unit
from ryf_tui.games.ryf1942.words import DAMAGE, PLACE, TARGET, WITH

TICKS_A_DIE = 2


def dice_to_come(fire: Fire) -> list[Dice]:
    """A fire loses a die after every second tick."""
    return [Dice(((-(-left // TICKS_A_DIE), fire.sides),)) for left in range(min(fire.left, 200), 0, -1)]


def caught(world: World, ground: Iterable[str], alight: Iterable[int] = ()) -> list[Unit]:
    burning, ids = set(ground), set(alight)
    units = (unit for unit in world.state.in_order if unit.id in ids or unit.at in burning)
    return [
        unit
        for unit in units
        if not unit.dead and (unit.aboard is None or unit.id in ids or not shielded(world, unit))
    ]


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
    count, sides_ = parse_dice(weapon.burn).groups[0]
    alight = tuple(unit.id for unit in victims)
    fire = Fire(at=at, sides=sides_, ground=ground, alight=alight, by=by, **clock(play, count * TICKS_A_DIE))
    play.update(fires=(*play.state.fires, fire))
    if at:
        dice = " ".join(map(str, dice_to_come(fire)))
        play.announce(N_("Fire at {place}, to burn for {dice}"), Tone.WARNING, place=at, dice=dice)
    if not victims:
        return 0
    damage = roll_damage(play, weapon.damage, 1 + critical, given)
    with play.details():
        for unit in victims:
            wound(play, unit, damage, by)
    return damage.amount


def burn(play: Field, fire: Fire) -> None:
    """One tick: one roll for all who stand in it or are still alight from it."""
    victims = caught(play, fire.ground, fire.alight)
    after = replace(
        fire, left=fire.left - 1, ticked=play.state.round, alight=tuple(unit.id for unit in victims)
    )
    play.update(fires=swap(play.state.fires, after) if after.left > 0 else without(play.state.fires, fire))
    place = fire.at or _("the field")
    if victims:
        damage = roll_damage(play, dice_to_come(fire)[0])
        play.note(N_("The fire at {place} burns"), Tone.WARNING, place=place)
        with play.details():
            for unit in victims:
                wound(play, unit, damage, fire.by)
    if not by_id(play.state.fires, fire.id):
        report = play.announce if fire.ground else play.note
        report(_("The fire at {place} is OUT"), Tone.GOOD, place=place)


def start_screen(play: Field, weapon: Weapon, at: str) -> None:
    """Smoke, a smoke candle or a flare: a timer with an area."""
    assert weapon.kind == "smoke" or weapon.kind == "candle" or weapon.kind == "flare"
    timer = Timer(
        name=weapon.kind, kind=weapon.kind, at=at, radius_m=weapon.radius_m, **clock(play, weapon.rounds)
    )
    play.update(timers=(*play.state.timers, timer))
    message = _("{what} at {place}, radius {m} m: ends in {left}")
    play.announce(
        message, Tone.ACCENT, what=timer_name(timer).capitalize(), place=at, m=timer.radius_m, left=timer.left
    )
    lose_sight(play)


def timer_name(timer: Timer) -> str:
    return {"own": timer.name, "smoke": _("smoke"), "candle": _("smoke candle"), "flare": _("flare")}[
        timer.kind
    ]


def out_of_sight(state: State, unit: Unit, target: Unit | None) -> bool:
    return not target or places.smoke_between(state, unit.at, target.at)


def lose_sight(play: Field) -> None:
    state = play.state
    blind = [u for u in state.units if u.aim and out_of_sight(state, u, by_id(state.units, u.aim.target))]
    for unit in blind:
        play.say(N_("{who} loses sight of the target"), who=unit)
    put(play, (replace(unit, aim=None) for unit in blind))


def _kindling(play: Field, args: Args) -> tuple[Weapon, str, tuple[str, ...]]:
    weapon = choose_weapon(play, args.text("with"), ("flamethrower", "incendiary"))
    at = places.aim_at(play, args.text("place"))
    ground = (at,) if weapon.kind == "flamethrower" else places.around(play.state, at, weapon.radius_m)
    return weapon, at, ground


def ignite(play: Field, args: Args) -> None:
    weapon, at, ground = _kindling(play, args)
    play.fields["damage"] = start_fire(
        play, weapon, at, ground, given=next(iter(args.wholes("damage")), None)
    )


def _preview_ignite(play: Field, args: Args) -> None:
    if "place" in args and "with" in args:
        names = listed([unit.name for unit in caught(play, _kindling(play, args)[2])], 6)
        play.answer(
            N_("It would catch: {names}") if names else N_("Nobody is caught in it"),
            Tone.DANGER if names else Tone.DIM,
            names=names,
        )


def smoke(play: Field, args: Args) -> None:
    weapon = choose_weapon(play, args.text("with", "smoke"), SCREENS)
    start_screen(play, weapon, places.aim_at(play, args.text("place")))


def douse(play: Field, args: Args) -> None:
    """A unit is put out alone. A place is put out without those who are alight."""
    state = play.state
    among = [*groups(state), *sides(state), *(Group((place,), ()) for place in state.places)]
    for typed in split_list(args.text("target"), [group.names[0] for group in among]):
        place = places.known_place(state, typed)
        name = place or find_group(state, typed, among).names[0]
        if place or name in state.places:
            _douse_ground(play, name)
        else:
            _douse_units(play, select_units(state, name))


def _douse_ground(play: Field, place: str) -> None:
    fires = [fire for fire in play.state.fires if place in fire.ground]
    if not fires:
        raise Refused(_("The ground at {place} is not burning.").format(place=place))
    left = (
        replace(fire, ground=tuple(square for square in fire.ground if square != place)) for fire in fires
    )
    play.update(fires=tuple(fire for fire in swap(play.state.fires, *left) if fire.ground or fire.alight))
    play.announce(N_("The ground at {place} is put OUT"), Tone.GOOD, place=place)


def _douse_units(play: Field, units: list[Unit]) -> None:
    alight = [unit for unit in units if any(unit.id in fire.alight for fire in play.state.fires)]
    if not alight:
        raise Refused(_("{who} is not alight.").format(who=units[0].name))
    for unit in alight:
        put_out(play, unit)
        play.announce(N_("{who} is put out"), Tone.GOOD, who=unit)


def _fill_ignite(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    return {"place": here(sight), "with": "molotov"}


def _fill_douse(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    state = sight.state
    alight = [unit.name for unit in state.in_order if any(unit.id in fire.alight for fire in state.fires)]
    ground = [place for fire in state.fires for place in fire.ground]
    likely = (
        name for name in (sight.look.square, sight.look.subject, here(sight)) if name in alight + ground
    )
    return {"target": next(likely, next(iter(alight + ground), ""))}


COMMANDS = (
    Command(
        "ignite",
        "incendiar",
        N_("Fire"),
        N_("Start a fire at a place, first damage included, with no attack roll."),
        (PLACE, WITH._replace(vocabulary="fires", required=True), DAMAGE),
        ignite,
        key="f",
        rolls=True,
        fill=_fill_ignite,
        preview=_preview_ignite,
        footer=True,
    ),
    Command(
        "douse",
        "apagar",
        N_("Douse"),
        N_("Put out a unit that is alight, or the ground at a place."),
        (TARGET._replace(label=N_("Place or unit"), vocabulary="burning"),),
        douse,
        key="o",
        fill=_fill_douse,
    ),
    Command(
        "smoke",
        "humo",
        N_("Smoke or flare"),
        N_("Put smoke, a smoke candle or a flare on a place, with no roll."),
        (PLACE, WITH._replace(vocabulary="screens")),
        smoke,
        fill=lambda sight, known: {"place": here(sight), "with": _("smoke")},
    ),
)
