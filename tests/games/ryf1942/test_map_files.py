"""Maps in saves, missions and content."""

from pathlib import Path

import pytest

from ryf_tui.storage import folders
from tests.harness import Table, ryf

PARTY = 'add Miller from="US rifleman" pc\nadd Doc from="US medic" pc\n'


def run(script, save="game.toml"):
    ran = ryf("run", save, "--json", stdin=script)
    assert ran.status == 0, ran.out + ran.err
    return ran.json[-1]


def shown(save="game.toml", *viewer):
    return ryf("show", save, "--json", *viewer).json[0]


def edit(old, new):
    text = Path("game.toml").read_text()
    assert old in text
    Path("game.toml").write_text(text.replace(old, new, 1))


def own_content(text):
    folder = folders.own_content("ryf1942")
    folder.mkdir(parents=True)
    (folder / "own.toml").write_text(text)
    return folder / "own.toml"


def test_a_save_holds_rows_that_can_be_edited_by_hand():
    run("terrain hedge A1 D1\nterrain wall A2 D2\narea yard A3 D4\nadd Ann at=A5")
    edit("""  '\"\"\"\"',\n  '####',""", """  '\"~\"\"',\n  '#+##',""")
    edit('at = "A5"', 'at = "Yard"')
    assert (shown()["terrain"], shown()["units"][0]["area"]) == (['"~""', "#+##"], "yard")


@pytest.mark.parametrize(
    ("row", "said"), [("'##?#'", "line 2, column 3 (C2)"), ("'###'", "line 2, column 4")]
)
def test_a_mistake_in_them_is_named_with_its_line_and_column(row, said):
    run("terrain hedge A1 D1\nterrain wall A2 D2\nterrain road A3 D3")
    edit("'####'", row)
    ran = ryf("show", "game.toml")
    assert (ran.status, said in ran.err, "terrain.rows" in ran.err) == (1, True, True)


def test_strokes_are_undone_and_cost_the_undo_file_only_their_rows():
    run("map 200 200\nterrain rubble A1 GR200 fill")
    size = Path("game.toml.undo").stat().st_size
    run("terrain wall C3\nterrain wall D9")
    assert Path("game.toml.undo").stat().st_size - size < 2000
    run("undo\nundo\nredo")
    assert shown()["walls"] == ["C3"]


def test_a_kind_of_ones_own_travels_with_the_save():
    path = own_content('[[terrain]]\nname = "wheat"\nsign = "w"\nsight = "thicket"\nburns = 1\n')
    run("terrain wheat B1 C1")
    path.unlink()
    assert run("terrain wheat A2\nsight A1 D1")["visible"] is False


def test_a_sign_that_is_taken_and_a_ragged_map_are_mistakes_in_content():
    path = own_content(
        '[[terrain]]\nname = "lava"\nsign = "~"\n[[maps]]\nname = "bad"\nrows = ["...", "...", ".."]\n'
    )
    said = ryf("check", path)
    assert ('"~" is given twice' in said.out + said.err, "line 3, column 3" in said.out + said.err) == (
        True,
        True,
    )


def test_a_mission_and_a_map_keep_the_ground():
    run(
        "loadmap farm\nhouse wind=E fog\nadd Tank vehicle=panzer at=yard heading=W\nadd Hans at=barn\nsavemission Raid"
    )
    run("savemap Home")
    before = shown()
    run("mission Raid", "other.toml")
    after = shown("other.toml")
    assert [after[key] == before[key] for key in ("terrain", "areas", "units", "vehicles")] == [True] * 4
    assert "Wind blows to: E" in run("house", "other.toml")["text"]
    assert "  'TTTT..\"" in next(folders.own_content("ryf1942").glob("mission*.toml")).read_text()
    run("loadmap Home", "third.toml")
    assert shown("third.toml")["terrain"] == before["terrain"]


@pytest.mark.parametrize("name", ["carentan", "caen"])
def test_on_its_map_every_named_place_is_an_area_and_no_defender_is_seen(name):
    plain, mapped = Table(f"mission {name}"), Table(PARTY + f"mission {name} map")
    assert (plain.state.terrain, plain.state.house.ground) == ((), False)
    assert set(plain.state.places) <= {area["name"] for area in mapped.show()["areas"]}
    axis = {unit["name"] for unit in mapped.show()["units"] if unit["side"] == "axis"}
    assert (len(axis), axis & {unit["name"] for unit in mapped.show(players=True)["units"]}) == (30, set())
    assert all(mapped.do(f'path Miller "{area.name}"')["metres"] is not None for area in mapped.state.areas)


def test_caens_party_has_seats_in_the_lorry():
    units = Table(PARTY + "mission caen map").show()["units"]
    aboard = [unit["name"] for unit in units if unit["aboard"] == "Lorry"]
    assert (len(aboard), {"Miller", "Doc"} <= set(aboard)) == (12, True)


def test_a_mission_without_its_map_is_as_it_was_even_after_one_with():
    after, fresh = Table("mission caen map\nmission carentan"), Table("mission carentan")
    assert (after.show(), after.state.house.ground, after.state.map_size) == (fresh.show(), False, (52, 200))


def test_the_ready_maps_can_be_crossed():
    table = Table()
    assert len(table.rules.content.maps) == 6
    for ready in table.rules.content.maps:
        table = Table(f'loadmap {ready.name}\nadd Ann at="{ready.areas[0].name}"')
        assert all(table.do(f'path Ann "{area.name}"')["metres"] is not None for area in ready.areas)


def test_a_mission_keeps_a_spreading_fires_dice():
    run("terrain trees A1\nhouse fire_spreads\nignite A1 with=molotov\nsavemission Blaze")
    run("mission Blaze", "other.toml")
    assert shown("other.toml")["fires"][0]["dice"] == "1d6"
