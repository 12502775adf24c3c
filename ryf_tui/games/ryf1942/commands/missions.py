"""Setting up a mission from content, and its objectives."""

import math
from collections.abc import Mapping
from itertools import combinations

from ryf_tui.engine.commands import Command
from ryf_tui.engine.events import Tone
from ryf_tui.engine.grid.squares import square_name
from ryf_tui.engine.i18n import N_, _, language, local
from ryf_tui.engine.names import new_name, pick, pick_row, printable
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.pieces import change_all
from ryf_tui.engine.records import replace
from ryf_tui.games.ryf1942.commands import recruiting
from ryf_tui.games.ryf1942.commands.places import name_place, read_square
from ryf_tui.games.ryf1942.content import Mission
from ryf_tui.games.ryf1942.field import Field, Sight
from ryf_tui.games.ryf1942.rules.battlefield.places import SQUARE_M, remember
from ryf_tui.games.ryf1942.rules.turns.removal import dismiss
from ryf_tui.games.ryf1942.rules.turns.rounds import Rounds
from ryf_tui.games.ryf1942.state import Objective


def _localised(mission: Mission, name: str) -> str:
    if language() != "es":
        return name
    first, space, rest = name.partition(" ")
    return mission.spanish.get(name) or mission.spanish.get(first, first) + space + rest


def _clear(play: Field) -> None:
    """Only the player characters stay, with their wounds, ammunition and rank."""
    Rounds(play).close()
    dismiss(play, [*(unit for unit in play.state.units if not unit.pc), *play.state.vehicles])
    change_all(play, play.state.units, at="", cover="none", last_attack={})
    play.update(fires=(), shells=(), charges=(), timers=(), distances=(), places=(), walls="", numbered={})


def _lay_out(play: Field, mission: Mission) -> None:
    def place(name: str) -> str:
        return name_place(play, _localised(mission, name))

    sites = [(place(site.name), site.x, site.y) for site in mission.places]
    located = [(name, (x, y)) for name, x, y in sites if x is not None and y is not None]
    for (first, one), (second, other) in combinations(located, 2):
        remember(play, first, second, SQUARE_M * round(math.dist(one, other) / SQUARE_M))
    for known in mission.distances:
        remember(play, place(known.between[0]), place(known.between[1]), known.m)
    play.update(walls=" ".join(square_name(*read_square(play.state, square)) for square in mission.walls))
    change_all(play, play.state.units, at=place(mission.start) if mission.start else "")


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
    play.announce(_("Mission: {name}"), Tone.STRONG, name=chosen.heading)
    if play.state.briefing:
        with play.details():
            play.note("{text}", text=play.state.briefing)


def objective(play: Field, args: Args) -> None:
    typed, objectives = args.text("name"), play.state.objectives
    if args.flag("new"):
        play.update(objectives=(*objectives, Objective(new_name(typed))))
        play.note(_("New objective: {name}"), name=new_name(typed))
        return
    numbers = {str(number): one for number, one in enumerate(objectives, 1)}
    chosen = numbers.get(typed) or pick(typed, objectives, lambda one: (one.name,), _("objective"))
    play.update(
        objectives=tuple(replace(one, done=not one.done) if one is chosen else one for one in objectives)
    )
    if chosen.done:
        play.note(_("Objective open again: {name}"), name=chosen.name)
    else:
        play.announce(_("Objective DONE: {name}"), Tone.GOOD, name=chosen.name)
    if all(one.done for one in play.state.objectives):
        play.announce(_("Every objective is done"), Tone.GOOD)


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
)
