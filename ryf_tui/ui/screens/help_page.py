"""The help, made from the declarations of keys and commands."""

from ryf_tui.engine.events import Tone
from ryf_tui.engine.game import AnyGame
from ryf_tui.engine.i18n import _
from ryf_tui.engine.view import Cell, Row, prose
from ryf_tui.ui.screens.screen_keys import keys_of


def help_rows(game: AnyGame) -> list[Row]:
    keyed = [(command.key, _(command.title)) for command in game.commands if command.key]
    keyed += [(key.shown, _(key.title)) for key in keys_of(game)]
    depth = -(-len(keyed) // 3)
    rows: list[Row] = [
        prose(_("To begin with"), Tone.STRONG),
        prose(_("↑ and ↓ select a line. A key opens its form, already filled in, and Enter does it.")),
        *(
            (Cell(one.key, Tone.ACCENT), Cell(_(one.title)), Cell(_(one.help)))
            for one in game.essential_commands()
        ),
        (),
        prose(_("Keys"), Tone.STRONG),
    ]
    for row in range(depth):
        rows.append(
            [cell for key, title in keyed[row::depth] for cell in (Cell(key, Tone.ACCENT), Cell(title))]
        )
    rows += [(), prose(_("The screen"), Tone.STRONG)]
    rows += [(Cell(key.shown, Tone.ACCENT), Cell(_(key.help))) for key in keys_of(game)]
    rows += [
        (),
        prose(_("Forms"), Tone.STRONG),
        prose(
            _(
                "Enter accepts what is filled in. Typing replaces a field, and End edits it. ← and → go through "
                "its options. A dim value is what the rules will assume. Real dice takes the faces thrown at "
                "the table, in order; the program rolls any that are missing."
            )
        ),
        (),
        prose(_("Commands"), Tone.STRONG),
        prose(_("Double quotes group words. A name may be cut short. Add force to override a rule.")),
    ]
    for command in game.commands:
        key = f" ({command.key})" if command.key else ""
        rows += [(), prose(command.usage, Tone.ACCENT), prose(_(command.help) + key)]
    return rows
