import json
import shutil
from pathlib import Path

import pytest

from ryf_tui.engine.view import Entry
from ryf_tui.session import Session
from ryf_tui.storage import library
from ryf_tui.storage.catalogues import use_language
from ryf_tui.systems import find_game
from ryf_tui.ui.host.app import RyfApp
from tests.games.warstorm.battles import EXAMPLE, OPEN_GROUND, battle
from tests.harness import Screen, ryf

SAMPLE = Path(__file__).with_name("format1.toml")


def fill(screen, key, *values):
    """Open a form and type into its fields in order. An empty value leaves one as it is."""
    screen.press(key)
    for value in values:
        screen.type(value).press("tab")
    return screen.press("enter")


def test_a_whole_battle_by_keys(tmp_path):
    screen = Screen.on(tmp_path / "game.toml", system="warstorm")
    assert "Press A" in screen.text
    fill(screen, "T")
    fill(screen, "A", "Captain", "Alpha", "Blue", "officer", "", "", "A1")
    fill(screen, "A", "Rifles", "", "", "rifles", "2", "", "A1")
    fill(screen, "A", "Foe", "Zulu", "Red", "rifles", "2", "", "A3")
    screen.press("n")
    assert "PRACTICE TABLES  Active: Alpha. Next: Zulu" in screen.text
    screen.press("f")
    assert "3. Firepower 6 + 6 = 12" in screen.text
    screen.press("up", "up").type("2,3").press("enter")
    assert "7. Defence 2 (clear): 10 / 2 = 5 hits" in screen.text
    assert "10. Zulu: hits 5, original units 2: morale check" in screen.text
    screen.type("p").press("enter").type("f").press("tab").type("pinned").press("enter")
    assert "Zulu: pinned" in screen.text
    screen.press("n", "m").type("A4").press("enter", "n", "f", "enter")
    assert "Red has no counters left" in screen.press("escape").text
    screen.press("p").type("end battle").press("enter")
    assert "The battle ends in round 2" in screen.text


def test_hits_are_shared_in_a_form(tmp_path):
    screen = Screen.on(tmp_path / "game.toml", OPEN_GROUND + "house share=ask", "warstorm")
    screen.command("fire Alpha A3 dice=2,2")
    assert "Foe 1,Foe 2" in screen.line_with("Units")
    screen.type("foe3,foe3").press("enter")
    assert [unit["steps"] for unit in screen.show()["units"][-3:]] == [3, 3, 1]


def test_the_map_moves_and_aims(tmp_path):
    screen = Screen.on(tmp_path / "game.toml", EXAMPLE + "start", "warstorm")
    screen.press("M", *["right"] * 4)
    assert "G3: woods, level 0 · Belgians · 4 hexes from Shultz · in sight" in screen.text
    assert "@G3" in screen.press("f").line_with("Target")
    screen.press("escape", "left", "left", "enter", "enter")
    assert [unit["hex"] for unit in screen.show()["units"]] == ["E3", "E3", "E3", "G3"]


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_form_and_article_opens_on_the_demo(language):
    use_language(language, "warstorm")
    screen = Screen.demo("warstorm")
    for command in screen.session.game.commands:
        if command.run and command.params and not command.instant:
            screen.view.begin(command)
            assert f":{command.word}" in screen.text
            screen.desk.views[1:] = []
    assert all(
        article.page() for article in screen.session.game.reference(screen.session.scene(screen.view.look))
    )


def test_players_never_hear_of_a_hidden_counter_until_it_fires():
    ambush = (
        "add Sniper ap=2/4 formation=Ambush side=Red hex=B3 hidden\nstart\nactivate Ambush\nmove Sniper B4"
    )
    table = battle(OPEN_GROUND, ambush, "hurt Sniper\nrestore Sniper\ncoordinate Ambush Zulu")

    def told():
        board = table.game.board(table.scene(players=True))
        shown = [board.headline, board.entries, board.panes, table.game.tally(table.scene(players=True))]
        log = [line.told(players=True) for entry in table.log for line in entry.lines]
        return json.dumps([table.show(players=True), shown, log, board.grid("").describe(1, 7)])

    assert "Sniper" not in told()
    assert "Ambush" not in told()
    assert "coord." not in str(table.game.board(table.scene(players=True)).draw(Entry("5", "Zulu")))
    table.do("fire Sniper A1")
    assert "AP fire by Sniper" in told()


def test_a_save_loads_equal_and_undoes_exactly(tmp_path):
    path = tmp_path / "game.toml"
    session = Session.open(path, find_game, "warstorm", 1, library.demo_script("warstorm"))
    before = session.state
    lines = ("block A1 B2", "columns 3,6 rolls=2,12", "cell fire 8 3 2", "fire Maxim C3 share=ask dice=4,4")
    for line in lines:
        session.run(line)
    assert session.state.unshared
    assert Session.read(path, find_game).state == session.state
    for _line in lines:
        session.run("undo")
    assert Session.read(path, find_game).state == before


def test_a_format_1_save_opens_whole(tmp_path):
    shutil.copy(SAMPLE, tmp_path / "old.toml")
    result = ryf("run", "old.toml", "--json", stdin="share zug2\nvolley power=4 terrain=bocage dice=4,4").json
    assert (result[0]["losses"], result[1]["result"], result[1]["defence"]) == ({"Zug 2": 1}, 2, 5)
    shown = ryf("show", "old.toml", "--json").json[0]
    assert (shown["round"], shown["turn"], len(shown["units"])) == (2, "Chasseurs", 9)
    assert "| Chasseurs | Belges | 6/11 | Peloton 1 | 5 | 2 |" in ryf("export", "old.toml").out


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ('formation = "Vorhut"', 'formation = "Nobody"', "No formation is called"),
        ('hex = "E5"', 'hex = "E55"', "off the map"),
        ('name = "Zug 2"', 'name = "zug1"', "given twice"),
        ('row = "8"', 'row = "eight"', "expected a whole number"),
        ("max_steps = 3", "max_steps = 1", "more than max_steps"),
        ('ap = "6/4,4/4"', 'ap = "6"', "ap"),
    ],
)
def test_a_slip_in_a_save_is_named(tmp_path, old, new, why):
    (tmp_path / "bad.toml").write_text(SAMPLE.read_text().replace(old, new))
    ran = ryf("show", "bad.toml")
    assert (ran.status, why in ran.err) == (1, True)


def test_the_demo_at_80_by_24(snap_compare):
    assert snap_compare(RyfApp(Screen.demo("warstorm").desk), terminal_size=(80, 24))


def test_a_form_shows_the_distance_from_those_who_act():
    # Peloton 2 is 3 hexes from the Panzer, but only the Canon, at 4, can harm it.
    screen = Screen.demo("warstorm").press("f")
    assert "AT fire: Canon" in screen.text
    assert screen.line_with("Hexes away").split()[3] == "4"
    # Lambert is 5 hexes from C3, and Peloton 2, who sees it best, is 4.
    assert screen.press("escape", "s").type("C3").line_with("Hexes away").split()[3] == "4"


def test_the_volley_form_starts_at_the_power(tmp_path):
    screen = Screen.on(tmp_path / "game.toml", system="warstorm")
    fill(screen, "V", "3,3", "", "woods", "", "", "", "1,3")
    assert "AP volley: 1 hit" in screen.text


def test_the_top_line_says_when_one_side_is_left(tmp_path):
    screen = Screen.on(tmp_path / "game.toml", OPEN_GROUND + "start\nhurt Major 1", "warstorm")
    assert "is left" not in screen.text
    screen.command("hurt Zulu 3")
    assert "Only Blue is left. E ends the battle" in screen.press("escape").text
    assert "The battle ends in round 1" in screen.press("E").text
