"""Importing a spreadsheet, which holds either a roster or a table of weapons."""

from collections.abc import Sequence

from ryf_tui.engine.columns import Columns, header_of
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _, ngettext
from ryf_tui.engine.importing import Reading
from ryf_tui.engine.names import listed
from ryf_tui.engine.params import Args
from ryf_tui.engine.sheets import SheetRow
from ryf_tui.games.ryf1942.commands import roster_rows, weapon_rows
from ryf_tui.games.ryf1942.field import Field

_LAYOUTS = {"roster": roster_rows.LAYOUT, "weapons": weapon_rows.LAYOUT}
_ONLY_OF_WEAPONS = {"damage", "area_damage", "effective_m", "max_m", "radius_m"}
_ONLY_OF_UNITS = {"hp", "init", "pc", "squad", "from", "rank", "level", "ranged", "F", "D", "I", "P"}
_ROWS_PREVIEWED = 50


def _holds(header: SheetRow) -> str:
    of_units = roster_rows.LAYOUT.options_in(header)
    if of_units & _ONLY_OF_UNITS or of_units >= {"name", "weapon"}:
        return "roster"
    return "weapons" if weapon_rows.LAYOUT.options_in(header) & _ONLY_OF_WEAPONS else "roster"


def _open(play: Field, args: Args) -> tuple[str, Columns]:
    """What the sheet holds, and its columns."""
    asked = args.among(("holds",)).get("holds")
    layouts = [_LAYOUTS[asked]] if asked else list(_LAYOUTS.values())
    reading = Reading(play, args.text("source"), args, lambda sheet: header_of(sheet, layouts) is not None)
    rows = reading.sheet.rows
    # With no heading that is known, the GM may still match the columns of the first row that has several.
    header = header_of(reading.sheet, layouts) or next((row for row in rows if row.filled[1:]), None)
    if not rows:
        raise _no_header(reading)
    header = header or rows[0]
    holds = asked or _holds(header)
    return holds, Columns(reading, _LAYOUTS[holds], header)


def _no_header(reading: Reading) -> Refused:
    expected = _('a column "name" or "nombre", or one matched with columns=HEADING:name')
    message = _("{file}: no header row was found. Expected {expected}.")
    return Refused(message.format(file=reading.sheet.name, expected=expected))


def _take(play: Field, holds: str, columns: Columns, most: int | None = None) -> list[str]:
    if not columns.rows:
        columns.reading.mistake(columns.header, _("There is nobody below the header."))
    if holds == "weapons":
        return [weapon.name for weapon in weapon_rows.take_rows(play, columns, most)]
    return [piece.name for piece in roster_rows.take_rows(play, columns, most).pieces]


def import_sheet(play: Field, args: Args) -> tuple[str, Sequence[str]]:
    """Returns what the sheet holds, and the names that came in."""
    holds, columns = _open(play, args)
    if not columns.has_names:
        raise _no_header(columns.reading)
    names = _take(play, holds, columns)
    columns.reading.finish()
    return holds, names


def preview_sheet(play: Field, args: Args) -> None:
    holds, columns = _open(play, args)
    count = len(columns.rows)
    if not columns.has_names:
        play.answer(_('No column holds the names. Match one as "HEADING:name".'), Tone.WARNING)
    else:
        names = _take(Field.scratch(play.state, play.content), holds, columns, _ROWS_PREVIEWED)
        if holds == "weapons":
            message = ngettext("Weapons, {count} row: {names}", "Weapons, {count} rows: {names}", count)
        else:
            message = ngettext("A roster, {count} row: {names}", "A roster, {count} rows: {names}", count)
        shown = ", ".join([*names[:4], "…"]) if count > _ROWS_PREVIEWED else listed(names, 4)
        play.answer(message, Tone.STRONG, count=count, names=shown)
    columns.reading.preview(columns.free)
