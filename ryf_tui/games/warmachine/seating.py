"""What a faction may order its own armies to do. Only it and the umpire read of those orders."""

from ryf_tui.engine.names import split_list
from ryf_tui.engine.params import Param
from ryf_tui.engine.rights import Bound, Right, Seating, Turn
from ryf_tui.engine.seats import Seat
from ryf_tui.games.warmachine.commands.names import find_army, find_square
from ryf_tui.games.warmachine.forces import Army
from ryf_tui.games.warmachine.knowledge import faction_at
from ryf_tui.games.warmachine.state import State
from ryf_tui.games.warmachine.umpire import Umpire


def _own(state: State, seat: Seat) -> list[Army]:
    faction = faction_at(state, seat)
    return [army for army in state.armies if faction and army.faction == faction.name]


def _bind(play: Umpire, param: Param, typed: str) -> Bound:
    """A stop becomes a square, so that an army's name means where the faction knows it to be."""
    state = play.state
    if param.name == "army":
        return [find_army(state, typed)]
    stops = split_list(typed, [place.name for place in state.places]) if param.name == "via" else [typed]
    return ",".join(find_square(state, stop) for stop in stops)


SEATING = Seating(
    rights=(
        Right("march", "army", ("to", "by", "via", "then")),
        Right("halt", "army"),
        Right("rafts", "army"),
    ),
    own=_own,
    bind=_bind,
    piece=lambda state, known: state.army(known.id),
    # Every faction gives its orders at once, each day.
    turn=lambda state, seat: Turn(state.round + 1, mine=True),
    standing=lambda army: (army.id, army.name, army.at),
)


def seating() -> Seating:
    return SEATING
