"""The factions: entering and leaving the campaign, their goals and their truces."""

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.pieces import bring_in, new_id
from ryf_tui.engine.records import replace
from ryf_tui.games.warmachine.content import Goal
from ryf_tui.games.warmachine.forces import Faction
from ryf_tui.games.warmachine.rules import armies, contact
from ryf_tui.games.warmachine.state import MOST_FACTIONS, Truce
from ryf_tui.games.warmachine.umpire import Umpire, claim_name, confide


def enter(play: Umpire, name: str, goals: tuple[Goal, ...] = ()) -> Faction:
    if len(play.state.factions) >= MOST_FACTIONS:
        raise Refused(_("A campaign has at most {limit} factions.").format(limit=MOST_FACTIONS))
    faction = Faction(claim_name(play.state, name), goals, seat=new_id(play))
    bring_in(play, faction)
    play.announce(N_("{faction} enters the campaign"), Tone.ACCENT, faction=faction)
    return faction


def change_faction(play: Umpire, faction: Faction, **changes: object) -> Faction:
    changed = replace(faction, **changes)
    play.update(factions=tuple(changed if f.name == faction.name else f for f in play.state.factions))
    return changed


def withdraw(play: Umpire, faction: Faction) -> None:
    armies.disband_all(play, [army for army in play.state.armies if army.faction == faction.name])
    strike_off(play, faction)


def strike_off(play: Umpire, faction: Faction) -> None:
    state = play.state
    play.update(
        factions=tuple(other for other in state.factions if other.name != faction.name),
        truces=tuple(truce for truce in state.truces if faction.name not in truce.factions),
        places=tuple(replace(p, held_by="") if p.held_by == faction.name else p for p in state.places),
    )


def set_goal(play: Umpire, faction: Faction, number: int, goal: Goal, *, drop: bool = False) -> None:
    """Goals count from 1, and the number after the last adds one."""
    before, after = faction.goals[: number - 1], faction.goals[number:]
    faction = change_faction(play, faction, goals=(*before, *after) if drop else (*before, goal, *after))
    if drop:
        play.say(N_("{faction} drops a goal: {goal}"), faction=faction, goal=goal)
    elif goal.done:
        play.announce(N_("{faction} achieves a goal: {goal}"), Tone.GOOD, faction=faction, goal=goal)
    else:
        play.say(N_("{faction} has a goal: {goal}"), faction=faction, goal=goal)
    if faction.goals and all(each.done for each in faction.goals):
        play.announce(N_("{faction} has achieved ALL ITS GOALS"), Tone.GOOD, faction=faction)


def end_truce(play: Umpire, first: str, second: str) -> None:
    play.update(truces=tuple(truce for truce in play.state.truces if set(truce.factions) != {first, second}))


def make_truce(play: Umpire, first: str, second: str, days: int | None) -> None:
    end_truce(play, first, second)
    until = None if days is None else play.state.round + days
    bring_in(play, Truce((first, second), until))
    for meeting in play.state.meetings:
        if set(meeting.factions) == {first, second}:
            contact.close(play, meeting)
    if days:
        message = N_("{first} and {second} make a truce to day {day}")
    else:
        message = N_("{first} and {second} make a truce")
    confide(play, (first, second), message, Tone.ACCENT, first=first, second=second, day=until)


def call_off_truce(play: Umpire, first: str, second: str) -> None:
    """End it, and tell them so."""
    end_truce(play, first, second)
    message = N_("The truce of {first} and {second} is over")
    confide(play, (first, second), message, Tone.WARNING, first=first, second=second)
