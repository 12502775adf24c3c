from collections import deque

import pytest

from ryf_tui.engine.errors import Forbidden, Refused
from ryf_tui.engine.grid.squares import square_name
from ryf_tui.games.warstorm import hexes
from tests.games.warstorm.battles import OPEN_GROUND, battle, formation

THREE = "add Scouts formation=Bravo side=blue hex=B1"


def test_the_sides_take_turns_and_nobody_acts_twice():
    table, order = battle(OPEN_GROUND, THREE), []
    for _turn in range(4):
        table.do("next")
        order.append((table.show()["round"], table.show()["turn"]))
    assert order == [(1, "Alpha"), (1, "Zulu"), (1, "Bravo"), (2, "Alpha")]
    table.do("activate Bravo")
    with pytest.raises(Forbidden, match="already been activated"):
        table.do("activate Alpha")
    table.do("next")
    assert table.show()["turn"] == "Zulu"
    table.do("end")
    assert (table.show()["round"], table.show()["turn"]) == (0, None)


def test_removing_the_active_formation_passes_the_turn():
    assert battle(OPEN_GROUND, "start", "remove Alpha").show()["turn"] == "Zulu"


def test_a_unit_counts_as_moved_until_its_next_activation():
    table = battle(OPEN_GROUND, "hex A5 woods", "move foe1 A5")
    assert table.do("spot rifles1 A5")["limit"] == 3
    table.do("start\nnext\nmove foe1 A4\nmove foe1 A5\nnext")
    assert table.do("spot rifles1 A5")["limit"] == 5
    assert table.do("next\nspot rifles1 A5")["limit"] == 3


def test_a_renamed_formation_keeps_its_counters():
    table = battle(OPEN_GROUND, "formation Zulu name=Yankee original=7", "add Foe count=2")
    assert (table.unit("Foe 5")["formation"], formation(table, "Yankee")["original_units"]) == ("Yankee", 7)


def test_a_counter_named_like_a_hex_comes_before_the_hex():
    table = battle(OPEN_GROUND, "add A3 formation=Zulu hex=B2")
    assert table.do("spot rifles1 A3")["seen"] == ["A3"]
    assert table.do("spot rifles1 @A3")["seen"] == ["Foe 1", "Foe 2", "Foe 3"]


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("add X ap=6", "expected power/range"),
        ("add X at=C7", "place is hex="),
        ("add Alpha", "is taken"),
        ("add X formation=Alpha side=Red", "is on the side Blue"),
        ("add X count=5000 force", "at most 5000"),
        ("move rifles1 Z99", "off the map"),
        ("move rifles1 barn", "not a hex"),
        ("map columns=3", "leave H8 off the map"),
        ("set Alpha name=X", "one counter at a time"),
        ("fire Alpha Zulu", "more than one hex"),
        ("fire Alpha A3 dice=7", "cannot show 7"),
        ("coordinate Alpha", "two formations"),
        ("coordinate Alpha Zulu", "one side"),
        ("volley terrain=woods", "Give the firers' power"),
    ],
)
def test_refusals_name_their_cause(line, why):
    with pytest.raises(Refused, match=why):
        battle(OPEN_GROUND).do(line)


@pytest.mark.parametrize(("low", "low_parity"), [("even", 1), ("odd", 0)])
def test_distance_is_the_fewest_steps_between_neighbours(low, low_parity):
    state = battle(f"map columns=9 rows=9 low={low}").state
    far, queue = {(3, 4): 0}, deque([(3, 4)])
    while queue:
        x, y = here = queue.popleft()
        beside = y + 1 if x % 2 == low_parity else y - 1
        for spot in ((x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y), (x - 1, beside), (x + 1, beside)):
            if spot not in far and all(0 <= n < 9 for n in spot):
                far[spot] = far[here] + 1
                queue.append(spot)
    assert {spot: hexes.distance(state, "D5", square_name(*spot)) for spot in far} == far


def test_a_line_along_a_hexside_crosses_both_hexes():
    state = battle().state
    assert hexes.between(state, "A1", "A4") == ["A2", "A3"]
    assert set(hexes.between(state, "C3", "E3")) == {"D2", "D3"}
    assert hexes.read_hex(state, "0307") == "C7"


def test_a_batch_answers_to_its_name_and_leaves_its_formation_behind():
    table = battle(OPEN_GROUND, "remove Major", "hurt Foe")
    assert [unit["steps"] for unit in table.show()["units"][-3:]] == [2, 2, 2]
    assert table.do("fire Rifles A3")["firers"] == ["Rifles 1", "Rifles 2"]
    table.do("remove Foe")
    assert formation(table, "Zulu")["original_units"] == 0
