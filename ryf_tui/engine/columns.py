"""A sheet with a named thing in each row, whose headings are options."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple
from unicodedata import normalize

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _
from ryf_tui.engine.importing import Reading, bare_heading
from ryf_tui.engine.names import fold
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.sheets import BLANKS, REMARKS, TOTALS, Sheet, SheetRow, bare_number, bare_whole

_NUMBERING = frozenset({"#", "no", "nº", "n°"})
_FOREIGN_UNIT = re.compile(r"\( *(lbs?|oz|g|ft|feet|yds?|yards?|km|%) *\)", re.IGNORECASE)
"""A column in one of these would give wrong figures, so it is not taken unasked."""
_SHEET_ERROR = re.compile(r"#(N/A|[A-Z/0¡¿]{3,12}[!?])|Err:[0-9]{3}")


def _has_foreign_unit(heading: str) -> bool:
    return bool(_FOREIGN_UNIT.search(normalize("NFKC", heading)))


class Layout:
    """The columns that a kind of sheet may have. One of them is called "name"."""

    def __init__(
        self, params: Sequence[Param], synonyms: Mapping[str, str], remarks: Iterable[str] = ()
    ) -> None:
        """`synonyms` has other programs' words for an option, joined by commas."""
        self.params = params
        self.remarks = REMARKS | {fold(word) for word in (*_NUMBERING, *remarks)}
        self._own = {fold(name): param for param in reversed(params) for name in param.names}
        self._synonyms = {
            fold(word): self._own[fold(name)] for name, words in synonyms.items() for word in words.split(",")
        }

    def own(self, heading: str) -> Param | None:
        return None if _has_foreign_unit(heading) else self._own.get(bare_heading(heading))

    def find(self, heading: str) -> Param | None:
        if _has_foreign_unit(heading):
            return None
        return self.own(heading) or self._synonyms.get(bare_heading(heading))

    def options_in(self, row: SheetRow) -> set[str]:
        return {param.name for param in map(self.find, row.filled) if param}


def header_of(sheet: Sheet, layouts: Sequence[Layout]) -> SheetRow | None:
    """The first row that has a name's heading, unless it is a title and one just below has more headings."""
    for index, row in enumerate(sheet.rows):
        if any("name" in layout.options_in(row) for layout in layouts):
            near = [options_known(one, layouts) for one in sheet.rows[index : index + 4]]
            return sheet.rows[index + near.index(max(near))]
    return None


def options_known(row: SheetRow, layouts: Sequence[Layout]) -> int:
    """How many headings it has, if a name's is among them."""
    found = (layout.options_in(row) for layout in layouts)
    return max((len(options) for options in found if "name" in options), default=0)


def read_cell(column: Param, text: str) -> object:
    if column.kind in (Kind.WHOLE, Kind.NUMBER):
        text = (
            re.sub(" ?m$" if column.name.endswith("_m") else " ?kg$", "", text, flags=re.IGNORECASE) or text
        )
        text = bare_whole(text) if column.kind is Kind.WHOLE else bare_number(text)
    return column.read(text)


class Entry(NamedTuple):
    """A row's values. It is not `sound` if a cell was refused, and is then tried only for more mistakes."""

    row: SheetRow
    args: Args
    sound: bool


class Columns:
    """A header matched to a layout, and the rows below it."""

    def __init__(self, reading: Reading, layout: Layout, header: SheetRow) -> None:
        self.reading, self.header = reading, header
        self._layout = layout
        self._params: dict[int, Param] = {}
        self._headed: set[int] = set()
        self._match()
        self.rows = [row for row in reading.below(header) if self._is_an_entry(row)]

    @property
    def free(self) -> list[str]:
        """The options that no column has taken, without the numbered ones."""
        plain = (param for param in self._layout.params if not param.name[-1].isdigit())
        return [param.word for param in plain if param not in self._params.values()]

    @property
    def has_names(self) -> bool:
        return any(param.name == "name" for param in self._params.values())

    def _match(self) -> None:
        """The GM's word comes first, then our own headings, and then other programs' for what is still free."""
        reading, header, layout = self.reading, self.header, self._layout
        chosen = reading.matched(header)
        reading.check_matches()
        self._headed = {index for index, text in enumerate(header.cells) if text or index in chosen}
        for index, option in chosen.items():
            if param := layout.find(option):
                self._take(index, param)
            elif option:
                reading.mistake(
                    header, _('"{text}" is not an option to match a column to.').format(text=option)
                )
        by_hand = list(self._params.values())
        left = sorted(self._headed - chosen.keys())
        for index in left:
            if (param := layout.own(header.cells[index])) and param not in by_hand:
                self._take(index, param)
        for index in left:
            param = layout.find(header.cells[index])
            if param and param not in self._params.values():
                self._take(index, param)
        for index in sorted(self._headed):
            self._report(index, asked=index in chosen)

    def _take(self, index: int, param: Param) -> None:
        if param in self._params.values():
            problem = _("{option} is given twice.").format(option=self.header.cells[index])
            self.reading.mistake(self.header, problem)
        self._params[index] = param

    def _report(self, index: int, *, asked: bool) -> None:
        header, heading = self.header, self.header.cells[index]
        if param := self._params.get(index):
            self.reading.take_column(header, index, param.word)
        elif asked or bare_heading(heading) in self._layout.remarks:
            self.reading.pass_over_column(header, index)
        else:
            # No likeness of spelling is offered: "health" is not stealth, nor "range" ranged.
            problem = _(
                '"{heading}" is not a column. Match it with columns=, or pass over all such with skip.'
            )
            self.reading.unknown(header, index, problem.format(heading=heading[:40]))

    def _is_an_entry(self, row: SheetRow) -> bool:
        """A sheet may repeat its header, rule a line, and end in a row of totals."""
        first, *others = row.filled
        is_total = bare_heading(first) in TOTALS and all(
            re.search("[0-9]|^[-\u2013\u2014]$", text) for text in others
        )
        is_header = list(map(fold, row.filled)) == list(map(fold, self.header.filled))
        if is_total or is_header or not "".join(row.filled).strip("-:"):
            self.reading.pass_over(row)
            return False
        return True

    def entries(
        self, most: int | None = None, read: Callable[[Param, str], object] = read_cell
    ) -> Iterator[Entry]:
        """Each row that has a name. Every bad cell is a mistake, and not only the first."""
        reading = self.reading
        for row in self.rows[:most]:
            if reading.is_hopeless(row):
                return
            args, before = Args(), len(reading.mistakes)
            for index, text in enumerate(row.cells):
                column = self._params.get(index)
                if fold(text) in BLANKS and not (column and column.name == "name" and fold(text)):
                    continue
                if column and _SHEET_ERROR.fullmatch(text):
                    problem = _(
                        "{option}: its formula has no value ({text}). Mend it, and save the sheet again."
                    )
                    reading.mistake(row, problem.format(option=column.word, text=text))
                elif column:
                    try:
                        args[column.name] = read(column, text)
                    except Refused as refusal:
                        reading.mistake(row, refusal)
                elif index not in self._headed:
                    reading.stray(row, index)
            sound = len(reading.mistakes) == before
            if "name" in args:
                yield Entry(row, args, sound)
            elif sound:
                reading.mistake(row, _("The name is missing."))
