"""Choosing a mission, its objectives, and the notes that go with it."""

from collections.abc import Mapping

from ryf_tui.engine import common
from ryf_tui.engine.commands import Command
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _, local
from ryf_tui.engine.names import new_name, pick_row, printable
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.games.ryf1942.commands.conditions import CONDITION, find_objective, with_condition
from ryf_tui.games.ryf1942.commands.deploying import deploy
from ryf_tui.games.ryf1942.field import Field, Sight
from ryf_tui.games.ryf1942.rules.turns.objectives import tick
from ryf_tui.games.ryf1942.state import MISSION_NOTES, Note, Objective


def mission(play: Field, args: Args) -> None:
    chosen = pick_row(args.text("name"), play.content.missions, _("mission"))
    if args.flag("map") and not chosen.map:
        raise Refused(_("{name} has no map.").format(name=chosen.heading))
    deploy(play, chosen, mapped=args.flag("map"))
    # The new places and the like are the mission's own business.
    play.events.clear()
    play.announce(_("Mission: {name}"), Tone.STRONG, name=chosen.heading)
    aside = printable(local(chosen.for_the_gm, chosen.for_the_gm_es))
    if text := " ".join(filter(None, [play.state.briefing, aside])):
        with play.details():
            play.note("{text}", text=text)
    if play.state.foggy:
        with play.details():
            play.note(N_("Fog is on: the players see only what their side sees. M opens the map"), Tone.DIM)
    for kept in play.state.notes:
        common.note(play, Args(text=kept.text))


def note(play: Field, args: Args) -> None:
    common.note(play, args)
    # One more than a mission takes, so that it can tell when it leaves some out.
    play.update(notes=(*play.state.notes[-MISSION_NOTES:], Note(args.text("text"))))


def objective(play: Field, args: Args) -> None:
    typed, objectives = args.text("name"), play.state.objectives
    if args.flag("new"):
        added = with_condition(play, Objective(new_name(typed)), args)
        play.update(objectives=(*objectives, added))
        play.note(_("New objective: {name}"), name=new_name(typed))
        return
    chosen = find_objective(play.state, typed)
    if args.among([param.name for param in CONDITION]):
        changed = with_condition(play, chosen, args)
        play.update(objectives=tuple(changed if one is chosen else one for one in objectives))
        play.note(_("Objective changed: {name}"), name=chosen.name)
    else:
        tick(play, chosen)


def _fill_mission(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    chosen = pick_row(known.get("name", ""), sight.content.missions, _("mission"))
    return {"map": _("yes")} if chosen.map else {}


def _fill_objective(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    return {"name": next((one.name for one in sight.state.objectives if not one.done), "")}


_NAME = Param("name", N_("Name"), es="nombre").argument()
COMMANDS = (
    Command(
        "mission",
        "misión",
        N_("Mission"),
        N_("Replace everything but the player characters with a mission's forces and places."),
        (_NAME._replace(vocabulary="missions"), Param("map", N_("On its map"), Kind.FLAG, es="mapa")),
        mission,
        fill=_fill_mission,
    ),
    Command(
        "objective",
        "objetivo",
        N_("Objective"),
        N_("Tick an objective off or on again, by its name or number, or add a new one."),
        (
            _NAME._replace(vocabulary="objectives"),
            Param("new", N_("It is new"), Kind.FLAG, es="nuevo"),
            *CONDITION,
        ),
        objective,
        key="J",
        fill=_fill_objective,
    ),
)
