"""Our advice on a line of sight. Column A runs straight down, so each line's heights are worked out by hand."""

import random

import pytest

from ryf_tui.engine.errors import Forbidden
from ryf_tui.engine.grid.squares import square_name
from tests.games.warstorm.battles import EXAMPLE, OPEN_GROUND, battle
from tests.harness import Screen

WOOD_BETWEEN = OPEN_GROUND + "hex A2 woods\nstart"


@pytest.mark.parametrize(
    ("ground", "obstacles"),
    [
        ("", []),
        ("hex A3 woods", ["A3"]),
        ("hex A3 fields", []),
        ("hex A1,A5 village", []),
        ("hex A4 level=1\nhex A2 village", ["A2"]),
        ("hex A3 woods level=-1", []),
        ("hex A1,A3,A5 level=1", []),
        # From level 2 down to 0 the line stands at 1.5 over A2, at 1 over A3 and at 0.5 over A4.
        ("hex A1 level=2\nhex A2,A3 woods", []),
        ("hex A1 level=2\nhex A4 woods", ["A4"]),
        ("hex A1,A2 level=2", ["A2"]),
        ("hex A1 level=2\nhex A2 woods level=1", ["A2"]),
        ("hex A3 bocage", []),
        ("hex A3 bocage\ncell terrain bocage height 1", ["A3"]),
        ("hex A3 woods\ncell terrain woods height 0", []),
    ],
)
def test_levels_and_terrain_block_a_line(ground, obstacles):
    answer = battle(ground).do("sight A1 A5")
    assert (answer["visible"], answer["obstacles"], answer["distance"]) == (not obstacles, obstacles, 4)


def test_along_a_hexside_both_hexes_must_block():
    table = battle("hex D2 woods")
    assert table.do("sight C3 E3")["visible"]
    assert sorted(table.do("hex D3 village\nsight C3 E3")["obstacles"]) == ["D2", "D3"]


def test_sight_is_the_same_both_ways_and_changes_nothing():
    chance = random.Random(1)
    names = [square_name(column, row) for column in range(9) for row in range(9)]
    terrains = ("clear", "woods")
    table = battle(*(f"hex {n} {chance.choice(terrains)} level={chance.randrange(3)}" for n in names[::3]))
    state, answers = table.state, []
    for _pair in range(200):
        start, end = chance.sample(names, 2)
        answers.append(table.do(f"sight {start} {end}")["visible"])
        assert table.do(f"sight {end} {start}")["visible"] == answers[-1]
    assert (set(answers), table.state is state) == ({True, False}, True)


def test_the_texts_example_has_its_line_of_sight():
    assert battle(EXAMPLE).do("sight Kompanie Belgians")["visible"]


def test_the_gm_overrules_it_either_way():
    table = battle(WOOD_BETWEEN, "house sight=obey")
    assert table.do("block A3 A1 open\nsight A1 A3")["visible"]
    assert table.do("fire Alpha A3")["firers"] == ["Rifles 1", "Rifles 2"]
    answer = table.do("block A1 B1\nsight B1 A1")
    assert (answer["visible"], answer["marked"]) == (False, True)


@pytest.mark.parametrize("line", ["fire Alpha A3", "spot Alpha A3"])
def test_advice_warns_and_refuses_nothing(line):
    warned, ignored = (battle(WOOD_BETWEEN).do(each) for each in (line, f"{line} sight=ignore"))
    assert warned.pop("sight_advice") == ["Our advice: sight from A1 to A3 is blocked by A2 woods."]
    assert warned == ignored


def test_advice_that_is_obeyed_is_a_rule():
    table = battle(WOOD_BETWEEN, "house sight=obey")
    assert table.do("spot Alpha A3")["seen"] == []
    with pytest.raises(Forbidden, match="blocked by A2 woods"):
        table.do("fire Alpha A3")
    assert table.do("move Rifles2 B3\nfire Alpha A3")["firers"] == ["Rifles 2"]
    assert table.do("fire Rifles1 A3 force")["firers"] == ["Rifles 1"]


def test_artillery_needs_no_advice():
    table = battle(WOOD_BETWEEN, "house sight=obey\nadd Mortar from=mortar formation=Alpha hex=A1")
    assert table.do("fire Mortar A3")["firers"] == ["Mortar"]


def test_a_line_opened_from_a_hidden_counter_is_hidden_with_it():
    table = battle(WOOD_BETWEEN, "add Sniper formation=Zulu hex=A4 hidden\nblock Sniper A1 open")
    assert (len(table.state.open_lines), table.game.known(table.scene(), True).open_lines) == (1, set())


@pytest.mark.parametrize("key", ["f", "s"])
def test_forms_propose_an_enemy_in_sight_and_warn_of_the_others(tmp_path, key):
    screen = Screen.on(tmp_path / "game.toml", WOOD_BETWEEN + "\nmove Major D1", "warstorm").press(key)
    assert "Major" in screen.line_with("Target")
    assert "sight from A1 to A3 is blocked by A2 woods" in screen.type("Foe1").text


def test_enter_on_b_turns_the_answer_round(tmp_path):
    screen = Screen.on(tmp_path / "game.toml", WOOD_BETWEEN, "warstorm")
    assert "A1 to A3, 2 hexes: sight blocked by A2 woods" in screen.press("l").text
    assert "marked open" in screen.press("escape", "b", "enter", "l").text
    assert "marked blocked" in screen.press("escape", "b", "enter", "l").text


@pytest.mark.parametrize("line", ["fire Alpha A3", "spot Alpha A3"])
def test_a_typed_line_that_asks_to_be_warned_is(line):
    assert "blocked by A2 woods" in battle(WOOD_BETWEEN).do(f"{line} sight=warn")["text"]
