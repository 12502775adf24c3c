"""The hex map as it is drawn, laying terrain on it, and what is said of armour."""

import re

import pytest

from ryf_tui.engine.errors import Forbidden
from tests.games.warstorm.battles import OPEN_GROUND, battle
from tests.harness import Screen, follow_page

FIELD = """
map columns=4 rows=2
hex B1 woods level=1
hex C2 village
hex D2 level=-1
add Zug count=2 formation=Kompanie side=German hex=A1
add Gun formation=Chasseurs side=Belgian hex=C2 hidden
"""
SMALL = r"""
  __A__   B   __C__   D
 >[Z1]+<_____/     \_____
1\_____/^^^^^\_____/     \
 /     \__1__/(Gu)?\_____/
2\_____/     \#___#/     \
       \_____/     \_-1__/
"""


def on_map(tmp_path, script, **settings):
    return Screen.on(tmp_path / "game.toml", script, "warstorm", **settings).press("M")


def test_small_hexes_show_level_terrain_and_sides_in_plain_ascii(tmp_path):
    screen = on_map(tmp_path, FIELD, ascii_only=True).press("Z")
    drawn = [line[1] + line[3:-1].rstrip() for line in screen.text.splitlines()[2:8]]
    assert drawn == SMALL.strip("\n").split("\n")
    legend = ("[] German", "() Belgian", "+ stack", "? hidden", "_1_ level 1", "^^ woods", "## village")
    assert [entry for entry in legend if entry not in screen.text] == []


def test_a_map_that_fits_gets_large_hexes_with_their_names(tmp_path):
    text = on_map(tmp_path, FIELD).text
    assert ("▶[Zug1]+◀" in text, "/  C2 \\" in text) == (True, True)


@pytest.mark.parametrize("low", ["even", "odd"])
@pytest.mark.parametrize("zoom", ["", "Z"])
def test_the_cursor_keeps_its_row_and_a_click_finds_its_hex(tmp_path, low, zoom):
    screen = on_map(tmp_path, f"map columns=40 rows=30 low={low}").type(zoom)
    screen.press(*["end"] * 6, *["pagedown"] * 4, "right")
    assert "AF21: clear" in screen.text
    y, line = next((y, line) for y, line in enumerate(screen.text.splitlines()) if "▶" in line)
    assert "AE20: clear" in screen.press("left", "up").text
    screen.press("right", "down")
    screen.desk.click(line.index("▶") + 3, y)
    assert "AF21: clear" in screen.text
    screen.desk.click(line.index("▶") - 3, y + (low == "even"))
    assert re.search("AE2[012]: clear", screen.text)


def test_what_is_out_of_sight_is_shaded(tmp_path):
    screen = on_map(tmp_path, "map columns=1 rows=3\nhex A2 woods\nadd Zug formation=K side=G hex=A1").press(
        "*"
    )
    assert [name for name in ("A1", "A2", "A3") if f"░{name}░" in screen.text] == ["A3"]


@pytest.mark.parametrize("size", [(20, 6), (30, 9), (60, 18), (140, 45)])
def test_the_map_and_the_editor_draw_at_any_size(tmp_path, size):
    script = (
        FIELD + 'add 戦車 hex=B2\nhex A2 "湿地" level=-999\nadd Foe formation=Kompanie hex=C2\nmove Zug1 A2'
    )
    screen = on_map(tmp_path, script, size=size).press("Z", "*", "right", "Z", "escape", "C", "]", "end")
    assert "Terrain" in screen.text


def test_terrain_is_laid_in_blocks_and_repeated(tmp_path):
    screen = on_map(tmp_path, "hex D2-C3 woods level=1").press("t", "enter", "down", "t").type("marsh")
    laid = {place.name: (place.terrain, place.level) for place in screen.press("enter").session.state.hexes}
    assert laid == dict.fromkeys(("C2", "C3", "D2", "D3", "A1"), ("woods", 1)) | {"A2": ("marsh", 0)}


def test_armour_0_is_put_in_plain_words(tmp_path):
    script, words = OPEN_GROUND + "add Car kind=afv formation=Zulu hex=B2", "With armour 0 it is harmed by"
    with pytest.raises(Forbidden, match=f"Car: {words}"):
        battle(script).do("fire Alpha Car")
    screen = Screen.on(tmp_path / "game.toml", script, "warstorm").press("end")
    assert words in screen.text
    assert "only AT and ART" in screen.press("e").fill(Armour="1").top_text
    assert words in screen.press("escape", "A").fill(Kind="afv").top_text
    screen.press("escape").command("add Maxim from=mg formation=Alpha hex=A1")
    assert f"Car: {words}" in screen.press("g", *"Maxim", "enter", "f").type("Car").top_text


def test_the_first_game_on_the_page(tmp_path):
    screen = follow_page(
        Screen.on(tmp_path / "game.toml", system="warstorm"), "warstorm.md", "## A first game"
    )
    assert "The battle ends" in screen.text
