"""The table of casualties and damage that ends an export."""

from ryf_tui.engine.i18n import _
from ryf_tui.engine.view import Cell, Pane
from ryf_tui.games.ryf1942.field import Sight
from ryf_tui.games.ryf1942.rules.removing import casualty
from ryf_tui.games.ryf1942.views.players import known_casualties
from ryf_tui.games.ryf1942.words import SIDE, choice_word, condition_word


def tally(sight: Sight) -> Pane:
    everyone = [*map(casualty, sight.state.units), *sight.state.removed]
    if sight.look.players:
        known = known_casualties(sight.state, everyone)
        lines = [
            (c, (choice_word(SIDE, c.side), c.taken, c.dealt_in_view) if own else ("", "", ""))
            for c, own in known
        ]
    else:
        involved = (c for c in everyone if c.taken or c.dealt or c.status != "ok")
        lines = [(c, (choice_word(SIDE, c.side), c.taken, c.dealt)) for c in involved]
    rows = [(_("Name"), _("State"), _("Side"), _("Damage taken"), _("Damage dealt"))]
    rows += [
        (c.name, condition_word(c.status).lower(), str(side), str(taken), str(dealt))
        for c, (side, taken, dealt) in lines
    ]
    return Pane(_("Casualties and damage"), [[Cell(text) for text in row] for row in rows])
