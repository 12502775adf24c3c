"""Counters that come into the game, and those that are taken out of it."""

from collections.abc import Sequence

from ryf_tui.engine.i18n import N_
from ryf_tui.engine.pieces import take_out
from ryf_tui.engine.records import by_id
from ryf_tui.engine.wording import Words
from ryf_tui.games.warstorm.content import Counter
from ryf_tui.games.warstorm.field import Field
from ryf_tui.games.warstorm.rules.activations import pass_turn
from ryf_tui.games.warstorm.rules.formations import drop_lone_groups
from ryf_tui.games.warstorm.rules.losses import drop_idle_hits
from ryf_tui.games.warstorm.state import Arm, Formation, Size, Unit
from ryf_tui.games.warstorm.words import names_of


def plain_counter(kind: Arm) -> Counter:
    """Ours: a counter with no printed figures has 2 steps, and an officer 1."""
    return Counter(name="-", kind=kind, steps=1 if kind is Arm.OFFICER else 2)


def usual_size(counter: Counter, kind: Arm) -> Size:
    return counter.size or (Size.LARGE if kind in (Arm.AFV, Arm.TRANSPORT) else Size.SMALL)


def remove_counters(play: Field, units: Sequence[Unit], formations: Sequence[Formation]) -> None:
    """Any of `formations` that is left empty goes too. If that was the active one, the turn passes."""
    owners = [*formations, *(play.state.formation_of(unit) for unit in units)]
    take_out(play, *units)
    emptied = [formation for formation in formations if not play.state.members[formation.name]]
    gone: list[Unit | Formation] = [*emptied, *units]
    play.say(N_("Removed: {names}"), names=Words(names_of, dict.fromkeys(gone)), about=list(set(owners)))
    was_active = by_id(emptied, play.state.turn)
    take_out(play, *emptied)
    drop_lone_groups(play)
    drop_idle_hits(play)
    if was_active:
        pass_turn(play, was_active.side)
