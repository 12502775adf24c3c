"""What a file's types cannot say: that its numbers refer to things that exist."""

from collections import Counter
from collections.abc import Iterator

from ryf_tui.engine.audit import Audit, row_key
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import fold
from ryf_tui.engine.pieces import counted_past
from ryf_tui.games.planetfall.content import Content
from ryf_tui.games.planetfall.rules.casualties import damage_points
from ryf_tui.games.planetfall.rules.table import strays
from ryf_tui.games.planetfall.state import Squadron, State


def _check_names(check: Audit, names: list[str]) -> None:
    check.unique_names("name", names)
    for name in names:
        check.expect(fold(name), f'name "{name}"', _("a letter or a digit"))


def _check_references(check: Audit, state: State) -> None:
    armies, squadrons = {army.id for army in state.armies}, {squadron.id for squadron in state.squadrons}
    check.refers("turn", state.turn, armies)
    check.refers("active", state.active, squadrons)
    for army in state.order:
        check.refers("order", army, armies)
    for marker in state.markers:
        check.refers(f"{row_key('markers', marker)}.army", marker.army, armies)
    for squadron in state.squadrons:
        key = row_key("squadrons", squadron)
        check.refers(f"{key}.army", squadron.army, armies)
        check.refers(f"{key}.transport", squadron.transport, squadrons)
        for enemy, _number in squadron.overflown:
            check.refers(f"{key}.overflown", enemy, squadrons)
    if state.held:
        check.refers("held.marker", state.held.marker, {marker.id for marker in state.markers})
        check.refers("held.squadron", state.held.squadron, squadrons)
        check.expect(
            state.held.kind != "drop" or state.held.squadron, "held.squadron", _("the one that drops")
        )
    if state.descent:
        check.refers("descent.squadron", state.descent.squadron, squadrons)
    if state.strike:
        check.refers("strike.army", state.strike.army, armies)
    for attack in state.attacks:
        check.refers("attacks.squadron", attack.squadron, squadrons)
        check.refers("attacks.army", attack.army, armies)


def _check_squadron(check: Audit, squadron: Squadron, carried: set[int]) -> None:
    key = row_key("squadrons", squadron)
    if squadron.gone == bool(squadron.living):
        check.fault(
            f"{key}.status", _("expected destroyed or lost when, and only when, every model is destroyed.")
        )
    if (squadron.status == "aboard") != (squadron.transport is not None) or squadron.transport in carried:
        check.fault(
            f"{key}.transport", _("expected one only while aboard, and one that is not aboard itself.")
        )
    if any(model.damage >= damage_points(squadron) for model in squadron.living.values()):
        check.fault(f"{key}.models", _("a model with that much damage is destroyed."))


def settle(state: State, content: Content) -> State:
    check = Audit()
    ids = [record.id for group in (state.armies, state.pieces, state.attacks) for record in group]
    check.unique("id", ids)
    _check_names(check, [piece.name for piece in state.pieces])
    _check_names(check, [army.name for army in state.armies])
    _check_references(check, state)
    for name in strays(state):
        check.fault("at", _('"{name}" is off the table.').format(name=name))
    carried = {squadron.id for squadron in state.squadrons if squadron.transport}
    for squadron in state.squadrons:
        _check_squadron(check, squadron, carried)
    check.finish()
    return counted_past(state, ids)


def audit(part: Content, whole: Content) -> Iterator[str]:
    owners = Counter(name for faction in whole.factions for name in set(map(fold, faction.names)))
    for faction in part.factions:
        for name in faction.names:
            if not fold(name) or owners[fold(name)] > 1:
                yield _('name: "{name}" is blank or given twice.').format(name=name)
