"""What players may know: the counters that lie face up on the table, and nothing of the hidden ones."""

from ryf_tui.engine.events import Event
from ryf_tui.engine.records import by_id
from ryf_tui.games.warstorm.field import Sight
from ryf_tui.games.warstorm.rules.formations import as_one, under_command
from ryf_tui.games.warstorm.state import Formation, State, Unit


def _is_known(state: State, item: object) -> bool:
    if isinstance(item, Unit):
        return not (by_id(state.units, item.id) or item).hidden
    if isinstance(item, Formation):
        return any(not unit.hidden for unit in state.members.get(item.name, ()))
    return True


def witness(state: State, event: Event) -> str:
    named = [item for fact in event.facts.values() for item in (fact if isinstance(fact, list) else [fact])]
    return event.worded() if all(_is_known(state, item) for item in named) else ""


def _face_up(state: State, unit: Unit) -> Unit:
    shown = (
        "id",
        "name",
        "formation",
        "kind",
        "steps",
        "max_steps",
        "ap",
        "at",
        "art",
        "mg",
        "armour",
        "size",
    )
    figures = {name: getattr(unit, name) for name in (*shown, "radius", "hex", "moved", "fired")}
    return Unit(**figures, command="yes" if under_command(state, unit) else "no")


def _in_the_open(state: State, formation: Formation) -> Formation:
    shown = ("id", "name", "side", "hits", "inflicted", "activated", "checks", "shaken", "effect")
    partners = sum(_is_known(state, other) for other in as_one(state, formation)) > 1
    return Formation(**{name: getattr(formation, name) for name in shown}, group=formation.group * partners)


def seen_state(sight: Sight) -> State:
    """The state that this look may see. The players' is built afresh, so a new field stays out of it."""
    state = sight.state
    if not sight.look.players:
        return state
    formations = tuple(
        _in_the_open(state, formation) for formation in state.formations if _is_known(state, formation)
    )
    return State(
        round=state.round,
        turn=state.turn if by_id(formations, state.turn) else 0,
        practice=state.practice,
        map_size=state.map_size,
        low_columns=state.low_columns,
        ground=state.ground,
        formations=formations,
        units=tuple(_face_up(state, unit) for unit in state.units if not unit.hidden),
        hexes=state.hexes,
        blocked=state.blocked,
    )
