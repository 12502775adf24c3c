"""Enter on a form is a sensible move."""

import pytest

from tests.games.comandos.conftest import SQUAD
from tests.harness import Screen

MAQUIS = "add Luc from=Commando side=maquis pc"


@pytest.fixture
def opened(tmp_path):
    return lambda *scripts: Screen.on(tmp_path / "game.toml", "\n".join(scripts), "comandos")


@pytest.mark.parametrize(
    ("script", "template", "side"),
    [
        (MAQUIS, "Marksman", "maquis"),
        (MAQUIS, "Sentry", "axis"),
        (MAQUIS + "\nadd Tom side=allies", "Marksman", "allies"),
        ("add Kurt side=axis pc", "Marksman", "allies"),
    ],
)
def test_a_template_gives_the_name_and_an_ally_joins_the_players_own_side(opened, script, template, side):
    screen = opened(script).press("A").fill(Template=template).press("enter")
    assert next(unit["side"] for unit in screen.show()["units"] if unit["name"] == template) == side


def test_sides_are_shown_once_the_gm_has_one_of_their_own(opened):
    screen = opened("add Tom from=Marksman\nadd Hans from=Sentry")
    assert "axis" not in screen.text
    screen.command(MAQUIS)
    assert ("allies" in screen.line_with("+Tom"), "axis" in screen.line_with("+Hans")) == (True, True)


@pytest.mark.parametrize(
    ("trouble", "advice", "done"),
    [
        ("loaded=0", "Enter: reload", "Ana reloads the Bolt"),
        ("jammed", "Enter: clear it", "Ana clears the Bolt"),
    ],
)
def test_a_shot_with_a_useless_weapon_proposes_to_mend_it(opened, trouble, advice, done):
    screen = opened(SQUAD, f"set Ana {trouble}\nstart").press("a")
    assert advice in screen.text
    screen.press("enter")
    assert done in (screen if done in screen.text else screen.press("enter")).text


def test_no_reload_is_proposed_without_ammunition(opened):
    assert "Enter: reload" not in opened(SQUAD, "set Ana loaded=0 spare=0\nstart").press("a").text


def test_an_opposed_roll_proposes_a_skill_that_both_have(opened):
    screen = opened("add Ana from=Commando pc init=9\nadd Hans from=Sentry init=1\nstart")
    assert ":oppose Ana Run Hans Run" in screen.press("V").text


def test_the_map_speaks_of_the_marked_unit_that_enter_would_move(opened):
    screen = opened(SQUAD, "loadmap farm").press("home", " ", "M")
    assert "Ana is not on the map: Enter moves them here" in screen.text


def test_the_help_lists_no_simulator_for_a_game_without_one(opened):
    assert "Simulate" not in opened("").press("?", "pagedown").text
