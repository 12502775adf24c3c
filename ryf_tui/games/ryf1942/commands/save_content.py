"""Saving a unit as a template, the party as a roster, and the table as a mission."""

from collections.abc import Mapping, Sequence

from ryf_tui.engine import limits
from ryf_tui.engine.commands import Command
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.grid.terrain import ReadyMap
from ryf_tui.engine.ground.maps import prepared_areas, save_command
from ryf_tui.engine.ground.painting import own_kinds
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import Args
from ryf_tui.engine.pieces import named
from ryf_tui.engine.records import Named, replace
from ryf_tui.engine.stock import NAME, UNIT, UNITS
from ryf_tui.engine.tags import tags_of
from ryf_tui.games.ryf1942.commands.conditions import prepared
from ryf_tui.games.ryf1942.commands.mission_events import as_prepared, names_the_left_out
from ryf_tui.games.ryf1942.commands.selecting import select_unit, select_units
from ryf_tui.games.ryf1942.content import (
    MAP_SETTINGS,
    Content,
    Distance,
    Kit,
    Mission,
    MissionMap,
    Parked,
    PreparedCharge,
    PreparedFire,
    PreparedTag,
    PreparedTimer,
    Roster,
    Site,
    Spec,
    Start,
)
from ryf_tui.games.ryf1942.field import Field, Sight, World, vehicle_of, weapon_of
from ryf_tui.games.ryf1942.rules.battlefield.terrain import rows_of
from ryf_tui.games.ryf1942.rules.combat import guns
from ryf_tui.games.ryf1942.rules.combat.supplies import resupplied
from ryf_tui.games.ryf1942.state import MISSION_NOTES, Carried, House, State, Unit, Vehicle


def _kit(world: World, held: Carried, *, as_it_stands: bool) -> str | Kit:
    usual = guns.fresh(weapon_of(world, held.weapon))
    kit = Kit(
        held.weapon,
        count=held.count,
        spare=held.spare,
        crew=held.crew,
        magazine=held.capacity if held.capacity != usual.capacity else None,
        loaded=held.loaded if as_it_stands and held.loaded != held.capacity else None,
        scope=held.scope or None,
        bipod=held.bipod or None,
        tripod=held.tripod or None,
        issued=held.issued,
    )
    return held.weapon if kit == Kit(held.weapon) else kit


def _tags(state: State, piece: Unit | Vehicle, *, timed_too: bool = True) -> tuple[PreparedTag, ...]:
    kept = (tag for tag in tags_of(state, piece) if timed_too or not tag.left)
    return tuple(PreparedTag(tag.name, tag.left, tag.mod, tag.secret) for tag in kept)


def spec_of(world: World, unit: Unit, *, as_it_stands: bool) -> Spec:
    """With `as_it_stands`, wounds, spent ammunition and tags that run out are kept too."""
    unit = unit if as_it_stands else resupplied(unit)
    spec = Spec(
        name=unit.name,
        alias=unit.alias or None,
        side=unit.side or None,
        F=unit.F,
        D=unit.D,
        I=unit.I,
        P=unit.P,
        skills=unit.skills,
        character_class=unit.character_class or None,
        level=unit.level if unit.level > 1 else None,
        defence=unit.defence,
        rank=unit.rank or None,
        merit=unit.merit or None,
        nationality=unit.nationality or None,
        speaks=unit.speaks or None,
        gear=unit.gear,
        load=unit.load or None,
        weapons=tuple(_kit(world, held, as_it_stands=as_it_stands) for held in unit.weapons),
        tags=_tags(world.state, unit, timed_too=as_it_stands),
    )
    if not as_it_stands:
        return spec
    return replace(
        spec, pc=unit.pc or None, squad=unit.squad or None, hp=unit.hp if unit.hp < unit.max_hp else None
    )


def _keep(play: Field, kind: str, name: str, rows: Sequence[Named], content: Content) -> None:
    if old := named(rows, name):
        play.forbid(_("{name} exists already, and would be replaced.").format(name=old.name))
    # What only this save knows of must go along, or the file would name weapons that do not exist.
    weapons = tuple(w for w in play.state.weapons if not named(play.content.weapons, w.name))
    models = tuple(m for m in play.state.models if not named(play.content.vehicles, m.name))
    kinds = own_kinds(play) if kind in ("mission", "map") else ()
    play.files[f"{kind}-{name}"] = replace(content, weapons=weapons, vehicles=models, terrain=kinds)


def _say_left_out(play: Field, parts: Mapping[str, object]) -> None:
    if present := [part for part, is_there in parts.items() if is_there]:
        play.answer(N_("Left out: {parts}."), Tone.WARNING, parts=", ".join(present))


def _on_the_field(state: State, units: Sequence[Unit]) -> dict[str, object]:
    """What neither a template nor a roster has, as it belongs to one battlefield."""
    return {
        _("place and cover"): any(u.at or u.cover != "none" or u.aboard is not None for u in units),
        _("being in reserve"): any(unit.reserve for unit in units),
        _("being hidden, unaware, fled or captured"): any(
            state.conceals(u) or u.unaware or u.fled or u.captured for u in units
        ),
    }


def save_template(play: Field, args: Args) -> None:
    name = args.text("name")
    unit = select_unit(play.state, args.text("unit"), reserves=True)
    spec = replace(spec_of(play, unit, as_it_stands=False), name=name)
    _keep(play, "template", name, play.content.templates, Content(templates=(spec,)))
    play.answer(_("Template {name} is kept. Use it with add, as from=."), name=name)
    worn = unit.hp < unit.max_hp or any(held.loaded < held.capacity for held in unit.weapons)
    own = {
        _("wounds and spent ammunition"): worn,
        _("tags that run out"): any(tag.left for tag in tags_of(play.state, unit)),
        _("squad"): unit.squad,
        _("being a player's character"): unit.pc,
    }
    _say_left_out(play, own | _on_the_field(play.state, [unit]))


def save_roster(play: Field, args: Args) -> None:
    name = args.text("name")
    units = (
        select_units(play.state, args.text("units"), reserves=True)
        if "units" in args
        else [u for u in play.state.units if u.pc]
    )
    if not units:
        raise Refused(_("There are no player characters. Name the units to keep."))
    roster = Roster(name=name, units=tuple(spec_of(play, unit, as_it_stands=True) for unit in units))
    _keep(play, "roster", name, play.content.rosters, Content(rosters=(roster,)))
    play.answer(_("Roster {name} is kept. Bring it into any game with import."), name=name)
    _say_left_out(play, _on_the_field(play.state, units))


def _deployed(world: World, unit: Unit) -> Spec:
    vehicle = vehicle_of(world, unit)
    return replace(
        spec_of(world, unit, as_it_stands=True),
        at=unit.at or None,
        cover=None if unit.cover == "none" else unit.cover,
        moving=None if unit.moving == "no" else unit.moving,
        aboard=vehicle.name if vehicle else None,
        role=unit.role,
        stance=unit.stance or None,
        post=unit.post or None,
        init=None if world.state.round else unit.initiative,
        **{
            flag: True for flag in ("hidden", "unaware", "fled", "captured", "reserve") if getattr(unit, flag)
        },
    )


def _parked(world: World, vehicle: Vehicle) -> Parked:
    kits = (_kit(world, held, as_it_stands=True) for held in vehicle.weapons)
    figures = {
        key: getattr(vehicle, key)
        for key in ("side", "at", "hidden", "moving", "destroyed", "heading", "reserve")
    }
    weapons = tuple(kit for kit in kits if isinstance(kit, Kit))
    return Parked(vehicle.name, vehicle.model, weapons=weapons, tags=_tags(world.state, vehicle), **figures)


def _start(world: World, unit: Unit) -> Start:
    vehicle = vehicle_of(world, unit)
    return Start(unit.name, unit.at, unit.cover, unit.hidden, vehicle.name if vehicle else "", unit.role)


def _is_between_places(known: Distance) -> bool:
    return not any(end.startswith("@") for end in known.between)


def _map(state: State) -> MissionMap | None:
    if not (state.terrain or state.areas or state.house.ground):
        return None
    settings = {key: getattr(state.house, key) for key in MAP_SETTINGS}
    return MissionMap(rows=rows_of(state), areas=prepared_areas(state), **settings)


def _as_mission(world: World, name: str) -> Mission:
    state = world.state
    return Mission(
        name=name,
        briefing=state.briefing,
        notes=tuple(note.text for note in state.notes[-MISSION_NOTES:]),
        events=tuple(as_prepared(state)),
        objectives=tuple(prepared(state, objective) for objective in state.objectives),
        map_size=state.map_size,
        map=_map(state),
        places=tuple(Site(place) for place in state.places[: limits.UNITS]),
        distances=tuple(filter(_is_between_places, state.distances)),
        walls=tuple(state.walls.split()),
        start=next((unit.at for unit in state.characters), ""),
        starts=tuple(_start(world, unit) for unit in state.characters),
        vehicles=tuple(_parked(world, vehicle) for vehicle in state.vehicles),
        units=tuple(_deployed(world, unit) for unit in state.units if not unit.pc and not unit.dead),
        timers=tuple(
            PreparedTimer(t.name, t.left, t.secret, t.kind, t.at, t.radius_m) for t in state.timers if t.left
        ),
        charges=tuple(
            PreparedCharge(c.weapon, c.at, c.left, c.kg, c.fuse, c.side, c.secret, c.face, c.critical)
            for c in state.charges
        ),
        fires=tuple(
            PreparedFire(fire.ground, max(1, fire.left - fire.embers), fire.sides, fire.at)
            for fire in state.fires
            if fire.ground
        ),
    )


def _not_in_a_mission(state: State) -> dict[str, object]:
    with_the_map = {key: getattr(state.house, key) for key in MAP_SETTINGS} | {"ground": True}
    return {
        _("the dead"): any(unit.dead and not unit.pc for unit in state.units),
        _("the order of the fight"): state.round,
        _("shells in flight"): state.shells,
        _("reloads under way"): state.reloads,
        _("orders and suppression"): state.orders or state.suppressions,
        _("the player characters and the dead, where events name them"): names_the_left_out(state),
        _("aims"): any(unit.aim for unit in state.units),
        _("who is alight"): any(fire.alight for fire in state.fires),
        _("which objectives are done"): any(objective.done for objective in state.objectives),
        _("distances from units that are at no place"): not all(map(_is_between_places, state.distances)),
        _("places past the first {limit}").format(limit=limits.UNITS): len(state.places) > limits.UNITS,
        _("notes before the last {limit}").format(limit=MISSION_NOTES): len(state.notes) > MISSION_NOTES,
        _("house rules"): state.house != (replace(House(), **with_the_map) if _map(state) else House()),
        _("what the players have seen of the map"): state.memories,
    }


def save_mission(play: Field, args: Args) -> None:
    name = args.text("name")
    _keep(play, "mission", name, play.content.missions, Content(missions=(_as_mission(play, name),)))
    play.answer(N_("Mission {name} is kept. Set it up with mission, or from the list of saves."), name=name)
    _say_left_out(play, _not_in_a_mission(play.state))


def _keep_map(play: Field, ready: ReadyMap) -> None:
    _keep(play, "map", ready.name, play.content.maps, Content(maps=(ready,)))


def _fill_template(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    return {"unit": select_units(sight.state, known.get("unit", ""), reserves=True)[0].name}


COMMANDS = (
    Command(
        "savetemplate",
        "guardarplantilla",
        N_("Keep as template"),
        N_("Write a unit to your content folder, as a template."),
        (UNIT, NAME.argument()),
        save_template,
        fill=_fill_template,
    ),
    Command(
        "saveroster",
        "guardargrupo",
        N_("Keep as roster"),
        N_("Write the player characters, or the units named, to your content folder."),
        (NAME.argument(), UNITS._replace(selected=False).argument(required=False)),
        save_roster,
    ),
    Command(
        "savemission",
        "guardarmisión",
        N_("Keep as mission"),
        N_("Write the table, but for the player characters, to your content folder."),
        (NAME.argument(),),
        save_mission,
    ),
    save_command(_keep_map),
)
