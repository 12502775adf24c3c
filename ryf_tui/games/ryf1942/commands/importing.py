"""Bringing in a roster: one kept in the content folder, or a spreadsheet's CSV."""

import re
from collections.abc import Sequence

from ryf_tui.engine.commands import Command
from ryf_tui.engine.errors import Mistakes, Refused
from ryf_tui.engine.grammar import find_param
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import fold, listed, matches, pick_row, suggestion
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.sheets import BLANKS, REMARKS, TOTALS, Sheet, SheetRow, bare_number, bare_whole
from ryf_tui.engine.stock import NAME
from ryf_tui.games.ryf1942.commands import recruiting
from ryf_tui.games.ryf1942.commands.options import FROM, OPTIONS
from ryf_tui.games.ryf1942.commands.params import COUNT
from ryf_tui.games.ryf1942.commands.roster import add
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.rules.turns.initiative import roll_missing

_COLUMNS = (NAME, FROM, COUNT, *OPTIONS)
_REMARKS = REMARKS | {"player", "jugador"}
_LOOKED_UP = ("from", "weapon", "class", "rank", "nationality", "gear")


def _column(heading: str) -> Param | None:
    """A heading is an option of `add`, in either language. A unit in brackets is passed over."""
    return find_param(re.sub(r"\(.*\)|[:*.]", "", heading), _COLUMNS)


def _columns(sheet: Sheet, header: SheetRow, mistakes: list[str]) -> list[Param | None]:
    columns = [_column(heading) for heading in header.cells]
    for index, (heading, column) in enumerate(zip(header.cells, columns, strict=True)):
        if column and column in columns[:index]:
            mistakes.append(sheet.mistake(header, _("{option} is given twice.").format(option=heading)))
        elif heading and not column and fold(heading) not in _REMARKS:
            problem = _('"{heading}" is not a column. Expected an option of add, such as side or weapon.')
            hint = suggestion(heading, [name for param in _COLUMNS for name in param.names])
            mistakes.append(sheet.mistake(header, problem.format(heading=heading) + hint))
    return columns


def _cell(column: Param, text: str) -> object:
    if column.kind in (Kind.WHOLE, Kind.NUMBER):
        text = re.sub(r"\s*kg$", "", text, flags=re.IGNORECASE)
        text = bare_whole(text) if column.kind is Kind.WHOLE else bare_number(text)
    elif column.name in ("weapon", "gear"):
        text = re.sub(r"\s*[;+]\s*", ",", text)
    return column.read(text)


def _add_row(play: Field, header: SheetRow, columns: Sequence[Param | None], row: SheetRow) -> list[str]:
    """Add the row's units. Returns its problems: every bad cell, and not only the first."""
    args, problems = Args(), []
    for index, text in enumerate(row.cells):
        column = columns[index] if index < len(columns) else None
        if fold(text) in BLANKS and not (column is NAME and fold(text)):
            continue
        if column:
            try:
                args[column.name] = _cell(column, text)
            except Refused as refusal:
                problems.append(str(refusal))
        elif index >= len(columns) or not header.cells[index]:
            problems.append(_('"{text}" stands under no heading.').format(text=text))
    if "name" not in args:
        return problems or [_("The name is missing.")]
    try:
        add(play, args)
    except Refused as refusal:
        problems += _each_alone(play, args) or [str(refusal)]
    return problems


def _each_alone(play: Field, args: Args) -> list[str]:
    problems = []
    for name in (name for name in _LOOKED_UP if name in args):
        trial = Args({key: args[key] for key in ("name", "side", name) if key in args})
        try:
            add(Field.scratch(play.state, play.content), trial)
        except Refused as refusal:
            problems.append(f"{name}: {refusal}")
    return problems


def _is_a_unit(header: SheetRow, row: SheetRow) -> bool:
    """A sheet may repeat its header, and end in a row of totals."""
    folded = [fold(cell) for cell in row.cells]
    first = next(filter(None, folded), "")
    return folded != [fold(cell) for cell in header.cells] and first.rstrip(":") not in TOTALS


def _import_sheet(play: Field, sheet: Sheet) -> None:
    header, *rows = sheet.under_header(
        lambda row: NAME in map(_column, row.cells), _('a column "name" or "nombre"')
    )
    mistakes: list[str] = []
    columns = _columns(sheet, header, mistakes)
    for row in rows:
        if _is_a_unit(header, row):
            mistakes += [sheet.mistake(row, problem) for problem in _add_row(play, header, columns, row)]
    if not rows:
        mistakes.append(sheet.mistake(header, _("There is nobody below the header.")))
    if mistakes:
        raise Mistakes(mistakes)


def import_roster(play: Field, args: Args) -> None:
    source, known, top = args.text("source"), len(play.state.units), len(play.events)
    if (
        "." not in source
        and "/" not in source
        and matches(source, play.content.rosters, lambda roster: roster.names)
    ):
        for spec in pick_row(source, play.content.rosters, _("roster")).units:
            recruiting.enlist_spec(play, spec)
        if play.state.round:
            roll_missing(play)
    else:
        _import_sheet(play, play.read_sheet(source))
    play.events[top:] = [
        event._replace(detail=True) for event in play.events[top:] if "names" not in event.facts
    ]
    play.note(_("Imported: {names}"), names=listed([unit.name for unit in play.state.units[known:]]))
    play.lift_last(top)


COMMANDS = (
    Command(
        "import",
        "importar",
        N_("Import roster"),
        N_("Add everyone in a kept roster, or in a spreadsheet's CSV file."),
        (Param("source", N_("Roster or file"), es="origen", vocabulary="rosters").argument(),),
        import_roster,
        rolls=True,
    ),
)
