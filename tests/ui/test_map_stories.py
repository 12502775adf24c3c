"""The map by keys and mouse, at 80x24."""

from pathlib import Path

from tests.harness import Screen

FIELD = """
map 40 20
terrain hedge K2 K4
terrain wall K7 K9
area wood B12 E14
add Ann side=allies from="US rifleman" ranged=3 at=B5 init=20
add Open side=axis at=N5 init=3
add Hedged side=axis at=L3 init=2
add Walled side=axis at=L8 init=1
start
"""


def field(script="", **settings):
    return Screen.on(Path("game.toml"), FIELD + script, **settings)


def cell(screen, square):
    """Where a square is drawn close up, when the map has not scrolled."""
    return 4 + 3 * (ord(square[0]) - ord("A")), 2 + int(square[1:])


def test_tab_goes_through_the_targets_in_sight_best_chance_first():
    screen = field().press("M", "tab")
    assert (":attack Ann Open" in screen.text, "1/2" in screen.text) == (True, True)
    assert screen.line_with(">An").count("•") == 11
    assert "large cover: hedge at K3" in screen.press("tab").text
    assert ":attack Ann Open" in screen.press("tab").text
    screen.press("enter")
    assert screen.show()["units"][0]["weapon"]["loaded"] == 7


def test_the_cursor_points_at_a_man_behind_a_wall_and_the_form_warns():
    screen = field().press("a", "left", "left", "down", "down", "down")
    assert "No line of fire to Walled: wall at K8" in screen.text


def test_a_move_shows_its_path_and_proposes_running_and_a_rounds_run():
    screen = field().press("M", "end", "enter")
    assert ("Ann to G5: 25 m, run" in screen.text, "moving=running" in screen.text) == (True, True)
    screen.press("end", "enter")
    assert (screen.show()["units"][0]["at"], screen.session.state.units[0].moving) == ("J5", "running")


def test_the_start_of_an_areas_name_is_enough():
    screen = field("end").press("home", "w", "w", "enter")
    assert screen.show()["units"][0]["area"] == "wood"


def test_a_click_points_and_a_second_does_it():
    screen = field().press("w")
    for _click in range(2):
        screen.desk.click(*cell(screen, "D6"))
        assert screen.text
    assert screen.show()["units"][0]["at"] == "D6"


def test_a_blast_is_drawn_before_enter():
    screen = field("move Open F5").press("t")
    assert (screen.text.count(" * "), ":throw Ann at=F5" in screen.text) == (8, True)


def test_a_shell_shows_its_aim_its_fall_and_its_possible_scatter():
    # Off target: east on the d8, and 3 squares on the d4.
    screen = field("give Ann grw34\nmortar Ann at=R8 dice=1,1,1,3,3").press("M")
    assert "(¤) °  ! !1! ! " in screen.line_with("(¤)")
    assert "may scatter" in screen.press("?").text


def test_one_key_shades_what_the_unit_sees():
    # The wall's shadow along his row ends at column T, which leaves U to Y of the thirteen squares in view.
    screen = field().press("*")
    assert ("lit: what it sees" in screen.text, screen.line_with("<Wa").split("<Wa")[1].count("·")) == (
        True,
        5,
    )
    assert screen.press("*").line_with("<Wa").split("<Wa")[1].count("·") == 13


def test_it_zooms_out_to_the_whole_mission_and_reads_in_ascii():
    screen = Screen.on(Path("game.toml"), "mission carentan map\nhouse fog=no", ascii_only=True).press("Z")
    assert (screen.text.isascii(), screen.text.count("("), ">" in screen.text) == (True, 7 + 1, True)


def test_the_map_follows_whoever_acts():
    screen = field("move Open AN20").press("M")
    assert ("<Op" in screen.text, "<Op" in screen.press("n").text) == (False, True)


def test_a_farm_with_a_barn_a_hedge_and_a_road_takes_about_60_keys(screen):
    screen.press("M", "#", "right", "down", " ", "end", "down", "down", "down", "h", *"farm", "enter")
    screen.press("right", "right", "right", " ", "end", "pagedown", "h", *"barn", "enter")
    screen.press(
        '"', "right", "down", "down", " ", "home", "home", "home", "enter", "pageup", "enter", "escape"
    )
    screen.press("=", "pagedown", "down", " ", "end", "end", "end", "enter", "escape", "escape")
    assert screen.keystrokes <= 60
    assert screen.show()["terrain"] == [
        "................",
        ".##o#o#.........",
        ".o____o.........",
        ".#____#.........",
        ".##+#o#..##o#o#.",
        ".........#____#.",
        '"........o____o.',
        '"........#____#.',
        '"........o____o.',
        '"........##+#o#.',
        '"...............',
        '""""""""""""""""',
        "================",
    ]
    assert [area["name"] for area in screen.show()["areas"]] == ["farm", "barn"]


def test_the_brush_paints_as_it_moves_and_u_undoes_a_stroke(screen):
    screen.press("M", "#", "t", "b", "right", "right", "b", "down", " ", "right", "down", "~", "f")
    assert screen.show()["terrain"] == ["uuu.", "..~~", "..~~"]
    assert screen.press("u").show()["terrain"] == ["uuu"]


def test_a_stray_letter_does_not_send_a_unit_off_the_map():
    screen = field().press("w", "n", "enter")
    assert ('Nothing on the map is called "n"' in screen.text, screen.show()["units"][0]["at"]) == (
        True,
        "B5",
    )
    assert screen.press("enter").show()["units"][0]["at"] == "n"
