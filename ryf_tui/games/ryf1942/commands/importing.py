"""Bringing in a roster that is kept in the content folder, or what a spreadsheet holds."""

from collections.abc import Sequence

from ryf_tui.engine.commands import Command
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _, ngettext
from ryf_tui.engine.importing import SHEET_OPTIONS
from ryf_tui.engine.names import listed, matches, new_name, pick_row
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.records import replace
from ryf_tui.games.ryf1942.commands import recruiting
from ryf_tui.games.ryf1942.commands.intake import Boarding, Intake
from ryf_tui.games.ryf1942.content import Roster
from ryf_tui.games.ryf1942.field import Field

_SOURCE = Param("source", N_("Roster or file"), es="origen", vocabulary="rosters").argument()
_HOLDS = Param(
    "holds", N_("It holds"), Kind.CHOICE, es="contiene", choices={"roster": "grupo", "weapons": "armas"}
)


def _kept(play: Field, source: str) -> Roster | None:
    if "." in source or "/" in source or not matches(source, play.content.rosters, lambda one: one.names):
        return None
    return pick_row(source, play.content.rosters, _("roster"))


def _import_kept(play: Field, roster: Roster) -> list[str]:
    intake = Intake(play)
    crews, tagged = [], []
    for spec in roster.units:
        recruiting.enlist_spec(intake.bench(), replace(spec, count=None, aboard=None))
        units = intake.take(intake.made(), new_name(spec.label), spec.count)
        tagged.append((units, recruiting.tags_in(play, spec)))
        if units and spec.aboard:
            crews.append((units, spec.aboard, spec.role))
    intake.finish()
    boarding = Boarding(play, intake)
    for units, vehicle, role in crews:
        boarding.seat(units, vehicle, role)
    boarding.finish()
    recruiting.tag_as_prepared(play, tagged)
    return [piece.name for piece in intake.pieces]


def import_roster(play: Field, args: Args) -> None:
    top = len(play.events)
    names: Sequence[str]
    if roster := _kept(play, args.text("source")):
        holds, names = "roster", _import_kept(play, roster)
    else:
        # Its tables of headings are not worth building at every start.
        from ryf_tui.games.ryf1942.commands.sheet_import import import_sheet

        holds, names = import_sheet(play, args)
    play.events[top:] = [event._replace(detail=True) for event in play.events[top:]]
    if holds == "weapons":
        play.note(N_("Weapons imported: {names}"), names=listed(names))
    elif names:
        play.note(N_("Imported: {names}"), names=listed(names))
    else:
        play.note(N_("Nobody new was imported."))
    play.lift_last(top)


def _preview(play: Field, args: Args) -> None:
    if "source" not in args:
        return
    if roster := _kept(play, args.text("source")):
        count = len(roster.units)
        message = ngettext("A roster, {count} row: {names}", "A roster, {count} rows: {names}", count)
        play.answer(message, Tone.STRONG, count=count, names=listed([spec.label for spec in roster.units], 4))
    else:
        from ryf_tui.games.ryf1942.commands.sheet_import import preview_sheet

        preview_sheet(play, args)


COMMANDS = (
    Command(
        "import",
        "importar",
        N_("Import roster"),
        N_("Add a kept roster, or a spreadsheet's roster or weapons: CSV, .xlsx or .ods."),
        (_SOURCE, *SHEET_OPTIONS, _HOLDS),
        import_roster,
        rolls=True,
        preview=_preview,
    ),
)
