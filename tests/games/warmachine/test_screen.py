import pytest

from ryf_tui.engine.commands import SCREEN_KEYS
from ryf_tui.storage.catalogues import use_language
from ryf_tui.systems import find_game
from ryf_tui.ui.host.app import RyfApp
from tests.harness import Screen, follow_page, ryf

COMMANDS = find_game("warmachine").commands


def fill(screen, key, *fields):
    """Open a form, type in its fields in order, and accept it. An empty text leaves a field as it is."""
    screen.press(key)
    for text in fields:
        screen.type(text).press("tab")
    screen.press("enter")
    assert screen.desk.notice is None


def choose(screen, words):
    screen.type(words).press("enter")


def test_a_campaign_from_a_blank_map_to_its_goal_with_keys_alone(tmp_path):
    screen = Screen.on(tmp_path / "game.toml", system="warmachine")
    assert "Press K for the example campaign" in screen.text
    fill(screen, "#", "Keep", "A1", "city")
    fill(screen, "#", "Crypt", "I1")
    fill(screen, "=", "Keep", "Crypt")
    fill(screen, "G", "Blue", "Cygnar", "Keep")
    fill(screen, "A", "Ash")
    fill(screen, "A", "Guards", "", "", "", "10", "10")
    fill(screen, "G", "Green", "Cryx", "Crypt")
    fill(screen, "A", "Lich")
    fill(screen, "a", "Keep")
    screen.press("m").type("Keep")
    assert "Keep: 40 miles, 2 days, there on day 2" in screen.text
    screen.press("enter", "n", "n")
    assert "Green decides at Keep" in screen.text
    choose(screen, "battle")
    choose(screen, "battle")
    choose(screen, "guards")
    screen.type("4").press("enter")
    choose(screen, "give the result")
    choose(screen, "won")
    choose(screen, "medal")
    screen.press("tab").type("2").press("enter")
    assert "Guards gains Pathfinder" in screen.text
    screen.press("end", "up")
    fill(screen, "a")
    fill(screen, "o")
    assert "Cryx has achieved ALL ITS GOALS" in screen.text
    screen.press("n", "home", "r", "enter")
    assert screen.show()["units"][1]["models"] == 10


def test_a_march_is_given_on_the_map(tmp_path):
    screen = Screen.on(tmp_path / "game.toml", system="warmachine").press("K", "enter")
    screen.press("M", "up", "up", "up", *["left"] * 4)
    assert "L11 · Crossways (village)" in screen.text
    screen.press("enter", "enter")
    assert screen.show()["armies"][0]["to"] == "Crossways"


def test_a_pursuit_proposes_the_units_that_are_fast_enough(tmp_path):
    script = "campaign Thornwood\narmy Winter at=Corvis\nremove Storm\nmeet Winter River\ndecide River retreat\ndecide Winter fight"
    screen = Screen.on(tmp_path / "game.toml", script, system="warmachine").press("c", "enter")
    assert "SPD 6 against 5: it overtakes them" in screen.text
    assert screen.press("enter").show()["meetings"][0]["stage"] == "battle"


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_form_opens_on_every_kind_of_line(language):
    use_language(language, "warmachine")
    screen = Screen.demo("warmachine")
    assert all(pane.rows for pane in screen.view.board.panes)
    for keys in ((), ("enter", "down"), ("end", "enter", "down")):
        screen.press(*keys)
        for command in (command for command in COMMANDS if command.params and not command.instant):
            screen.view.begin(command)
            assert "Enter" in screen.text.splitlines()[-1]
            screen.press("escape")


def test_keys_and_names_do_not_clash():
    keys = [command.key for command in find_game("warmachine").own_commands if command.key]
    assert len(set(keys)) == len(keys)
    assert not set(keys) & (SCREEN_KEYS | {"R", "N"})
    names = [name for command in COMMANDS for name in set(command.names)]
    assert len(set(names)) == len(names)


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("rafts", "Rivers"),
        ("balsas", "Rivers"),
        ("prótesis", "Prostheses"),
        ("sniper", "Ranged veterans"),
        ("sygnar", "Cygnar"),
    ],
)
def test_the_reference_answers_in_both_languages(words, name):
    assert ryf("ref", words, "--system", "warmachine", "--json").json[0][0]["name"] == name


def test_the_export_goes_day_by_day():
    text = ryf("export", Screen.demo("warmachine").session.path).out
    assert "## Day 3" in text
    assert "| Khador | 0 | 1 | 0 | 0 | 2 | 1 | 3 |" in text


def test_the_demo_at_80_by_24(snap_compare):
    assert snap_compare(RyfApp(Screen.demo("warmachine").desk), terminal_size=(80, 24))


def test_the_legend_calls_mountains_what_the_commands_do():
    assert "^mountains o route" in Screen.demo("warmachine").press("M").text


def test_the_first_game_goes_as_its_page_says(tmp_path):
    screen = Screen.on(tmp_path / "game.toml", system="warmachine")
    units = follow_page(screen, "warmachine.md", "## A first game").show()["units"]
    assert [(unit["kind"], unit["models"], unit["damage"]) for unit in units[1:3]] == [
        ("unit", 6, 0),
        ("jack", 1, 9),
    ]
    assert units[3]["hero"]["wounded"]


def test_enter_alone_never_ends_a_battle():
    screen = Screen.demo("warmachine").press("c", *["enter"] * 20)
    assert "no losses are recorded" in screen.text
    assert "Fill in Outcome first" in screen.text
    assert "battle" in [meeting["stage"] for meeting in screen.show()["meetings"]]


def test_every_place_is_named_in_full_whoever_stands_on_it():
    screen = Screen.demo("warmachine").press("M")
    drawn = "\n".join(screen.text.splitlines()[3:17])
    assert [place["name"] for place in screen.show()["places"] if place["name"] not in drawn] == []
    assert all(mark in drawn for mark in ("Kh1", "Re1", "Re2", "Ci2", ">!<"))


def test_a_place_with_no_room_beside_it_keeps_two_letters(tmp_path):
    script = "map columns=1 rows=1\nplace Keep at=A1"
    assert "+Ke" in Screen.on(tmp_path / "game.toml", script, "warmachine").press("M").text
