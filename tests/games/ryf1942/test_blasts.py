"""Fire, mortars, grenades, launchers and charges."""

import pytest

from ryf_tui.engine.errors import Forbidden, Refused
from tests.harness import Table

SCENE = """
add Ann F=7 D=8 ranged=4 heavy=5 explosives=4 at=ridge init=20
add Bob F=100 at=barn init=10
add Cy F=100 at=barn init=5
"""


def lost(table, *names):
    return [table.unit(name)["max_hp"] - table.unit(name)["hp"] for name in names]


def test_a_flamethrowers_fire_tick_by_tick():
    table = Table(SCENE + "start\nignite barn with=flamethrower dice=1,1,1,2")
    assert lost(table, "Bob", "Cy") == [5, 5]
    for left, dice, faces in [(4, "2d6", "1,2"), (3, "2d6", "1,2"), (2, "1d6", "3"), (1, "1d6", "3")]:
        assert [(f["dice"], f["rounds_left"]) for f in table.show()["fires"]] == [(dice, left)]
        assert "unused_dice" not in table.do(f"next round dice={faces}")
    assert (table.show()["fires"], lost(table, "Bob"), table.unit("Bob")["burning"]) == ([], [17], False)


def test_fire_follows_the_alight_and_takes_those_who_walk_in():
    table = Table(SCENE + "ignite barn with=molotov dice=1,1\nmove Bob road\nmove Ann barn")
    assert (lost(table, "Ann"), table.unit("Ann")["burning"]) == ([0], False)
    table.do("next dice=4")
    assert (lost(table, "Ann", "Bob", "Cy"), table.unit("Ann")["burning"]) == ([4, 6, 6], True)


def test_dousing_the_ground_and_the_alight_are_apart():
    table = Table(SCENE + "ignite barn with=flamethrower damage=0\ndouse barn\ndouse Bob\nnext dice=1,1")
    assert lost(table, "Bob", "Cy") == [0, 2]
    table.do("douse Cy")
    assert table.show()["fires"] == []


def test_two_fires_both_burn():
    table = Table(
        SCENE + "ignite barn with=molotov damage=0\nignite barn with=incendiary damage=0\nnext dice=2,3"
    )
    assert lost(table, "Bob") == [5]


@pytest.mark.parametrize(
    ("mortar", "metres", "rounds"),
    [("grw34", 500, 1), ("grw34", 501, 2), ("grw34", 1400, 3), ("brandt", 1300, 2), ("m1937", 0, 1)],
)
def test_flight_time(mortar, metres, rounds):
    table = Table(SCENE + f"give Ann {mortar}\nstart\nmortar Ann at=barn dist={metres} dice=7,7,7")
    assert [(shell["at"], shell["lands_in"]) for shell in table.show()["shells"]] == [("barn", rounds)]


def test_a_shell_lands_on_whoever_is_there_though_its_crew_is_dead():
    table = Table(
        SCENE + "give Ann grw34\nstart\nmortar Ann at=barn dist=400 dice=7,7,7\nhurt Ann 99\nmove Cy road"
    )
    table.do("next round dice=1,2,3,4,5,6,7,8")
    assert (lost(table, "Bob", "Cy"), table.show()["shells"]) == ([36, 0], [])


@pytest.mark.parametrize(("d4", "damage"), [(2, 6), (3, 0)])
def test_scatter_at_a_named_place(d4, damage):
    table = Table(
        SCENE + f"give Ann grw34\nmortar Ann at=barn dist=400 dice=6,6,6,3,{d4}\nnext dice=1,1,1,1,1,1"
    )
    assert lost(table, "Bob") == [damage]


def test_a_mortars_rate_and_range():
    table = Table(SCENE + "give Ann grw34\nstart\nmortar Ann at=far dist=2400\nmortar Ann at=far")
    with pytest.raises(Forbidden, match="2 a round"):
        table.do("mortar Ann at=far")
    table.do("next round\nset Ann crew=1")
    with pytest.raises(Forbidden, match="every second round"):
        table.do("mortar Ann at=far")
    table.do("next round")
    with pytest.raises(Forbidden, match="2400"):
        table.do("mortar Ann at=far dist=2401")
    table.do("mortar Ann at=near dist=100")
    assert [(shell["at"], shell["lands_in"]) for shell in table.show()["shells"]] == [
        ("near", 1),
        ("far", 3),
        ("far", 3),
    ]


def test_the_other_three_shells_start_on_landing():
    table = Table(SCENE + "give Ann grw34\ndist ridge barn 100")
    for shell in ("incendiary", "smoke", "flare"):
        table.do(f"mortar Ann at=barn shell={shell} dice=7,7,7")
    table.do("next dice=1,2,3")
    assert lost(table, "Bob") == [6]
    assert [(f["dice"], f["rounds_left"]) for f in table.show()["fires"]] == [("1d6", 2)]
    assert [(t["name"], t["rounds_left"]) for t in table.show()["timers"]] == [("smoke", 4), ("flare", 2)]


@pytest.mark.parametrize(
    ("options", "difficulty"),
    [
        ("dist=15", 5),
        ("dist=16", 10),
        ("dist=25", 15),
        ("dist=30", 20),
        ("dist=20 through=window", 12),
        ("dist=5 through=hole", 10),
        ("dist=40 vs=23", 23),
    ],
)
def test_a_throws_difficulty(options, difficulty):
    result = Table(SCENE).do(f"throw Ann at=barn {options} dice=2,5,9")
    assert (result["total"], result["difficulty"]) == (12, difficulty)


def test_a_throw_past_the_table_needs_the_gm():
    with pytest.raises(Refused, match="vs="):
        Table(SCENE).do("throw Ann at=barn dist=31")


def test_dodges_come_last_in_initiative_order():
    table = Table(SCENE + "start\nthrow Ann at=barn dist=10 dice=5,5,5,1,2,3,4,5,2,9,9,9,8,8,8")
    assert lost(table, "Bob", "Cy") == [8, 17]


def test_getting_clear_costs_the_turn():
    table = Table(SCENE + "start\nthrow Ann at=barn dist=10 dodge=Bob rolled=10 damage=9 dice=2,2,2\nnext")
    assert (lost(table, "Bob", "Cy"), table.show()["turn"]) == ([0, 9], "Cy")
    with pytest.raises(Forbidden, match="has had a turn"):
        table.do("throw Cy at=ridge dodge=Cy")


def test_grenades_are_counted_only_if_given():
    table = Table(
        SCENE
        + "dist ridge barn 10\nthrow Ann at=barn with=smoke\ngive Ann smoke\nthrow Ann at=barn with=humo"
    )
    with pytest.raises(Forbidden, match="has 0"):
        table.do("throw Ann at=barn with=smoke")


MAP = "add Ann F=7 D=8 heavy=5 at=C7\nadd Bob F=100 at=F7\nadd Cy F=100 at=G8\nadd Di F=100 at=H7\nset Bob,Cy,Di D=1\n"


def test_a_blast_on_the_map_is_three_by_three():
    table = Table(MAP + "throw Ann at=Bob dice=5,5,5,1,1,1,1,1,1,2,2,2,2")
    assert lost(table, "Bob", "Cy", "Di") == [6, 8, 0]


@pytest.mark.parametrize(
    ("before", "scatter", "square"),
    [
        ("", "1,2", "F5"),
        ("", "3,4", "J7"),
        ("", "6,1", "E8"),
        ("wall H1 H9", "3,4", "G7"),
        ("map 8 9", "5,4", "F9"),
    ],
)
def test_scatter_on_the_map_stops_at_walls_and_edges(before, scatter, square):
    table = Table(MAP + f"{before}\nthrow Ann at=F7 with=smoke vs=30 dice=5,5,5,{scatter}")
    assert table.show()["timers"][0]["at"] == square


def test_fire_on_the_map():
    table = Table(MAP + "give Ann flamethrower\nattack Ann Bob rolled=20 damage=7\nignite K2 with=molotov")
    jet, bottle = table.show()["fires"]
    assert jet["ground"] == ["D7", "E7", "F7", "G7"]
    assert sorted(bottle["ground"]) == ["J1", "J2", "J3", "K1", "K2", "K3", "L1", "L2", "L3"]
    assert lost(table, "Bob", "Cy") == [7, 0]


def test_a_flamethrower_that_misses_lights_nothing():
    table = Table(SCENE + "give Ann flamethrower")
    assert table.do("attack Ann at=barn dist=20 rolled=14")["difficulty"] == 15
    table.do("attack Ann at=barn dist=21")
    assert table.show()["fires"] == []


def test_a_panzerfaust_is_gone_once_fired():
    table = Table(SCENE + "give Ann panzerfaust\nattack Ann Bob dist=30 rolled=16 damage=40")
    assert (lost(table, "Bob", "Cy"), table.unit("Ann")["weapon"]) == ([40, 40], None)


def test_plastic_is_prepared_then_its_fuse_runs():
    table = Table(SCENE + "start")
    assert table.do("plant Ann at=barn with=plastic kg=3 fuse=1 dice=3,3,3")["difficulty"] == 15
    with pytest.raises(Forbidden, match="not armed"):
        table.do("next round\ndetonate barn")
    table.do("next round")
    assert lost(table, "Bob") == [0]
    result = table.do("next round dice=" + ",".join(["1"] * 12))
    assert ("radius 20 m" in result["text"], lost(table, "Bob"), table.show()["timers"]) == (True, [32], [])


def test_a_mine_waits_for_the_gm_and_a_failed_check_leaves_none():
    table = Table(SCENE + "plant Ann at=barn with=antipersonnel dice=2,2,2")
    assert table.show()["timers"] == []
    table.do(
        "plant Ann at=barn with=antipersonnel dice=3,3,3\nnext\nnext\nnext\ndetonate barn dice=1,1,1,1,1,1,1,1"
    )
    assert lost(table, "Bob") == [8]


def test_a_charge_can_be_defused():
    table = Table(SCENE + "plant Ann at=barn with=antitank dice=3,3,3\ndefuse Ann at=barn dice=3,3,3")
    assert table.show()["timers"] == []


def test_too_many_kilos_are_refused_when_planted():
    with pytest.raises(Refused, match="1000 dice"):
        Table(SCENE).do("plant Ann at=barn with=plastic kg=1000 force")


FLAMER = "add Ann heavy=5 weapon=flamethrower at={}\nadd Bob F=100 at={}\n"


@pytest.mark.parametrize(
    ("squares", "walls", "burns"),
    [
        (("A1", "D1"), "wall B1 B5", False),
        (("A1", "D1"), "wall C1", False),
        (("A1", "D1"), "wall B2 B5", True),
        (("C5", "E7"), "wall D5\nwall C6", False),
        (("C5", "E7"), "wall D5", True),
    ],
)
def test_a_wall_stops_flame_and_so_do_two_that_touch_at_their_corners(squares, walls, burns):
    table = Table(FLAMER.format(*squares) + walls)
    assert ("A wall stops the flame" in table.do("odds attack Ann Bob")["text"]) is not burns
    assert ("A wall stops the flame" in table.do("attack Ann Bob rolled=25")["text"]) is not burns
    assert (lost(table, "Bob") != [0]) is burns


@pytest.mark.parametrize(("walls", "lands"), [("wall D5", "G9"), ("wall D5\nwall C6", "C5")])
def test_scatter_does_not_squeeze_between_two_walls(walls, lands):
    table = Table(f"add Ann at=A1\n{walls}")
    assert f"south-east to {lands}" in table.do("throw Ann at=C5 rolled=2 dice=4,4")["text"]


@pytest.mark.parametrize(
    ("sums", "at", "taken", "left_over"),
    [
        ("21,14", "B2", 14, "21"),
        ("21,14", "B1", 21, "14"),
        ("14", "B2", 14, ""),
        ("21,14,5", "B2", 14, "21 5"),
    ],
)
def test_of_two_damage_sums_the_second_is_the_areas_and_one_unused_is_said(sums, at, taken, left_over):
    table = Table(f"add Ann at=E5\nadd Hans F=10 at={at}")
    text = table.do(f"throw Ann at=B1 rolled=20 damage={sums} dice=2,2,2")["text"]
    assert lost(table, "Hans") == [taken]
    assert text.partition("Sums left over: ")[2].split("\n")[0] == left_over
