"""The table of casualties and damage that ends an export."""

from operator import attrgetter

from ryf_tui.engine.i18n import _
from ryf_tui.engine.view import Cell, Pane
from ryf_tui.engine.wording import word
from ryf_tui.games.ryf1942.field import Sight
from ryf_tui.games.ryf1942.outlines import CasualtyOutline, UnitOutline
from ryf_tui.games.ryf1942.rules.turns.removal import casualty
from ryf_tui.games.ryf1942.state import Casualty
from ryf_tui.games.ryf1942.words import SIDES, condition_word


def _row(line: Casualty) -> tuple[str, ...]:
    known = (line.name, condition_word(line.status).lower())
    if isinstance(line, CasualtyOutline):
        return (*known, "", "", "")
    return (*known, word(SIDES, line.side), str(line.taken), str(line.dealt))


def casualty_table(sight: Sight) -> Pane:
    present = [
        CasualtyOutline(unit.name, unit.condition) if isinstance(unit, UnitOutline) else casualty(unit)
        for unit in sorted(sight.state.units, key=attrgetter("id"))
    ]
    involved = (
        line for line in (*present, *sight.state.removed) if line.taken or line.dealt or line.status != "ok"
    )
    rows = [(_("Name"), _("State"), _("Side"), _("Damage taken"), _("Damage dealt")), *map(_row, involved)]
    return Pane(_("Casualties and damage"), [[Cell(text) for text in row] for row in rows])
