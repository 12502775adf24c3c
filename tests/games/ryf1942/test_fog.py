"""With fog, the players know only what their side sees or has seen."""

import pytest

from tests.harness import Table

ROOMS = """
map 12 5
terrain wall F1 F5
terrain door F3
area cellar H1 L5
add Ann pc side=allies weapon=garand at=B3
add Hans side=axis at=J3
house fog
"""


@pytest.fixture
def table():
    return Table(ROOMS)


def known(table, viewer=True):
    return {unit["name"]: unit for unit in table.show(players=viewer)["units"]}


def read(table):
    return "\n".join(line.told(players=True) for entry in table.log for line in entry.lines)


def test_an_enemy_is_seen_while_in_sight_and_then_where_he_was_last(table):
    assert list(known(table)) == ["Ann"]
    table.do("door F3")
    assert (known(table)["Hans"]["at"], "last_seen" in known(table)["Hans"]) == ("J3", False)
    table.do("move Hans G1\nhurt Hans 12\nset Hans name=Fritz")
    hans = known(table)["Hans"]
    assert (hans["at"], hans["status"], hans["last_seen"]) == ("J3", "ok", True)
    assert "G1" not in read(table)
    table.do("move Ann G3")
    assert (list(known(table)), known(table)["Fritz"]["status"]) == (["Ann", "Fritz"], "incapacitated")


def test_the_map_shows_what_was_seen_as_it_was_seen(table):
    shown = table.show(players=True)
    assert (shown["terrain"][2], shown["areas"]) == (".....+      ", [])
    table.do("door F3\ndoor F3\nterrain rubble J3")
    shown = table.show(players=True)
    assert (shown["terrain"][2], [area["name"] for area in shown["areas"]]) == (".....+......", ["cellar"])
    assert table.do("door F3") and table.show(players=True)["terrain"][2] == "...../...:.."


def test_the_gm_is_told_who_comes_into_their_sight_and_sees_who_has_not(table):
    def drawn():
        return table.game.board(table.scene()).grid("").square(9, 2).text

    assert drawn() == "?Ha"
    assert "The players now see: Hans" in table.do("door F3")["text"]
    assert drawn() == "<Ha"


def test_each_side_has_its_own_eyes(table):
    axis = table.game.find_seat(table.scene(), "axis")
    assert (list(known(table, axis)), table.show(players=axis)["terrain"][2]) == (["Hans"], "     +......")


def test_a_fire_out_of_sight_is_unknown_and_smoke_hides(table):
    table.do("ignite K1 with=flamethrower")
    assert (table.show(players=True)["fires"], "Fire" in read(table)) == ([], False)
    table.do("smoke H3\ndoor F3")
    assert (list(known(table)), len(table.show(players=True)["timers"])) == (["Ann"], 1)
    assert table.do("sight Ann Hans")["visible"]


def test_the_unconscious_see_nothing_and_a_hidden_scout_sees_for_his_party_alone(table):
    table.do("add Bob pc side=allies hidden at=G3")
    ann = table.game.find_seat(table.scene(), "Ann")
    assert ("Hans" in known(table), "Hans" in known(table, ann)) == (False, True)
    table.do("hurt Bob 18")
    assert known(table, ann)["Hans"]["last_seen"]


def test_at_night_only_a_flare_shows_him(table):
    table.do("house night=20\ndoor F3")
    assert list(known(table)) == ["Ann"]
    table.do("smoke L1 with=flare")
    assert list(known(table)) == ["Ann", "Hans"]


def test_a_new_map_is_unexplored(table):
    table.do("door F3\nloadmap farm")
    assert all("last_seen" not in unit for unit in known(table).values())
    assert table.show(players=True)["terrain"][2].endswith(" " * 12)


@pytest.mark.parametrize(("size", "row"), [("15 7", ".....+......   "), ("8 5", ".....+..")])
def test_what_was_seen_outlasts_a_change_of_the_maps_size(table, size, row):
    table.do(f"set Hans at=G1\nmove Ann B3\ndoor F3\ndoor F3\narea cellar remove\nmap {size}")
    assert table.show(players=True)["terrain"][2] == row


def test_a_move_of_several_reads_as_if_the_unseen_had_no_part_in_it():
    alone, together = (Table(ROOMS + "add Kurt side=axis at=D1") for _each in range(2))
    alone.do("move Kurt D5")
    together.do("move Hans,Kurt K1,D5")
    assert read(together) == read(alone)
    assert "Kurt moves to D5" in read(together)
