"""The tables as grids: typing, pasting, and being asked for a figure in play."""

import pytest

from ryf_tui.engine.errors import Refused
from tests.games.warstorm.battles import EXAMPLE, battle
from tests.harness import Screen

WHOLE = "Die\t2\t6\r\n" + "".join(f"{roll}\t-\t{roll + 10}\r\n" for roll in range(2, 13))


def opened(tmp_path, script="", **settings):
    return Screen.on(tmp_path / "game.toml", script, "warstorm", **settings)


def cells(screen):
    return {(cell.row, cell.column): cell.value for cell in screen.session.state.cells}


def pasted(screen, text):
    screen.desk.paste(text)
    return cells(screen)


def test_a_table_is_typed_across_or_down(tmp_path):
    screen = opened(tmp_path).press("C", "c").type("2 6").press("enter")
    screen.type("- 1 2 ").type("3").press("enter").type("55").press("backspace", "up")
    assert cells(screen) == {("2", "2"): 0, ("2", "6"): 1, ("3", "2"): 2, ("3", "6"): 3, ("4", "6"): 5}
    assert screen.line_with("[3 ]").split()[1:3] == ["3", "2"]


def test_a_figure_is_erased_undone_or_abandoned(tmp_path):
    screen = opened(tmp_path, "cell fire 2 6 7").press("C", "delete")
    assert cells(screen) == {}
    assert cells(screen.press("u", "9", "escape", "down")) == {("2", "6"): 7}


def test_a_refused_figure_leaves_the_cursor_on_its_cell(tmp_path):
    screen = opened(tmp_path).press("C", "]", "0", "enter")
    assert "from 1 to 999" in screen.text
    assert cells(screen.press("2", "enter")) == {("clear", "ap"): 2}


def test_rows_are_added_to_any_table(tmp_path):
    screen = opened(tmp_path).press("C", "a", "1", "enter").type("8 ")
    screen.press("]", "a").type("sunken road").press("enter").type("5 4 ")
    screen.press("]", "]", "a").type("dug in").press("enter").type("-2 ")
    screen.press("]").type("1 ")
    assert cells(screen) == {
        ("1", "6"): 8, ("sunken road", "ap"): 5, ("sunken road", "at"): 4, ("dug in", ""): -2, ("clear", "height"): 1,
    }  # fmt: skip


def test_a_file_is_imported_from_the_editor(tmp_path):
    (tmp_path / "t.csv").write_text("roll,6\n2,9")
    screen = opened(tmp_path).press("C", "I").type(str(tmp_path / "t.csv")).press("enter")
    assert ("[9 ]" in screen.text, "1 cell read" in screen.text) == (True, True)


def test_a_wide_table_scrolls_and_takes_clicks(tmp_path):
    screen = opened(tmp_path, "columns " + ",".join(map(str, range(101, 131)))).press("C")
    assert "130" not in screen.text
    assert "130" in screen.press("end").line_with("2d6")
    screen.desk.click(screen.line_with("2d6").index("129"), 5)
    assert cells(screen.type("7 ")) == {("4", "129"): 7}


@pytest.mark.parametrize("text", [WHOLE, WHOLE.replace("Die", ""), *(WHOLE.replace("\t", m) for m in ",; ")])
def test_a_whole_fire_table_is_pasted_in_one_step(tmp_path, text):
    screen = opened(tmp_path, "columns 6,9\ncell fire 2 9 1").press("C")
    found, state = pasted(screen, text), screen.session.state
    assert (len(found), found["2", "2"], found["12", "6"]) == (22, 0, 22)
    assert (state.columns, state.rolls, "22 cells read" in screen.text) == ((2, 6), (2, 12), True)
    assert cells(screen.press("u")) == {("2", "9"): 1}


@pytest.mark.parametrize(
    ("keys", "text", "added"),
    [
        (["down", "right"], "1\t2\n3\t\n", {("3", "6"): 1, ("3", "9"): 2, ("4", "6"): 3}),
        (["down"], "\n7\n", {("3", "2"): 7}),
        ([], "5\t1\t\t\n6\t2\t\t\n7\t3\t\t", {("5", "2"): 1, ("6", "2"): 2, ("7", "2"): 3}),
        ([], "roll\t6\n8\t5", {("8", "6"): 5}),
        (
            ["]"],
            "Bosque\t4\t3\nsunken road\t5",
            {("woods", "ap"): 4, ("woods", "at"): 3, ("sunken road", "ap"): 5},
        ),
        (["]"], "\tART\tnotes\nmarsh\t4\twet; cold | deep", {("marsh", "art"): 4}),
        (["]", "]"], "woods 3 5", {("woods", "small_still"): 3, ("woods", "small_moved"): 5}),
        (["]", "]", "]"], "dug in \u22122\nflank +1", {("dug in", ""): -2, ("flank", ""): 1}),
        (["["], "marsh\t2", {("marsh", "height"): 2}),
        (["["], "terrain,AT\nmarsh,2", {("marsh", "at"): 2}),
    ],
)
def test_a_piece_of_a_table_is_added_to_it(tmp_path, keys, text, added):
    screen = opened(tmp_path, "columns 2,6,9\ncell fire 12 9 1").press("C", *keys)
    assert pasted(screen, text) == {("12", "9"): 1, **added}


@pytest.mark.parametrize(
    ("keys", "text", "why"),
    [
        ([], "1\t2\t3", "Columns pasted: 3"),
        (["down"] * 10, "1\n2", "Rows pasted: 2"),
        ([], "1\t2\n3\tx", "column 6, roll 3"),
        (["]"], "woods\t0", "from 1 to 999"),
        (["]", "]", "]"], "3", "Name the row"),
        ([], "1\t2\n" * 900, "too much to paste"),
    ],
)
def test_a_paste_that_does_not_fit_changes_nothing(tmp_path, keys, text, why):
    screen = opened(tmp_path, "columns 2,6").press("C", *keys)
    assert (pasted(screen, text), why in screen.text) == ({}, True)


@pytest.mark.parametrize("rows", ['""', "|", ";;|;", "roll", "a;b|c", "terrain;ap"])
def test_paste_with_no_figures_is_refused(rows):
    with pytest.raises(Refused):
        battle().do(f"paste {rows}")


def test_heights_are_kept_with_the_tables():
    table = battle("cell terrain bocage height 2")
    (kept,) = table.rules.apply(table.state, "keep Club").files.values()
    assert kept.tables[0].terrain[0].height == 2


def test_a_missing_cell_is_asked_for_once_and_the_attack_goes_on(tmp_path):
    screen = opened(tmp_path, EXAMPLE + "start").press("f", "enter")
    roll = screen.line_with("Fire table, column 6, roll").split()[6]
    assert "Missing" not in screen.text
    assert f"6. Column 6, row {roll}: result 4" in screen.type("4").press("enter").text
    assert (len(screen.desk.views), screen.show()["units"][-1]["steps"]) == (1, 1)


def test_questions_come_one_at_a_time(tmp_path):
    screen = opened(tmp_path).command("volley power=7 terrain=marsh dice=2,3")
    for subject, answer in (
        ("headings", "2 6 10"),
        ("marsh against AP", "0"),
        ("marsh", "3"),
        ("roll 5", "7"),
    ):
        assert (subject in screen.text, len(screen.desk.views)) == (True, 3)
        screen.type(answer).press("enter")
    assert ("7 / 3 = 2 hits" in screen.text, len(screen.desk.views)) == (True, 1)


def test_a_question_can_be_left_or_answered_by_the_practice_tables(tmp_path):
    screen = opened(tmp_path, EXAMPLE + "start").press("f").fill(Real_dice="3,3")
    assert "Real dice" in screen.press("enter", "escape").text
    assert "row 6: result 6 [practice]" in screen.press("enter", "T").text


def test_a_forced_attack_stays_forced_through_a_question(tmp_path):
    screen = opened(tmp_path, EXAMPLE + "start\nblock C3 G3").command("fire Kompanie G3 dice=3,3")
    assert "8 / 4 = 2 hits" in screen.press("!", "8", "enter").text


def test_a_whole_sheet_of_large_tables_is_pasted_at_once(tmp_path):
    columns = range(10, 35)
    rows = [["Fire"], ["roll", *columns], *([roll, *[roll + 10] * 25] for roll in range(20)), [], ["Ground"]]
    rows += [["terrain", "AP", "AT", "ART"], *([f"ground {letter}", 2, 3, 4] for letter in "abcdefghij")]
    rows += [["modifier", "value"], *([f"the firer is in state {letter}", -1] for letter in "abcdefghij")]
    text = "\n".join("\t".join(map(str, [*row, *[""] * (26 - len(row))])) for row in rows)
    assert len(text) > 2_500
    found = pasted(opened(tmp_path).press("C"), text)
    assert len(found) == 20 * 25 + 10 * 3 + 10
    assert (found["19", "34"], found["ground j", "art"], found["the firer is in state a", ""]) == (29, 4, -1)


def test_the_editor_turns_to_the_table_that_was_pasted(tmp_path):
    screen = opened(tmp_path).press("C")
    pasted(screen, "terrain\tAP\nmarsh\t2")
    assert "▶Terrain defence" in screen.text
