"""Starting a fire or smoke with no roll, and dousing."""

from collections.abc import Mapping
from math import inf

from ryf_tui.engine.commands import Command
from ryf_tui.engine.events import Tone
from ryf_tui.engine.grid.sketch import Stroke
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import fold, listed
from ryf_tui.engine.params import Args
from ryf_tui.engine.selection import Group
from ryf_tui.engine.stock import TARGET, WITH
from ryf_tui.games.ryf1942.commands import places
from ryf_tui.games.ryf1942.commands.advice import foes_in_view
from ryf_tui.games.ryf1942.commands.form_defaults import Known, area_picks, here
from ryf_tui.games.ryf1942.commands.odds import given_in, report_unused
from ryf_tui.games.ryf1942.commands.params import DAMAGE, PLACE
from ryf_tui.games.ryf1942.commands.places import aim_at, known_place, whole_place
from ryf_tui.games.ryf1942.commands.selecting import directory, select_units
from ryf_tui.games.ryf1942.commands.sketches import sketch_places
from ryf_tui.games.ryf1942.commands.weapons import choose_weapon
from ryf_tui.games.ryf1942.content import SCREENS, Weapon
from ryf_tui.games.ryf1942.field import Field, Sight
from ryf_tui.games.ryf1942.rules.battlefield.ground import centre_of, ground_of, short_name
from ryf_tui.games.ryf1942.rules.battlefield.places import around, distance, square_of, steps_between
from ryf_tui.games.ryf1942.rules.explosives.fires import (
    alight_ids,
    caught,
    douse_ground,
    douse_units,
    kindled,
    start_fire,
)
from ryf_tui.games.ryf1942.rules.explosives.smoke import start_screen


def _kindling(play: Field, args: Args) -> tuple[Weapon, str, tuple[str, ...]]:
    weapon = choose_weapon(play, args.text("with"), ("flamethrower", "incendiary"))
    at = whole_place(play, args.text("place"))
    return weapon, centre_of(play.state, at), kindled(play.state, weapon, at)


def ignite(play: Field, args: Args) -> None:
    weapon, at, ground = _kindling(play, args)
    play.fields["damage"] = start_fire(play, weapon, at, ground, given=given_in(args).damage())
    report_unused(play, args, 0, 1)


def _preview_ignite(play: Field, args: Args) -> None:
    if "place" in args and "with" in args:
        _weapon, at, ground = _kindling(play, args)
        sketch_places(play, ground, Stroke.BLAST)
        sketch_places(play, [at], Stroke.AIM)
        if names := [unit.name for unit in caught(play, ground)]:
            play.answer(N_("It would catch: {names}"), Tone.DANGER, names=listed(names, 6))
        else:
            play.answer(N_("Nobody is caught in it"), Tone.DIM)


def smoke(play: Field, args: Args) -> None:
    weapon = choose_weapon(play, args.text("with", "smoke"), SCREENS)
    start_screen(play, weapon, places.aim_at(play, args.text("place")))


def _preview_smoke(play: Field, args: Args) -> None:
    if "place" in args:
        weapon, at = (
            choose_weapon(play, args.text("with", "smoke"), SCREENS),
            aim_at(play, args.text("place")),
        )
        sketch_places(play, around(play.state, at, weapon.radius_m), Stroke.BLAST)
        sketch_places(play, [at], Stroke.AIM)


def douse(play: Field, args: Args) -> None:
    """A unit is put out alone. A place is put out without those who are alight."""
    state = play.state
    names = directory(state, [Group((place,), ()) for place in state.places])
    for typed in names.split(args.text("target")):
        place = known_place(state, typed)
        name = place or names.group(typed).names[0]
        if place or name in state.places:
            douse_ground(play, name)
        else:
            douse_units(play, select_units(state, name))


def _fill_douse(sight: Sight, known: Known) -> Known:
    state, alight = sight.state, alight_ids(sight.state)
    burning = [unit.name for unit in state.in_order if unit.id in alight]
    ground = [place for fire in state.fires for place in fire.ground]
    burning += [*(short_name(state, place) for place in ground), *ground]
    likely = [name for name in (sight.look.square, sight.look.subject, here(sight)) if name in burning]
    return {"target": next(iter(likely or burning), "")}


def _likely_fire(sight: Sight) -> str:
    """Where the GM points, or the selected line stands. For a player character, the nearest enemy clear of the party."""
    state = sight.state
    own = next((unit for unit in state.characters if unit.name == sight.look.subject), None)
    if sight.look.square or not own:
        return here(sight)

    def is_clear(at: str) -> bool:
        apart = (0 if unit.at == at else steps_between(state, unit.at, at) for unit in state.characters)
        return all(steps is None or steps > 1 for steps in apart)

    foes = sorted(foes_in_view(sight, own), key=lambda foe: distance(state, own, foe) or inf)
    return next((foe.at for foe in foes if foe.at and is_clear(foe.at)), "")


def _fill_ignite(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    """Inside a building, the whole building."""
    place = _likely_fire(sight)
    square = square_of(sight.state, place)
    indoors = square and fold(ground_of(sight.state).at(square).name) == "floor"
    return {"place": short_name(sight.state, place) if indoors else place, "with": "molotov"}


COMMANDS = (
    Command(
        "ignite",
        "incendiar",
        N_("Fire"),
        N_("Start a fire at a place, first damage included, with no attack roll."),
        (PLACE._replace(on_map=True), WITH._replace(vocabulary="fires", required=True), DAMAGE),
        ignite,
        key="f",
        rolls=True,
        fill=_fill_ignite,
        preview=_preview_ignite,
        picks=area_picks,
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
        (PLACE._replace(on_map=True), WITH._replace(vocabulary="screens")),
        smoke,
        preview=_preview_smoke,
        picks=area_picks,
        fill=lambda sight, known: {"place": here(sight), "with": _("smoke")},
    ),
)
