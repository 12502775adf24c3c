"""What the table and each player's seat get to see, case by case. tests/secrecy.py has the property."""

from pathlib import Path

import pytest

from tests.games.ryf1942.secret_cases import SCENE, SECRET_SCENE
from tests.harness import Table, ryf
from tests.secrecy import views


def test_while_a_hidden_unit_acts_the_turn_and_round_stay():
    table = Table(SCENE + SECRET_SCENE.format(number=30) + "start")
    assert (table.show()["turn"], table.show(players=True)["turn"]) == ("Ghost", "Ann")
    table.do("next\nnext\nnext\nnext\nnext")
    before = views(table, True)
    table.do("next")
    assert (table.show()["round"], table.show()["turn"], before["report"]["turn"]) == (2, "Ghost", "Pal")
    assert views(table, True) == before


def test_a_squad_in_which_only_the_hidden_stand_shows_no_turn():
    table = Table(SCENE + SECRET_SCENE.format(number=1) + "start\nhurt Man1,Man2 300\nnext\nnext")
    assert (table.show()["turn"], table.show(players=True)["turn"]) == ("Men", "Hans")


def test_of_the_enemy_they_get_only_name_place_and_status():
    table = Table(
        SCENE + "hurt Hans 261\nattack Ann Hans rolled=20 damage=3\nplant Hans at=road with=plastic rolled=20"
    )
    shown = table.show(players=True)
    assert {"name": "Hans", "at": "E2", "status": "incapacitated"} in shown["units"]
    assert (shown["units"][0]["hp"], shown["timers"]) == (120, [])
    assert "270" not in views(table, True)["export"]


def test_a_hidden_sniper_shows_only_as_the_wound():
    table = Table(SCENE + SECRET_SCENE.format(number=1) + "attack Ghost Ann dist=300 dice=9,9,9,1,2")
    assert [line.told(players=True) for line in table.log[-1].lines] == ["", "13 damage. Ann has 107/120"]


PARTY = """
add Ann pc side=allies F=10 weapon=garand ranged=5 at=B2 init=20
add Bob pc side=allies hidden F=9 weapon=colt at=C2 init=15
add Mole side=allies hidden at=D2 init=1
add Hans side=axis F=8 defence=3 cover=large weapon=kar98k ranged=5 at=E2 init=12
add Ghost side=axis hidden F=7 at=tower init=10
start
hurt Bob 3
hurt Ghost 4
hurt Hans 5
hurt Ann 6
"""


def shown_as(name):
    return {unit["name"]: unit for unit in ryf("show", "game.toml", "--json", "--as", name).json[0]["units"]}


def test_a_character_knows_its_hidden_party_and_what_makes_an_enemy_hard_to_hit():
    ryf("run", "game.toml", stdin=PARTY)
    units = shown_as("ann")
    assert list(units) == ["Ann", "Bob", "Hans"]
    assert (units["Bob"]["hp"], units["Bob"]["hidden"]) == (24, True)
    assert units["Hans"] == {
        "name": "Hans",
        "at": "E2",
        "status": "ok",
        "cover": "large",
        "moving": "no",
        "defence": 3,
    }
    log = ryf("export", "game.toml", "--as", "Ann").out
    assert ("Bob has 24/27" in log, "Hans is hurt" in log, "Ghost" in log) == (True, True, False)
    assert "Bob" not in ryf("export", "game.toml", "--players").out


@pytest.mark.parametrize("name", ["axis", "eje"])
def test_a_side_knows_its_own_and_not_the_players_sheets(name):
    ryf("run", "game.toml", stdin=PARTY)
    units = shown_as(name)
    assert {name: unit.get("hp") for name, unit in units.items()} == {"Ann": None, "Hans": 19, "Ghost": 17}
    log = ryf("export", "game.toml", "--as", name).out
    assert ("Ghost has 17/21" in log, "Ann is hurt" in log, "24/30" in log, "Bob" in log) == (
        True,
        True,
        False,
        False,
    )


def test_a_line_keeps_who_saw_it_when_it_happened():
    ryf("run", "game.toml", stdin=PARTY + "set Ann name=Anna\nadd Cy pc side=allies\nset Ghost hidden=no")
    assert "Bob has 24/27" in ryf("export", "game.toml", "--as", "Anna").out
    assert "Bob has 24/27" not in ryf("export", "game.toml", "--as", "Cy").out
    assert "Ghost is hurt" not in ryf("export", "game.toml", "--as", "Anna").out


def test_a_seat_that_does_not_exist_is_refused_without_naming_the_hidden():
    ryf("run", "game.toml", stdin=PARTY)
    for name in ("Bobb", "Hans", "Ghost", "a", ""):
        refused = ryf("show", "game.toml", "--as", name)
        assert (refused.status, refused.out) == (1, "")
        assert refused.err.endswith("Choose from Ann, allies, axis.\n")


def test_a_sides_turn_marker_stays_on_its_own_hidden_unit_while_a_hidden_enemy_acts():
    table = Table(PARTY + "next\nnext\nnext")
    axis = table.game.find_seat(table.scene(), "axis")
    assert table.show(players=axis)["turn"] == "Ghost"
    table.do("next")
    assert (table.show()["turn"], table.show(players=axis)["turn"]) == ("Mole", "Ghost")


TIGER = """
add Miller side=allies pc
add Tiger vehicle="Panzer IV" side=axis at=P5 hidden
add Kurt side=axis
board Kurt Tiger as=driver
"""


@pytest.mark.parametrize(
    ("then", "seen"),
    [("", []), ("remove Tiger", []), ("set Tiger destroyed", []), ("set Tiger hidden=no", ["Kurt"])],
)
def test_those_aboard_a_hidden_vehicle_are_hidden_with_it(then, seen):
    assert [unit["name"] for unit in Table(TIGER + then).show(players=True)["units"]] == ["Miller", *seen]


def test_a_public_timer_stands_still_for_the_players_through_a_hidden_turn():
    table = Table("add Ghost hidden init=20\nadd Ann pc init=10\ntimer dawn 5\nstart\nnext")
    before = table.show(players=True)
    table.do("next")
    assert (table.show()["round"], table.show()["timers"][0]["rounds_left"]) == (2, 4)
    assert table.show(players=True) == before
    table.do("next")
    assert (table.show(players=True)["round"], table.show(players=True)["timers"][0]["rounds_left"]) == (2, 4)


@pytest.mark.parametrize(
    "words", [("show", "--players"), ("export", "--players"), ("show", "--as", "Miller")]
)
def test_a_mistake_in_the_save_names_no_hidden_unit_to_a_player(words):
    ryf("run", "game.toml", stdin="add Miller pc\nadd Ghost hidden")
    save = Path("game.toml")
    save.write_text(save.read_text().replace("hidden = true", "hiden = true"))
    assert "Ghost" in ryf("show", save).err
    ran = ryf(words[0], save, *words[1:])
    assert ran.status != 0 and ran.err and "Ghost" not in ran.err + ran.out


@pytest.mark.parametrize("hidden", ["no", "yes"])
def test_players_read_that_a_fire_burns_only_if_they_see_whom(hidden):
    ryf("run", "game.toml", stdin=f"add Hans at=C3 F=50 hidden={hidden}\nignite C3 with=molotov\nnext")
    assert ("The fire at C3 burns" in ryf("export", "game.toml", "--players").out) is (hidden == "no")
