"""What the players may know. Their screen, map, JSON and export are all drawn from `permitted`.

They all watch one screen and play against each other, so it shows armies only for a faction that is open.
"""

from ryf_tui.engine.events import Audience, Event
from ryf_tui.engine.records import by_id
from ryf_tui.games.warmachine.content import Place
from ryf_tui.games.warmachine.state import Army, Faction, Meeting, Result, Side, State, Unit
from ryf_tui.games.warmachine.umpire import Sight


def _open(state: State) -> set[str]:
    return {faction.name for faction in state.factions if faction.open}


def _public(state: State) -> State:
    """An allow-list: the state is built anew from what is named here."""
    shown = _open(state)
    armies = tuple(army for army in state.armies if army.faction in shown)
    ids = {army.id for army in armies}

    def side(full: Side) -> Side:
        return Side(full.faction, tuple(army for army in full.armies if army in ids))

    return State(
        round=state.round,
        map=state.map,
        size=state.size,
        square_miles=state.square_miles,
        ground=state.ground,
        roads=state.roads,
        rivers=state.rivers,
        house=state.house,
        tables=state.tables,
        places=tuple(
            Place(p.name, p.at, p.kind, p.workshop, p.held_by * (p.held_by in shown), p.razed)
            for p in state.places
        ),
        factions=tuple(
            f if f.open else Faction(f.name, tuple(goal for goal in f.goals if goal.done))
            for f in state.factions
        ),
        armies=armies,
        units=tuple(unit for unit in state.units if unit.army in ids),
        depots=tuple(depot for depot in state.depots if depot.group in ids),
        truces=tuple(truce for truce in state.truces if set(truce.factions) <= shown),
        artifact_with=state.artifact_with if state.artifact_with in ids else None,
        meetings=tuple(
            Meeting(m.id, m.at, (side(m.sides[0]), side(m.sides[1])), m.stage) for m in state.meetings
        ),
        results=tuple(
            r
            if r.faction in shown
            else Result(r.id, r.day, r.at, r.faction, r.against, r.outcome, r.points_lost, r.casters_felled)
            for r in state.results
        ),
    )


def permitted(sight: Sight) -> Sight:
    return Sight(_public(sight.state), sight.content, sight.look) if sight.look.players else sight


def _owner(state: State, fact: Faction | Army | Unit) -> str:
    if isinstance(fact, Faction):
        return fact.name
    army = fact if isinstance(fact, Army) else by_id(state.armies, fact.army)
    if not army and isinstance(fact, Unit) and (now := by_id(state.units, fact.id)):
        army = by_id(state.armies, now.army)
    return army.faction if army else ""


def witness(state: State, event: Event) -> str:
    owners = {_owner(state, fact) for fact in event.facts.values() if isinstance(fact, Faction | Army | Unit)}
    return event.worded() if event.audience is Audience.TABLE or (owners and owners <= _open(state)) else ""
