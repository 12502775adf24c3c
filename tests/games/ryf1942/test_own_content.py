"""The GM's own weapons, templates, rosters, missions and spreadsheets."""

import re
import shutil
from pathlib import Path

import pytest

from ryf_tui.engine.errors import Mistakes
from ryf_tui.storage import folders
from tests.harness import Table, ryf

ROOT = Path(__file__).parents[3]
CLEAN = "name,side,F,D,ranged,weapon,load,pc\nMüller,axis,7,8,4,mp40,2.5,yes\nPeña,allies,6,7,5,garand,,no\n"
SPANISH = "Nombre;Bando;Físico;Destreza;Armas a distancia;Arma;Carga (kg);PJ\nMüller;Eje;7;8;4;MP40;2,5;Sí\nPeña;Aliados;6;7;5;Garand;;No\n"
FORMS = {
    "semicolons and decimal commas": CLEAN.replace(",", ";").replace("2.5", "2,5").encode(),
    "a quoted decimal comma": CLEAN.replace("2.5", '"2,5"').encode(),
    "tabs in UTF-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "a BOM": CLEAN.encode("utf-8-sig"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "capitals": CLEAN.upper().replace("MÜLLER", "Müller").replace("PEÑA", "Peña").encode(),
    "empty rows": CLEAN.replace("\n", "\n\n,,,,,,,\n").encode(),
    "a title": f"Second platoon, June 1944\n\n{CLEAN}".encode(),
    "a row of totals": f"{CLEAN}Total,,13,15,9,,2.5,\n".encode(),
    "a Markdown fence": f"```csv\n{CLEAN}```\n".encode(),
    "spaces": CLEAN.replace(",", " , ").encode(),
    "Spanish, all at once": f"Pelotón;;;;;;;\n;;;;;;;\n{SPANISH}".replace("\n", "\r\n").encode("cp1252"),
}


def imported(data):
    Path("roster.csv").write_bytes(data)
    return Table("import roster.csv")


@pytest.mark.parametrize("form", FORMS)
def test_a_roster_imports_the_same_however_it_was_saved(form):
    units = imported(FORMS[form]).state.units
    assert units == imported(CLEAN.encode()).state.units
    assert [(u.name, u.side, u.hp, u.skills, u.weapons[0].weapon, u.load, u.pc) for u in units] == [
        ("Müller", "axis", 21, {"ranged": 4}, "MP40", 2.5, True),
        ("Peña", "allies", 18, {"ranged": 5}, "M1 Garand", 0, False),
    ]


def test_every_mistake_in_a_sheet_is_named_and_nothing_is_imported():
    Path("bad.csv").write_text("name,F,weapon,rank,colour\nAnn,7,garand\nBob,strong,laser,emperor\n,5\n")
    table = Table()
    with pytest.raises(Mistakes) as refusal:
        table.do("import bad.csv")
    found = [re.match(r"bad.csv, row (\d): (\S+)", mistake).groups() for mistake in refusal.value.mistakes]
    assert found == [("1", '"colour"'), ("3", "F:"), ("3", "weapon:"), ("3", "rank:"), ("4", "The")]
    assert table.state.units == ()
    assert ryf("check", "bad.csv").err.count("\n") == 5


def own_file(name, text):
    path = folders.own_content("ryf1942") / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def test_the_documented_examples_load_and_a_save_carries_them_away():
    blocks = re.findall(r"```toml\n(.*?)```", (ROOT / "docs/own-content.md").read_text(), re.S)
    paths = [own_file(f"example{number}.toml", block) for number, block in enumerate(blocks)]
    assert len(paths) == 6
    assert ryf("check", *paths).status == 0
    played = ryf("run", "game.toml", stdin="import patrol\nmission mill\nadd Joe from=partisan")
    assert (played.status, played.err) == (0, "")
    shutil.rmtree(folders.own_content("ryf1942"))
    shot = ryf(
        "run",
        "game.toml",
        "--json",
        stdin="attack Joe Sentry1 dist=10 dice=5,5,5,1,1,1\nadd Two vehicle=greyhound",
    )
    assert (shot.status, shot.json[0]["damage"]) == (0, 7)


def test_a_file_overrides_a_weapon_and_keeps_its_other_names():
    own_file("knife.toml", '[[Weapons]]\nName = "knife"\nKind = "Melee"\ndamage = "1d4"\n')
    assert ryf("ref", "cuchillo", "--json").json[0][0]["damage"] == "1d4"


def test_a_file_with_mistakes_is_reported_whole_and_left_out():
    path = own_file(
        "bad.toml",
        '[[weapons]]\nname = "Good"\nkind = "melee"\ndamage = "1d6"\n'
        '[[weapons]]\nname = "Bad"\nkind = "mortar"\ndamage = "2d6"\narea_damage = "1d6"\nmax_m = 9\n'
        '[[templates]]\nname = "Odd"\nweapons = ["laser"]\nskills = { juggling = 1 }\n',
    )
    checked = ryf("check", path)
    assert checked.status == 1
    assert [line.split(": ")[1] for line in checked.err.splitlines()] == [
        'weapons["Bad"].speed_m',
        'templates["Odd"].weapons',
        'templates["Odd"].skills',
    ]
    assert ryf("run", "game.toml", stdin="add Ann weapon=good").status == 1


def test_the_shipped_content_has_no_mistakes():
    checked = ryf("check", *(ROOT / "content/ryf1942").rglob("*.toml"))
    assert (checked.status, checked.err) == (0, "")


def test_a_unit_the_party_and_the_table_are_kept_for_another_game():
    script = """
    add Ann pc F=8 ranged=3 weapon=ppsh magazine=71 loaded=40 rank=corporal at=road
    add Car vehicle=jeep at=barn
    add Otto count=2 from="German sniper" squad=Pair hidden cover=wall
    board Otto2 Car as=gunner
    dist road barn 70
    hurt Ann 5
    savetemplate Ann Veteran
    saveroster Party
    savemission Ambush
    """
    assert ryf("run", "first.toml", stdin=script).status == 0
    table = Table("import party\nmission ambush\nadd Bea from=veteran")
    ann, bea = table.unit("Ann"), table.unit("Bea")
    assert (ann["hp"], ann["weapon"]["loaded"], ann["rank"], ann["at"], ann["pc"]) == (
        19,
        40,
        "Corporal",
        "road",
        True,
    )
    assert (bea["hp"], bea["weapon"]["loaded"], bea["pc"]) == (24, 71, False)
    assert [table.unit("Otto 2")[key] for key in ("aboard", "squad", "hidden")] == ["Car", "Pair", True]
    assert table.do("attack Otto2 Ann rolled=0")["difficulty"] == 11
    assert "exists already" in ryf("run", "first.toml", stdin="saveroster party").err
