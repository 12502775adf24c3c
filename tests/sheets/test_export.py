"""`ryf export --csv`."""

import csv
import io
from pathlib import Path

import pytest

from ryf_tui import systems
from ryf_tui.engine.records import replace
from ryf_tui.engine.sheets import as_text, from_text
from ryf_tui.session import Session
from tests.harness import Table, ryf

PARTY = """
add Ann pc F=7 ranged=4 weapon=garand spare=2 loaded=3 rank=sergeant at=barn squad=#1 init=12 load=2.5
give Ann "Fragmentation grenade" count=3
give Ann colt spare=1 loaded=2
add "=1+1" side=axis hp=-2 cover=large
add Total side=axis hidden
add Jeep vehicle=sherman at=road side=allies
add "Cy; the ""Kid"", Jr" side=allies
board Cy Jeep as=driver
"""


def exported(save, *options):
    ran = ryf("export", save, "--csv", *options)
    assert (ran.status, ran.err) == (0, "")
    return list(csv.DictReader(io.StringIO(ran.out)))


@pytest.mark.parametrize("system", systems.names())
def test_every_game_exports_what_its_reader_knows(system):
    demo = Session.demo(systems.find_game, system)
    demo.run("note the mole is Ann")
    for viewer in ((), ("--players",), ("--as", demo.game.seats(demo.state)[-1].names[0])):
        shown = ryf("show", demo.path, "--json", *viewer).json[0]["units"]
        rows = exported(demo.path, "roster", *viewer)
        assert sorted(row["name"] for row in rows) == sorted(unit["name"] for unit in shown)
        log = [row["text"] for row in exported(demo.path, "log", *viewer)]
        assert log and ("Note: the mole is Ann" in log) == (not viewer)


def test_an_exported_roster_imports_again():
    assert ryf("run", "game", stdin=PARTY).status == 0
    Path("roster.csv").write_text(ryf("export", "game", "--csv", "roster").out)
    before, after = Table(PARTY).state, Table("import roster.csv").state

    def without_ids(state):
        units = [replace(unit, id=0, aboard=bool(unit.aboard)) for unit in state.units]
        return units, [replace(vehicle, id=0) for vehicle in state.vehicles]

    assert without_ids(after) == without_ids(before)


def test_players_get_no_figures_of_the_enemy_and_a_formula_stays_text():
    ryf("run", "game", stdin=f'{PARTY}hurt "=1+1" 1\nset "=1+1" cover=small')
    assert [row["hp"] for row in exported("game", "roster") if row["name"] == "'=1+1"] == ["-3"]
    rows = {row["name"]: row for row in exported("game", "roster", "--players")}
    assert "Total" not in rows
    assert {key for key, text in rows["'=1+1"].items() if text} == {"name", "status"}
    assert exported("game", "log")[-1]["text"].startswith("'=1+1")


@pytest.mark.parametrize(
    ("text", "cell"),
    [("+1", "'+1"), ("-x", "'-x"), ("@A1", "'@A1"), ("'=x", "''=x"), ("a;=1", "a;'=1"), ("'Doc'", "'Doc'")],
)
def test_text_is_marked_and_unmarked(text, cell):
    assert (as_text(text), from_text(cell)) == (cell, text)
