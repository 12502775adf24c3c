import pytest

from ryf_tui.engine.errors import Forbidden
from tests.harness import Table

SCENE = "add Doc I=8 medicine=5\nadd Ann F=10 pc\n"


def hp(table):
    return table.unit("Ann")["hp"]


@pytest.mark.parametrize(
    ("points", "status"),
    [
        (11, "ok"),
        (10, "incapacitated"),
        (1, "incapacitated"),
        (0, "unconscious"),
        (-19, "unconscious"),
        (-20, "dead"),
    ],
)
def test_the_thresholds(points, status):
    assert Table(SCENE + f"hurt Ann {30 - points}").unit("Ann")["status"] == status


def test_damage_explodes_and_healing_does_not():
    table = Table(SCENE + "hurt Ann,Doc 2d6+3 dice=6,1,2")
    assert (hp(table), table.unit("Doc")["hp"]) == (18, 6)
    assert table.do("heal Ann 1d6 dice=6,6")["unused_dice"] == [6]
    table.do("heal Ann 99")
    assert hp(table) == 30


def test_the_dead_keep_falling_and_are_not_healed():
    table = Table(SCENE + "hurt Ann 50\nhurt Ann 5")
    assert hp(table) == -25
    with pytest.raises(Forbidden, match="dead"):
        table.do("heal Ann 10")


@pytest.mark.parametrize(
    ("points", "difficulty"),
    [(0, 15), (-4, 15), (-5, 20), (-9, 20), (-10, 25), (-14, 25), (-15, 30), (-19, 30)],
)
def test_stabilising(points, difficulty):
    table = Table(SCENE + f"set Ann hp={points}")
    assert not table.do(f"stabilise Doc Ann rolled={difficulty - 1}")["success"]
    assert (hp(table), table.do(f"stabilise Doc Ann rolled={difficulty}")["success"], hp(table)) == (
        points,
        True,
        1,
    )


def test_treating():
    table = Table(SCENE + "hurt Ann 9")
    result = table.do("treat Doc Ann dice=6,6,6,8")
    assert (result["total"], result["difficulty"], hp(table)) == (19, 19, 29)


def test_first_aid_and_breath_return_only_the_last_fights_losses():
    table = Table(SCENE + "hurt Ann 10\nstart\nhurt Ann 4\nend\nfirstaid Doc Ann dice=3\nbreath Ann dice=4")
    assert hp(table) == 20
    table.do("firstaid Ann dice=4")
    assert hp(table) == 20
    with pytest.raises(Forbidden, match="already caught"):
        table.do("breath Ann")


def test_catching_breath_can_hurt():
    assert hp(Table(SCENE + "start\nhurt Ann 4\nend\nbreath Ann dice=1")) == 25


def test_rest():
    assert hp(Table(SCENE + "hurt Ann 20\nrest Ann\nrest Ann nights=3 comfort")) == 17
