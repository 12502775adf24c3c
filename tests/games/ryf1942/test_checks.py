"""1o3d10, against the book's rules and sums worked by hand."""

import pytest

from ryf_tui.engine.errors import Refused
from tests.harness import Table

PAIR = "add Ann F=7 D=7 P=5 ranged=4 stealth=3\nadd Bob F=6 P=8 notice=2"


@pytest.mark.parametrize(
    ("command", "total", "success"),
    [
        ("check Ann ranged vs=18 dice=3,7,9", 18, True),  # the middle die, and a tie succeeds
        ("check Ann ranged vs=19 dice=9,3,7", 18, False),
        ("check Ann swim vs=10 dice=3,7,9", 10, True),  # no points: the lowest die
        ("check Ann ranged vs=10 dice=3,10,10,3,4,7", 25, True),  # a kept 10 explodes: 11 + 14
        ("check Ann swim vs=10 dice=10,10,10,2,5,9", 19, True),  # and keeps its rank
        ("check Ann ranged vs=5 dice=1,1,9", 12, False),  # a kept 1 fails a skill roll
        ("check Ann ranged vs=5 dice=10,10,2,1,1,1", 22, True),  # but only on the first throw
        ("check Ann F vs=8 dice=1,1,9", 8, True),  # and not an attribute roll
        ("check Ann F vs=8 dice=1,1,1", 8, False),  # three 1s fail anything
        ("check Ann F vs=9 dice=3,10,10", 17, True),  # attributes do not explode
        ("check Ann sigilo vs=15 mod=-2 dice=5,6,7", 14, False),
        ("check Ann ranged vs=15 mod=2 rolled=13", 15, True),
        ("oppose Ann stealth Bob notice dice=5,6,7,5,5,5", 16, True),
        ("oppose Ann stealth Bob notice dice=5,5,7,5,5,5", 15, False),  # the second party wins a tie
        ("oppose Ann F Bob F dice=10,10,1,2,2,2,9,9,9", 19, True),  # opposed attributes explode
    ],
)
def test_a_check(command, total, success):
    result = Table(PAIR).do(command)
    assert (result["total"], result["success"]) == (total, success)
    assert "unused_dice" not in result


def test_being_incapacitated_is_one_rank_down_and_no_more():
    table = Table(PAIR + "\nset Ann hp=10")
    assert table.do("check Ann ranged vs=10 dice=3,7,9")["total"] == 14
    assert table.do("check Ann swim vs=10 dice=3,7,9")["total"] == 10
    assert table.do("init Ann dice=3,7,9")["total"] == 15


def test_a_critical_is_a_success_of_thirty():
    table = Table(PAIR)
    assert table.do("check Ann ranged vs=15 dice=10,10,10,9,9,9")["critical"]
    missed = table.do("check Ann ranged vs=32 dice=10,10,10,9,9,9")
    assert (missed["total"], missed["success"], missed["critical"]) == (30, False, False)
    assert table.do("check Ann ranged vs=5 dice=1,1,1")["fumble"]


def test_free_rolls(table):
    assert table.do("roll 1o3d10+4 dice=3,10,10,3,4,7")["total"] == 18
    assert table.do("roll 2d6+3 dice=6,2")["total"] == 11
    assert table.do("roll 2d6! dice=6,2,5")["total"] == 13


def test_real_dice_are_filled_up_reported_and_checked(table):
    assert 7 <= table.do("roll 2d6 dice=6")["total"] <= 12
    assert "left over: 4 5" in table.do("roll d6 dice=3,4,5")["text"]
    with pytest.raises(Refused, match="d6 cannot show 7"):
        table.do("roll d6 dice=7")


def test_a_group_check_has_a_summary_and_a_result_for_each():
    result = Table(PAIR).do("check Ann,Bob P vs=12 dice=5,5,5,5,5,5")
    assert result["text"].startswith("Perception: 1 of 2 succeed")
    assert [one["total"] for one in result["checks"]] == [10, 13]


def test_house_settings_change_what_explodes():
    table = Table(PAIR + "\nhouse attributes_explode initiative_explodes=no damage_explodes=no")
    assert table.do("check Ann F vs=9 dice=3,10,10,2,2,2")["total"] == 19
    assert table.do("init Ann dice=10,10,10")["total"] == 22
    assert table.do("hurt Ann 1d6 dice=6")["damage"] == 6
