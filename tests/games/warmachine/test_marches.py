import pytest

from ryf_tui.engine.errors import Forbidden, Refused
from tests.harness import Table, ryf


@pytest.mark.parametrize(
    ("options", "miles"),
    [
        *(
            (f"spd={spd}", miles)
            for spd, miles in zip(range(2, 11), (5, 10, 15, 20, 25, 30, 35, 40, 45), strict=True)
        ),
        ("spd=5 road", 25),
        ("spd=5 direct", 15),
        ("spd=5 terrain=forest", 10),
        ("spd=5 road terrain=mountains", 12.5),
        ("spd=5 direct terrain=forest", 7.5),
        ("spd=5 direct terrain=forest pathfinder", 15),
        ("spd=4 boost=1 road", 25),
        ("spd=10 road", 50),
        ("spd=2 direct", 0),
        ("spd=1 direct", 0),
    ],
)
def test_pace(options, miles):
    assert Table(system="warmachine").do(f"pace {options}")["miles"] == miles


def test_pace_from_the_shell():
    ran = ryf("run", "new", "--system", "warmachine", "--json", stdin="pace spd=5 road terrain=forest\n")
    assert (ran.status, ran.json[0]["miles"]) == (0, 12.5)


def test_road_and_direct_exclude_each_other(land):
    with pytest.raises(Refused, match="not both"):
        land.do("pace spd=5 road direct")


def test_the_slowest_unit_sets_the_pace(land):
    land.do("set Guards spd=3")
    assert land.do("march Blue Mid")["days"] == 5
    land.do("loss Guards destroyed")
    assert land.army("Blue")["days_left"] == 2


def test_a_march_carries_its_part_squares_from_day_to_day(land):
    land.do("terrain forest B5 F5\nset Guards spd=4")
    assert land.do("march Blue Inn")["arrives"] == 4  # 25 miles at 7.5 a day
    left = [land.do("next") and land.army("Blue")["miles_left"] for _day in range(4)]
    assert left == [17.5, 10, 2.5, 0]
    assert land.army("Blue")["at"] == "Inn"


def test_one_day_may_mix_a_good_road_and_a_forest(land):
    land.do("road West Inn good\nterrain forest E5 K5\nmarch Blue Mid\nnext")
    # Half a day for 15 miles at 30, and half a day at 15.
    assert land.army("Blue")["miles_left"] == 50 - 15 - 7.5


def test_the_quicker_road_is_taken_and_via_overrides_it(land):
    land.do("road West Mid good via=A3,K3 miles=55")
    assert land.do("march Blue Mid")["miles"] == 55
    assert land.do("march Blue Mid via=Inn")["miles"] == 50


def test_direct_costs_a_point_of_spd(land):
    assert land.do("march Blue M10")["miles"] == 65  # 12 by 5 squares
    assert land.do("march Blue I5 by=direct")["days"] == 2  # 40 miles at 20
    land.do("set Guards spd=2")
    with pytest.raises(Refused, match="covers no miles"):
        land.do("march Blue I5 by=direct")


def test_each_slow_jack_needs_its_own_focus_or_marshal(land):
    land.do("set Ironside spd=4\nadd Second Blue kind=jack spd=4\nset Ash focus=1")
    assert land.army("Blue")["spd"] == 4
    land.do("set Scout marshal")
    assert land.army("Blue")["spd"] == 5
    land.do("set Ash focus=6")
    assert land.army("Blue")["spd"] == 5
    land.do("house boosts=3")
    assert land.army("Blue")["spd"] == 6


def test_focus_speeds_nothing_but_jacks(land):
    land.do("set Ash focus=6\nset Ironside spd=4 kind=beast")
    assert land.army("Blue")["spd"] == 4


def test_pathfinder_needs_the_whole_army_or_a_spell(land):
    land.do("terrain mountains B5 K5\nset Ash,Scout,Ironside pathfinder")
    assert land.do("march Blue Mid")["days"] == 4
    land.do("spell Blue Stride pathfinder")
    assert land.army("Blue")["days_left"] == 2
    land.do("spell Blue Stride off")
    assert land.army("Blue")["days_left"] == 4
    land.do("set Guards abilities=pathfinder")
    assert land.army("Blue")["days_left"] == 2


def test_a_marching_spell_is_still_on_in_battle(met):
    met.do("spell Blue Haste spd=2\ndecide Blue fight")
    assert met.army("Blue")["spd"] == 8
    assert "Blue begins with Haste in play" in met.do("decide Red fight")["text"]


def test_rafts_take_a_day_and_the_current_sets_the_speed(land):
    assert land.do("march Blue Mouth by=river")["days"] == 1 + 3
    land.do("next")
    assert (land.army("Blue")["at"], land.army("Blue")["rafts"]) == ("West", True)
    assert land.do("next 9")["day"] == 4
    assert land.do("march Blue West by=river")["days"] == 7
    land.do("river West Mouth miles=100 still")
    assert land.do("march Blue West by=river")["days"] == 4


def test_rafts_are_left_behind_and_need_a_settlement_by_the_water(land):
    land.do("rafts Blue\nnext\nmarch Blue A7 by=direct\nnext")
    assert not land.army("Blue")["rafts"]
    with pytest.raises(Forbidden, match="village or city"):
        land.do("march Blue Mouth by=river")
    with pytest.raises(Forbidden, match="village or city"):
        land.do("rafts Red")


def test_orders_can_be_chained_and_cancelled(land):
    land.do("army Blue at=Inn\nmarch Blue West")
    assert land.do("march Blue Mouth by=river then")["days"] == 1 + 1 + 3
    land.do("next\nhalt Blue\nnext")
    assert land.army("Blue")["at"] == "West"


def test_a_detachment_marches_at_its_own_pace_and_rejoins(land):
    land.do("detach Lancers name=Vanguard\nmarch Vanguard Mid\nnext")
    assert land.army("Vanguard")["miles_left"] == 15
    with pytest.raises(Forbidden, match="same square"):
        land.do("join Vanguard")
    land.do("march Vanguard Red\nnext\njoin Vanguard")
    assert land.unit("Lancers")["army"] == "Red"


def test_a_unit_belongs_to_one_group(land):
    land.do("group Second Khador at=East\ndetach Lancers name=Vanguard")
    with pytest.raises(Forbidden, match="one strike group"):
        land.do("join Vanguard to=Second")


def test_the_limits_of_a_muster(land):
    land.do("detach Scout\nadd Knights Blue points=15")
    with pytest.raises(Forbidden, match="36 points"):
        land.do("add Extra Blue points=1")
    land.do("set Ash bonus=6\nadd Extra Blue points=6")
    with pytest.raises(Forbidden, match="one warcaster"):
        land.do("add Rival Blue kind=warlock")
    land.do("group Second Cygnar at=West")
    with pytest.raises(Forbidden, match="2 strike groups"):
        land.do("group Third Cygnar at=West")
    land.do("group Third Cygnar at=West player=Other\nadd Guards Third")
    assert land.unit("Guards 2")["army"] == "Third"
    with pytest.raises(Forbidden, match="needs a warcaster"):
        land.do("march Third Inn")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("march Blue Z99", "not a square"),
        ("march Blue Nowhere", "No place"),
        ("march Blue West", "already there"),
        ("march Blue Mouth by=road", "No road"),
        ("march Blue East by=river", "No water"),
        ("place B2 at=B3", "a name that no place or square has"),
        ("place Twin at=A5", "square of its own"),
        ("road West West", "must differ"),
        ("map Thornwood", "before any army"),
        ("set Ash models=3", "one model"),
        ("set Guards lost=11", "more models"),
        ("detach Orlo,Pikes,Lancers", "must stay"),
        ("detach Scout,Pikes", "not in the field with Blue"),
        ("group Red Cryx at=Mid", "is taken"),
    ],
)
def test_refusals_name_their_cause(land, line, cause):
    with pytest.raises(Refused, match=cause):
        land.do(line)


def test_an_army_on_rafts_keeps_to_the_water_unless_told(land):
    land.do("rafts Blue\nnext")
    assert land.do("march Blue Mouth")["miles"] == 105
    assert land.do("march Blue Mouth by=direct")["miles"] == 35
