"""A game that the program has never heard of gets all that the shipped ones do, by being in two folders."""

import sys
from collections import Counter
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import pytest

from ryf_tui import games, systems
from ryf_tui.storage import catalogues, folders, library
from tests.harness import Screen, Table, ryf
from tests.secrecy import Case, play_out

HERE = Path(__file__).parent

# A Knight has 5 hit points and a Scout 2. A 4 hits and a 3 misses.
OPENING = """\
add Ada red Knight
add Bo blue Knight
add Spy blue Scout hidden
hit Ada dice=3
hit Bo dice=4
hit Spy dice=6
"""
ADA_OUTSIDE = {"name": "Ada", "side": "red"}
BO_OUTSIDE = {"name": "Bo", "side": "blue"}
ADA = ADA_OUTSIDE | {"hp": 5, "hidden": False}
BO = BO_OUTSIDE | {"hp": 4, "hidden": False}
SPY = {"name": "Spy", "side": "blue", "hp": 1, "hidden": True}


@contextmanager
def installed():
    """Meanwhile the shipped content is this folder's, so no other game can be played."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(games, "__path__", [*games.__path__, str(HERE / "games")])
        patch.setattr(folders, "PACKAGE", HERE)
        # Each cache is set aside for an empty one, and comes back as it was.
        for module, name in ((systems, "_found"), (library, "_shipped"), (catalogues, "_translations")):
            patch.setattr(module, name, cache(getattr(module, name).__wrapped__))
        try:
            yield
        finally:
            vars(games).pop("skirmish", None)
            for name in [name for name in sys.modules if name.startswith("ryf_tui.games.skirmish")]:
                del sys.modules[name]


@pytest.fixture
def skirmish():
    with installed():
        yield


@pytest.fixture
def save(skirmish, tmp_path):
    path = tmp_path / "game.toml"
    assert ryf("run", path, "--system", "skirmish", stdin=OPENING).status == 0
    return path


def pieces(save, *seat):
    return ryf("show", save, "--json", *seat).json[0]["pieces"]


def test_it_is_found_only_while_it_is_installed():
    shipped, content = systems.names(), folders.shipped_content()
    with installed():
        assert set(systems.names()) == {*shipped, "skirmish"}
        assert Table(system="skirmish").game.title == "Skirmish"
    assert "skirmish" not in shipped
    assert (systems.names(), folders.shipped_content()) == (shipped, content)
    assert not hasattr(games, "skirmish")
    assert not [name for name in sys.modules if "skirmish" in name]


def test_run_answers_in_json(skirmish):
    lines = "add Bo azul Explorador\nodds hit Bo\nhouse need=2\nodds hit Bo\nhit Bo dice=1\nhit Bo dice=2\nremove blue"
    ran = ryf("run", "game.toml", "--system", "skirmish", "--json", stdin=lines)
    assert ran.json == [
        {"ok": True, "text": "Bo arrives"},
        {"ok": True, "text": "50% to hit Bo", "chance": pytest.approx(3 / 6)},
        {"ok": True, "text": "Lowest face that hits: 2"},
        {"ok": True, "text": "83% to hit Bo", "chance": pytest.approx(5 / 6)},
        {"ok": True, "text": "Bo is missed", "hit": False},
        {"ok": True, "text": "Bo is hit: 1 left", "hit": True},
        {"ok": True, "text": "Bo leaves"},
    ]


def test_the_save_loads_again_and_undo_reaches_into_an_earlier_run(save):
    assert pieces(save) == [ADA, BO, SPY]
    assert ryf("run", save, stdin="undo").status == 0
    assert pieces(save) == [ADA, BO, SPY | {"hp": 2}]


@pytest.mark.parametrize(
    ("seat", "known", "log"),
    [
        (["--players"], [ADA_OUTSIDE, BO_OUTSIDE], ["Ada is missed", "Bo is hit"]),
        (["--as", "red"], [ADA, BO_OUTSIDE], ["Ada is missed", "Bo is hit"]),
        (
            ["--as", "blue"],
            [ADA_OUTSIDE, BO, SPY],
            ["Spy arrives", "Ada is missed", "Bo is hit: 4 left", "Spy is hit: 1 left"],
        ),
    ],
    ids=["table", "red", "blue"],
)
def test_show_and_export_give_a_seat_what_it_knows(save, seat, known, log):
    assert pieces(save, *seat) == known
    exported = [line[2:] for line in ryf("export", save, *seat).out.splitlines() if line.startswith("- ")]
    assert exported == ["Ada arrives", "Bo arrives", *log]


def test_the_board_of_a_seat_has_no_secrets(save):
    rows = [line.split() for line in ryf("show", save, "--as", "red").out.splitlines()]
    assert rows[-2:] == [["Ada", "red", "5"], ["Bo", "blue", "?"]]


def test_its_table_is_in_the_reference(skirmish):
    assert ryf("ref", "--system", "skirmish", "caballero").out.split() == ["Knight", "Hit", "points", "5"]


def test_the_demo_is_played_by_keys_through_a_form(skirmish):
    screen = Screen.demo("skirmish").press("down", "a")
    assert "50% to hit Bo" in screen.top_text
    screen.fill(Real_dice="4").press("enter")
    assert "Bo is hit: 4 left" in screen.text
    assert screen.show()["pieces"] == [ADA, BO, SPY | {"hp": 2}]


def test_an_id_given_twice_by_hand_is_pointed_out(save):
    save.write_text(save.read_text().replace("\nid = 2\n", "\nid = 1\n"))
    ran = ryf("show", save)
    assert ran.status != 0
    assert 'pieces.id: "1" is given twice.' in ran.err


@pytest.mark.parametrize(("seat", "other"), [("red", "blue"), ("blue", "red"), ("", "red")])
def test_games_that_differ_in_a_seats_secrets_look_the_same_to_it(skirmish, seat, other):
    case = Case(
        seat,
        scene=f"add Ada {seat or 'blue'} Knight\nadd Foe {other} Knight",
        secret_scene=f"add Spy {other} Scout hidden\nhit Foe dice=6 secret",
        public=["hit Ada", "hit Foe", "house need=2", f"add Cy {other} Scout", "remove Cy"],
        secret=["hit Foe secret force", "hit Spy force", f"add Mole {other} Knight hidden", "remove Mole"],
    )
    accepted = Counter()
    play_out("skirmish", case, 1, 40, accepted)
    assert all(accepted[line] for line in (*case.public, *case.secret))
