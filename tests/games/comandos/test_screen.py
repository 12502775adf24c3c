import pytest

from ryf_tui.engine.commands import SCREEN_KEYS
from ryf_tui.engine.i18n import _
from ryf_tui.games.comandos import GAME
from ryf_tui.storage.catalogues import use_language
from ryf_tui.ui.host.app import RyfApp
from tests.harness import Screen, Table


@pytest.fixture
def screen(tmp_path):
    return Screen.on(tmp_path / "raid.toml", system="comandos")


def fill(screen, key, **values):
    """Open a form, tab to each field and type in it, then accept."""
    return screen.press(key).fill(**values).press("enter")


def test_a_whole_raid_with_keys_alone(screen):
    assert "Press A to add" in screen.text
    fill(screen, "c", Skill="45", Real_dice="46")
    assert "46 vs skill 45: low failure" in screen.text
    fill(screen, "A", Name="Ana", Template="Commando", Initiative="9")
    fill(screen, "A", Name="Guard", Template="Sentry", How_many="3", Initiative="4", Unaware="y")
    fill(screen, "D", Days="2")
    assert "jam 6" in screen.line_with("Sten")

    fill(screen.press("home"), "K", Real_dice="30")
    assert "DEAD" in screen.line_with("+Guard 1")
    screen.press("s", "X", "enter")
    fill(screen, "a", Real_dice="98,6")
    assert "JAMMED" in screen.line_with("32")

    screen.press("n")
    fill(screen, "b", Real_dice="80")
    screen.press("n")
    fill(screen, "b", Real_dice="40,2")
    assert "Ana vs Guard 2, Guard 3 -20" in screen.text
    screen.press("n")
    fill(screen, "b", Real_dice="20,9")
    assert "KO" in screen.line_with("+Guard 2")
    assert "2nd +20" in screen.line_with("+Ana")
    fill(screen, "J")
    assert "in 1  Ana clears Sten" in screen.text

    screen.press("n", "f", "enter", "n")
    fill(screen, "a", Real_dice="1,8,90,90")
    assert "DOWN" in screen.line_with("+Guard 3")
    screen.press("E", "r", "l", "enter")
    assert "No fight" in screen.text
    assert "32/32 jam 4" in screen.line_with("+Ana")


def test_the_card_and_the_check_follow_the_selected_skill(screen):
    screen.command("add Ana rifle=70 jump=45 weapon=Enfield")
    assert "█ high 01-03 ▒ med 04-67 ░ low 68-70 - low 71-77 x med 78-95 ! high 96-00" in screen.text
    screen.press("enter", "down", "down")
    assert "█ high 01-06 ▒ med 07-39 ░ low 40-45 - low 46-49 x med 50-95 ! high 96-00" in screen.text
    screen.press("c", "tab", "right")
    assert "Ana, Jump 45 (hard +20): 25%" in screen.text
    assert "▒ med 01-19 ░ low 20-25 - low 26-29 x med 30-95 ! high 96-00" in screen.text


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_form_opens_filled_in_and_uncut(language):
    use_language(language, "comandos")
    screen = Screen.demo("comandos")
    for command in GAME.own_commands:
        if command.key and command.params and not command.instant:
            screen.press(command.key)
            form = screen.desk.views[-1].draw(80, 24)
            text = "\n".join("".join(span.text for span in line) for line in form)
            assert "Moreno" in text or not any(param.selected for param in command.params), text
            assert all(_(param.label) in text for param in command.params if param.in_form), text
            screen.press("escape")


def test_keys_are_unique_and_not_the_screens():
    keys = [command.key for command in GAME.own_commands if command.key]
    assert len(keys) == len(set(keys))
    assert not set(keys) & {*SCREEN_KEYS, "R", "N"}


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_demo_uses_every_pane_and_all_its_dice(language):
    use_language(language, "comandos")
    session = Screen.demo("comandos").session
    table = Table(system="comandos")
    table.state = session.state
    assert all(pane.rows for pane in GAME.board(table.scene()).panes)
    assert not any("left over" in line.text for entry in session.log for line in entry.lines)


def test_the_demo_at_80_by_24(snap_compare):
    assert snap_compare(RyfApp(Screen.demo("comandos").desk), terminal_size=(80, 24))
