"""What the players may know: all that stands on the table, and no squadron's profile or reserves' names."""

from ryf_tui.engine.events import Audience, Event
from ryf_tui.games.planetfall.field import Sight
from ryf_tui.games.planetfall.state import Army, Squadron, State

_OF_STATE = (
    "round", "width", "depth", "scale", "house", "over", "order", "order_for", "turn", "trace", "markers", "ground",
)  # fmt: skip
_OF_ARMY = ("id", "name", "faction", "helix")
_OF_SQUADRON = (
    "id", "name", "army", "helix", "type", "status", "base", "facing", "disorder", "activated", "landed", "actions",
    "models",
)  # fmt: skip


def _seen(squadron: Squadron) -> bool:
    return squadron.on_table or squadron.gone


def known(sight: Sight) -> State:
    """The state that a view may draw from. The players' is built up field by field, so nothing new leaks."""
    state = sight.state
    if not sight.look.players:
        return state
    squadrons = tuple(
        Squadron(**{f: getattr(s, f) for f in _OF_SQUADRON}) for s in state.squadrons if _seen(s)
    )
    ids = {squadron.id for squadron in squadrons}
    return State(
        **{field: getattr(state, field) for field in _OF_STATE},
        armies=tuple(Army(**{field: getattr(army, field) for field in _OF_ARMY}) for army in state.armies),
        squadrons=squadrons,
        active=state.active if state.active in ids else None,
        attacks=tuple(attack for attack in state.attacks if attack.squadron in ids),
    )


def witness(state: State, event: Event) -> str:
    """What happens on the table is told in full. An army's own business is told once its squadron is in sight."""
    named = [fact for fact in event.facts.values() if isinstance(fact, Squadron)]
    if event.audience is Audience.TABLE or all(map(_seen, named)):
        return event.worded()
    return ""
