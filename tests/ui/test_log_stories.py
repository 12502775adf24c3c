"""The log on the screen: summaries that open, amending by one key, and recalling what forms did."""

from pathlib import Path

import pytest

from ryf_tui import systems
from ryf_tui.engine.grammar import parse
from ryf_tui.session import Session
from ryf_tui.ui.screens.form import Form
from ryf_tui.ui.screens.players_screen import PlayersScreen
from tests.harness import Screen, ryf

SAVE = Path("fight.toml")
FIGHT = """
add Miller side=allies pc F=7 D=7 ranged=4 weapon=garand at=wall init=21
add Hans side=axis weapon=mp40 at=barn init=15
add Man count=4 side=axis squad=Men weapon=kar98k at=road init=9
dist wall barn 200
start
"""
SHOT = "attack Miller Hans dice=3,7,9,1,2"
VOLLEY = "attack Men Miller dist=100 dice=" + "1,1,2," * 3 + "9,9,9,9,9"


@pytest.fixture
def fight():
    return Screen.on(SAVE, FIGHT)


def points(screen, name):
    return next(unit["hp"] for unit in screen.show()["units"] if unit["name"] == name)


def test_a_shot_is_amended_from_the_log_with_the_odds_of_its_time(fight):
    chance = fight.session.run("odds attack Miller Hans").lines[0].text
    fight.command(SHOT).command("hurt Miller 15").press("L", "up")
    assert "▶  2 Miller shoots Hans" in fight.text
    form = fight.press("e").text
    assert all(text in form for text in ("Amend: Attack", "3,7,9,1,2", chance[:60], "13 damage"))
    fight.fill(Cover="total").press("enter")
    assert (points(fight, "Hans"), points(fight, "Miller")) == (18, 6)
    assert "Amended: attack Miller Hans" in fight.text
    assert points(fight.press("escape", "u"), "Hans") == 5


def test_a_command_with_no_form_opens_in_the_bar_and_any_can(fight):
    fight.press("n", "L", "e")
    assert ":amend 1 next" in fight.text
    fight.press("ctrl+u", *"hurt Ha", "tab", "3", "enter")
    assert (points(fight, "Hans"), fight.show()["turn"]) == (15, "Miller")
    assert ":amend 1 hurt Hans 3" in fight.press("L", ":").text


def test_a_refusal_leaves_the_form_open_and_force_goes_through(fight):
    fight.command("hurt Hans 18").command(SHOT).press("L", "e").fill(Who="Hans", Target="Miller")
    assert "press ! to do it anyway" in fight.press("enter").text
    assert "Hans fires a burst at Miller" in fight.press("!").text
    assert not any(isinstance(view, Form) for view in fight.desk.views)


def test_the_right_command_is_amended_though_another_program_has_gone_on(fight):
    fight.command("hurt Hans 1").press("L", ":", "backspace", "2")
    assert ryf("run", SAVE, stdin="hurt Miller 5").status == 0
    fight.press("enter")
    assert (points(fight, "Hans"), points(fight, "Miller")) == (16, 16)
    fight.press("L", "e")
    assert ryf("run", SAVE, stdin="undo\nundo").status == 0
    assert "undone or amended meanwhile" in fight.press("enter").text


def test_the_palette_leads_to_the_log_and_old_entries_say_why_not(fight):
    assert "no command to amend" in fight.press("p", *"amend", "enter", "e").text


def test_an_empty_log_takes_every_key(screen):
    screen.press("L", "up", "end", "enter", "e", ":", "+", "pagedown", "escape")
    assert screen.desk.views == [screen.view]


@pytest.mark.parametrize("system", systems.names())
def test_every_example_opens_just_as_it_was_given(system):
    screen = Screen.on(SAVE, system=system)
    session, examples = screen.session, Path(__file__).parents[2] / "docs/examples"
    for line in (examples / f"{system}.ryf").read_text(encoding="utf-8").splitlines():
        if line and not line.startswith(("#", "save", "keep")):
            session.run(line.replace("import ", f"import {examples}/") if ".csv" in line else line)
    screen.press("L")
    for step in reversed(session.timeline().steps):
        view = screen.press("e").desk.views[-1]
        command, args = parse(step.line, session.game.commands)
        assert isinstance(view, Form) == (bool(command.params or command.rolls) and not command.instant), (
            step.line
        )
        if isinstance(view, Form):
            assert parse(view._draft.line, session.game.commands) == (command, args)
        screen.press("escape", "up")


def test_up_recalls_what_forms_and_keys_did(fight):
    fight.press(":", "escape", "d", "3", "enter", "n", "u", ":")
    assert ":next" in fight.press("up").text
    assert ":hurt Miller 3" in fight.press("up").text


def test_a_volley_is_one_line_that_opens(fight):
    fight.command(VOLLEY)
    assert "1 of 4 hit; down: Miller [+" in fight.line_with("Men fire at Miller")
    assert ("] opens" in fight.text, "Man 1 shoots" in fight.text, "(2d10" in fight.text) == (
        True,
        False,
        False,
    )
    assert "Man 1 shoots" in fight.press("]").text
    assert "Man 1 shoots" not in fight.press("[").text
    for is_open in (True, False):
        fight.desk.click(5, fight.text.splitlines().index(fight.line_with("Men fire")))
        assert ("Man 1 shoots" in fight.text) == is_open
    assert "Man 4 shoots" not in fight.press("L").text
    assert "Man 4 shoots" in fight.press("enter").text
    assert "Man 4 shoots" in ryf("export", SAVE).out


def test_a_shot_stays_whole_and_the_players_lose_no_line(fight):
    assert "13 damage" in fight.command(SHOT).text
    fight.command(VOLLEY)
    players = Screen(lambda desk: PlayersScreen(desk, Session.read(SAVE, systems.find_game)), (140, 45))
    assert all(f"Man {n} fires" in players.text for n in range(1, 5)) and "[+" not in players.text


def test_whoever_falls_stays_in_view_where_no_summary_names_them(fight):
    fight.command("add Boy count=5 side=axis F=10 at=yard").command("set Hans at=yard hp=1")
    fight.command("give Miller frag").command("throw Miller at=yard dist=10 rolled=30 damage=1,1")
    fight.press("L")
    assert "[+" in fight.text and "Hans is UNCONSCIOUS" in fight.text


def test_every_line_of_a_result_taller_than_the_screen_can_be_reached(fight):
    fight.command("add Boy count=30 side=axis weapon=kar98k").command("attack Boy Miller dist=100 mod=-90")
    seen = fight.press("n", "L", "up", "enter").text
    while "▶  1" not in fight.text:
        seen += fight.press("down").text
    assert all(f"Boy {n} shoots" in seen for n in range(1, 31))
    assert "Added: Miller" in fight.press(*["pageup"] * 6).text
