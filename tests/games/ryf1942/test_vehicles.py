import pytest

from ryf_tui.engine.errors import Forbidden
from tests.harness import Table

SCENE = """
add Ann D=8 ranged=5 artillery=4 heavy=3 weapon=panzerschreck at=wall
add Bob F=100 D=7 pilot=3
add Cy F=100
dist wall road 100
"""


def with_vehicle(model):
    return Table(SCENE + f'add Foe vehicle="{model}" at=road\nboard Bob Foe as=driver\nboard Cy Foe')


def destroyed(table):
    return table.show()["vehicles"][0]["destroyed"]


def test_the_books_example_a_panzerschreck_on_a_t34s_rear():
    table = with_vehicle("T34")
    result = table.do("attack Ann Foe face=rear damage=56 dice=5,5,5,4,4,4,1,1,1,1,1,1,1,1")
    assert (result["total"], result["difficulty"], destroyed(table)) == (18, 4 + 5, True)
    assert [(table.unit(name)["hp"], table.unit(name)["at"]) for name in ("Bob", "Cy")] == [(292, "road")] * 2


@pytest.mark.parametrize(("face", "armour"), [("", 75), ("face=side", 40), ("face=rear", 50)])
def test_damage_must_exceed_the_armour(face, armour):
    table = with_vehicle("Sherman")
    table.do(f"attack Ann Foe {face} rolled=25 damage={armour} dice=2,2,2")
    assert (destroyed(table), table.unit("Cy")["hp"]) == (False, 300)
    table.do(f"reload Ann\nattack Ann Foe {face} rolled=25 damage={armour + 1} dice=2,2,2")
    assert destroyed(table)


@pytest.mark.parametrize(
    ("model", "options", "difficulty"), [("Jeep", "", 19), ("Krupp", "", 14), ("Jeep", "moving=vehicle", 14)]
)
def test_a_vehicle_defends_with_its_size_or_its_driver(model, options, difficulty):
    assert with_vehicle(model).do(f"attack Ann Foe {options} rolled=2 dice=4,4,4")["difficulty"] == difficulty


def test_small_arms_hit_those_in_an_open_vehicle_and_not_a_tank():
    table = with_vehicle("Sd Kfz 251")
    result = table.do("set Ann weapon=garand\nattack Ann Foe rolled=15 damage=25")
    assert (result["difficulty"], table.unit("Bob")["hp"], destroyed(table)) == (15, 275, False)
    for target in ("Foe", "Bob"):
        with pytest.raises(Forbidden, match="tank"):
            with_vehicle("Churchill").do(f"set Ann weapon=garand\nattack Ann {target}")


def test_a_tank_shields_its_crew_from_grenades_and_fire():
    table = with_vehicle("Panzer IV")
    table.do("throw Ann at=road vs=1 dice=5,5,5\nignite road with=flamethrower\nnext")
    assert (table.unit("Bob")["hp"], destroyed(table)) == (300, False)


def test_a_cannon_fires_once_a_round_and_a_wreck_deals_half():
    table = with_vehicle("Kübelwagen")
    table.do("add Tank vehicle=sherman at=wall\nadd Di\nboard Ann,Di Tank as=gunner\nstart")
    result = table.do("attack Ann Foe with=cannon dice=9,9,9,2,2,2," + ",".join(["1"] * 10))
    assert (result["total"], result["damage"], destroyed(table), table.unit("Bob")["hp"]) == (
        21,
        60,
        True,
        270,
    )
    with pytest.raises(Forbidden, match="already fired"):
        table.do("attack Di Bob with=cannon")


def test_a_mounted_gun_uses_heavy_weapons_and_the_house_setting():
    table = Table(SCENE + "add Car vehicle=jeep at=wall\nboard Ann Car as=gunner\nmove Bob road")
    assert table.do("attack Ann Bob with=m1919 dice=2,2,2")["total"] == 8 + 3 + 2 - 5
    assert table.do("house vehicle_dexterity=no\nattack Ann Bob dice=2,2,2")["total"] == 3 + 2 - 5
    with pytest.raises(Forbidden, match="not a gunner"):
        table.do("board Ann Car\nattack Ann Bob with=m1919")


def test_the_flak_stays_put_reloads_in_three_and_fires_candles():
    table = Table(SCENE + "add Flak vehicle=flak at=wall\nboard Ann Flak as=gunner\nmove Bob road\nstart")
    assert table.do("attack Ann Bob dist=1500 rolled=1")["difficulty"] == 16
    with pytest.raises(Forbidden, match="cannot move"):
        table.do("move Flak road")
    table.do("next round\nreload Ann")
    assert table.show()["vehicles"][0]["weapons"][0]["reloading"] == 3
    table.do("end\ncandle Ann at=road rolled=20")
    assert [(t["rounds_left"], t["radius_m"]) for t in table.show()["timers"]] == [(7, 20)]


def test_those_aboard_move_together_until_they_leave():
    table = with_vehicle("BMW")
    with pytest.raises(Forbidden, match="holds 2"):
        table.do("board Ann Foe")
    table.do("move Foe farm")
    assert table.unit("Cy")["at"] == "farm"
    table.do("leave Cy\nmove Bob gate")
    assert (table.show()["vehicles"][0]["at"], table.unit("Cy")["at"]) == ("gate", "farm")


def test_a_squad_spreads_over_several_vehicles_which_take_its_place():
    table = Table("add Man count=7 squad=Men at=C3\nadd Car count=2 vehicle=jeep\nboard Men Car1,Car2")
    assert [(unit["aboard"], unit["at"]) for unit in table.show()["units"]] == [("Car 1", "C3")] * 5 + [
        ("Car 2", "C3")
    ] * 2


def test_a_tank_fires_only_through_a_gunner():
    table = Table(
        "add Tank vehicle=sherman at=C3\nadd Cy weapon=colt\nadd Hans F=50 at=H3\nboard Cy Tank as=driver"
    )
    with pytest.raises(Forbidden, match="Tank has no gunner"):
        table.do("attack Tank Hans")
    assert "Tank has no gunner" in table.do("odds attack Tank Hans")["text"]
    table.do("add Di heavy=4\nboard Di Tank as=gunner\nattack Tank Hans rolled=2")
    assert table.unit("Cy")["weapon"]["loaded"] == table.unit("Cy")["weapon"]["capacity"]


def test_a_new_vehicle_takes_the_ammunition_that_it_is_given():
    (tank,) = Table("add Half vehicle=251 loaded=1 spare=3").state.vehicles
    assert (tank.weapons[0].loaded, tank.weapons[0].spare) == (1, 3)
