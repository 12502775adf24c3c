import pytest

from ryf_tui.engine.errors import Forbidden
from tests.harness import Table

ARMIES = """
marker Pad faction=terran kind=drop at=36,24 value=1
add A1 faction=terran helix=Alpha at=10,40
add B1 faction=terran helix=Beta at=20,40
add A2 faction=terran helix=Alpha at=30,40
add Late faction=terran helix=Beta reserve
add Foe faction=aquan at=10,5
start first=terran
"""


def game(script=""):
    return Table(ARMIES + script, "planetfall")


def test_armies_alternate_and_finish_a_helix_first():
    table = game()
    turns = [table.do("next first=aquan")["text"].splitlines()[0] for _turn in range(5)]
    assert turns == [
        "A1 spends its activation, with no action recorded",
        "Foe spends its activation, with no action recorded",
        "A2 spends its activation, with no action recorded",
        "B1 spends its activation, with no action recorded",
        "Terran drops nothing more this round",
    ]
    assert (table.show()["round"], table.show()["turn"]) == (2, "Aquan")


@pytest.mark.parametrize("line", ["activate B1", "drop Late Pad"])
def test_an_open_helix_holds_back_the_others(line):
    table = game("next\nnext")
    with pytest.raises(Forbidden, match="Helix Alpha must finish first: A2"):
        table.do(line)
    table.do(f"next\n{line}")


def test_a_reserve_does_not_hold_its_helix_open_but_its_drop_opens_it():
    assert game("activate B1\nnext\nnext\nactivate A1").show()["active"] == "A1"
    with pytest.raises(Forbidden, match="Helix Beta"):
        game("drop Late Pad\nnext\nnext\nactivate A1")


def test_a_reserve_that_cannot_drop_gives_no_turn():
    assert game("remove Pad\nnext\nnext\nnext\nnext").show()["round"] == 2


def test_out_of_turn_is_allowed_but_not_twice():
    table = game()
    assert "out of turn" in table.do("activate Foe")["text"]
    with pytest.raises(Forbidden, match="already activated"):
        table.do("next\nmove Foe 12,5")


def test_removing_the_acting_squadron_passes_the_turn():
    assert game("activate A1\nremove A1").show()["turn"] == "Aquan"


def test_with_nobody_to_act_a_turn_is_a_round():
    assert Table("start\nnext", "planetfall").show()["round"] == 2


def test_the_end_keeps_losses_and_clears_activations():
    table = game("activate A1\ndamage Foe\nend")
    assert (table.show()["round"], table.show()["turn"], table.show()["phase"]) == (0, None, "over")
    assert (table.unit("A1")["activated"], table.unit("Foe")["status"]) == (False, "destroyed")
