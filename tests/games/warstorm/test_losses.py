import pytest

from ryf_tui.engine.errors import Forbidden, Refused
from tests.games.warstorm.battles import OPEN_GROUND, battle, formation, steps

FOES = ("Foe 1", "Foe 2", "Foe 3")


def test_hits_go_round_from_the_strongest_and_spare_the_officer():
    table = battle(OPEN_GROUND, "move Major A3", "set foe1 steps=2")
    assert table.do("fire Alpha A3 dice=4,4")["hits"] == 4
    assert steps(table, *FOES, "Major") == [1, 1, 2, 1]


def test_the_officer_falls_last_and_spare_hits_are_lost():
    table = battle(OPEN_GROUND, "move Major A3", "set foe1,foe2,foe3 steps=1")
    result = table.do("fire Alpha A3 dice=6,6")
    assert result["eliminated"] == [*FOES, "Major"]
    assert "2 hits to spare" in result["text"]
    assert "Red has no counters left" in result["text"]
    assert result["morale"] == []


def test_the_gm_may_share_the_hits():
    table = battle(OPEN_GROUND, "start")
    assert table.do("fire Alpha A3 share=ask dice=3,3")["unshared"] == 3
    assert steps(table, *FOES) == [3, 3, 3]
    for line, why in (
        ("next", "still to be shared"),
        ("share foe1", "3 in all"),
        ("share foe1,foe2,Major", "not on Major"),
    ):
        with pytest.raises(Forbidden, match=why):
            table.do(line)
    result = table.do("share foe2,foe2,foe2")
    assert steps(table, *FOES) == [3, 0, 3]
    assert result["morale"] == [{"formation": "Zulu", "reason": "eliminated"}]
    with pytest.raises(Refused, match="No hits are waiting"):
        table.do("share")


def test_waiting_hits_go_with_their_units():
    table = battle(OPEN_GROUND, "house share=ask", "fire Alpha A3 dice=3,3", "remove Zulu")
    assert table.show()["unshared"] == []


def test_hits_must_exceed_the_original_units_without_the_officer():
    table = battle(OPEN_GROUND)
    assert table.do("fire Alpha A3 dice=3,3")["morale"] == []
    assert table.do("fire Alpha A3 dice=1,1")["morale"] == [{"formation": "Zulu", "reason": "hits"}]


def test_eliminated_units_still_count_as_original():
    table = battle(OPEN_GROUND, "set foe1 steps=1", "hurt foe1", "morale Zulu pass")
    assert table.do("hurt foe2 2")["morale"] == []


def test_the_house_may_count_each_attack_alone():
    table = battle(OPEN_GROUND, "house count=attack", "set foe1,foe2,foe3 steps=9", "fire Alpha A3 dice=3,3")
    assert table.do("fire Alpha A3 dice=3,3")["morale"] == []
    assert table.do("fire Alpha A3 dice=4,4")["morale"] == [{"formation": "Zulu", "reason": "hits"}]


def test_each_trigger_is_a_check_that_the_gm_records():
    table = battle(OPEN_GROUND, "hurt foe2", "hurt foe1 3")
    assert formation(table, "Zulu")["checks_due"] == ["eliminated", "hits"]
    table.do('morale Zulu fail effect="falls back"\nmorale foe2 pass')
    zulu = formation(table, "Zulu")
    assert (zulu["checks_due"], zulu["shaken"], zulu["effect"]) == ([], True, "falls back")
    with pytest.raises(Forbidden, match="No morale check is due"):
        table.do("morale Zulu pass")
    table.do("rally Zulu\nrestore foe1 9")
    assert (formation(table, "Zulu")["shaken"], steps(table, "Foe 1")) == (False, [3])
