from pathlib import Path

import pytest

from ryf_tui.engine.errors import Mistakes, Refused
from ryf_tui.engine.reference import search
from ryf_tui.games.warstorm.content import PRACTICE, TEXT
from ryf_tui.games.warstorm.tables import cells_of, shipped
from ryf_tui.storage import folders
from tests.games.warstorm.battles import battle
from tests.harness import ryf

CSV = Path(__file__).with_name("tables.csv")
"""Made-up figures, apart from the text's three."""


@pytest.mark.parametrize(
    ("line", "named", "remedy"),
    [
        ("volley power=6 terrain=woods dice=2,3", "fire table, column 6, roll 5", "cell fire 5 6"),
        ("volley power=6 terrain=woods type=at", "terrain table, woods against AT", "cell terrain woods at"),
        ('volley power=6 terrain="sunken road"', "sunken road against AP", 'cell terrain "sunken road" ap'),
        ("volley power=7 terrain=woods dice=1,3", "the column for power 7", "columns "),
        ("volley power=6 terrain=woods with=dusk", "modifier dusk", "modifier dusk"),
    ],
)
def test_a_missing_cell_is_named_and_never_guessed(line, named, remedy):
    with pytest.raises(Refused, match=named) as refusal:
        battle().do(line)
    assert refusal.value.remedy == remedy


def test_cells_are_remembered_and_can_be_erased():
    table = battle("columns 2,6,10", "cell fire 5 6 9")
    assert table.do("volley power=9 terrain=woods dice=2,3")["hits"] == 2
    with pytest.raises(Refused, match="column 6, roll 5"):
        table.do("erase fire 5 6\nvolley power=9 terrain=woods dice=2,3")
    with pytest.raises(Refused, match="from 1 to 999"):
        table.do("cell terrain woods ap 0")


def test_the_practice_set_agrees_with_the_text_and_is_marked():
    table = battle("tables practice")
    content = table.rules.content
    known = set(cells_of(shipped(content, TEXT)))
    assert sorted(cell.value for cell in known) == [3, 4, 4]
    assert known < set(cells_of(shipped(content, PRACTICE)))
    assert "[practice]" in table.do("volley power=8 terrain=woods")["text"]
    with pytest.raises(Refused, match="power 8"):
        table.do("tables own\nvolley power=8 terrain=woods")


def test_practice_results_never_stand_under_the_gms_columns():
    with pytest.raises(Refused, match="column 8, roll 5"):
        battle("tables practice", "columns 4,8").do("volley power=8 terrain=woods dice=2,3")


def test_a_csv_file_gives_every_table():
    table = battle()
    assert "New kinds of terrain: bocage" in table.do(f'import "{CSV}"')["text"]
    assert table.do("volley power=11 terrain=bocage with=dug dice=6,6")["hits"] == 17 // 5
    assert table.do("volley power=6 terrain=woods mod=3 dice=6,6")["result"] == 13
    assert table.do("volley power=2 terrain=woods dice=1,1")["result"] == 0
    table.do("add A formation=One\nadd B formation=Two kind=afv moved")
    assert table.do("spot A B dist=9 terrain=woods height=1")["limit"] == 9


def test_a_spanish_spreadsheet_with_titles_reads_the_same(tmp_path):
    text = "Mis tablas;;\r\nTirada;6;10+\r\n4,0;4;6\r\n;;\r\nDefensa;;\r\nTerreno;AP;Pequeña quieta\r\nBosque;2;3\r\n"
    (tmp_path / "t.csv").write_bytes(text.encode("cp1252"))
    table = battle("import t.csv")
    assert table.do("volley power=12 terrain=woods dice=1,3")["hits"] == 3
    with pytest.raises(Refused, match="column 10, roll 5"):
        table.do("volley power=12 terrain=woods dice=2,3")


def test_every_mistake_in_a_sheet_is_listed(tmp_path):
    (tmp_path / "t.csv").write_text("roll,6,x\n4,four,1\n5,1,1,7\n5,2\nterrain,AP,cover\nwoods,0,1\n")
    with pytest.raises(Mistakes) as refusal:
        battle("import t.csv")
    assert [mistake.split(":")[0] for mistake in refusal.value.mistakes] == [
        f"t.csv, row {row}" for row in range(1, 7)
    ]


def test_kept_tables_serve_another_save_which_then_stands_alone(tmp_path):
    ryf("run", "one.toml", "--system", "warstorm", stdin=f'import "{CSV}"\nkeep Club')
    kept = folders.own_content("warstorm") / "tables-club.toml"
    assert ryf("check", kept).status == 0
    assert ryf("run", "two.toml", "--system", "warstorm", stdin="tables club").status == 0
    kept.unlink()
    ran = ryf("run", "two.toml", "--json", stdin="volley power=11 terrain=bocage mod=9 dice=6,6")
    assert ran.json[0]["hits"] == 21 // 5


@pytest.mark.parametrize(
    ("body", "why"),
    [
        ('name = "x"\ncolumns = [2, 6]\nfire = [{ roll = 4, results = [1] }]', "1 results for 2 columns"),
        ('name = "x"\nfire = [{ roll = 4, results = { six = 1 } }]', "expected a whole number"),
        ('name = "x"\nterrain = [{ name = "woods", ap = 1 }, { name = "Bosque", ap = 2 }]', "given twice"),
        ('name = "Practice"', "is taken"),
    ],
)
def test_a_bad_toml_set_is_reported(tmp_path, body, why):
    (tmp_path / "t.toml").write_text(f'system = "warstorm"\n[[tables]]\n{body}\n')
    ran = ryf("check", "t.toml")
    assert (ran.status, why in ran.err) == (1, True)


def test_the_reference_shows_where_each_figure_is_from():
    table = battle("cell fire 5 6 9")
    article = search(table.game.reference(table.scene()), "tabla de fuego")[0]
    rows = {row[0].text: row[1].text for row in article.page() if len(row) > 1}
    assert (rows["4"], rows["5"], rows["6"]) == ("4*", "9 ", "? ")


@pytest.mark.parametrize("label", ["Total", "TOTALES:", "Grand total", "Suma"])
def test_a_spreadsheets_totals_are_no_part_of_a_table(tmp_path, label):
    text = f"roll,6,{label}\n4,4,4\n{label},4,4\nterrain,AP\nbocage,2\n{label},2\nmodifier,value\nfog,-1\n{label},-1\n"
    (tmp_path / "t.csv").write_text(text)
    table = battle()
    assert table.do("import t.csv")["text"].endswith("New kinds of terrain: bocage")
    assert table.do("volley power=6 terrain=bocage with=fog dice=2,3")["hits"] == 2
    with pytest.raises(Refused):
        table.do(f'volley power=6 terrain=bocage with="{label}" dice=2,3')
