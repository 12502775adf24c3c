"""Burning areas: their dice, who is inside, what may catch, and their smoke."""

from pathlib import Path

from tests.harness import Screen, Table

HEDGE = "terrain hedge B2 F2\nhouse fire_spreads\n"


def fire(table):
    return table.show()["fires"][0]


def test_a_whole_area_burns_and_is_doused():
    table = Table(
        "building B2 F6 barn\nadd Hans F=30 at=barn\nadd Otto at=A4\nignite barn with=molotov damage=5"
    )
    # Nine of floor, a door, and a window in each other side.
    assert (len(fire(table)["ground"]), fire(table)["at"], fire(table)["area"]) == (9 + 1 + 3, "D4", "barn")
    assert (fire(table)["inside"], table.unit("Hans")["hp"], table.unit("Otto")["hp"]) == (["Hans"], 85, 18)
    table.do("douse barn")
    assert (fire(table)["ground"], fire(table)["alight"]) == ([], ["Hans"])


def test_without_the_setting_a_fire_burns_out_by_the_book_and_leaves_the_ground():
    table = Table("terrain hedge B2 F2\nignite D2 with=molotov\nnext\nnext")
    assert (table.show()["fires"], table.show()["terrain"][1]) == ([], '."""""')


def test_it_catches_more_readily_downwind():
    table = Table(HEDGE + "ignite D2 with=flamethrower")
    assert fire(table)["may_catch"] == {"C2": 0.3, "E2": 0.3}
    table.do("house wind=E")
    assert (fire(table)["may_catch"], fire(table)["smoke"]) == ({"C2": 0.1, "E2": 0.6}, ["E2", "F2", "G2"])
    # One d10 for each, from the west.
    assert "hedge E2" in table.do("next dice=2,6")["text"]
    assert fire(table)["ground"] == ["D2", "E2"]


def test_terrain_burns_for_its_rounds_and_leaves_burnt_ground():
    table = Table("terrain trees B1\nterrain hedge C1\nhouse fire_spreads\nignite A1 with=molotov")
    # The Molotov's two ticks, and three more for the trees.
    assert fire(table)["to_come"] == ["1d6"] * 5
    table.do("next dice=9\nnext dice=9")
    assert fire(table)["ground"] == ["B1"]
    table.do("next dice=9\nnext dice=1\nnext")
    assert (fire(table)["ground"], fire(table)["at"], table.show()["terrain"]) == (["C1"], "C1", ['.,"'])
    assert "is OUT" in table.do("next\nnext")["text"]
    assert (table.show()["fires"], table.show()["terrain"]) == ([], [".,,"])


def test_the_flames_reach_a_man_in_the_hedge_and_he_stops_burning_a_tick_after_he_leaves():
    table = Table(
        "terrain trees A1\nterrain hedge B1\nhouse fire_spreads\nadd Hans at=B1\nignite A1 with=flamethrower"
    )
    table.do("next dice=9\nnext dice=9\nnext dice=9\nnext dice=1")
    assert (table.unit("Hans")["hp"], fire(table)["inside"]) == (18, ["Hans"])
    table.do("next dice=4\nmove Hans E1\nnext dice=3")
    assert (table.unit("Hans")["hp"], table.unit("Hans")["burning"]) == (11, False)


def test_its_smoke_adds_the_house_figure_to_a_shot():
    table = Table(
        "add Ann weapon=garand at=C1\nadd Hans at=C7\nterrain road A1\nhouse smoke=3\nignite A4 with=flamethrower"
    )
    assert table.do("odds attack Ann Hans")["difficulty"] == 11
    assert table.do("house wind=E\nodds attack Ann Hans")["difficulty"] == 14


def test_the_pane_says_it_all():
    script = (
        "building B2 F6 barn\nterrain hedge G2 G6\nhouse fire_spreads wind=E\nadd Hans at=D4\nadd Ann at=H4"
    )
    screen = Screen.on(Path("game.toml"), script + "\nignite barn with=flamethrower damage=1")
    for words in (
        "barn 2d6 for 2 rounds, then 1d6",
        "Hans inside:",
        "may catch: hedge 60%",
        "smoke to the east, over Ann",
    ):
        assert words in screen.text
