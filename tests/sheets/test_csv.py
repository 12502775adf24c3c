"""Rosters and weapon tables, as people really write them."""

from pathlib import Path

import pytest

from ryf_tui.engine.errors import Forbidden, Refused
from tests.harness import Table, ryf

WEAPONS = "name,kind,damage,effective_m,max_m,magazines,action\nTrench gun,rifle,3d6+4,30,60,5/8,bolt\n"


def imported(text, options="", before="", system="ryf1942"):
    Path("sheet.csv").write_bytes(text if isinstance(text, bytes) else text.encode())
    table = Table(before, system)
    return table, table.do(f"import sheet.csv {options}")["text"]


def names(table):
    return [unit.name for unit in table.state.units]


def test_csv_has_no_comments():
    table, _said = imported("squad,name,side\n#1,Miller,allies\nHQ,Doc,allies\n")
    assert [(unit.squad, unit.name) for unit in table.state.units] == [("#1", "Miller"), ("HQ", "Doc")]


def test_all_that_is_left_out_is_said():
    table, said = imported("Platoon\n#,name,F,notes\n1,Suma,7,\n# by Ann\n2,Doc,6,shy\nTotal,,13,\n")
    assert names(table) == ["Suma", "Doc"]
    assert "Columns passed over: #, notes" in said
    assert "Rows passed over: 1 (Platoon), 4 (# by Ann), 6 (Total)" in said


def test_figures_and_names_as_other_programs_write_them():
    (ann,) = imported("name,F,load\n\x1b[32mAnn\x1b[0m,\uff17,1.5E+01\n")[0].state.units
    assert (ann.name, ann.F, ann.load) == ("Ann", 7, 15)


def test_a_unit_in_full_width_brackets_is_heeded():
    assert imported("name,load \uff08kg\uff09\nAnn,15\n")[0].state.units[0].load == 15
    with pytest.raises(Refused, match="is not a column"):
        imported("name,load \uff08lb\uff09\nAnn,15\n")


def test_a_man_may_be_called_like_a_total():
    assert names(imported("name,side,F\nSuma,axis,6\nTotal,,6\n")[0]) == ["Suma"]


@pytest.mark.parametrize(
    "later", ["Doc,\n", 'Doc,"a medic"\n', 'Doc,"the medic\nCy,\n', "", "Doc,\n" * 40_000], ids=len
)
def test_an_unclosed_quote_is_refused_with_its_row(later):
    with pytest.raises(Refused, match=r"row 3: A double quote is never closed"):
        imported(f'name,notes\nAnn,"two\nlines" \nMiller,"the captain\n{later}')


def test_a_quote_that_is_closed_by_chance_is_doubted():
    assert "Row 2: a quoted cell" in imported('name,notes\nMiller,"the captain\nDoc,6 ft 2"\n')[1]


@pytest.mark.parametrize("encoding", ["windows-1252", "mac-roman", "cp850"])
@pytest.mark.parametrize(
    "name", ["Muñoz", "«JOSÉ»", "María", "Müller", "Ángel", "Weiß", "François", "IBÁÑEZ"]
)
def test_old_encodings_are_read_right_and_the_guess_is_said(name, encoding):
    table, said = imported(f"name,side\n{name},axis\n".encode(encoding))
    assert names(table) == [name] and f'as in "{name}"' in said


def test_windows_punctuation_is_not_taken_for_letters():
    given = ["O\u2019Brien", "Miller\u2019s", "“Doc”"]
    for name in given:
        assert names(imported(f"name\n{name}\n".encode("cp1252"))[0]) == [name]


def test_the_guess_can_be_overridden():
    data = "name\nWałęsa\n".encode("cp1250")
    table, said = imported(data, "encoding=windows-1250")
    assert names(table) == ["Wałęsa"] and "guess" not in said
    for wrong, why in (("utf-8", "not written in utf-8"), ("rot13", "not an encoding")):
        with pytest.raises(Refused, match=why):
            imported(data, f"encoding={wrong}")


def test_a_player_character_who_is_there_already_is_passed_over():
    ran = ryf("run", "game", stdin="add Ann pc\nsaveroster party\nhurt Ann 3\nimport party")
    assert "Here already, and passed over: Ann" in ran.out
    assert [(unit["name"], unit["hp"]) for unit in ryf("show", "game", "--json").json[0]["units"]] == [
        ("Ann", 15)
    ]
    table, said = imported("name,pc\nann,yes\nHans,no\n", before="add Ann pc\nadd Hans")
    assert names(table) == ["Ann", "Hans", "Hans 2"] and "Hans → Hans 2" in said


def test_another_trackers_columns():
    sheet = "name,health,team,group,armor_class,con,load (lb)\nHans,12,axis,Alpha,15,14,40\n"
    with pytest.raises(Refused) as refusal:
        imported(sheet)
    assert len(refusal.value.mistakes) == 3 and "Did you mean" not in str(refusal.value)
    table, said = imported(sheet, "skip")
    (hans,) = table.state.units
    assert (hans.hp, hans.side, hans.squad, hans.defence, hans.skills, hans.load) == (
        12,
        "axis",
        "Alpha",
        None,
        {},
        0,
    )
    assert "Columns passed over: armor_class, con, load (lb)" in said
    (hans,) = imported(sheet, "columns=con:F,team:,E:-,load:")[0].state.units
    assert (hans.F, hans.side) == (14, "")


def test_columns_can_be_matched_when_none_is_known():
    assert names(imported("who,str\nAnn,7\n", "columns=who:name,str:F")[0]) == ["Ann"]
    for wrong, why in (
        ("what:F", "No one column"),
        ("str:might", "not an option"),
        ("str", "HEADING:OPTION"),
    ):
        with pytest.raises(Refused, match=why):
            imported("name,str\nAnn,7\n", f"skip columns={wrong}")


def test_a_rule_that_a_sheet_breaks_can_be_forced():
    with pytest.raises(Forbidden, match=r"row 2: Ann has 18 hit points at most"):
        imported("name,health\nAnn,30\n")
    assert imported("name,health\nAnn,30\n", "force")[0].state.units[0].hp == 30


def test_a_sheet_gives_what_adding_each_row_would():
    before = "add Old squad=Alpha side=axis\nadd Guard count=2\nstart"
    rows = [
        {"name": "Ann", "pc": "yes", "side": "axis", "at": "barn"},
        {"name": "Bob", "pc": "yes", "init": "30"},
        {"name": "Guard", "count": "2", "squad": "alpha", "weapon": "mp40"},
        {"name": "Cy", "squad": "Bravo", "from": "German sentry", "at": "Barn"},
        {"name": "Cy", "squad": "Bravo"},
    ]
    keys = list(dict.fromkeys(key for row in rows for key in row))
    lines = [keys, *([row.get(key, "") for key in keys] for row in rows)]
    table, _said = imported("\n".join(map(",".join, lines)), before=before)
    adds = ["add " + " ".join(f'{key}="{text}"' for key, text in row.items()) for row in rows]
    by_hand = Table("\n".join([before, *adds])).state
    assert (table.state.units, table.state.places) == (by_hand.units, by_hand.places)


@pytest.mark.parametrize(
    "sheet",
    [
        WEAPONS,
        "Arma;Tipo;Daño;Alcance eficaz (m);Alcance máximo;Cargador;Acción\nTrench gun;Fusil;3D6 + 4;30 m;60,00;5,8;Cerrojo\n",
    ],
)
def test_a_table_of_weapons(sheet):
    table, _said = imported(sheet)
    (gun,) = table.state.weapons
    assert (gun.kind, gun.damage, gun.effective_m, gun.max_m, gun.magazines) == (
        "rifle",
        "3d6+4",
        30,
        60,
        (5, 8),
    )
    table.do("import sheet.csv\nadd Ann weapon=trench")
    assert (names(table), table.unit("Ann")["weapon"]["loaded"]) == (["Ann"], 5)


def test_a_roster_with_a_damage_column_is_still_a_roster():
    assert names(imported("name,hp,damage\nAnn,9,1d6\n", "skip")[0]) == ["Ann"]


def test_a_weapon_is_replaced_only_by_force():
    sheet = "name,kind,damage\nknife,melee,2d8\n"
    with pytest.raises(Forbidden, match="Knife exists already"):
        imported(sheet)
    (knife,) = imported(sheet, "force")[0].state.weapons
    assert (knife.name, knife.es, knife.damage) == ("Knife", "Cuchillo", "2d8")


def test_check_agrees_with_import():
    bad = f"{WEAPONS}Zap,laser,lots\nStub,pistol,1d6,20,10,6,semi\n"
    with pytest.raises(Refused) as refusal:
        imported(bad)
    assert [mistake.split(": ")[1] for mistake in refusal.value.mistakes] == ["kind", "damage", "effective_m"]
    assert ryf("check", "sheet.csv").err == f"{refusal.value}\n"
    Path("guns.dat").write_text(WEAPONS)
    Path("men.csv").write_text("name,weapon,colour\nAnn,Trench gun,red\n")
    assert ryf("check", "guns.dat", "men.csv").status == 1
    assert ryf("check", "guns.dat", "men.csv", "--skip")[::2] == (0, "men.csv: Columns passed over: colour\n")


@pytest.mark.parametrize(
    ("sheet", "why"),
    [
        ("name\n" + "Ann\n" * 20_000, "at most 15000 rows"),
        ("name" + ",x" * 50_000, "500 columns"),
        ("name\n" + "Ann\n" * 5_001, "row 5002: A game holds at most 5000 units"),
        ("name,F\n" + "Ann,x\n" * 300, "row 202: The rows from here on were not checked"),
    ],
    ids=["rows", "columns", "units", "mistakes"],
)
def test_limits(sheet, why):
    with pytest.raises(Refused, match=why):
        imported(sheet)


def test_war_storm_matches_columns_too():
    table, said = imported("terrain,Inf,cost\nbocage,5,2\n", "columns=Inf:AP skip", system="warstorm")
    assert [(cell.row, cell.value) for cell in table.state.cells] == [("bocage", 5)]
    assert "Columns passed over: cost" in said


def test_the_form_shows_the_columns_and_lets_them_be_matched(screen):
    Path("men.csv").write_text("name,health,con,ac\nHans,12,7,15\n")
    screen.press("ctrl+p").type("import").press("enter").type("men.csv")
    assert "Columns read: name, health → hp" in screen.text and "Columns not known: con, ac" in screen.text
    screen.fill(Match="con:F", Skip=" ")
    assert "con → F" in screen.text and "Columns passed over: ac" in screen.text
    screen.press("enter")
    assert [(unit["hp"], unit["F"]) for unit in screen.show()["units"]] == [(12, 7)]


def test_a_status_that_hides_a_man_or_fells_him_is_not_lost():
    table = imported("name,side,status,hp\nAl,Allied,ok,\nBo,axis,Hidden,\nCy,axis,dead,-20\n")[0]
    assert [(unit.side, unit.hidden, unit.dead) for unit in table.state.units] == [
        ("allies", False, False),
        ("axis", True, False),
        ("axis", False, True),
    ]
    with pytest.raises(Refused, match="row 2: dead: give its hit points too"):
        imported("name,status\nAl,dead\n")
