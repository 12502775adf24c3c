import pytest

from ryf_tui.engine.errors import Refused
from tests.harness import Screen, ryf


def test_any_name_is_a_side_and_selects_its_units(table):
    table.do('add Luc side="Free French" hp=9\nadd Eva side=freefrench hp=9\nhurt "free french" 2')
    assert [(table.unit(name)["side"], table.unit(name)["hp"]) for name in ("Luc", "Eva")] == [
        ("Free French", 7)
    ] * 2
    assert table.unit("Ana")["hp"] == 20


@pytest.mark.parametrize(("typed", "side"), [("al", "allies"), ("eje", "axis"), ("Alpini", "Alpini")])
def test_the_two_usual_sides_may_still_be_cut_short(table, typed, side):
    table.do(f"add Luc side={typed}")
    assert table.unit("Luc")["side"] == side


def test_a_start_of_both_usual_sides_makes_no_new_one(table):
    with pytest.raises(Refused, match="allies"):
        table.do("add Luc side=a")


def test_a_unit_keeps_a_name_that_its_side_has_too(table):
    table.do("add Maquis side=maquis hp=9\nadd Eva side=maquis hp=9\nhurt Maquis 2")
    assert (table.unit("Maquis")["hp"], table.unit("Eva")["hp"]) == (7, 9)


def test_a_side_of_ones_own_is_saved_and_has_a_seat(tmp_path):
    save = str(tmp_path / "raid.toml")
    ryf("run", save, "--system", "comandos", stdin="add Luc side=maquis hp=9 hidden\nadd Hans side=axis hp=8")
    units = ryf("show", save, "--as", "maquis", "--json").json[0]["units"]
    assert {unit["name"]: unit.get("hp") for unit in units} == {"Luc": 9, "Hans": None}


def test_a_form_proposes_the_enemy_and_not_another_players_side(tmp_path):
    script = "add Luc from=Marksman side=maquis pc init=9\nadd Ana from=Commando pc init=8\nadd Hans from=Sentry init=1"
    assert ":attack Luc Hans" in Screen.on(tmp_path / "raid.toml", script, "comandos").press("a").text


def test_any_skills_go_in_one_step(table):
    said = table.do('add Luc rifle=30 skills="explosives 60, climb 40; first aid=25, nadar: 15%"')["text"]
    assert table.unit("Luc")["skills"] == {
        "rifle": 30,
        "explosives": 60,
        "climb": 40,
        "firstaid": 25,
        "swim": 15,
    }
    assert "New skill: Explosives" in said
    assert table.do("odds check Luc explosives")["chance"] == pytest.approx(0.6)
    assert "New skill" not in table.do('set Ana,Bob skills="explo 20"')["text"]
    assert table.unit("Bob")["skills"]["explosives"] == 20


def test_a_new_skill_that_looks_like_a_slip_is_pointed_out(table):
    assert "It is not Stealth" in table.do('add Luc skills="stealht 60"')["text"]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("climb", "its level"), ("60", "its level"), ("4 60", "its level"), ("climb 900", "0 to 200"),
     ("climb -5", "0 to 200"), ("climb 4, trepar 5", "twice")],
)  # fmt: skip
def test_a_bad_list_of_skills_is_refused_with_its_cause(table, typed, cause):
    with pytest.raises(Refused, match=cause):
        table.do(f'add Luc skills="{typed}"')
