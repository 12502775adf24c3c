"""The table of casualties and damage that ends an export."""

from ryf_tui.engine.i18n import _
from ryf_tui.engine.view import Cell, Pane
from ryf_tui.games.comandos.field import Sight
from ryf_tui.games.comandos.knowledge import Outline
from ryf_tui.games.comandos.words import status_word


def casualties(sight: Sight) -> Pane:
    rows = [(_("Name"), _("State"), _("Morale"), _("Damage taken"), _("Damage dealt"))]
    for unit in (*sight.state.units, *sight.state.removed):
        if isinstance(unit, Outline):
            if not unit.standing:
                rows.append((unit.name, status_word(unit.status), "", "", ""))
        elif unit.taken or unit.dealt or unit.morale < unit.max_morale or not unit.standing:
            morale = f"{unit.morale}/{unit.max_morale}"
            rows.append((unit.name, status_word(unit.status), morale, str(unit.taken), str(unit.dealt)))
    # Players do not know the damage dealt, so their table has no such column.
    columns = 4 if sight.look.players else 5
    return Pane(_("Casualties and damage"), [[Cell(text) for text in row[:columns]] for row in rows])
