"""Measuring a workbook before it is read.

Calamine lays out every cell up to the farthest in use, and every repetition of one, so a file of a few hundred
bytes can take all the memory there is. It also reads a cell in error as an empty one.
"""

import io
import posixpath
import re
import zipfile
from collections import defaultdict
from collections.abc import Callable
from xml.parsers import expat

from ryf_tui.engine import limits
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.grid.squares import column_number
from ryf_tui.engine.i18n import _
from ryf_tui.engine.sheets import too_large

Place = tuple[int, int]
"""A row and a column, counted from 1."""
Attributes = dict[str, str]

NO_VALUE = "#FORMULA!"
"""Stands for a formula that no spreadsheet has worked out yet."""
_REFERENCE = re.compile(r"([A-Z]{1,7})([0-9]+)")
_ODS_CELLS = ("table-cell", "covered-table-cell")


def survey(name: str, data: bytes) -> dict[str, dict[Place, str]]:
    """Refuse a workbook that is past a limit. Returns each sheet's cells in error, by the sheet's name."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = [one for one in archive.infolist() if one.filename.lower().endswith((".xml", ".rels"))]
        if sum(member.file_size for member in members) > limits.UNPACKED_BYTES:
            raise _too_much_text(name)
        parts = {}
        for member in members:
            # A size that is understated fails here, on its checksum.
            with archive.open(member) as stream:
                parts[member.filename.lower()] = stream.read(member.file_size + 1)
    tally = _Tally(name)
    if "content.xml" in parts:
        _Ods(tally).scan(parts["content.xml"])
    else:
        _survey_xlsx(tally, parts)
    return tally.faults


def _too_much_text(name: str) -> Refused:
    message = _("{file} is too large. Unpacked, a workbook holds at most {limit} MB.")
    return Refused(message.format(file=name, limit=limits.UNPACKED_BYTES // 1_000_000))


class _Tally:
    def __init__(self, name: str) -> None:
        self.faults: dict[str, dict[Place, str]] = {}
        self._name = name
        self._tab = ""
        self._rows = self._columns = self._earlier_cells = self._letters = 0

    def begin(self, tab: str) -> None:
        self._earlier_cells += self._rows * self._columns
        self._tab, self._rows, self._columns = tab, 0, 0
        self.faults[tab] = {}

    def reach(self, row: int, column: int) -> None:
        if row <= self._rows and column <= self._columns:
            return
        self._rows, self._columns = max(self._rows, row), max(self._columns, column)
        cells = self._earlier_cells + self._rows * self._columns
        if (
            self._rows > limits.SHEET_ROWS
            or self._columns > limits.SHEET_COLUMNS
            or cells > limits.SHEET_CELLS
        ):
            raise too_large(f"{self._name} ({self._tab})")

    def spell(self, letters: int) -> None:
        self._letters += letters
        if self._letters > limits.UNPACKED_BYTES:
            raise _too_much_text(self._name)

    def fault(self, row: int, column: int, text: str) -> None:
        self.faults[self._tab][row, column] = text


class _Scanner:
    """Goes through XML without keeping it. Tags come without their prefix."""

    def start(self, tag: str, attributes: Attributes) -> None:
        pass

    def end(self, tag: str) -> None:
        pass

    def text(self, text: str) -> None:
        pass

    def scan(self, xml: bytes) -> None:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = lambda tag, attributes: self.start(tag.rpartition(":")[2], attributes)
        parser.EndElementHandler = lambda tag: self.end(tag.rpartition(":")[2])
        parser.CharacterDataHandler = self.text
        parser.StartDoctypeDeclHandler = _no_doctype
        parser.Parse(xml, True)


def _no_doctype(*_declared: object) -> None:
    raise ValueError("no workbook declares entities")


def _count(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


class _Listing(_Scanner):
    """The attributes of every element, by its tag."""

    def __init__(self, xml: bytes) -> None:
        self.found: defaultdict[str, list[Attributes]] = defaultdict(list)
        self.scan(xml)

    def start(self, tag: str, attributes: Attributes) -> None:
        self.found[tag].append({key.rpartition(":")[2]: value for key, value in attributes.items()})


class _SharedStrings(_Scanner):
    def __init__(self) -> None:
        self.lengths: list[int] = []

    def start(self, tag: str, attributes: Attributes) -> None:
        if tag == "si":
            self.lengths.append(0)
        elif tag == "sst" and int(attributes.get("uniqueCount", 0)) > limits.UNPACKED_BYTES:
            raise ValueError("more strings are declared than could be there")

    def text(self, text: str) -> None:
        if self.lengths:
            self.lengths[-1] += len(text)


def _survey_xlsx(tally: _Tally, parts: dict[str, bytes]) -> None:
    strings = _SharedStrings()
    if shared := parts.get("xl/sharedstrings.xml"):
        strings.scan(shared)
    links = {link["Id"]: link for link in _Listing(parts["xl/_rels/workbook.xml.rels"]).found["Relationship"]}
    for sheet in _Listing(parts["xl/workbook.xml"]).found["sheet"]:
        link = links[sheet["id"]]
        if link["Type"].endswith("/worksheet"):
            tally.begin(sheet["name"])
            path = posixpath.normpath(posixpath.join("/xl", link["Target"]))
            _Worksheet(tally, strings.lengths.__getitem__).scan(parts[path.lstrip("/").lower()])


class _Worksheet(_Scanner):
    def __init__(self, tally: _Tally, length_of: Callable[[int], int]) -> None:
        self._tally, self._length_of = tally, length_of
        self._row = self._column = 0
        self._type = self._value = self._inside = ""
        self._formula = False

    def start(self, tag: str, attributes: Attributes) -> None:
        self._inside = tag
        if tag == "row":
            self._row, self._column = _count(attributes.get("r", str(self._row + 1))), 0
        elif tag == "c":
            self._type, self._value, self._formula = attributes.get("t", ""), "", False
            self._go_to(attributes.get("r", ""))
        elif tag in ("v", "is", "f"):
            self._formula = self._formula or tag == "f"
            self._tally.reach(self._row, self._column)

    def _go_to(self, reference: str) -> None:
        if not reference:
            self._column += 1
            return
        if not (found := _REFERENCE.fullmatch(reference.upper())):
            raise ValueError(reference)
        self._row, self._column = _count(found[2]), column_number(found[1]) + 1

    def text(self, text: str) -> None:
        if self._inside == "v":
            self._value += text

    def end(self, tag: str) -> None:
        self._inside = ""
        if tag != "c":
            return
        if self._type == "s" and self._value:
            self._tally.spell(self._length_of(int(self._value)))
        elif self._type == "e" and self._value:
            self._tally.fault(self._row, self._column, self._value)
        elif self._formula and not self._value and self._type != "str":
            self._tally.fault(self._row, self._column, NO_VALUE)


class _Ods(_Scanner):
    """Rows and cells may be repeated. Empty ones often are, to the very edge of the sheet, and cost nothing."""

    def __init__(self, tally: _Tally) -> None:
        self._tally = tally
        self._row = self._column = 0
        """The last that the present row and cell stand for."""
        self._rows = self._columns = 1
        self._in_cell = False

    def start(self, tag: str, attributes: Attributes) -> None:
        if tag in _ODS_CELLS:
            self._cell(attributes)
        elif tag == "table-row":
            self._rows = _count(attributes.get("table:number-rows-repeated", "1"))
            self._row, self._column = self._row + self._rows, 0
        elif tag == "table":
            self._tally.begin(attributes.get("table:name", ""))
            self._row = 0
        elif tag == "s":
            self._spell(_count(attributes.get("text:c", "1")))

    def _cell(self, attributes: Attributes) -> None:
        self._columns = _count(attributes.get("table:number-columns-repeated", "1"))
        self._column += self._columns
        self._in_cell = True
        if any(key.startswith("office:") or key == "table:formula" for key in attributes):
            self._tally.reach(self._row, self._column)
            self._spell(sum(len(attributes.get(key, "")) for key in ("office:string-value", "table:formula")))
        in_error = attributes.get("calcext:value-type") == "error"
        if "table:formula" in attributes and in_error:
            self._tally.fault(self._row, self._column, "#ERROR!")

    def _spell(self, letters: int) -> None:
        self._tally.spell(letters * self._rows * self._columns)

    def text(self, text: str) -> None:
        if self._in_cell and text.strip():
            self._spell(len(text))

    def end(self, tag: str) -> None:
        if tag in _ODS_CELLS:
            self._in_cell = False
