"""Setting up a mission, its objectives, and the house settings."""

from collections.abc import Mapping
from itertools import combinations
from math import dist

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.dice import parse_dice
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _, language, local
from ryf_tui.engine.names import new_name, pick, pick_row, printable
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.records import replace
from ryf_tui.engine.wording import yes_no
from ryf_tui.games.ryf1942.content import Mission
from ryf_tui.games.ryf1942.field import Field, Sight
from ryf_tui.games.ryf1942.rules import places, recruiting
from ryf_tui.games.ryf1942.rules.removing import dismiss
from ryf_tui.games.ryf1942.rules.rounds import close_fight
from ryf_tui.games.ryf1942.state import Objective


def _localised(mission: Mission, name: str) -> str:
    if language() != "es":
        return name
    first, space, rest = name.partition(" ")
    return mission.spanish.get(name) or mission.spanish.get(first, first) + space + rest


def _clear(play: Field) -> None:
    """Only the player characters stay, with their wounds, ammunition and rank."""
    close_fight(play)
    dismiss(play, [*(unit for unit in play.state.units if not unit.pc), *play.state.vehicles])
    play.update(
        units=tuple(replace(unit, at="", cover="none", last_attack={}) for unit in play.state.units),
        fires=(),
        shells=(),
        charges=(),
        timers=(),
        distances=(),
        places=(),
        walls="",
        numbered={},
    )


def _lay_out(play: Field, mission: Mission) -> None:
    def place(name: str) -> str:
        return places.name_place(play, _localised(mission, name))

    sites = [(place(site.name), site.x, site.y) for site in mission.places]
    located = [(name, (x, y)) for name, x, y in sites if x is not None and y is not None]
    for (first, here), (second, there) in combinations(located, 2):
        places.remember(play, first, second, 5 * round(dist(here, there) / 5))
    for known in mission.distances:
        places.remember(play, place(known.between[0]), place(known.between[1]), known.m)
    for square in mission.walls:
        if not places.square_of(play.state, square):
            raise Refused(_('"{text}" is not a square of the map, such as C7.').format(text=square))
    start = place(mission.start) if mission.start else ""
    play.update(
        walls=" ".join(mission.walls).upper(), units=tuple(replace(u, at=start) for u in play.state.units)
    )


def deploy(play: Field, mission: Mission) -> None:
    _clear(play)
    _lay_out(play, mission)
    for parked in mission.vehicles:
        given = Args(side=parked.side, at=_localised(mission, parked.at), hidden=parked.hidden)
        recruiting.park(play, new_name(_localised(mission, parked.name)), parked.count, parked.model, given)
    for spec in mission.units:
        names = {
            key: _localised(mission, name)
            for key in ("name", "squad", "at", "aboard")
            if (name := getattr(spec, key))
        }
        recruiting.enlist_spec(play, replace(spec, **names))
    play.update(
        mission=mission.heading,
        briefing=printable(local(mission.briefing, mission.briefing_es)),
        objectives=tuple(Objective(new_name(objective.label)) for objective in mission.objectives),
    )


def mission(play: Field, args: Args) -> None:
    chosen = pick_row(args.text("name"), play.content.missions, _("mission"))
    deploy(play, chosen)
    # The new places and the like are the mission's own business.
    play.events.clear()
    play.announce(N_("Mission: {name}"), Tone.STRONG, name=chosen.heading)
    if play.state.briefing:
        with play.details():
            play.note("{text}", text=play.state.briefing)


def objective(play: Field, args: Args) -> None:
    typed, objectives = args.text("name"), play.state.objectives
    if args.flag("new"):
        play.update(objectives=(*objectives, Objective(new_name(typed))))
        play.note(N_("New objective: {name}"), name=new_name(typed))
        return
    numbers = {str(number): one for number, one in enumerate(objectives, 1)}
    chosen = numbers.get(typed) or pick(typed, objectives, lambda one: (one.name,), _("objective"))
    play.update(
        objectives=tuple(replace(one, done=not one.done) if one is chosen else one for one in objectives)
    )
    if chosen.done:
        play.note(N_("Objective open again: {name}"), name=chosen.name)
    else:
        play.announce(N_("Objective DONE: {name}"), Tone.GOOD, name=chosen.name)
    if all(one.done for one in play.state.objectives):
        play.announce(N_("Every objective is done"), Tone.GOOD)


def _setting(name: str, label: str, es: str, kind: Kind = Kind.FLAG) -> Param:
    return Param(name, label, kind, es=es, low=0, high=1000)


SETTINGS = (
    _setting("initiative_explodes", N_("Initiative explodes"), "iniciativa_explota"),
    _setting("attributes_explode", N_("Attribute rolls explode"), "atributos_explotan"),
    _setting("damage_explodes", N_("Damage dice explode"), "daño_explota"),
    _setting("attribute_points", N_("Attribute points"), "puntos_atributo", Kind.WHOLE),
    _setting("skill_points", N_("Skill points"), "puntos_habilidad", Kind.WHOLE),
    _setting("vehicle_dexterity", N_("Gunners add Dexterity"), "destreza_vehículos"),
    _setting("auto_by_default", N_("Automatics fire bursts"), "ráfaga_por_defecto"),
    _setting("melee_uses_defence", N_("Melee guards with Defence"), "cc_con_defensa"),
    _setting("unarmed", N_("Bare hands' damage"), "sin_armas", Kind.TEXT),
    _setting("arming", N_("Difficulty of arming"), "armar", Kind.WHOLE),
    _setting("smoke", N_("Smoke adds to difficulty"), "humo", Kind.WHOLE),
    _setting("wrecks_hurt", N_("Wrecks hurt those aboard"), "restos_hieren"),
)


def _shown(value: object) -> str:
    return yes_no(value) if isinstance(value, bool) else str(value)


def house(play: Field, args: Args) -> None:
    changes = {param.name: args[param.name] for param in SETTINGS if param.name in args}
    if "unarmed" in changes:
        changes["unarmed"] = str(parse_dice(changes["unarmed"]))
    if changes:
        play.update(house=replace(play.state.house, **changes))
    for param in SETTINGS:
        if param.name in changes or not changes:
            report = play.note if changes else play.answer
            report(
                "{label}: {value}", label=_(param.label), value=_shown(getattr(play.state.house, param.name))
            )


def _fill_house(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    return {param.name: Implied(_shown(getattr(sight.state.house, param.name))) for param in SETTINGS}


def _fill_objective(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    return {"name": next((one.name for one in sight.state.objectives if not one.done), "")}


_NAME = Param("name", N_("Name"), es="nombre").argument()

COMMANDS = (
    Command(
        "mission",
        "misión",
        N_("Mission"),
        N_("Replace everything but the player characters with a mission's forces and places."),
        (_NAME._replace(vocabulary="missions"),),
        mission,
    ),
    Command(
        "objective",
        "objetivo",
        N_("Objective"),
        N_("Tick an objective off or on again, by its name or number, or add a new one."),
        (_NAME._replace(vocabulary="objectives"), Param("new", N_("It is new"), Kind.FLAG, es="nuevo")),
        objective,
        key="J",
        fill=_fill_objective,
    ),
    Command(
        "house",
        "reglas",
        N_("House rules"),
        N_("Show or change the rulings that are the GM's to decide. They are kept in the save."),
        SETTINGS,
        house,
        key="H",
        fill=_fill_house,
    ),
)
