"""Melee, aim, suppression and orders."""

import pytest

from ryf_tui.engine.errors import Forbidden
from tests.harness import Table

SCENE = """
add Sarge side=allies rank=sergeant merit=5 at=wall init=25
add Ann side=allies F=7 D=7 ranged=4 melee=3 brawl=1 weapon=kar98k scope at=wall init=20
add Bob side=axis F=10 D=6 ranged=4 melee=1 brawl=2 weapon=mp40 at=barn init=10
dist wall barn 50
start
"""


def test_melee():
    result = Table(SCENE).do("melee Ann Bob with=cuchillo dice=5,5,5,6,6,6,8,3")
    assert (result["total"], result["difficulty"], result["damage"]) == (15, 14, 13)
    tie = Table(SCENE).do("melee Ann Bob dice=6,6,6,6,6,6")
    assert (tie["total"], tie["difficulty"], tie["success"]) == (14, 14, False)
    assert Table(SCENE).do("melee Ann Bob dice=7,7,7,6,6,6,4")["damage"] == 4


def test_the_books_other_melee_defence():
    assert Table(SCENE + "house melee_uses_defence").do("melee Ann Bob dice=6,6,6,6,6,6")["difficulty"] == 13


def test_a_blade_is_thrown_ten_metres():
    with pytest.raises(Forbidden, match="10 m"):
        Table(SCENE).do("melee Ann Bob with=knife thrown")
    assert Table(SCENE).do("melee Ann Bob with=bayonet dist=10 rolled=20,10 dice=4")["damage"] == 6


@pytest.mark.parametrize(
    ("between", "total"),
    [
        ("next round", 26),
        ("next round\nmove Ann wall", 16),
        ("next round\nsmoke barn", 16),
        ("next round\nset Bob hidden", 16),
        ("", 16),
    ],
)
def test_the_snipers_aim(between, total):
    assert Table(SCENE + f"aim Ann Bob\n{between}").do("attack Ann Bob force dice=5,5,5")["total"] == total


def test_aim_needs_a_sniper_or_a_scope_and_ends_with_the_shot():
    with pytest.raises(Forbidden, match="scope"):
        Table(SCENE).do("aim Bob Ann")
    table = Table(SCENE + "aim Ann Bob\nnext round\nattack Ann Bob rolled=0\nnext round")
    assert table.do("attack Ann Bob rolled=5")["total"] == 5


def test_suppression_spends_half_a_magazine_and_hurts_first():
    table = Table(SCENE + "suppress Bob at=wall")
    assert table.unit("Bob")["weapon"]["loaded"] == 16
    table.do("move Sarge road dice=5")
    assert (table.unit("Sarge")["hp"], table.unit("Sarge")["at"]) == (11, "road")
    result = table.do("set Ann hp=5\nattack Ann Bob dice=2")
    assert (result["success"], table.unit("Ann")["hp"], table.unit("Ann")["weapon"]["loaded"]) == (
        False,
        -1,
        5,
    )


def test_suppression_lasts_until_the_firers_next_turn():
    table = Table(
        SCENE + "next\nnext\nsuppress Bob at=wall\nnext\nmove Sarge road dice=2\nnext\nnext\nmove Ann road"
    )
    assert (table.unit("Sarge")["hp"], table.unit("Ann")["hp"]) == (12, 21)


@pytest.mark.parametrize(
    ("order", "attack", "defence"),
    [
        ("assault Ann", -4, 6),
        ("retreat Ann", 0, 6),
        ("covering Ann", 0, 9),
        ("covering Sarge by=Ann", 0, -5),
        ("flank Ann", 5, 0),
        ("flank allies quadrants=4", 7, 0),
    ],
)
def test_orders_use_the_rank_held_and_last_until_the_officers_turn(order, attack, defence):
    table = Table(SCENE + f"order Sarge {order}")
    assert table.do("attack Ann Bob rolled=4 damage=0")["total"] == 4 + attack
    assert table.do("attack Bob Ann rolled=0")["difficulty"] == 11 + defence
    table.do("next round")
    assert table.do("attack Ann Bob rolled=4")["total"] == 4
    assert table.do("attack Bob Ann rolled=0")["difficulty"] == 11


def test_a_fallen_officers_order_ends_where_his_turn_would_have_been():
    table = Table(SCENE + "order Sarge assault Ann\nhurt Sarge 30\nnext")
    assert "assault" in table.do("odds attack Ann Bob")["text"]
    assert "assault" not in table.do("next round\nodds attack Ann Bob")["text"]


@pytest.mark.parametrize(("square", "total"), [("c 12", 16), ("H12", 26)])
def test_smoke_across_the_line_of_sight_ends_an_aim(square, total):
    table = Table(SCENE + f'move Ann C3\nmove Bob C20\naim Ann Bob\nnext round\nsmoke "{square}"')
    assert table.do("attack Ann Bob dice=5,5,5")["total"] == total


def test_the_gm_is_told_of_what_looks_like_a_slip():
    table = Table(SCENE)
    assert "Ann is 50 m away" in table.do("melee Ann Bob rolled=0")["text"]
    assert "now 500 m. It was 50 m" in table.do("attack Bob Ann dist=500")["text"]
    assert "Kar 98K is full" in Table(SCENE).do("reload Ann")["text"]
    assert "Bob is dead" in Table(SCENE).do("hurt Bob 99\nodds attack Ann Bob")["text"]
    assert "takes these magazines: 32" in table.do("set Bob magazine=50")["text"]
    assert "OWN SIDE would be caught: Sarge, Ann" in table.do("odds throw Sarge at=wall")["text"]
