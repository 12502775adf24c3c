"""Each pair of workbooks beside this file holds the same cells.

XlsxWriter and odfpy wrote `campaign`, and LibreOffice 7.4 wrote `libreoffice`.
"""

import random
import re
import shutil
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest

from ryf_tui.engine.errors import Refused
from ryf_tui.storage.spreadsheets import read_sheet
from tests.harness import Table, assert_share, ryf

HERE = Path(__file__).parent
PARTY = "xl/worksheets/sheet2.xml"
HANS = '<table:table-cell office:value-type="string"><text:p>Hans</text:p>'


def edited(kind, part, old, new):
    with zipfile.ZipFile(HERE / f"campaign.{kind}") as source, zipfile.ZipFile("book", "w") as target:
        assert old.encode() in source.read(part)
        for name in source.namelist():
            data = source.read(name)
            target.writestr(name, data.replace(old.encode(), new.encode(), 1) if name == part else data)
    return "./book"


@pytest.mark.parametrize("kind", ["xlsx", "ods"])
def test_each_sheet_of_a_workbook(kind):
    book = shutil.copy(HERE / f"campaign.{kind}", ".")
    table = Table()
    assert "Only the sheet Party is read. Choose About, Guns, Storm" in table.do(f"import {book}")["text"]
    assert [(u.name, u.side, u.F, u.load, u.pc) for u in table.state.units] == [
        ("Muñoz", "allies", 7, 2.125, True),
        ("Hans", "axis", 6, 0, False),
    ]
    table.do(f"import {book} sheet=guns")
    assert [(gun.name, gun.max_m, gun.magazines) for gun in table.state.weapons] == [("Trench gun", 60, (5,))]
    assert Table(system="warstorm").do(f"import {book}")["cells"] == 4
    assert ryf("check", book).status == 0


@pytest.mark.parametrize(
    ("kind", "part", "old", "new", "why"),
    [
        ("xlsx", PARTY, '<c r="C5"><v>6</v>', '<c r="C5" t="e"><v>#REF!</v>', "row 5: F: its formula"),
        ("xlsx", PARTY, '<c r="C5"><v>6</v>', '<c r="C5"><f>3+3</f>', "row 5: F: its formula"),
        ("xlsx", PARTY, 'r="C5"', 'r="XFD1048576"', r"\(Party\) is too large"),
        ("xlsx", PARTY, 'r="C5"', 'r="RA14000"', "too large"),
        ("xlsx", PARTY, "<sheetData>", "<sheetData", "damaged"),
        ("ods", "content.xml", HANS, HANS.replace(" ", ' table:number-columns-repeated="9999" '), "too large"),
        ("ods", "content.xml", f"<table:table-row>{HANS}", f'<table:table-row table:number-rows-repeated="99999">{HANS}', "too large"),
        ("ods", "content.xml", "Hans", '<text:s text:c="2000000000"/>', "at most 30 MB"),
    ],
    ids=["error", "formula", "far", "sparse", "broken", "columns", "rows", "spaces"],
)  # fmt: skip
def test_what_cannot_be_read_is_refused(kind, part, old, new, why):
    with pytest.raises(Refused, match=why):
        Table(f"import {edited(kind, part, old, new)}")


@pytest.mark.parametrize("kind", ["xlsx", "ods"])
def test_libreoffices_formulas_are_read_by_their_values(kind):
    """Under a merged title, Muñoz's load is =17/8. Hans has a comment, 7-1 twice, and a formula that gives ""."""
    table = Table(f"import {shutil.copy(HERE / f'libreoffice.{kind}', '.')}")
    assert [(u.name, u.side, u.F, u.D, u.load, u.pc) for u in table.state.units] == [
        ("Muñoz", "allies", 7, 7, 2.125, True),
        ("Hans", "axis", 6, 6, 0, False),
    ]


@pytest.mark.parametrize("kind", ["xlsx", "ods"])
def test_each_of_libreoffices_cells_in_error_is_named(kind):
    """They are =1/0 twice, =NA(), an unknown name and =SQRT(-1)."""
    with pytest.raises(Refused) as refusal:
        Table(f"import {shutil.copy(HERE / f'libreoffice.{kind}', '.')} sheet=Errors")
    named = re.findall(r"row (\d): (\w+): its formula has no value", str(refusal.value))
    assert named == [("2", "F"), ("2", "D"), ("2", "load"), ("3", "side"), ("3", "load")]


def test_the_unpacked_size_is_limited(monkeypatch):
    monkeypatch.setattr("ryf_tui.engine.limits.UNPACKED_BYTES", 100_000)
    with pytest.raises(Refused, match="Unpacked"):
        read_sheet(edited("xlsx", PARTY, "<sheetData>", "<sheetData>" + " " * 100_000))


@pytest.mark.parametrize(("kind", "part"), [("xlsx", PARTY), ("ods", "content.xml")])
def test_a_mangled_workbook_is_read_or_refused(kind, part):
    chance, accepted = random.Random(1), 0
    with zipfile.ZipFile(HERE / f"campaign.{kind}") as source:
        text = source.read(part).decode()
    for _trial in range(25):
        at = chance.choice([index for index, letter in enumerate(text) if letter.isdigit()])
        mangled = text[:at] + chance.choice(["", "0", "-1", "99999999999", "x", "<"]) + text[at + 1 :]
        with suppress(Refused):
            accepted += len(read_sheet(edited(kind, part, text, mangled)).rows)
    assert_share(accepted, 25, 0.2)
