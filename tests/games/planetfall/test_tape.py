"""Measuring on a real table, overruling the template, and the re-roll that waits for its die."""

import pytest

from ryf_tui.engine.errors import Mistakes, Refused
from ryf_tui.engine.records import replace
from tests.harness import Table, ryf

BY_TAPE = """
add Tanks faction=dindrenzi models=4 dr=6 cqb=2
house tape
add Scouts faction=dindrenzi models=2 dr=4
marker Alpha faction=relthoza kind=drop value=3
marker Zero faction=relthoza kind=drop value=1
marker Hammer faction=sorylian kind=artillery value=3
add Lander faction=relthoza cqb=1 assault reserve
add Riders faction=relthoza type=infantry aboard=Lander
"""
# The strike falls 2" north, on the one tank.
ON_A_MAP = """
marker Hammer faction=sorylian kind=artillery value=1 at=30,20
add Tank faction=dindrenzi dr=6 at=30,18
add Scouts faction=dindrenzi models=3 dr=4 at=40,18
strike Hammer dice=1,2,1,1,1,1,1
"""


def game(script=BY_TAPE):
    return Table(script, "planetfall")


def test_the_texts_drop_is_given_as_a_direction_and_a_distance():
    table = game()
    # Side 1 is the bottom, a 2 is the bottom left, and 3d6 make 10.
    dropped = table.do("drop Lander Alpha side=S dice=2,3,3,4")
    assert (dropped["direction"], dropped["distance"], dropped["at"]) == ("SW", 10, None)
    assert [table.unit("Lander")[key] for key in ("status", "at", "landed")] == ["table", None, True]
    table.do("overflew Lander Tanks models=3\ndisembark Riders")
    assert (table.unit("Lander")["overflown_cqb"], table.unit("Riders")["status"]) == (3 * 2, "table")


def test_a_drop_that_overhangs_takes_its_passengers_with_it():
    table = game(BY_TAPE + "drop Lander Alpha\nlanding Lander lost")
    assert (table.unit("Lander")["status"], table.unit("Riders")["status"]) == ("lost", "lost")


def test_the_texts_strike_waits_to_be_told_who_was_caught():
    table = game()
    struck = table.do("strike Hammer dice=2,1,2,4")
    assert (struck["direction"], struck["distance"], struck["attacks"]) == ("NE", 7, [])
    assert table.do("caught Tanks#3#2#4,Scouts models=3,1 dice=1,2,3,4,5,2,2,2,2,2")["attacks"] == [
        {"squadron": "Tanks", "ad": 15, "models": [3, 2, 4]},
        {"squadron": "Scouts", "ad": 10, "models": [1]},
    ]
    # DR 6 is 4 from the rear, so 9 hits pay for the two nearest.
    assert "Tanks loses 2 models (#2, #3), and has 2 left" in table.do("resolve Tanks hits=9")["text"]


def test_the_umpires_list_replaces_the_programs_and_keeps_its_dice():
    table = game(ON_A_MAP)
    # The scouts form up with #2 to the east and #3 to the west, which is nearest the template.
    assert table.do("caught Tank,Scouts models=1,1 dice=2,2,2,2,2")["attacks"] == [
        {"squadron": "Tank", "ad": 5, "models": [1]},
        {"squadron": "Scouts", "ad": 10, "models": [3]},
    ]
    table.do("caught Scouts dice=3,3,3,3,3")
    assert table.show()["attacks"] == [{"squadron": "Scouts", "ad": 15, "models": [3]}]
    table.do("caught nobody")
    assert table.show()["attacks"] == []


def test_nobody_suffers_one_strike_twice():
    table = game(ON_A_MAP + "resolve Tank hits=0")
    assert "has been resolved, and stands" in table.do("caught Tank")["text"]
    assert table.show()["attacks"] == []


@pytest.mark.parametrize(("choice", "dice", "side"), [("keep", "5", "NE"), ("reroll", "4,5", "S")])
def test_a_reroll_is_chosen_after_the_die_is_seen(choice, dice, side):
    table = game()
    held = table.do("drop Lander Zero ask dice=2")
    assert (held["direction"], "distance" in held, table.unit("Lander")["status"]) == ("NE", False, "reserve")
    with pytest.raises(Refused, match="still to be kept"):
        table.do("strike Hammer")
    landed = table.do(f"scatter {choice} dice={dice}")
    assert (landed["direction"], landed["distance"], landed["rerolled"]) == (side, 5, choice == "reroll")
    with pytest.raises(Refused, match="No die of direction"):
        table.do("scatter reroll")


def test_a_marker_that_is_not_zeroed_offers_no_reroll():
    assert game().do("drop Lander Alpha ask dice=1,1,1,1")["distance"] == 3


def test_every_step_is_saved():
    lines = ("drop Lander Zero ask dice=2", "scatter keep dice=3", "strike Hammer", "caught Scouts", "undo")
    for script in (BY_TAPE, *lines):
        assert ryf("run", "game.toml", "--system", "planetfall", stdin=script).err == ""
    assert '3" NE of Zero' in ryf("show", "game.toml").out


def test_a_waiting_die_goes_with_its_marker():
    table = game(BY_TAPE + "drop Lander Zero ask")
    with pytest.raises(Mistakes, match=r"held\.marker"):
        table.game.settle(replace(table.state, markers=()), table.rules.content)
    assert table.do("remove Zero\nstrike Hammer dice=1,1,1,1")["distance"] == 3


def test_squadrons_with_no_point_are_in_nobodys_way_on_a_map():
    table = game(BY_TAPE + "house tape=no\nplace Hammer 1,2")
    assert table.do("strike Hammer dice=1,1,1,1")["attacks"] == []
    with pytest.raises(Refused, match="Fill in at="):
        table.do("move Tanks")
    table.do("place Tanks 20,20")
    assert table.unit("Tanks")["at"] == [20, 20]


def test_the_odds_by_tape_are_of_the_distance():
    # 3d6 is 10 or less in 108 of 216 throws, and 14 or less in 196.
    odds = game().do("odds drop Lander Alpha")
    assert (odds["half_within"], odds["most_within"]) == (10, 14)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("caught Lander", "not on the table"),
        ("caught Tanks models=5", "only 4 models"),
        ("caught Tanks models=1,1", "one number for each"),
        ("caught Tanks#7", "no model 7"),
        ("caught Ghosts", "No squadron"),
        ("landing Tanks lost", "has not dropped"),
        ("overflew Tanks Scouts", "same army"),
    ],
)
def test_bad_input(line, reason):
    with pytest.raises(Refused, match=reason):
        game(BY_TAPE + "strike Hammer").do(line)


def test_caught_needs_a_strike():
    with pytest.raises(Refused, match="No strike has been called"):
        game().do("caught Tanks")


def test_a_squadron_that_is_named_twice_has_all_its_models_caught():
    table = game()
    table.do("strike Hammer dice=2,1,2,4")
    assert table.do("caught Tanks#3,Tanks#1")["attacks"][0]["models"] == [3, 1]
