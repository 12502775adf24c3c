"""Characters that show nothing are dropped from what is typed, and a save that holds them still plays."""

import pytest

from ryf_tui import systems
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.invisible import visible
from ryf_tui.storage import library
from tests.harness import Screen
from tests.storage.saved_games import SAVE, edit, fight, on_disk, points


@pytest.mark.parametrize("mark", "\u200b\u200c\u200d\u200e\u2060\xad\ufe0f\u3164\u034f\U000e0041", ids=ascii)
def test_they_are_dropped(mark):
    assert visible(f"{mark}Ha{mark}ns{mark} 2{mark}") == "Hans 2"


@pytest.mark.parametrize(
    "text",
    [
        "👩🏽\u200d🚀",
        "🏳\ufe0f\u200d🌈",
        "👨\u200d⚕\ufe0f",
        "1\ufe0f\u20e3",
        "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
        "علی\u200cقلی",
        "ශ්\u200dරී",
        "葛\U000e0100城",
    ],
    ids=ascii,
)
def test_emoji_and_scripts_keep_those_that_shape_them(table, text):
    table.do(f"add \u200b{text}\u200b")
    assert table.unit(text)


def test_a_name_cannot_be_blank_or_pass_for_another(table):
    for line in ("add \u200b", 'add "\u200b"'):
        with pytest.raises(Refused):
            table.do(line)
    table.do('add Hans at="old barn"\nadd Ha\u200bns at="old ba\u200brn"\nhu\u200brt "Ha\u200bns" 2\u200b')
    assert [unit.name for unit in table.state.units] == ["Hans", "Hans 2"]
    assert "u200b" not in ascii([table.state, table.do('note "a\u200bb"')])


def test_a_form_drops_them(screen):
    screen.command("add Hans").press("w").type("ba\u200brn").press("enter")
    assert "barn" in repr(screen.session.state)


@pytest.mark.parametrize("system", systems.names())
@pytest.mark.parametrize("twin", ["{}\u200b", "\u200b"], ids=ascii)
def test_a_save_that_holds_them_opens_whole(system, twin):
    screen = Screen.on(SAVE, "\n".join(library.demo_script(system)), system)
    first, second = (unit["name"] for unit in screen.show()["units"][:2])
    edit(f'name = "{second}"', f'name = "{twin.format(first)}"')
    names = [unit["name"] for unit in Screen.on(SAVE).show()["units"]]
    assert names[:2] == [first, twin.format(first)]


def test_each_of_two_that_look_alike_can_be_reached():
    fight()
    edit('name = "Miller"', 'name = "Ha\u200bns"')
    edit('name = "José"', 'name = "Jo\u200bsé"')
    screen = Screen.on(SAVE).press("d", "1", "enter").command("hurt Hans 2").command("hurt José 3")
    screen.type(":hurt Ha").press("tab").type(" 4").press("enter")
    assert points(on_disk()) == {"Ha\u200bns": 21 - 1 - 4, "Hans": 18 - 2, "Jo\u200bsé": 15 - 3}
