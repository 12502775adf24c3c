"""What is left out, off the map or past a limit is named."""

import pytest

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.records import replace
from ryf_tui.games.warstorm.content import Content
from tests.harness import Table


@pytest.fixture
def table():
    return Table("tables practice\nadd Zug count=2 from=rifles formation=K side=A hex=C3", system="warstorm")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("fire Zug AA5", "AA5 is off the map"),
        ("block C3 C21", "C21 is off the map"),
        ("fire Zug MG42", "No unit or formation"),
        ("set Zug ap=" + ",".join(["10/10"] * 40), "limit is 200 characters"),
    ],
)
def test_refusals_name_their_cause(table, line, cause):
    with pytest.raises(Refused, match=cause):
        table.do(line)


def test_an_eliminated_counter_does_not_stand_for_its_batch(table):
    table.do("move Zug2 D4\nhurt Zug1 9")
    assert table.do("block Zug H6")["text"] == "No line of sight between D4 and H6"


def test_keep_says_what_it_does_not_keep(table):
    text = table.do("columns 2,6 rolls=3,11\ncell fire 7 6 4\nkeep Club")["text"]
    assert "not the practice figures" in text
    assert "first and last rows are not kept" in text


def test_cells_that_another_fire_table_displaces_are_counted(table):
    table.do("columns 2,6\ncell fire 7 6 4")
    (kept,) = table.rules.apply(table.state, "keep Club").files.values()
    content = table.rules.content
    table.rules = table.rules._replace(content=replace(content, tables=content.tables + kept.tables))
    assert "that are gone: 1." in table.do("cell fire 8 6 5\ntables Club")["text"]


def test_powers_written_by_hand_are_refused_with_an_example(table):
    content, unit = table.rules.content, replace(table.state.units[0], ap="6")
    with pytest.raises(Refused, match=r'"Zug 1".*ap: expected power/range, as 6/3'):
        table.game.settle(replace(table.state, units=(unit,)), content)
    part = Content(counters=(replace(content.counters[0], at="x"),))
    (mistake,) = table.game.audit(part, content)
    assert "at: expected power/range" in mistake
