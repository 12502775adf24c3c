"""What the umpire has still to settle."""

from ryf_tui.engine.records import by_id
from ryf_tui.games.warmachine.forces import Army, Unit
from ryf_tui.games.warmachine.state import Meeting, Result, Side, Stage, State


def unsettled(state: State) -> list[Meeting]:
    """One that is under way comes before those still to be decided."""
    meetings = [meeting for meeting in state.meetings if meeting.stage is not Stage.STANDOFF]
    return sorted(meetings, key=lambda meeting: meeting.stage is Stage.DECIDING)


def to_move(meeting: Meeting) -> Side:
    """The side whose word the umpire needs."""
    wanted = "fight" if meeting.stage is Stage.PURSUIT else None
    return next((side for side in meeting.sides if side.choice == wanted), meeting.sides[0])


def acting(state: State) -> Army | None:
    armies = [army for meeting in unsettled(state)[:1] for army in to_move(meeting).armies]
    return state.army(armies[0]) if armies else None


def still_fighting(state: State, meeting: Meeting) -> list[Unit]:
    return [unit for unit in order_of_battle(state, meeting) if unit.left and not unit.fell]


def order_of_battle(state: State, meeting: Meeting) -> list[Unit]:
    """All who began it, one side and then the other."""
    units = (by_id(state.units, number) for side in meeting.sides for number, _began in side.fielded)
    return [unit for unit in units if unit]


def candidates(state: State, result: Result) -> list[Unit]:
    if not result.medals:
        return []
    units = (by_id(state.units, number) for number in sorted(set(result.candidates)))
    return [unit for unit in units if unit and unit.left]


def owed_medals(state: State) -> list[Unit]:
    return [unit for result in state.results for unit in candidates(state, result)]
