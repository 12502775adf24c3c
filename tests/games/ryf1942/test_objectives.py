"""Objectives with a side and a condition, and who has won."""

import pytest

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.records import replace
from ryf_tui.games.ryf1942.rules.turns.objectives import verdict
from tests.harness import Table

SCENE = """
add Ann pc side=allies at=road
add Hans side=axis at=barn
add Kurt side=axis at=hill
add Flak vehicle=flak at=hill
"""


def done(table, **look):
    return {one["name"]: one["done"] for one in table.show(**look)["objectives"]}


def test_a_place_is_reached_when_no_enemy_stands_there():
    table = Table(SCENE + "objective Barn new side=allies reach=barn\nmove Ann barn")
    assert verdict(table.state) is None
    assert "Objective DONE: Barn" in table.do("hurt Hans 30")["text"]
    assert verdict(table.state) == "allies"


def test_the_last_one_waits_for_the_others():
    table = Table(
        SCENE + "objective Gun new side=allies destroy=Flak\nobjective Home new side=allies reach=road last"
    )
    assert done(table) == {"Gun": False, "Home": False}
    table.do("set Flak destroyed")
    assert done(table) == {"Gun": True, "Home": True}


def test_together_takes_most_of_those_who_were_not_left_behind():
    table = Table(
        SCENE + "add Al count=3 side=allies at=road\nadd Driver side=allies at=home\nstance Driver hold"
    )
    table.do("objective Home new side=allies reach=home together\nmove Al1,Al2 home")
    assert done(table) == {"Home": False}
    table.do("move Ann home")
    assert done(table) == {"Home": True}


def test_an_objective_that_ticks_itself_off_sets_off_its_event():
    table = Table(SCENE + 'objective Gun new side=allies destroy=Flak\nwhen objective=Gun do="timer Away 3"')
    assert "Timer Away" in table.do("set Flak destroyed")["text"]


def test_the_gm_has_the_last_word():
    table = Table(SCENE + "objective Both new side=allies down=Hans,Kurt\nhurt Hans 30\nset Kurt captured")
    assert done(table) == {"Both": True}
    table.do("objective Both\nmove Ann barn")
    assert done(table) == {"Both": False}


def test_the_side_that_alone_stands_has_won():
    table = Table(SCENE + "hurt Ann 30")
    assert verdict(table.state) == "axis"
    table.do("hurt axis 30")
    assert verdict(table.state) == ""


def test_players_know_neither_the_enemys_objectives_nor_the_conditions_of_their_own():
    table = Table(SCENE + "objective Trap new side=axis down=Ann\nobjective Gun new side=allies destroy=Flak")
    assert table.show(players=True)["objectives"] == [{"name": "Gun", "done": False}]


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ("reach=barn", "whose"),
        ("side=allies destroy=Hans", "no vehicle"),
        ("side=axis reach=barn down=Ann", "not both"),
    ],
)
def test_a_condition_that_makes_no_sense_is_refused(options, why):
    with pytest.raises(Refused, match=why):
        Table(SCENE).do(f"objective New new {options}")


def test_a_saved_mission_keeps_stances_and_conditions():
    table = Table(SCENE + "stance Hans patrol at=hill\nobjective Gun new side=allies destroy=Flak down=Kurt")
    (kept,) = table.rules.apply(table.state, "savemission Raid").files.values()
    table.rules = table.rules._replace(content=replace(table.rules.content, missions=kept.missions))
    table.do("mission Raid")
    assert (table.unit("Hans")["stance"], table.unit("Hans")["post"]) == ("patrol", "hill")
    assert table.show()["objectives"][0]["targets"] == ["Kurt", "Flak"]


@pytest.mark.parametrize("mission", ["carentan", "caen"])
def test_only_the_mapped_missions_have_stances_and_conditions(mission):
    for words, has in (("", False), ("map", True)):
        state = Table(f"mission {mission} {words}").state
        assert all(bool(unit.stance) == has for unit in state.units)
        assert any(one.has_condition for one in state.objectives) == has
