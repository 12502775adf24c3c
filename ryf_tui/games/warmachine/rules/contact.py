"""Armies coming into a meeting, going to battle, and parting."""

from collections.abc import Iterable, Sequence

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import listed
from ryf_tui.engine.pieces import bring_in, change, change_all, next_id, put, take_out
from ryf_tui.engine.records import replace
from ryf_tui.games.warmachine import atlas
from ryf_tui.games.warmachine.forces import Army, Unit
from ryf_tui.games.warmachine.rules import routes
from ryf_tui.games.warmachine.state import Meeting, Side, Stage, State
from ryf_tui.games.warmachine.umpire import Readers, Umpire, confide


def armies_of(state: State, side: Side) -> list[Army]:
    return [state.army(army) for army in side.armies]


def names_of(state: State, side: Side) -> str:
    return listed([army.name for army in armies_of(state, side)], 3) or side.faction


def meeting_at(state: State, army: Army, *stages: Stage) -> Meeting | None:
    return next((m for m in state.meetings_of(army) if m.stage in stages), None)


def in_battle(state: State, army: Army) -> bool:
    return meeting_at(state, army, Stage.BATTLE) is not None


def forbid_in_battle(play: Umpire, army: Army) -> None:
    if in_battle(play.state, army):
        play.forbid(_("{army} is in a battle.").format(army=army.name))


def forbid_if_met(play: Umpire, army: Army) -> None:
    if play.state.meeting_of(army):
        play.forbid(_("{army} faces the enemy. Settle the meeting first.").format(army=army.name))


def required(state: State, army: Army, refusal: str, *stages: Stage) -> Meeting:
    if meeting := meeting_at(state, army, *stages):
        return meeting
    raise Refused(refusal.format(army=army.name))


def revise(play: Umpire, meeting: Meeting, *changed: Side, stage: Stage | None = None) -> Meeting:
    fresh = {side.faction: side for side in changed}
    first, second = (fresh.get(side.faction, side) for side in meeting.sides)
    meeting = replace(meeting, sides=(first, second), stage=stage or meeting.stage)
    put(play, [meeting])
    return meeting


def reopen(play: Umpire, meeting: Meeting, stage: Stage = Stage.DECIDING) -> Meeting:
    return revise(play, meeting, *(Side(side.faction, side.armies) for side in meeting.sides), stage=stage)


def _reinforce(play: Umpire, meeting: Meeting, arrivals: Iterable[Army]) -> Meeting:
    place, both = atlas.name_of(play.state, meeting.at), Readers(meeting.factions)
    for army in arrivals:
        side, _other = meeting.seen_by(army.faction)
        if army.id not in side.armies:
            meeting = revise(play, meeting, replace(side, armies=(*side.armies, army.id)))
            message = N_("{army} joins the meeting at {place}")
            play.say(message, Tone.WARNING, army=army, place=place, readers=both)
    return meeting


def bring_together(play: Umpire, first: Army, second: Army, there: Sequence[Army] = ()) -> Meeting:
    """Their friends on the spot come too. If the two factions already face each other there, they join in.

    `there` is all who are on their squares, for a march in which the state does not show that yet.
    """
    state, factions = play.state, (first.faction, second.faction)
    there = there or [army for army in state.armies if army.at in (first.at, second.at)]

    def present(faction: str) -> list[Army]:
        return [army for army in there if army.faction == faction and state.is_manned(army)]

    for meeting in sorted([*state.meetings_of(first), *state.meetings_of(second)], key=lambda each: each.id):
        if set(meeting.factions) == set(factions):
            arrivals = [army for faction in meeting.factions for army in present(faction)]
            return _reinforce(play, meeting, arrivals)
    own, other = (Side(faction, tuple(army.id for army in present(faction))) for faction in factions)
    meeting = Meeting(next_id(state.meetings), first.at, (own, other))
    bring_in(play, meeting)
    message, place = N_("{first} MEETS {second} at {place}"), atlas.name_of(state, first.at)
    play.announce(message, Tone.DANGER, first=first.faction, second=second.faction, place=place)
    with play.details():
        # The text lets the umpire tell the two sides which armies they have met.
        message = N_("{first} against {second}")
        confide(play, factions, message, first=names_of(state, own), second=names_of(state, other))
    return meeting


def rally(play: Umpire, units: Iterable[Unit]) -> None:
    """Clear what lasts for one battle only."""
    change_all(play, [unit for unit in units if unit.fell or unit.fleeing], fell=False, fleeing=False)


def begin_battle(play: Umpire, meeting: Meeting) -> None:
    state = play.state
    for side in meeting.sides:
        fielded = tuple((unit.id, unit.left) for army in armies_of(state, side) for unit in state.fit(army))
        meeting = revise(play, meeting, replace(side, fielded=fielded), stage=Stage.BATTLE)
    first, second = meeting.factions
    message, place = N_("BATTLE at {place}: {first} against {second}"), atlas.name_of(state, meeting.at)
    play.announce(message, Tone.DANGER, place=place, first=first, second=second)
    rally(play, [unit for army in map(state.army, meeting.armies) for unit in state.living(army)])
    with play.details():
        for army in map(state.army, meeting.armies):
            if army.spells and state.can_cast(army):
                spells = ", ".join(spell.name for spell in army.spells)
                play.say(N_("{army} begins with {spells} in play"), army=army, spells=spells)
            for unit in state.living(army):
                if unit.laid_up(state.round):
                    play.say(N_("{unit} is in the infirmary and cannot fight"), Tone.WARNING, unit=unit)
                elif unit.wounded:
                    play.say(N_("{unit} begins with half wounds"), Tone.WARNING, unit=unit)


def close(play: Umpire, meeting: Meeting) -> None:
    take_out(play, meeting)


def leave(play: Umpire, army: Army) -> None:
    """Take an army out of every meeting. One with an empty side is over."""
    for meeting in play.state.meetings_of(army):
        own, _other = meeting.seen_by(army.faction)
        if rest := tuple(other for other in own.armies if other != army.id):
            revise(play, meeting, replace(own, armies=rest))
        else:
            close(play, meeting)


def stop(play: Umpire, army: Army) -> Army:
    """Cancel its orders."""
    return change(play, army, route=(), progress=0, retreating=False)


def stand(play: Umpire, side: Side) -> None:
    change_all(play, armies_of(play.state, side), route=(), progress=0, retreating=False)


def fall_back(play: Umpire, army: Army) -> None:
    leave(play, army)
    route = routes.way_back(play.state, army)
    army = change(play, army, route=route, trail=(), progress=0, retreating=bool(route))
    if route:
        play.say(N_("{army} falls back on {place}"), army=army, place=atlas.name_of(play.state, route[-1].to))
    else:
        play.say(N_("{army} is at its starting point: give it a march to get away"), Tone.WARNING, army=army)


def part(play: Umpire, meeting: Meeting) -> None:
    """End a meeting. Those who chose to retreat do, and the others await new orders."""
    close(play, meeting)
    for side in meeting.sides:
        if side.choice == "retreat":
            for army in armies_of(play.state, side):
                fall_back(play, army)
        else:
            stand(play, side)


def base_spd(state: State, side: Side) -> int:
    """Of its slowest model, with no road, boost or spell."""
    units = [u for army in armies_of(state, side) for u in state.fit(army) or state.living(army)]
    return min((unit.speed for unit in units), default=0)


def fast_enough(state: State, army: Army, quarry: Side) -> list[Unit]:
    """Those of its units that could overtake a side that retreats."""
    slowest = base_spd(state, quarry)
    return [unit for unit in state.fit(army) if unit.speed > slowest]
