from collections import Counter
from pathlib import Path

import pytest

from ryf_tui.storage.catalogues import use_language
from tests.harness import Screen, Table, ryf

HERE = Path(__file__).parent


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize(
    ("name", "men", "vehicles"),
    [
        ("carentan", {"allies": 20, "axis": 30}, {"Willys MB Jeep": 5, "Flak 88": 5, "Sd Kfz 251": 2}),
        (
            "caen",
            {"allies": 12, "axis": 30},
            {"Krupp Protz Kfz 70": 1, "BMW R75": 2, "Sd Kfz 251": 1, "Kübelwagen": 1},
        ),
    ],
)
def test_the_books_forces(language, name, men, vehicles):
    use_language(language, "ryf1942")
    shown = Table(f"mission {name}").show()
    assert Counter(unit["side"] for unit in shown["units"]) == men
    assert Counter(vehicle["model"] for vehicle in shown["vehicles"]) == vehicles


def test_player_characters_carry_over_with_wounds_ammunition_and_rank():
    table = Table(
        "add Ann pc weapon=garand loaded=3 rank=sergeant\nadd Old\nstart\nhurt Ann 4\ntimer dawn 3\nmission caen"
    )
    ann = table.unit("Ann")
    assert (ann["hp"], ann["weapon"]["loaded"], ann["rank"], ann["at"]) == (14, 3, "Sergeant", "road")
    assert (table.show()["round"], table.show()["timers"], len(table.show()["units"])) == (0, [], 43)


def played(name, seed):
    run = ryf("run", "game.toml", "--seed", seed, stdin=(HERE / f"{name}.ryf").read_text())
    assert (run.status, run.err) == (0, "")
    shown = ryf("show", "game.toml", "--json").json[0]
    assert all(objective["done"] for objective in shown["objectives"])
    return shown, run.out


def test_carentan_to_its_objective():
    shown, _log = played("carentan", 6)
    assert [v["destroyed"] for v in shown["vehicles"] if v["model"] == "Flak 88"] == [True] * 5
    assert {u["at"] for u in shown["units"] if u["side"] == "allies" and u["status"] != "dead"} == {
        "crossroads"
    }


def test_caen_to_its_objective():
    shown, log = played("caen", 16)
    assert "A charge EXPLODES at radio room" in log
    assert [unit["status"] for unit in shown["units"] if unit["captured"]] == ["ok"]


def test_a_round_of_carentan_with_every_squad_firing_takes_at_most_60_keys():
    # Tough enough that nobody falls and near enough for all to hit, so every one of the squads does fire.
    script = "mission carentan\nalarm\nset allies,axis F=100 ranged=9\nmove allies hedgerow\nhouse wrecks_hurt=no\nstart"
    screen = Screen.on(Path("game.toml"), script)
    for _squad in range(12):
        screen.press("a", "enter", "n")
    assert screen.show()["round"] == 2
    volleys = {
        line.text.split(" fire at ")[0]
        for e in screen.session.log
        for line in e.lines
        if " fire at " in line.text
    }
    assert volleys == {unit["squad"] for unit in screen.show()["units"]}
    assert len(volleys) == 12
    assert screen.keystrokes <= 60
