"""Saving a unit as a template, the party as a roster, and the table as a mission."""

from collections.abc import Mapping, Sequence

from ryf_tui.engine.commands import Command
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import Args
from ryf_tui.engine.pieces import named
from ryf_tui.engine.records import Named, replace
from ryf_tui.engine.stock import NAME, UNIT, UNITS
from ryf_tui.games.ryf1942.commands.selecting import select_unit, select_units
from ryf_tui.games.ryf1942.content import Content, Kit, Mission, Parked, Roster, Site, Spec
from ryf_tui.games.ryf1942.field import Field, Sight, World, vehicle_of, weapon_of
from ryf_tui.games.ryf1942.rules.combat import guns
from ryf_tui.games.ryf1942.state import Carried, Unit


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
    )
    return held.weapon if kit == Kit(held.weapon) else kit


def spec_of(world: World, unit: Unit, *, as_it_stands: bool) -> Spec:
    """With `as_it_stands`, wounds and spent ammunition are kept too."""
    spec = Spec(
        name=unit.name,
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
    play.files[f"{kind}-{name}"] = replace(content, weapons=weapons, vehicles=models)


def save_template(play: Field, args: Args) -> None:
    name = args.text("name")
    spec = replace(spec_of(play, select_unit(play.state, args.text("unit")), as_it_stands=False), name=name)
    _keep(play, "template", name, play.content.templates, Content(templates=(spec,)))
    play.answer(_("Template {name} is kept. Use it with add, as from=."), name=name)


def save_roster(play: Field, args: Args) -> None:
    name = args.text("name")
    units = (
        select_units(play.state, args.text("units"))
        if "units" in args
        else [u for u in play.state.units if u.pc]
    )
    if not units:
        raise Refused(_("There are no player characters. Name the units to keep."))
    roster = Roster(name=name, units=tuple(spec_of(play, unit, as_it_stands=True) for unit in units))
    _keep(play, "roster", name, play.content.rosters, Content(rosters=(roster,)))
    play.answer(_("Roster {name} is kept. Bring it into any game with import."), name=name)


def _deployed(world: World, unit: Unit) -> Spec:
    vehicle = vehicle_of(world, unit)
    return replace(
        spec_of(world, unit, as_it_stands=True),
        at=unit.at or None,
        cover=None if unit.cover == "none" else unit.cover,
        hidden=unit.hidden or None,
        unaware=unit.unaware or None,
        aboard=vehicle.name if vehicle else None,
        role=unit.role,
    )


def save_mission(play: Field, args: Args) -> None:
    name, state = args.text("name"), play.state
    mission = Mission(
        name=name,
        briefing=state.briefing,
        start=next((unit.at for unit in state.units if unit.pc), ""),
        objectives=tuple(Named(name=objective.name) for objective in state.objectives),
        places=tuple(Site(place) for place in state.places[:200]),
        distances=tuple(
            known for known in state.distances if not any(end.startswith("@") for end in known.between)
        ),
        walls=tuple(state.walls.split()),
        vehicles=tuple(
            Parked(v.name, v.model, side=v.side, at=v.at, hidden=v.hidden)
            for v in state.vehicles
            if not v.destroyed
        ),
        units=tuple(_deployed(play, unit) for unit in state.units if not unit.pc and not unit.dead),
    )
    _keep(play, "mission", name, play.content.missions, Content(missions=(mission,)))
    play.answer(_("Mission {name} is kept. Set it up with mission, or from the list of saves."), name=name)


def _fill_template(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    return {"unit": select_units(sight.state, known.get("unit", ""))[0].name}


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
)
