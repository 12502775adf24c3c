"""Reserves take no part until they arrive."""

import pytest

from ryf_tui.engine.errors import Refused
from tests.harness import Table

SCENE = """
add Ann pc side=allies weapon=garand at=B2 init=20
add Hans side=axis at=E2 init=10
add Man count=2 side=axis squad=Relief reserve at=E2
"""


def test_a_reserve_has_no_turn_and_rolls_initiative_on_arriving():
    table = Table(SCENE + "start\nnext\nnext")
    assert (table.show()["round"], table.show()["turn"], table.unit("Man 1")["initiative"]) == (
        2,
        "Ann",
        None,
    )
    assert table.do("arrive Relief C3 dice=2,3,4")["arrived"] == ["Man 1", "Man 2"]
    man = table.unit("Man 2")
    assert (man["initiative"], man["at"], man["reserve"]) == (6 + 6 + 3, "C3", False)
    table.do("next")
    assert table.show()["turn"] == "Relief"


@pytest.mark.parametrize(
    "line",
    ["hurt axis 3", "hurt @E2 3", "ignite E2 with=molotov damage=3", "throw Ann at=E2 with=frag rolled=25 damage=9,9 force"],
)  # fmt: skip
def test_what_hits_its_place_or_side_passes_a_reserve_by(line):
    table = Table(SCENE + line)
    assert table.unit("Hans")["hp"] < 18 and table.unit("Man 1")["hp"] == 18


@pytest.mark.parametrize(
    "line", ["attack Ann Relief", "hurt Man 3", 'throw Ann at="Man 1"', "move Man1 A1", "hurt Stranger 1"]
)
def test_a_reserve_is_no_target_even_with_force(line):
    with pytest.raises(Refused, match="in reserve"):
        Table(SCENE + "set Man1 alias=Stranger").do(line + " force")


def test_the_gm_edits_reserves_by_name():
    table = Table(SCENE + "set Relief F=8\ngive Man1 mp40\nremove Man2\nset axis cover=large")
    man = table.unit("Man 1")
    assert (man["hp"], man["weapon"]["name"], man["cover"]) == (24, "MP40", "none")


def test_a_reserve_is_unseen_and_sees_nothing():
    table = Table("map 12 6\nterrain wall D1 D6\nhouse fog\n" + SCENE + "add Pal side=allies reserve at=F2")
    assert [unit["name"] for unit in table.show(players=True)["units"]] == ["Ann"]
    table.do("arrive Pal")
    assert {unit["name"] for unit in table.show(players=True)["units"]} == {"Ann", "Pal", "Hans"}


def test_reserves_sit_in_one_shut_folder():
    table = Table(SCENE + "add Solo reserve")
    assert [entry.subject for entry in table.game.board(table.scene()).entries] == ["Ann", "Hans", ""]
    opened = table.game.board(table.scene(opened=frozenset({"reserves"})))
    assert [entry.subject for entry in opened.entries[3:]] == ["Man 1", "Man 2", "Solo"]


def test_they_spread_over_an_area_and_a_crew_comes_on_where_its_vehicle_is():
    table = Table(
        SCENE + "area barn G1 H2\nadd Car vehicle=kubelwagen at=A5\nboard Hans Car\nset Hans reserve"
    )
    table.do("set Car at=A9\narrive Hans\narrive axis barn")
    assert table.unit("Hans")["at"] == "A9"
    assert len({table.unit(name)["at"] for name in ("Man 1", "Man 2")} & {"G1", "G2", "H1", "H2"}) == 2
    with pytest.raises(Refused, match="Not in reserve: Relief"):
        table.do("arrive Relief")
