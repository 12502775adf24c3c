"""The factions: their goals, their truces, and the artifact that they are after."""

from collections.abc import Mapping

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import fold, matches, new_name
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.records import replace
from ryf_tui.engine.wording import yes_no
from ryf_tui.games.warmachine import atlas
from ryf_tui.games.warmachine.content import Goal
from ryf_tui.games.warmachine.rules import contact
from ryf_tui.games.warmachine.state import Faction, Side, Truce
from ryf_tui.games.warmachine.umpire import Sight, Umpire, chosen_army, claim_name, find_army, find_faction
from ryf_tui.games.warmachine.words import ARMY, AT, DAYS, FACTION, OFF


def enlist(play: Umpire, typed: str) -> Faction:
    """The faction of that name. One that is new enters the campaign, with its goals if the content has any."""
    banners = matches(typed, play.content.factions, lambda banner: banner.names)
    banner = banners[0] if len(banners) == 1 else None
    present = matches(typed, play.state.factions, lambda faction: (faction.name,))
    if present or (banner and any(fold(f.name) == fold(banner.name) for f in play.state.factions)):
        return find_faction(play.state, banner.name if banner and not present else typed)
    if len(banners) > 1:
        choices = ", ".join(banner.name for banner in banners)
        raise Refused(_('"{typed}" could be {choices}.').format(typed=typed, choices=choices))
    faction = Faction(
        claim_name(play.state, banner.name if banner else new_name(typed)), banner.goals if banner else ()
    )
    play.update(factions=(*play.state.factions, faction))
    play.announce(N_("{faction} enters the campaign"), Tone.ACCENT, faction=faction.name)
    return faction


def _store(play: Umpire, faction: Faction) -> Faction:
    play.update(factions=tuple(faction if f.name == faction.name else f for f in play.state.factions))
    return faction


def set_faction(play: Umpire, args: Args) -> None:
    faction = enlist(play, args.text("faction"))
    faction = _store(play, replace(faction, open=args.get("open", faction.open)))
    play.note(
        N_("{faction} shows on the players' screen: {open}"), faction=faction, open=yes_no(faction.open)
    )


def strike_off(play: Umpire, faction: Faction) -> None:
    state = play.state
    play.update(
        factions=tuple(other for other in state.factions if other.name != faction.name),
        truces=tuple(truce for truce in state.truces if faction.name not in truce.factions),
        places=tuple(replace(p, held_by="") if p.held_by == faction.name else p for p in state.places),
    )


def goal(play: Umpire, args: Args) -> None:
    faction = find_faction(play.state, args.text("faction"))
    goals, number = list(faction.goals), args.whole("number", len(faction.goals) + 1)
    if number > len(goals) + ("text" in args):
        message = _("Give the number of one of its {count} goals, or the text of a new one.")
        raise Refused(message.format(count=len(goals)))
    chosen = Goal(args.text("text")) if "text" in args else goals[number - 1]
    chosen = replace(chosen, done=args.get("done", "text" not in args))
    goals[number - 1 : number] = [] if args.flag("drop") else [chosen]
    faction = _store(play, replace(faction, goals=tuple(goals)))
    if args.flag("drop"):
        play.say(N_("{faction} drops a goal: {goal}"), faction=faction, goal=chosen)
    elif chosen.done:
        play.announce(N_("{faction} achieves a goal: {goal}"), Tone.GOOD, faction=faction.name, goal=chosen)
    else:
        play.say(N_("{faction} has a goal: {goal}"), faction=faction, goal=chosen)
    if goals and all(each.done for each in goals):
        play.announce(N_("{faction} has achieved ALL ITS GOALS"), Tone.GOOD, faction=faction.name)


def end_truce(play: Umpire, first: str, second: str) -> None:
    play.update(truces=tuple(truce for truce in play.state.truces if set(truce.factions) != {first, second}))


def make_truce(play: Umpire, first: str, second: str, days: int | None) -> None:
    end_truce(play, first, second)
    until = None if days is None else play.state.round + days
    play.update(truces=(*play.state.truces, Truce((first, second), until)))
    for meeting in play.state.meetings:
        if {side.faction for side in meeting.sides} == {first, second}:
            contact.close(play, meeting)
    message = (
        _("{first} and {second} make a truce to day {day}")
        if days
        else _("{first} and {second} make a truce")
    )
    play.note(message, Tone.ACCENT, first=first, second=second, day=until)


def truce(play: Umpire, args: Args) -> None:
    first, second = (find_faction(play.state, args.text(name)).name for name in ("faction", "with"))
    if first == second:
        raise Refused(_("A truce needs two factions."))
    if not args.flag("off"):
        make_truce(play, first, second, args.get("days"))
    elif play.state.hostile(first, second):
        raise Refused(_("They have no truce."))
    else:
        end_truce(play, first, second)
        play.note(N_("The truce of {first} and {second} is over"), Tone.WARNING, first=first, second=second)


def artifact(play: Umpire, args: Args) -> None:
    state = play.state
    if "at" in args:
        at = atlas.find_square(state, args.text("at"))
        play.update(artifact_at=at, artifact_with=None)
        play.note(N_("The artifact lies at {place}"), Tone.ACCENT, place=atlas.name_of(state, at))
        return
    if "army" not in args:
        raise Refused(_("Give the army that takes it, or the place where it lies."))
    army = find_army(state, args.text("army"))
    bearer = None if state.artifact_with is None else state.army(state.artifact_with)
    if (bearer.at if bearer else state.artifact_at) != army.at:
        play.forbid(_("The artifact is not where {army} stands.").format(army=army.name))
    if any(enemy.at == army.at for enemy in state.enemies_of(army)) and state.meeting_of(army):
        play.forbid(_("{army} faces the enemy. Settle the meeting first.").format(army=army.name))
    play.update(artifact_at=None, artifact_with=army.id)
    play.say(N_("{army} takes the ARTIFACT"), Tone.ACCENT, army=army)


def seize_artifact(play: Umpire, winner: Side, loser: Side) -> None:
    takers = [army for army in contact.armies_of(play.state, winner) if play.state.living(army)]
    if play.state.artifact_with in loser.armies and takers:
        play.update(artifact_with=takers[0].id)
        play.say(N_("{army} takes the ARTIFACT"), Tone.ACCENT, army=takers[0])


def _fill_faction(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    return {"faction": find_faction(sight.state, known.get("faction", "")).name}


def _fill_goal(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    faction = find_faction(sight.state, known.get("faction", ""))
    unmet = [
        str(number) for number, each in enumerate(faction.goals, 1) if not each.done and "text" not in known
    ]
    return {
        "faction": faction.name,
        "number": next(iter(unmet), ""),
        "done": Implied(yes_no("text" not in known)),
    }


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
            Param("number", N_("Number"), Kind.WHOLE, es="número", low=1, high=99).argument(required=False),
            Param("text", N_("In words"), es="texto"),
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
        fill=lambda sight, known: {"army": chosen_army(sight, known).name},
    ),
)
