"""What `savetemplate` and its like write never takes the place of something else."""

import msgspec
import pytest

from ryf_tui import systems
from ryf_tui.engine.records import replace
from ryf_tui.storage import folders, library
from tests.storage.saved_games import fight

ALIKE = ("Guard+", "Guard*", "Guard", "Guard 2", "Guard?", "𠀀" * 59 + "a", "𠀀" * 59 + "b")


@pytest.mark.parametrize("system", systems.names())
def test_names_that_would_share_a_file_are_all_kept(system):
    game = systems.find_game(system)
    shipped = library.load(game).content
    field, row = next((field, rows[0]) for field, rows in msgspec.structs.asdict(shipped).items() if rows)
    for name in (*ALIKE, "guard*"):
        library.write_own(
            system, f"kind-{name}", game.content(**{field: (replace(row, name=name, es="", aliases=()),)})
        )
    shelf = library.load(game)
    assert {row.name for row in getattr(shelf.content, field) if row.homemade} == {*ALIKE, "guard*"} - {
        "Guard*"
    }
    assert len(list(folders.own_content(system).glob("*.toml"))) == len(ALIKE)


@pytest.mark.parametrize(("first", "second", "wanted"), [("G+", "G*", 7), ("G1", "G 1", 6), ("G 1", "G1", 6)])
def test_a_template_is_replaced_only_by_one_of_its_name(first, second, wanted):
    session = fight(
        f'savetemplate Miller "{first}"', f'savetemplate Hans "{second}" force', f'add Z from="{first}"'
    )
    assert wanted == session.state.units[-1].F


def own_file(name, text):
    folders.own_content("ryf1942").mkdir(parents=True, exist_ok=True)
    path = folders.own_content("ryf1942") / name
    path.write_text(text)
    return path


def test_a_weapon_that_went_along_outlasts_saving_again():
    path = own_file("pike.toml", '[[weapons]]\nname = "Pike"\nkind = "melee"\ndamage = "2d6"\n')
    session = fight("add Otto weapon=Pike")
    path.unlink()
    session.library = library.load(session.game)
    session.run("savetemplate Otto Pikeman")
    session.run("savetemplate Otto Pikeman force")
    assert (session.library.mistakes, session.library.content.weapons[-1].name) == ((), "Pike")


def test_a_file_of_the_gm_s_with_that_file_name_is_left_alone():
    path = own_file("template-guard.toml", "not finished")
    fight("savetemplate Hans Guard")
    assert path.read_text() == "not finished"


def test_a_file_that_overrules_the_new_one_is_named():
    own_file("zoo.toml", '[[templates]]\nname = "Guard"\n')
    assert "zoo.toml has one of the same name" in fight().run("savetemplate Hans Guard force").text


def test_among_many_files_only_those_with_a_mistake_are_left_out():
    for number in range(9):
        own_file(f"{number}.toml", f'[[templates]]\nname = "T{number}"\n')
    own_file("2.toml", '[[templates]]\nname = "T2"\nweapons = ["Laser"]\n')
    own_file("7.toml", '[[templates]]\nname = "T7"\n' * 2)
    shelf = library.load(systems.find_game("ryf1942"))
    assert [row.name for row in shelf.content.templates if row.homemade] == [f"T{n}" for n in "0134568"]
    assert "Laser" in shelf.mistakes[0] and "given twice" in shelf.mistakes[1]
