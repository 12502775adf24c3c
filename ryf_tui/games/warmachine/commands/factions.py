"""The factions: their goals, their truces, and the artifact that they are after."""

from collections.abc import Mapping

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import fold, matches, new_name
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.records import replace
from ryf_tui.engine.shelves import rows_called
from ryf_tui.engine.unused import warn_unused
from ryf_tui.engine.wording import yes_no
from ryf_tui.games.warmachine.commands.names import find_faction, find_square, likely_army, named_army
from ryf_tui.games.warmachine.commands.params import ARMY, AT, DAYS, FACTION, OFF, TEXT, count_param
from ryf_tui.games.warmachine.content import Goal
from ryf_tui.games.warmachine.forces import Faction
from ryf_tui.games.warmachine.rules import factions
from ryf_tui.games.warmachine.rules.artifact import lay_artifact, take_artifact
from ryf_tui.games.warmachine.umpire import Sight, Umpire, confide


def enlist(play: Umpire, typed: str) -> Faction:
    """The faction of that name. One that is new enters the campaign, with its goals if the content has any."""
    if matches(typed, play.state.factions, lambda faction: (faction.name,)):
        return find_faction(play.state, typed)
    banners = rows_called(typed, play.content.factions)
    if not banners:
        return factions.enter(play, new_name(typed))
    if len(banners) > 1:
        choices = ", ".join(banner.name for banner in banners)
        raise Refused(_('"{typed}" could be {choices}.').format(typed=typed, choices=choices))
    (banner,) = banners
    present = [faction for faction in play.state.factions if fold(faction.name) == fold(banner.name)]
    return present[0] if present else factions.enter(play, banner.name, banner.goals)


def set_faction(play: Umpire, args: Args) -> None:
    faction = factions.change_faction(play, enlist(play, args.text("faction")), **args.among(["open"]))
    message = N_("{faction} shows on the players' screen: {open}")
    confide(play, [faction.name], message, faction=faction, open=yes_no(faction.open))


def goal(play: Umpire, args: Args) -> None:
    """With a text it is a new goal, still to be achieved. Without one it is ticked off."""
    faction = find_faction(play.state, args.text("faction"))
    count = len(faction.goals)
    number = args.whole("number", count + 1)
    if "text" in args and number <= count + 1:
        chosen = Goal(args.text("text"), done=args.flag("done"))
    elif number <= count:
        chosen = replace(faction.goals[number - 1], done=args.get("done", True))
    else:
        message = _("Give the number of one of its {count} goals, or the text of a new one.")
        raise Refused(message.format(count=count))
    factions.set_goal(play, faction, number, chosen, drop=args.flag("drop"))


def truce(play: Umpire, args: Args) -> None:
    first, second = (find_faction(play.state, args.text(name)).name for name in ("faction", "with"))
    if first == second:
        raise Refused(_("A truce needs two factions."))
    if not args.flag("off"):
        factions.make_truce(play, first, second, args.get("days"))
    elif play.state.hostile(first, second):
        raise Refused(_("They have no truce."))
    else:
        warn_unused(play, args, DAYS)
        factions.call_off_truce(play, first, second)


def artifact(play: Umpire, args: Args) -> None:
    if "at" in args:
        lay_artifact(play, find_square(play.state, args.text("at")))
    elif "army" in args:
        take_artifact(play, named_army(play, args))
    else:
        raise Refused(_("Give the army that takes it, or the place where it lies."))


def _fill_faction(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    return {"faction": find_faction(sight.state, known.get("faction", "")).name}


def _fill_goal(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    faction = find_faction(sight.state, known.get("faction", ""))
    ticking_off = "text" not in known
    unmet = [number for number, each in enumerate(faction.goals, 1) if not each.done]
    number = str(unmet[0]) if unmet and ticking_off else ""
    return {"faction": faction.name, "number": number, "done": Implied(yes_no(ticking_off))}


def _fill_artifact(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    lies_at = sight.state.artifact_at
    return {"army": likely_army(sight, known.get("army", ""), lambda army: army.at == lies_at).name}


def _list_goals(play: Umpire, args: Args) -> None:
    goals = find_faction(play.state, args.text("faction")).goals if "faction" in args else ()
    for number, each in enumerate(goals, 1):
        play.answer("{number}. {goal}", Tone.GOOD if each.done else Tone.NORMAL, number=number, goal=each)


COMMANDS = (
    Command(
        "faction",
        "facción",
        N_("Faction"),
        N_("Bring in a faction, or open its armies to the players' screen."),
        (
            FACTION._replace(vocabulary="banners"),
            Param("open", N_("Players see it"), Kind.FLAG, es="abierta"),
        ),
        set_faction,
        key="C",
        fill=_fill_faction,
    ),
    Command(
        "goal",
        "objetivo",
        N_("Goal"),
        N_("Mark one of a faction's goals as achieved, or give it a new one."),
        (
            FACTION,
            count_param("number", N_("Number"), "número", low=1, high=99).argument(required=False),
            TEXT,
            Param("done", N_("Achieved"), Kind.FLAG, es="logrado"),
            Param("drop", N_("Drop it"), Kind.FLAG, es="quitar"),
        ),
        goal,
        key="o",
        preview=_list_goals,
        fill=_fill_goal,
    ),
    Command(
        "truce",
        "tregua",
        N_("Truce"),
        N_("Two factions at truce neither meet nor cut each other's supply."),
        (FACTION, Param("with", N_("With"), es="con", vocabulary="factions").argument(), DAYS, OFF),
        truce,
        key="T",
        fill=_fill_faction,
    ),
    Command(
        "artifact",
        "artefacto",
        N_("Artifact"),
        N_("Have an army take the artifact, or say where it lies."),
        (ARMY.argument(required=False), AT),
        artifact,
        key="a",
        fill=_fill_artifact,
    ),
)
