import pytest

from ryf_tui.engine.errors import Forbidden, Refused
from tests.harness import Table

FIGHT = "add Ann init=20\nadd Bob init=15\nadd Cy init=10\nstart\n"


def turns(table, count):
    """The round and the turn after each of so many passes."""
    seen = []
    for _pass in range(count):
        table.do("next")
        seen.append(f"{table.show()['round']}{table.show()['turn']}")
    return " ".join(seen)


def order(table):
    return [unit["name"] for unit in table.show()["units"]]


def left(table):
    return [timer["rounds_left"] for timer in table.show()["timers"]]


@pytest.mark.parametrize(
    ("edit", "expected"),
    [
        ("", "1Cy 2Ann 2Bob"),
        ("init Ann 1", "1Cy 2Bob 2Cy"),
        ("init Cy 30", "1Cy 2Cy 2Ann"),
        ("init Bob 1", "1Cy 2Ann 2Cy"),
        ("add Di init=30", "1Di 1Cy 2Di"),
        ("hurt Cy 18", "2Ann 2Bob 3Ann"),
        ("set Cy unaware", "2Ann 2Bob 3Ann"),
        ("set Cy fled\nset Ann captured", "2Bob 3Bob 4Bob"),
        ("set Cy unaware\nalarm", "1Cy 2Ann 2Bob"),
        ("remove Bob", "2Ann 2Cy 3Ann"),
        ("hurt Ann,Bob,Cy 18", "2None 3None 4None"),
    ],
)
def test_an_edit_on_bobs_turn_costs_and_gives_nobody_a_turn(edit, expected):
    assert turns(Table(FIGHT + f"next\n{edit}"), 3) == expected


def test_ties_and_reordering():
    table = Table("add Ann init=9\nadd Bob init=9\nadd Cy D=7 init=9\nadd Di init=3")
    assert order(table) == ["Cy", "Ann", "Bob", "Di"]
    table.do("earlier Bob\nearlier Di")
    assert order(table) == ["Cy", "Bob", "Di", "Ann"]
    table.do("later Cy")
    assert order(table) == ["Bob", "Cy", "Di", "Ann"]
    with pytest.raises(Refused):
        table.do("earlier Bob")


def test_a_squad_has_one_initiative_and_one_turn():
    table = Table("add Ann init=20\nadd Man count=3 squad=Men D=7\nstart dice=4,5,6")
    assert [unit["initiative"] for unit in table.show()["units"]] == [20, 18, 18, 18]
    assert turns(table, 1) == "1Men"
    table.do("remove Man1\nadd Man count=1 squad=men")
    assert (table.show()["turn"], turns(table, 2)) == ("Men", "2Ann 2Men")


def test_a_timer_keeps_its_point_when_its_unit_goes():
    table = Table(FIGHT + "next\ntimer patrol 3\nremove Bob\nnext")
    assert (table.show()["turn"], left(table)) == ("Ann", [3])
    table.do("next")
    assert left(table) == [2]


def test_a_unit_felled_by_a_tick_is_passed_over():
    table = Table(FIGHT + "next\nmove Bob barn\nignite barn with=molotov damage=17\nnext\nnext\nnext dice=1")
    assert (table.show()["round"], table.show()["turn"]) == (2, "Cy")


def test_a_timer_from_before_the_fight_ticks_at_the_top_of_later_rounds():
    table = Table("timer dawn 4\nnext\n" + FIGHT + "next\nnext")
    assert left(table) == [3]
    table.do("next")
    assert left(table) == [2]


def test_with_nobody_able_each_pass_ticks_each_timer_once():
    table = Table(FIGHT + "timer early 9\nnext\nnext\ntimer late 9\nnext\nnext\nhurt Ann,Bob,Cy 18")
    assert left(table) == [8, 9]
    for expected in ([7, 8], [6, 7]):
        table.do("next")
        assert left(table) == expected


def test_ending_a_fight_clears_the_order_and_finishes_reloads():
    table = Table(FIGHT + "set Ann weapon=mg42 loaded=3\nreload Ann\nhurt Bob 3\ntimer dawn 2\nend")
    shown = table.show()
    assert (shown["round"], shown["turn"], left(table), table.unit("Bob")["hp"]) == (0, None, [2], 15)
    assert (table.unit("Ann")["initiative"], table.unit("Ann")["weapon"]["loaded"]) == (None, 250)
    with pytest.raises(Forbidden):
        table.do("end")


def test_a_squads_initiative_is_rolled_by_its_first_member_who_can_act():
    """D 6 + P 6 + the middle die. The dead man would have rolled on the low die, for 14."""
    table = Table('add G count=2 squad=Alpha\nhurt "G 1" 99\nstart dice=2,5,9')
    assert table.unit("G 2")["initiative"] == 17
