"""What each form proposes, so that Enter is a sensible move."""

import pytest

from tests.harness import Screen

BATTLE = """
place Keep at=A1
group Blue Cygnar at=Keep
add Ash Blue kind=warcaster wounds=16
add Ironside Blue kind=warjack wounds=30
add Guards Blue models=10
group Green Cryx at=Keep
add Lich Green kind=warcaster
meet Blue Green
decide Blue fight
decide Green fight
"""


def opened(tmp_path, script):
    return Screen.on(tmp_path / "game.toml", script, "warmachine")


@pytest.fixture
def walk(tmp_path):
    """On the first unit of a battle's losses."""
    return opened(tmp_path, BATTLE).press("c", "enter")


def test_a_warjacks_damage_typed_as_models_does_not_destroy_it(walk):
    walk.press("enter", "up").type("12").press("enter")
    assert "Ironside is one model. Put what it took in [Damage]" in walk.text
    assert walk.show()["units"][1]["models"] == 1


def test_the_loss_form_shows_the_unit_as_it_would_be(walk):
    assert "12 damage, of 30" in walk.press("enter").type("12").text
    assert "Ironside is DESTROYED" in walk.type("0").text
    assert "Guards: 6 of 10 left" in walk.press("enter").type("4").text
    assert "Guards has only 10 left" in walk.type("4").text


def test_a_fallen_heros_roll_is_in_view_over_the_next_form(walk):
    assert "Ash FALLS" in walk.type("1").text
    walk.press("up", "up").type("3").press("enter")
    assert "Ash falls: d6 3" in walk.text
    assert "Unit 2 of 4" in walk.text


def test_a_road_runs_from_the_nearest_place_that_it_does_not_reach_yet(tmp_path):
    screen = opened(tmp_path, "place Keep at=A1\nplace Far at=A7\nplace Near at=D1").press("M")
    assert "A road joins Near and Keep: 15 miles" in screen.press("=", "enter").text
    assert "A road joins Far and Keep: 30 miles" in screen.press("=", "enter").text
    assert ":river Near Keep" in screen.press("~").text
    assert "Keep (village) · forest" in screen.press("escape", "^", "enter").text


@pytest.mark.parametrize(("faction", "kind"), [("Circle", "warlock"), ("Khador", "warcaster")])
def test_an_armys_first_unit_is_the_kind_of_leader_that_its_faction_has(tmp_path, faction, kind):
    screen = opened(tmp_path, f"place Keep at=A1\ngroup One {faction} at=Keep")
    assert screen.press("A").type("Ash").press("enter").show()["units"][0]["kind"] == kind


def test_a_key_that_a_pane_names_opens_on_the_army_that_it_names(tmp_path):
    demo = Screen.demo("warmachine")
    assert "Iron Fist: 2 for replacements (r)" in demo.text
    assert ':replace "Iron Fist"' in demo.press("r").text
    screen = opened(tmp_path, 'campaign Thornwood\narmy "Iron Fist" at=Orgoth').press("home")
    assert "Iron Fist can take the artifact (a)" in screen.text
    assert ':artifact "Iron Fist"' in screen.press("a").text


def test_an_army_detaches_its_fastest_troops(tmp_path):
    army = "group Blue Cygnar at=Keep\nadd Ash Blue kind=warcaster spd=9\nadd Foot Blue\nadd Horse Blue spd=8"
    screen = opened(tmp_path, f"place Keep at=A1\n{army}").press("home")
    assert ":detach Horse" in screen.press("D").text


def test_the_infirmary_form_keeps_a_stay_that_is_under_way(tmp_path):
    script = "place Keep at=A1\ngroup Blue Cygnar at=Keep\nadd Ash Blue kind=warcaster\nset Ash wounded"
    assert "days=3" in opened(tmp_path, f"{script}\ninfirmary Ash days=3").press("i").text


def test_the_roster_says_that_more_armies_lie_below():
    assert "↓4" in Screen.demo("warmachine").text.splitlines()[1]


def test_a_pursuit_and_a_rearguard_offer_only_their_own_sides_units(tmp_path):
    screen = opened(tmp_path, BATTLE.replace("Blue fight", "Blue retreat"))
    assert "│ Lich  " in screen.press("c").type("pursues").press("enter").text
    screen.press("escape", "c").type("rearguard").press("enter")
    assert "│ Ash · Ironside · Guards  " in screen.text
