"""What every `import` shares: choosing a sheet, matching its columns, and saying all that is left out."""

import re
from collections.abc import Callable, Sequence
from unicodedata import normalize

from ryf_tui.engine.errors import Forbidden, Mistakes, Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.grid.squares import column_name
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import fold, listed, matches, pick
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.play import C, Play, S
from ryf_tui.engine.sheets import Sheet, SheetRow

_ENCODINGS = ("utf-8", "windows-1252", "mac-roman", "cp850", "windows-1250")
COLUMNS = Param("columns", N_("Match columns"), es="columnas")
SKIP = Param("skip", N_("Skip the unknown"), Kind.FLAG, es="omitir")
SHEET = Param("sheet", N_("Workbook sheet"), es="hoja")
ENCODING = Param("encoding", N_("Encoding"), es="codificación", choices={name: name for name in _ENCODINGS})
SHEET_OPTIONS = (COLUMNS, SKIP, SHEET, ENCODING)

_MOST_MISTAKES = 200
_MOST_PREVIEWED = 3
_MOST_NAMED = 30


class Objections(Mistakes, Forbidden):
    """Mistakes that are all against a rule of the game, so that `force` lets the sheet in."""


def bare_heading(text: str) -> str:
    """Folded, without its punctuation or a unit in brackets."""
    return fold(re.sub(r"\([^(]*\)|[:*.,?]", "", normalize("NFKC", text)))


def _heading_at(header: SheetRow, index: int) -> str:
    heading = header.cells[index] if index < len(header.cells) else ""
    return heading[:40] or column_name(index)


def _read_matches(text: str) -> dict[str, str]:
    """`team:side,ac:` reads one column as an option, and passes over another."""
    chosen = {}
    for pair in filter(str.strip, text.split(",")):
        heading, colon, option = pair.replace("=", ":").rpartition(":")
        if not colon or not heading.strip():
            message = _("Match columns as HEADING:OPTION,HEADING:OPTION. HEADING: alone passes over one.")
            raise Refused(message, option=COLUMNS.name)
        chosen[heading.strip()] = option.strip() if fold(option) else ""
    return chosen


class Reading:
    """One sheet being read. Whatever is not taken from it is a mistake, or else is remarked on."""

    def __init__(
        self,
        play: Play[S, C],
        name: str,
        args: Args,
        suits: Callable[[Sheet], bool],
        sheet: Sheet | None = None,
    ) -> None:
        """Of a workbook it reads the sheet that is named, or else the first that `suits`. `sheet` stands for a file."""
        given = args.among([param.name for param in SHEET_OPTIONS])
        self.mistakes: list[str] = []
        self._play = play
        self._skip = bool(given.get(SKIP.name))
        self._all_forbidden = True
        self._taken: dict[str, None] = {}
        self._unknown: dict[str, None] = {}
        self._passed_columns: dict[str, None] = {}
        self._passed_rows: list[str] = []
        sheet = sheet or play.read_sheet(name)
        if sheet.decoded and ENCODING.name in given:
            sheet = sheet.decoded(given[ENCODING.name])
        tabs = (sheet, *sheet.others)
        if SHEET.name not in given:
            self.sheet = next(filter(suits, tabs), sheet)
            self._unread = [tab.tab for tab in tabs if tab is not self.sheet]
        elif sheet.tab:
            self.sheet = pick(given[SHEET.name], tabs, lambda tab: (tab.tab,), _("sheet"))
            self._unread = []
        else:
            raise Refused(_("{file} is not a workbook, and has no sheets.").format(file=name), option="sheet")
        self._matches = _read_matches(given.get(COLUMNS.name, ""))
        self._unused = dict.fromkeys(self._matches)

    def below(self, header: SheetRow) -> list[SheetRow]:
        """The rows under a header, without the titles above it and the lines that are only a remark."""
        rows = []
        for row in self.sheet.rows:
            is_remark = len(header.filled) > 1 and len(row.filled) == 1 and row.cells[0].startswith("# ")
            if row.number < header.number or is_remark:
                self.pass_over(row)
            elif row.number > header.number:
                rows.append(row)
        return rows

    def matched(self, header: SheetRow) -> dict[int, str]:
        """What the GM has said that columns are, by their index. Empty means passed over."""
        chosen: dict[int, str] = {}
        indexes = range(len(header.cells))
        for typed, option in self._matches.items():
            found = [index for index in indexes if fold(header.cells[index]) == fold(typed)]
            found = found or [index for index in indexes if column_name(index) == typed]
            if not found:
                begun = matches(bare_heading(typed), indexes, lambda at: (bare_heading(header.cells[at]),))
                found = begun if len(begun) == 1 else []
            if found:
                chosen |= dict.fromkeys(found, option)
                self._unused.pop(typed, None)
        return chosen

    def check_matches(self) -> None:
        """Call it once every header has been through `matched`."""
        for typed in self._unused:
            self.mistakes.append(_('No one column is headed "{heading}".').format(heading=typed))
            self._all_forbidden = False

    def take_column(self, header: SheetRow, index: int, option: str) -> None:
        name = _heading_at(header, index)
        self._taken[name if fold(name) == fold(option) else f"{name} → {option}"] = None

    def pass_over_column(self, header: SheetRow, index: int) -> None:
        self._passed_columns[_heading_at(header, index)] = None

    def unknown(self, header: SheetRow, index: int, problem: str) -> None:
        if self._skip:
            self.pass_over_column(header, index)
        else:
            self._unknown[_heading_at(header, index)] = None
            self.mistake(header, problem)

    def stray(self, row: SheetRow, index: int) -> None:
        """A cell in a column that has no heading."""
        if self._skip:
            self._passed_columns[column_name(index)] = None
        else:
            self.mistake(row, _('"{text}" stands under no heading.').format(text=row.cells[index][:60]))

    def pass_over(self, row: SheetRow) -> None:
        self._passed_rows.append(f"{row.number} ({row.filled[0][:30]})")

    def mistake(self, row: SheetRow, problem: object) -> None:
        self._all_forbidden = self._all_forbidden and isinstance(problem, Forbidden)
        self.mistakes.append(self.sheet.mistake(row, problem))

    def is_hopeless(self, row: SheetRow) -> bool:
        """Whether to stop before this row, as the mistakes so far are more than anyone would read."""
        if len(self.mistakes) < _MOST_MISTAKES:
            return False
        self.mistakes.append(self.sheet.mistake(row, _("The rows from here on were not checked.")))
        return True

    def _remarks(self) -> list[str]:
        remarks = list(self.sheet.doubts)
        if self._unread:
            message = _("Only the sheet {sheet} is read. Choose {others} with sheet=.")
            remarks.append(message.format(sheet=self.sheet.tab, others=listed(self._unread)))
        if self._passed_columns:
            names = listed(list(self._passed_columns), _MOST_NAMED)
            remarks.append(_("Columns passed over: {names}").format(names=names))
        if self._passed_rows:
            remarks.append(
                _("Rows passed over: {names}").format(names=listed(self._passed_rows, _MOST_NAMED))
            )
        return remarks

    def finish(self) -> None:
        """Raise the mistakes, or else note what was guessed and what was left out."""
        if self.mistakes:
            raise (Objections if self._all_forbidden else Mistakes)(self.mistakes)
        remarks = self._remarks()
        self._play.fields["remarks"] = remarks
        for remark in remarks:
            self._play.note("{remark}", Tone.WARNING, remark=remark)

    def preview(self, free: Sequence[str] = ()) -> None:
        """`free` are the options that no column has taken."""

        def show(text: str, tone: Tone = Tone.NORMAL) -> None:
            self._play.answer("{text}", tone, text=text)

        if self._taken:
            show(_("Columns read: {names}").format(names=listed(list(self._taken), 14)))
        if self._unknown:
            unknown = list(self._unknown)
            show(_("Columns not known: {names}").format(names=listed(unknown)), Tone.WARNING)
            message = _('Match as "{heading}:OPTION", pass over as "{heading}:", or skip all.')
            show(message.format(heading=unknown[0]), Tone.DIM)
            if free:
                show(_("Options: {names}").format(names=listed(free, 16)), Tone.DIM)
        said = tuple(f'"{name}"' for name in self._unknown)
        others = [text for text in self.mistakes if not text.partition(": ")[2].startswith(said)]
        for text in others[:_MOST_PREVIEWED]:
            show(text.removeprefix(f"{self.sheet.name}, "), Tone.WARNING)
        for remark in self._remarks():
            show(remark, Tone.ACCENT)
