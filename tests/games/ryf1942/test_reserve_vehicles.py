"""A vehicle in reserve is nowhere, and comes on with those aboard."""

from pathlib import Path

import pytest

from ryf_tui.engine.errors import Refused
from tests.harness import Table, ryf

PREPARED = """
terrain road A1 T1
area lane P3 R3
add Ann pc side=allies weapon=bazooka at=B3 init=20
add Tank vehicle=sherman side=axis at=lane reserve
add Otto side=axis artillery=5 init=10
board Otto Tank as=gunner
"""


def tank(table):
    return table.show()["vehicles"][0]


def test_it_cannot_be_seen_named_or_hurt_and_its_crew_has_no_turn():
    table = Table(PREPARED + "set Tank at=Q3\nstart\nnext")
    assert (table.show()["turn"], table.unit("Otto")["reserve"]) == ("Ann", True)
    assert "Tank" not in str(table.show(players=True)) and "Otto" not in str(table.show(players=True))
    for line in ("attack Ann Tank", "move Tank B4", "move Ann Tank"):
        with pytest.raises(Refused, match="Tank is in reserve"):
            table.do(line)
    assert "Nobody is caught" in table.do("attack Ann at=Q3 mod=20 dice=5,5,5")["text"]
    assert not tank(table)["destroyed"]


@pytest.mark.parametrize(
    "line", ["arrive Tank", "arrive Otto", "arrive axis", "set Otto reserve=no", "set Tank reserve=no"]
)
def test_either_brings_the_other(line):
    table = Table(PREPARED + f"start\n{line}\nnext")
    assert (tank(table)["reserve"], tank(table)["area"], table.show()["turn"]) == (False, "lane", "Otto")
    assert table.unit("Otto")["at"] == tank(table)["at"]


def test_an_event_brings_it_to_a_place_with_its_crew_in_their_seats():
    table = Table(
        PREPARED + 'when round=2 do="arrive Tank H1"\nwhen enters=H1 do="timer Seen 2"\nstart\nnext'
    )
    otto = next(unit for unit in table.state.units if unit.name == "Otto")
    assert (tank(table)["at"], otto.at, otto.role, otto.reserve) == ("H1", "H1", "gunner", False)
    assert [timer.name for timer in table.state.timers] == ["Seen"]
    table.do("set Tank reserve")
    assert table.unit("Otto")["reserve"]


def test_a_mission_and_a_spreadsheet_keep_it():
    assert ryf("run", "one.toml", stdin=PREPARED + "savemission M").status == 0
    Path("all.csv").write_text(ryf("export", "one.toml", "--csv", "roster").out, encoding="utf-8")
    for line in ("mission M", "import all.csv"):
        table = Table(line)
        assert tank(table)["reserve"] and table.unit("Otto")["reserve"]
        assert table.do("arrive Tank")["arrived"] == ["Tank", "Otto"]


def test_a_tag_on_a_vehicle_shows_on_it_and_modifies_its_crews_rolls():
    table = Table(PREPARED + "arrive Tank\ntag Tank shaken mod=-3")
    assert table.show(players=True)["vehicles"][0]["tags"] == [{"name": "shaken", "rounds_left": None}]
    assert table.do("check Otto D vs=9 dice=5,5,5")["total"] == 6 + 5 - 3
    table.do("untag Tank shaken")
    assert not table.state.tags
