"""The GM's own conditions, in every game."""

import pytest

from ryf_tui.engine.errors import Refused
from tests.games.warmachine.conftest import LAND
from tests.harness import Screen, Table

GAMES = {
    "ryf1942": ("add Ann pc side=allies init=9\nadd Bob init=5\nstart", "Ann", "next round"),
    "comandos": ("add Ann pc side=allies init=9\nadd Bob init=5\nstart", "Ann", "next round"),
    "planetfall": (
        "add Ann faction=terran at=20,40\nadd Bob faction=sorylian at=20,12\nstart force",
        "Terran",
        "next round force",
    ),
    "warstorm": (
        "add Ann ap=4/3 formation=A side=Blue hex=A1\nadd Bob ap=2/3 formation=Z side=Red hex=A3\nstart",
        "Blue",
        "next round force",
    ),
    "warmachine": (f"{LAND}\nadd Ann Blue spd=6\nnext", "Cygnar", "next"),
}


def tags_seen(table, seat):
    viewer = table.game.find_seat(table.scene(), seat)
    return next(unit for unit in table.show(players=viewer)["units"] if unit["name"] == "Ann")["tags"]


def read_by_players(table):
    return "\n".join(line.told(players=True) for entry in table.log for line in entry.lines)


@pytest.mark.parametrize("system", GAMES)
def test_a_tag_lasts_its_rounds_and_a_secret_one_is_the_gms(system):
    scene, seat, round_ = GAMES[system]
    table = Table(f"{scene}\ntag Ann dazed rounds=2\ntag Ann marked secret", system)
    marked = {"name": "marked", "rounds_left": None}
    assert table.unit("Ann")["tags"] == [{"name": "dazed", "rounds_left": 2}, marked]
    table.do(round_)
    assert tags_seen(table, seat) == [{"name": "dazed", "rounds_left": 1}]
    assert "Ann: no longer dazed" in table.do(round_)["text"]
    assert table.unit("Ann")["tags"] == [marked]
    table.do("untag Ann mar")
    assert "marked" not in read_by_players(table)
    with pytest.raises(Refused, match="no tag on Ann"):
        table.do("untag Ann marked")


@pytest.mark.parametrize("system", GAMES)
def test_a_tag_is_saved_and_shown_and_leaves_with_its_unit(system, tmp_path):
    Screen.on(tmp_path / "game.toml", f"{GAMES[system][0]}\ntag Ann dazed rounds=3", system)
    session = Screen.on(tmp_path / "game.toml", system=system).session
    table = Table(system=system)
    table.state = session.state
    board = table.game.board(table.scene(unfold=True))
    entry = next(entry for entry in board.entries if entry.subject == "Ann")
    assert "dazed" in str(board.draw(entry))
    assert "dazed (ends in 3)" in str(board.card(entry.key))
    table.do("remove Ann force")
    assert not table.state.tags


def test_the_modifier_is_in_the_sum_and_the_odds_of_1o3d10():
    table = Table("add Ann pc side=allies P=6 notice=4\ntag Ann dazed mod=-2\ntag Ann dazed mod=-3")
    # 6 + 4 - 3 needs a middle die of 6, which half of all throws reach.
    assert table.do("odds check Ann notice vs=13")["chance"] == pytest.approx(0.5)
    result = table.do("check Ann notice vs=13 dice=2,5,9")
    assert (result["total"], "-3 dazed" in result["text"]) == (12, True)
    assert "-3 dazed" in read_by_players(table)


def test_only_the_tagged_man_of_a_squad_has_the_modifier():
    table = Table("add Man count=2 squad=Men D=6 ranged=4 weapon=kar98k\nadd Ann F=30\ntag Man2 dazed mod=-3")
    text = table.do("attack Men Ann dist=50 dice=2,2,2,2,2,2")["text"]
    assert ("= 12 vs" in text, "-3 dazed = 9 vs" in text) == (True, True)


@pytest.mark.parametrize(
    ("system", "scene", "roll", "total"),
    [
        ("ryf1942", "add Ann pc side=allies P=6 notice=4", "check Ann notice vs=9 dice=2,5,9", 17),
        ("comandos", "add Ann pc side=allies", "check Ann 50 dice=40", 42),
        ("warstorm", "tables practice\n" + GAMES["warstorm"][0], "fire Ann A3 dice=3,4 force", 9),
    ],
)
def test_a_secret_modifier_counts_and_only_the_gm_reads_its_name(system, scene, roll, total):
    table = Table(f"{scene}\ntag Ann blessed mod=2 secret", system)
    result = table.do(roll)
    assert (result["total"], "blessed" in result["text"]) == (total, True)
    assert "blessed" not in read_by_players(table)
    assert "mod" in read_by_players(table)
