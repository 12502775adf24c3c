"""The map: where the counters stand, and which hexes can see each other."""

from collections.abc import Sequence

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.pieces import change_all
from ryf_tui.engine.wording import Words
from ryf_tui.games.warstorm.field import Field
from ryf_tui.games.warstorm.hexes import between, distance
from ryf_tui.games.warstorm.rules.sightlines import Survey
from ryf_tui.games.warstorm.state import Blocked, Hex, State, Unit
from ryf_tui.games.warstorm.tables import terrain_label
from ryf_tui.games.warstorm.words import hexes_text


def is_blocked(state: State, start: str, end: str) -> bool:
    return frozenset((start, end)) in state.blocked_lines


def move_to(play: Field, units: Sequence[Unit], place: str) -> None:
    state = play.state
    terrain = Words(terrain_label, play.content, state.hex_at(place).terrain)
    # Coming on to the map during a battle is a move too. Before one it is only setting up.
    change_all(play, units, hex=place, moved=state.round)
    for unit in units:
        if unit.hex:
            far = Words(hexes_text, distance(state, unit.hex, place))
            message = N_("{unit} moves {far} to {hex}, {terrain}")
            play.announce(message, unit=unit, far=far, hex=place, terrain=terrain)
        else:
            play.announce(N_("{unit} is placed in {hex}, {terrain}"), unit=unit, hex=place, terrain=terrain)


def set_line_of_sight(
    play: Field, start: str, end: str, traced_from: Sequence[Unit], *, is_open: bool
) -> None:
    """A line that was traced from a hidden counter would give its hex away, so it is hidden with it."""
    if start == end:
        raise Refused(_("Name two different hexes."))
    hidden = [unit for unit in traced_from if unit.hidden]
    others = tuple(line for line in play.state.blocked if set(line.between) != {start, end})
    was_known = any(set(line.between) == {start, end} and not line.hidden for line in play.state.blocked)
    mark = Blocked((start, end), () if was_known else tuple(unit.id for unit in hidden), is_open)
    if is_open:
        # An open line needs a mark only where our advice is against it.
        overrules = Survey(play).line(start, end).obstacles
        play.update(blocked=(*others, mark) if overrules else others)
        message = N_("There is a line of sight between {start} and {end}")
    else:
        play.update(blocked=(*others, mark))
        message = N_("No line of sight between {start} and {end}")
    play.announce(message, start=start, end=end, about=hidden)


def in_the_way(state: State, units: Sequence[Unit], end: str) -> list[Hex]:
    """The terrain and heights that lie on their lines of sight, for the GM to judge."""
    starts = dict.fromkeys(unit.hex for unit in units if unit.hex and end)
    names = [name for start in starts for name in between(state, start, end)]
    crossed = [state.hex_at(name) for name in dict.fromkeys(names)]
    return [place for place in crossed if place.terrain != state.ground or place.level]
