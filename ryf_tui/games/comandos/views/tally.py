"""The table of casualties and damage that ends an export."""

from ryf_tui.engine.i18n import _
from ryf_tui.engine.view import Cell, Pane
from ryf_tui.games.comandos.field import Sight
from ryf_tui.games.comandos.views.players import is_own, own_sides
from ryf_tui.games.comandos.words import status_word


def tally(sight: Sight) -> Pane:
    state, players = sight.state, sight.look.players
    sides = own_sides(state)
    rows = [(_("Name"), _("State"), _("Morale"), _("Damage taken"), _("Damage dealt"))]
    for unit in (*state.units, *state.removed):
        status = status_word(unit.status)
        if players and unit.hidden:
            continue
        if players and not is_own(unit, sides):
            rows += [] if unit.standing else [(unit.name, status, "", "", "")]
        elif unit.taken or unit.dealt or unit.morale < unit.max_morale or not unit.standing:
            rows.append(
                (unit.name, status, f"{unit.morale}/{unit.max_morale}", str(unit.taken), str(unit.dealt))
            )
    # The damage dealt would tell the players how much a foe had left.
    return Pane(
        _("Casualties and damage"), [[Cell(text) for text in (row[:-1] if players else row)] for row in rows]
    )
