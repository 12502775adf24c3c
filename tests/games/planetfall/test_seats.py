import pytest

from ryf_tui.engine.errors import Refused
from ryf_tui.storage import library
from tests.harness import Screen, Table, ryf

LISTS = """
add Odin faction=terran at=10,40 nexus=2
add Spire faction=sorylian at=10,8 nexus=1
add Eagle faction=terran reserve
"""


def game(script=""):
    return Table(LISTS + script, "planetfall")


def seat(table, name):
    return table.game.find_seat(table.scene(), name)


def read(table, viewer):
    lines = (line.told(players=viewer) for entry in table.log for line in entry.lines)
    return "\n".join(filter(None, lines))


def test_an_army_sees_its_own_list_and_only_the_table_of_the_other():
    path = Screen.demo("planetfall").session.path
    shown = ryf("show", path, "--as", "dindrenzi").out
    assert "Lander · DR 6+6 · CQB 2 · Sky Drop · Assault Vehicle · carries Raiders" in shown
    assert "Titan faces the CQB of those it overflew" in shown
    told = shown + ryf("export", path, "--as", "dindrenzi").out
    assert "Raiders joins Dindrenzi: aboard" in told
    assert [word for word in ("Guard", "DR 8+7", "Artillery Support", "2 x 2 AD") if word in told] == []

    units = {unit["name"]: unit for unit in ryf("show", path, "--json", "--as", "dind").json[0]["units"]}
    assert (units["Tanks"]["dr"], units["Raiders"]["aboard"]) == ([6, 5], "Lander")
    assert ("dr" in units["Command"], "Guard" in units, units["Titan"]["overflown_cqb"]) == (
        False,
        False,
        None,
    )


def test_a_faction_names_a_seat_only_while_one_army_has_it():
    table = Table("army Red faction=terran\narmy Blue faction=aquan", "planetfall")
    assert seat(table, "terran") == seat(table, "Red")
    table.do("army Gold faction=terran\narmy Aquan faction=sorylian")
    with pytest.raises(Refused, match="Choose from Red, Blue, Gold, Aquan"):
        seat(table, "terran")
    assert seat(table, "aquan").names[0] == "Aquan"


def test_in_set_up_all_know_whose_turn_it_is_and_each_its_own_allowance():
    table = game("initiative first=sorylian")
    shown = table.show(players=seat(table, "terran"))
    assert (shown["turn"], table.show(players=True)["turn"]) == ("Sorylian", "Sorylian")
    assert [army.get("markers_left") for army in shown["armies"]] == [None, {"drop": 2, "artillery": 0}]


@pytest.mark.parametrize(
    ("script", "line"),
    [
        ("army Terran x=7", "strikes with 7d6"),
        ("set Odin dr=9", "Odin changed: dr=9"),
        ("set Eagle name=Hawk", "Eagle changed: name=Hawk"),
        ("marker Pad faction=terran kind=drop force\nset Pad value=2", "Pad changed: value=2"),
        ("remove Eagle", "Eagle is removed"),
        ("start force", "Eagle has no marker to drop on"),
        ("add Crew faction=terran aboard=Odin\ndamage Odin", "Crew was aboard"),
        (
            "set Eagle assault\nadd Crew faction=terran aboard=Eagle\n"
            "marker Pad faction=terran kind=drop at=36,24 value=1 force\ndrop Eagle Pad",
            "Crew may disembark",
        ),
    ],
)
def test_an_armys_own_business_is_in_its_log_alone(script, line):
    table = game(script)
    readers = (seat(table, "terran"), seat(table, "sorylian"), True)
    assert [line in read(table, viewer) for viewer in readers] == [True, False, False]


def test_riding_in_another_armys_reserve_does_not_name_it():
    table = game("set Spire aboard=Eagle force")
    sorylian = seat(table, "sorylian")
    assert "Eagle" not in read(table, sorylian) + str(table.show(players=sorylian))
    assert "Spire" not in str(table.show(players=seat(table, "terran")))


def test_an_overflown_enemy_that_goes_back_into_reserve_is_forgotten():
    table = Table("\n".join(library.demo_script("planetfall")) + "\nset Command reserve", "planetfall")
    shown = table.show(players=seat(table, "dindrenzi"))
    assert next(unit["overflown_cqb"] for unit in shown["units"] if unit["name"] == "Titan") == 0
