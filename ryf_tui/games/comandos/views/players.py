"""What the players may know. Their JSON, screen, log and export all come through this file.

It is an allow-list: each function builds its answer from what is named here, and nothing else.
"""

from ryf_tui.engine.events import Audience, Event
from ryf_tui.engine.records import replace
from ryf_tui.games.comandos.field import Sight
from ryf_tui.games.comandos.state import State, Unit
from ryf_tui.games.comandos.views import report
from ryf_tui.games.comandos.views.report import Report


def own_sides(state: State) -> set[str]:
    return {unit.side for unit in state.units if unit.pc and unit.side}


def is_own(unit: Unit, sides: set[str]) -> bool:
    return unit.pc or unit.side in sides


def witness(state: State, event: Event) -> str:
    """An event's figures are those of its `who`, or of all that it names if it has none."""
    named = [fact for fact in event.facts.values() if isinstance(fact, Unit)]
    if any(unit.hidden for unit in named):
        return ""
    who = event.facts.get("who")
    if event.audience is Audience.TABLE:
        return event.worded()
    sides = own_sides(state)
    own = all(is_own(unit, sides) for unit in ([who] if isinstance(who, Unit) else named))
    return event.worded(None if own else event.outline)


def _outline(unit: Unit) -> Unit:
    """Another side's unit: its name and whether it stands."""
    return Unit(
        id=unit.id, name=unit.name, hp=min(1, unit.hp), max_hp=1, dead=unit.dead, knocked_out=unit.knocked_out
    )


def known_state(state: State) -> tuple[State, set[int]]:
    """A state made only of what they know, with its units in order, and the ids of those known in full."""
    sides = own_sides(state)
    seen = [unit for unit in state.in_order if not unit.hidden]
    ids, own = {unit.id for unit in seen}, {unit.id for unit in seen if is_own(unit, sides)}

    def known(unit: Unit) -> Unit:
        if unit.id not in own:
            return _outline(unit)
        return replace(unit, last_shot=None, aim=unit.aim if unit.aim and unit.aim.target in ids else None)

    # While a hidden unit acts, the turn stays on the last one that they can see.
    turn = next((wanted for wanted in (state.turn, state.seen_turn) if wanted in ids), None)
    return State(
        day=state.day,
        round=state.round,
        turn=turn,
        house=state.house,
        units=tuple(map(known, seen)),
        chores=tuple(chore for chore in state.chores if chore.unit in own),
        timers=tuple(timer for timer in state.timers if not timer.secret),
        bouts=tuple(bout for bout in state.bouts if ids.issuperset(bout.pair)),
        weapons=state.weapons,
        ranks=state.ranks,
        skills=state.skills,
    ), own


def players_report(sight: Sight) -> Report:
    state, own = known_state(sight.state)
    known = Sight(state, sight.content)
    units = [
        report.unit_report(known, unit)
        if unit.id in own
        else {"name": unit.name, "status": unit.status.value}
        for unit in state.units
    ]
    return report.full_report(known) | {"units": units}
