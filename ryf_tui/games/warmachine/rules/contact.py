"""Armies coming into a meeting, going to battle, and parting."""

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import listed
from ryf_tui.engine.records import replace, swap, without
from ryf_tui.games.warmachine import atlas
from ryf_tui.games.warmachine.rules import routes
from ryf_tui.games.warmachine.state import Army, Meeting, Side, Stage, State, Unit
from ryf_tui.games.warmachine.umpire import Umpire, change_army, change_unit, next_id


def armies_of(state: State, side: Side) -> list[Army]:
    return [state.army(army) for army in side.armies]


def names_of(state: State, side: Side) -> str:
    return listed([army.name for army in armies_of(state, side)], 3) or side.faction


def meeting_at(state: State, army: Army, *stages: Stage) -> Meeting | None:
    return next((m for m in state.meetings if army.id in m.armies and m.stage in stages), None)


def required(state: State, army: Army, refusal: str, *stages: Stage) -> Meeting:
    if meeting := meeting_at(state, army, *stages):
        return meeting
    raise Refused(refusal.format(army=army.name))


def revise(play: Umpire, meeting: Meeting, *changed: Side, stage: Stage | None = None) -> Meeting:
    fresh = {side.faction: side for side in changed}
    first, second = (fresh.get(side.faction, side) for side in meeting.sides)
    meeting = replace(meeting, sides=(first, second), stage=stage or meeting.stage)
    play.update(meetings=swap(play.state.meetings, meeting))
    return meeting


def reopen(play: Umpire, meeting: Meeting, stage: Stage = Stage.DECIDING) -> Meeting:
    return revise(play, meeting, *(Side(side.faction, side.armies) for side in meeting.sides), stage=stage)


def bring_together(play: Umpire, first: Army, second: Army) -> None:
    """Their friends on the spot come too. If the two factions already face each other there, they join in."""
    state, squares = play.state, (first.at, second.at)

    def present(faction: str) -> tuple[int, ...]:
        return tuple(
            a.id for a in state.armies if a.faction == faction and a.at in squares and state.living(a)
        )

    for meeting in state.meetings:
        same_foes = {side.faction for side in meeting.sides} == {first.faction, second.faction}
        if same_foes and {first.id, second.id} & set(meeting.armies):
            for side in meeting.sides:
                for army in (state.army(n) for n in present(side.faction) if n not in side.armies):
                    side = replace(side, armies=(*side.armies, army.id))
                    meeting = revise(play, meeting, side)
                    place = atlas.name_of(state, meeting.at)
                    play.say(N_("{army} joins the meeting at {place}"), Tone.WARNING, army=army, place=place)
            return
    sides = (Side(first.faction, present(first.faction)), Side(second.faction, present(second.faction)))
    play.update(meetings=(*state.meetings, Meeting(next_id(state.meetings), first.at, sides)))
    message, place = _("{first} MEETS {second} at {place}"), atlas.name_of(state, first.at)
    play.announce(message, Tone.DANGER, first=first.faction, second=second.faction, place=place)
    with play.details():
        play.note(
            N_("{first} against {second}"), first=names_of(state, sides[0]), second=names_of(state, sides[1])
        )


def begin_battle(play: Umpire, meeting: Meeting) -> None:
    state = play.state
    sides = [
        replace(
            side, fielded=tuple((u.id, u.left) for army in armies_of(state, side) for u in state.fit(army))
        )
        for side in meeting.sides
    ]
    revise(play, meeting, *sides, stage=Stage.BATTLE)
    message, place = _("BATTLE at {place}: {first} against {second}"), atlas.name_of(state, meeting.at)
    play.announce(message, Tone.DANGER, place=place, first=sides[0].faction, second=sides[1].faction)
    with play.details():
        for army in map(state.army, meeting.armies):
            if army.spells and any(unit.caster for unit in state.fit(army)):
                spells = ", ".join(spell.name for spell in army.spells)
                play.say(N_("{army} begins with {spells} in play"), army=army, spells=spells)
            for unit in state.living(army):
                if unit.fell or unit.fleeing:
                    change_unit(play, unit, fell=False, fleeing=False)
                if unit.laid_up(state.round):
                    play.say(N_("{unit} is in the infirmary and cannot fight"), Tone.WARNING, unit=unit)
                elif unit.wounded:
                    play.say(N_("{unit} begins with half wounds"), Tone.WARNING, unit=unit)


def close(play: Umpire, meeting: Meeting) -> None:
    play.update(meetings=without(play.state.meetings, meeting))


def leave(play: Umpire, army: Army) -> None:
    """Take an army out of every meeting. One with an empty side is over."""
    for meeting in [meeting for meeting in play.state.meetings if army.id in meeting.armies]:
        own, _other = meeting.seen_by(army.faction)
        if rest := tuple(other for other in own.armies if other != army.id):
            revise(play, meeting, replace(own, armies=rest))
        else:
            close(play, meeting)


def stand(play: Umpire, side: Side) -> None:
    for army in armies_of(play.state, side):
        change_army(play, army, route=(), progress=0, retreating=False)


def fall_back(play: Umpire, army: Army) -> None:
    leave(play, army)
    route = routes.way_back(play.state, army)
    army = change_army(play, army, route=route, trail=(), progress=0, retreating=bool(route))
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
