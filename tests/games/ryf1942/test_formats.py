"""Files of every released format open whole."""

import shutil
from pathlib import Path

from ryf_tui.storage import folders
from tests.harness import ryf

HERE = Path(__file__).parent


def test_a_save_of_format_1():
    shutil.copy(HERE / "format1.toml", "game.toml")
    shown = ryf("show", "game.toml", "--json").json[0]
    units = {unit["name"]: unit for unit in shown["units"]}
    assert (shown["round"], shown["turn"], len(units)) == (1, "Eva", 9)
    assert (units["Lucie"]["weapon"]["name"], units["Driver"]["aboard"]) == ("Trench gun", "Scout")
    assert (units["Marcel"]["weapon"]["loaded"], units["Otto"]["weapon"]["reloading"]) == (4, 3)
    assert [(t["name"], t["rounds_left"]) for t in shown["timers"]] == [
        ("smoke", 4),
        ("dawn", 4),
        ("Plastic explosive", 5),
    ]
    assert (shown["fires"][0]["at"], shown["shells"][0]["lands_in"]) == ("H8", 3)
    assert "| Gone | dead |" in ryf("export", "game.toml").out
    played = ryf("run", "game.toml", stdin="next round\n" * 6)
    assert (played.status, "A charge EXPLODES at mill" in played.out) == (0, True)


def test_content_of_format_1_and_the_example_save():
    checked = ryf("check", HERE / "format1-content.toml", HERE.parents[2] / "saves/example.toml")
    assert (checked.status, checked.err) == (0, "")


def test_content_of_format_2():
    own = folders.own_content("ryf1942")
    own.mkdir(parents=True)
    shutil.copy(HERE / "format2-content.toml", own)
    played = ryf("run", "game.toml", stdin="mission Barn\nalarm")
    assert (played.status, played.err, "2 arrive at lane" in played.out) == (0, "", True)
    shown = ryf("show", "game.toml", "--json").json[0]
    officer, truck = shown["units"][0], shown["vehicles"][0]
    assert (officer["area"], officer["stance"], officer["tags"][0]["name"]) == ("barn", "ambush", "drunk")
    assert (shown["terrain"][4], truck["heading"], shown["objectives"][0]["reach"]) == (
        ".##+##..",
        "S",
        "barn",
    )
