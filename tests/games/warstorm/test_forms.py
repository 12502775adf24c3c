"""Enter on a form is a sensible move, and a form with nothing to propose says why."""

import pytest

from tests.games.warstorm.battles import OPEN_GROUND
from tests.harness import Screen


@pytest.fixture
def opened(tmp_path):
    return lambda *scripts: Screen.on(tmp_path / "game.toml", "\n".join(scripts), "warstorm")


def test_the_second_fire_is_for_those_who_have_not_fired(opened):
    guns = "add Pak formation=Alpha at=6/4 hex=A1\nadd Tank formation=Zulu kind=afv armour=2 hex=A5"
    screen = opened(OPEN_GROUND, guns, "start\nfire Alpha A3 dice=1,1").press("f")
    assert ":fire Alpha Tank" in screen.text
    assert "AT fire by Pak at A5" in screen.press("enter").session.log[-1].lines[0].text


def test_the_type_is_spelled_out_when_those_who_have_fired_would_choose_another(opened):
    mortar = "add Mortar formation=Alpha art=6/6 hex=A1"
    screen = opened(OPEN_GROUND, mortar, "start\nfire Alpha A3 dice=1,1").press("f")
    assert "ART fire: Mortar" in screen.text


def test_an_enemy_within_reach_comes_before_a_nearer_one_that_is_not(opened):
    # The gun's AT reaches 2 hexes at most and its AP 8. The tank is 3 away, and the infantry 5.
    script = "tables practice\nadd Gun formation=A at=4/1 ap=4/4 hex=A1\n"
    screen = opened(script + "add Tank formation=Z kind=afv hex=A4\nadd Foe hex=A6\nstart").press("f")
    assert ":fire A Foe" in screen.text


@pytest.mark.parametrize(
    ("power", "why"), [("ap=4/3", "No enemy is left that A can harm."), ("", "A has no firepower.")]
)
def test_fire_says_why_it_has_no_target(opened, power, why):
    screen = opened(f"add Men formation=A {power} hex=A1\nadd Car formation=Z kind=afv hex=A2\nstart")
    assert why in screen.press("f").text


def test_off_the_map_enter_goes_to_the_distance_and_then_to_the_terrain(opened):
    screen = opened("tables practice\nadd Men formation=A ap=4/3\nadd Foe formation=Z\nstart")
    screen.press("f", "enter", "2", "enter").type("woods").press("enter")
    assert "AP fire by Men at Foe" in screen.session.log[-1].lines[0].text


def test_losing_a_step_on_a_formations_line_costs_it_one(opened):
    screen = opened(OPEN_GROUND, "start").press("d", "enter")
    assert [unit["steps"] for unit in screen.show()["units"][:3]] == [1, 1, 2]


def test_rally_is_proposed_for_whoever_is_shaken(opened):
    screen = opened(OPEN_GROUND, "start\nmorale Zulu fail force")
    assert "Zulu rallies" in screen.press("r", "enter").text


def test_a_formation_without_a_side_is_warned_of(opened):
    screen = opened(OPEN_GROUND).press("A").fill(Name="Tank", Formation="Vanguard")
    assert "With no [Side] it is a side of its own" in screen.text
    assert "side of its own" not in screen.fill(Side="Blue").text


def test_a_bare_volley_asks_for_its_power_by_the_fields_names(opened):
    assert "[At normal range] or [At long range]" in opened("").press("V", "enter").text
