"""The game as data, for `show --json`, and the table of losses that ends an export."""

from ryf_tui.engine.i18n import _
from ryf_tui.engine.records import by_id
from ryf_tui.engine.tags import tags_report
from ryf_tui.engine.view import Cell, Pane
from ryf_tui.games.planetfall.field import Sight
from ryf_tui.games.planetfall.knowledge import ArmyOutline, Outline, overflown_cqb, reserves_of, set_up_of
from ryf_tui.games.planetfall.rules import placing
from ryf_tui.games.planetfall.rules.designators import unused
from ryf_tui.games.planetfall.rules.scatter import marker_risk
from ryf_tui.games.planetfall.state import Army, Marker, Squadron, State
from ryf_tui.games.planetfall.words import status_word

_PROFILE = ("skydrop", "assault", "nexus", "only", "support", "designators", "ad", "range", "cqb")


def _unit(state: State, squadron: Squadron) -> dict[str, object]:
    fields: dict[str, object] = {
        "name": squadron.name,
        "army": state.army(squadron.army).name,
        "helix": squadron.helix,
        "type": squadron.type,
        "status": squadron.status,
        "at": list(squadron.at) if squadron.at else None,
        "facing": squadron.facing,
        "models": [
            {"number": number, "at": list(model.at) if squadron.plotted else None, "damage": model.damage}
            for number, model in squadron.living.items()
        ],
        "activated": squadron.activated,
        "landed": squadron.landed,
        "disorder": squadron.disorder,
    }
    tags = tags_report(state, squadron)
    if isinstance(squadron, Outline):
        return fields | {"tags": tags} if tags else fields
    fields |= {name: getattr(squadron, name) for name in _PROFILE}
    return fields | {
        "tags": tags,
        "dr": list(squadron.dr),
        "aboard": state.squadron(squadron.transport).name if squadron.transport else None,
        "designators_left": len(unused(squadron)),
        "overflown_cqb": overflown_cqb(state, squadron),
    }


def _marker(state: State, marker: Marker) -> dict[str, object]:
    return {
        "name": marker.name,
        "army": state.army(marker.army).name,
        "kind": marker.kind,
        "value": marker.value,
        "zeroed": marker.zeroed,
        "at": list(marker.at) if marker.at else None,
        "only": marker.only,
        "spent": marker.spent,
        "off_table": marker_risk(state, marker),
    }


def _army(state: State, army: Army) -> dict[str, object]:
    fields = {"name": army.name, "faction": army.faction, "reserves": reserves_of(state, army)}
    if isinstance(army, ArmyOutline):
        return fields
    left = {kind: placing.left(state, army, kind).total() for kind in placing.PLACING_ORDER}
    return fields | {"x": army.x, "markers_left": left}


def _phase(state: State) -> str:
    if state.round:
        return "battle"
    return "over" if state.over else "setup"


def as_data(sight: Sight) -> dict[str, object]:
    state = sight.state
    army = by_id(state.armies, state.turn if state.round else set_up_of(state).placer)
    active = by_id(state.squadrons, state.active)
    return {
        "round": state.round,
        "phase": _phase(state),
        "turn": army.name if army else None,
        "active": active.name if active else None,
        "tape": state.house.tape,
        "table": [state.width, state.depth],
        "armies": [_army(state, army) for army in placing.ranked(state)],
        "units": [_unit(state, squadron) for squadron in state.squadrons],
        "markers": [_marker(state, marker) for marker in state.markers],
        "ground": [
            {"name": g.name, "at": list(g.at), "to": list(g.to), "radius": g.radius, "open": list(g.open_to)}
            for g in state.ground
        ],
        "attacks": [
            {"squadron": state.squadron(attack.squadron).name, "ad": attack.ad, "models": list(attack.models)}
            for attack in state.attacks
        ],
    }


def losses(sight: Sight) -> Pane:
    rows = [(_("Squadron"), _("Army"), _("State"), _("Models"), _("Models lost"))]
    for squadron in sorted(sight.state.squadrons, key=lambda squadron: squadron.army):
        army, status = sight.state.army(squadron.army), status_word(squadron).lower()
        lost = len(squadron.models) - len(squadron.living)
        rows.append((squadron.name, army.name, status, str(len(squadron.models)), str(lost)))
    return Pane(_("Losses"), [[Cell(text) for text in row] for row in rows])
