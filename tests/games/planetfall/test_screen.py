import pytest

from ryf_tui.engine.errors import Refused
from ryf_tui.storage.catalogues import use_language
from ryf_tui.ui.host.app import RyfApp
from tests.harness import Screen, Table, follow_page, ryf


def fill(screen, **fields):
    """Type into the open form's fields, reaching each with Tab, and press Enter."""
    form = screen.desk.views[-1]
    for name, text in fields.items():
        for _field in range(30):
            if form._field.name != name:
                screen.press("tab")
        assert form._field.name == name
        screen.type(text)
    return screen.press("enter")


def test_a_whole_game_by_keys(tmp_path):
    screen = Screen.on(tmp_path / "game.toml", system="planetfall")
    assert "Press A to add" in screen.text
    fill(
        screen.press("A"),
        name="Hub",
        faction="sorylian",
        at="10,40",
        nexus="1",
        support="1",
        ad="2",
        designators="3",
    )
    fill(screen.press("A"), name="Guard", reserve="y")
    fill(screen.press("A"), name="Tank", faction="terran", dr="6", cqb="3")
    screen.press("end", "M", "enter", "enter")
    assert screen.show()["units"][2]["at"] == [36, 24]
    assert "Sorylian places (drop)" in screen.text
    fill(screen.press("escape", "#"), at="50,10", radius="3")
    fill(screen.press("m"), at="36,4")
    fill(screen.press("m"), at="36,30")
    screen.press("n")
    fill(screen.press("i"), first="sorylian")
    assert "Sorylian to activate" in screen.text

    fill(screen.press("t"), count="2", dice="6,6,4,1,1,1")
    assert "ZEROED" in screen.line_with("Drop 1 ")
    screen.press("b")
    assert "hits an enemy" in screen.text
    fill(screen, dice="1,1,1,2,2,2,2,2,2,2")
    assert "r Tank: 10 AD" in screen.text
    fill(screen.press("r"), hits="3")
    assert "Tank is unharmed" in screen.text

    screen.press("n", "n", "d")
    # North loses a 1.5" base on a 4, 5 or 6, so its player will throw north again: 1/36 x 1/2.
    assert "Off the table 1.4%" in screen.text
    fill(screen, dice="1")
    assert "Off the table: 50.0% if kept, 8.3% if thrown again" in screen.text
    assert ":scatter reroll" in screen.text
    fill(screen, dice="4,5")
    assert "LANDED" in screen.line_with("▶Guard")
    fill(screen.press("w"), at="30,9")
    assert "has just landed" in screen.text
    screen.press("escape", "escape", "n", "E")
    assert "Battle over" in screen.text
    assert screen.show()["units"][1]["at"] == [36, 9]


def test_the_map_gives_forms_its_square_and_the_marker_on_it():
    screen = Screen.demo("planetfall").press("g").type("Storm").press("enter", "M")
    assert "<4>" in screen.line_with("│24")
    assert ":designate Storm by=Walkers" in screen.press("t").text
    assert '3" from Storm' in screen.press("escape", "right").text
    assert "at=18,24" in screen.press("m").text


def test_the_players_see_the_table_and_no_more(tmp_path):
    path = Screen.demo("planetfall").session.path
    told = "".join(ryf(*words, path, "--players").out for words in (["show"], ["show", "--json"], ["export"]))
    assert "Titan" in told
    assert "reserve 1" in told
    assert not [word for word in ("Lander", "Raiders", "Guard", "Nexus", " x 2 AD", '"dr"') if word in told]


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("demo", [True, False])
def test_every_form_opens_on_every_kind_of_line(tmp_path, language, demo):
    use_language(language, "planetfall")
    screen = Screen.demo("planetfall") if demo else Screen.on(tmp_path / "game.toml", system="planetfall")
    forms = [
        command for command in screen.session.game.own_commands if command.params and not command.instant
    ]
    for name in ("Storm", "Tanks", "Raiders", "Mesa") if demo else ("",):
        if name:
            screen.press("g").type(name).press("enter")
        for command in forms:
            assert f":{command.word}" in screen.press(command.key).text
            screen.press("escape")


@pytest.mark.parametrize(
    ("words", "first"),
    [("terran", "Terran"), ("plantilla", "House rules"), ("odin", "Terran"), ("erratum", "Nexus Designator")],
)
def test_the_reference(words, first):
    assert ryf("ref", words, "--system", "planetfall", "--json").json[0][0]["name"] == first


def test_the_demo_at_80_by_24(snap_compare):
    assert snap_compare(RyfApp(Screen.demo("planetfall").desk), terminal_size=(80, 24))


def test_editing_a_marker_can_move_it_but_not_next_to_another(tmp_path):
    script = "marker One faction=directorate kind=drop\nmarker Two faction=directorate kind=drop at=20,20"
    screen = Screen.on(tmp_path / "game.toml", script, "planetfall")
    assert "One Directorate" in screen.text
    assert 'Two is 3" away' in fill(screen.press("home", "e"), at="20,23").text
    fill(screen.press("escape", "e"), at="20,24")
    assert screen.show()["markers"][0]["at"] == [20, 24]


def test_the_cqb_form_says_why_an_overflown_opponent_adds_nothing():
    screen = Screen.demo("planetfall").press("c")
    assert "Command was overflown, but" in screen.text
    screen.press("tab").type("Walkers")
    assert "Walkers 2 x 2 + 4 overflown = 8" in screen.text
    assert "was overflown, but" not in screen.text


def test_the_roster_counts_unused_designators():
    assert "2 x 2 AD" in Screen.demo("planetfall").press("n").line_with("▶Walkers")


def test_players_are_told_how_many_reserves_wait():
    table = Table("add One faction=terran reserve\nadd Two faction=terran reserve", "planetfall")
    told = table.show(players=True)
    assert (told["armies"], told["units"]) == ([{"name": "Terran", "faction": "Terran", "reserves": 2}], [])


def test_the_first_game_goes_as_its_page_says(tmp_path):
    screen = Screen.on(tmp_path / "game.toml", system="planetfall")
    assert follow_page(screen, "planetfall.md", "## A first game").show()["phase"] == "over"


def test_the_demos_markers_and_its_whole_table_are_in_view():
    screen = Screen.demo("planetfall")
    assert all(f"│ {name} " in screen.text for name in ("Anvil", "Blade", "Crown", "Storm"))
    drawn = screen.press("M").text
    assert all(f"│{inches:>2} " in drawn for inches in range(0, 49, 3))


def test_a_form_names_its_own_fields(tmp_path):
    screen = Screen.on(
        tmp_path / "game.toml", "marker Gun faction=terran kind=artillery at=9,9", "planetfall"
    )
    assert "Fill in [Strike's X] from its" in screen.press("b").text
    assert "▶Strike's X" in screen.press("enter").text
    fill(screen.press("escape", "A"), name="Odin", nexus="many")
    assert 'Drop Nexus: expected a whole number from 0 to 99, not "many"' in screen.text
    assert "Fill in Name first" in screen.press("escape", "A", "enter").text


def test_what_was_typed_is_not_reworded(tmp_path):
    screen = Screen.on(tmp_path / "game.toml", system="planetfall")
    assert 'not "at= 3"' in fill(screen.press("A"), name="Odin", faction="terran", at="at= 3").text


def test_a_die_that_waits_comes_back_after_escape():
    screen = Screen.demo("planetfall").command("drop Lander Blade ask dice=2 force").press("escape")
    assert "K Keep the die" in screen.text
    assert "the die shows 2, which is NE" in screen.press("n").text


BY_TAPE = """
house tape
add Hub faction=sorylian nexus=1 support=2 ad=2 designators=3
add Guard faction=sorylian reserve
add Tanks faction=terran models=3 nexus=1
add Foot faction=terran models=5
add Eagle faction=terran reserve
marker "Drop 1" faction=sorylian kind=drop force
marker "Drop 2" faction=terran kind=drop force
marker "Salvo 1" faction=sorylian kind=artillery force
marker "Salvo 2" faction=sorylian kind=artillery force
start first=sorylian force
"""


@pytest.fixture
def battle(tmp_path):
    return Screen.on(tmp_path / "game.toml", BY_TAPE, "planetfall")


def test_a_strike_at_a_real_table_goes_from_form_to_form(battle):
    battle.press("b", "enter")
    for answer in ("Tanks,Foot", "1", "2", "steady", "disordered"):
        battle.type(answer).press("enter")
    assert len(battle.desk.views) == 1
    assert "2/3 ready" in battle.line_with("Tanks   Terran")
    assert "3/5 DISORDER" in battle.line_with("Foot    Terran")


def test_no_form_covers_what_the_programs_dice_did(battle):
    battle.command("set Tanks dr=3").press("b", "enter").type("Tanks,Foot").press("enter", "enter")
    assert len(battle.desk.views) == 1
    assert "Strike on Tanks" in battle.text


def test_a_form_offers_only_the_markers_of_its_kind(battle):
    assert "│ Salvo 1 · Salvo 2  " in battle.press("b").text
    assert "│ Drop 1 · Drop 2  " in battle.press("escape", "d", "tab").text


def test_the_drop_form_proposes_the_army_that_comes_next(battle):
    assert ":drop Guard" in battle.press("d").text
    assert ":drop Eagle" in battle.press("escape", "a", "d").text


def test_the_form_says_when_no_designator_is_kept_for_the_strike(battle):
    assert "Hub keeps no designator" in battle.press("t").type("Salvo 1").text
    assert "keeps no designator" not in battle.press("tab", "tab").type("2").text


def test_hits_counted_at_the_table_lower_the_die_and_spend_the_designators():
    table = Table(BY_TAPE, "planetfall")
    # The Sorylians' drop die starts at 6.
    assert table.do('designate "Drop 1" by=Hub count=2 hits=4')["value"] == 2
    assert table.do('designate "Drop 1" by=Hub hits=0')["value"] == 2
    with pytest.raises(Refused, match="used every designator"):
        table.do('designate "Drop 1" by=Hub hits=1')
    assert table.do('odds designate "Drop 1" hits=1')["zeroed"] == 1
    assert table.do('designate "Drop 1" hits=9')["value"] == 1


def test_the_top_line_says_how_to_activate_another_squadron(battle):
    assert "a picks" not in battle.text
    assert "a picks, n spends Tanks" in battle.press("n").text


def test_the_armies_pane_keeps_a_markers_name_whole(battle):
    assert all(part in battle.text for part in ("Drop 1[6]", "Salvo 1<4>", "Salvo 2<4> reserve 1"))


def test_enter_on_damage_takes_one_point_and_from_a_model_already_hurt():
    screen = Screen.demo("planetfall")
    assert "model #1 now has 1 point of damage" in screen.press("x", "enter").text
    assert ":damage Tanks model=4 points=1" in screen.press("x").type("Tanks").text


def test_a_drop_slides_over_enemies_only(battle):
    assert "│ Tanks · Foot  " in battle.press("d", "enter", "down", "enter").text
