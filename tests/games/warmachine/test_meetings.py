import pytest

from ryf_tui.engine.errors import Forbidden, Refused


def test_armies_meet_at_a_place_and_the_days_stop(met):
    assert (met.show()["round"], met.meetings) == (2, [("Mid", "deciding")])
    with pytest.raises(Forbidden, match="not settled"):
        met.do("next")
    with pytest.raises(Forbidden, match="faces the enemy"):
        met.do("march Blue West")


@pytest.mark.parametrize("spd", range(2, 9))
def test_armies_never_slip_past_each_other_on_a_road(land, spd):
    land.do(f"set Guards spd={spd}\nmarch Blue East\nmarch Red West\nnext 20")
    assert len(land.meetings) == 1
    assert land.army("Blue")["square"] == land.army("Red")["square"]


def test_paths_that_cross_on_the_same_day_meet_at_the_crossing(land):
    land.do("army Red at=B2\nmarch Red B9 by=direct\nmarch Blue Mid\nnext")
    assert land.meetings == [("B5", "deciding")]
    assert land.army("Blue")["square"] == "B5"


def test_diagonal_paths_cross_between_squares(land):
    land.do("army Blue at=C8\narmy Red at=D8\nmarch Blue F11\nmarch Red A11\nnext")
    assert len(land.meetings) == 1


def test_following_in_an_enemys_tracks_is_no_meeting(land):
    land.do("army Red at=C5\nmarch Red Ford\nmarch Blue Ford\nnext")
    assert land.meetings == []


def test_friends_do_not_meet(land):
    land.do("detach Scout\nmarch Scout Inn\nnext\nmarch Blue Mid\nnext")
    assert land.meetings == []


@pytest.mark.parametrize(
    ("blue", "red", "stage"),
    [
        ("fight", "fight", "battle"),
        ("fight", "wait", "battle"),
        ("fight", "retreat", "pursuit"),
        ("wait", "wait", "standoff"),
        ("talk", "talk", "talks"),
        ("talk", "fight", "deciding"),
        ("wait", "retreat", None),
        ("retreat", "retreat", None),
    ],
)
def test_what_two_choices_come_to(met, blue, red, stage):
    met.do(f"decide Blue {blue}\ndecide Red {red}")
    assert met.meetings == ([("Mid", stage)] if stage else [])


def test_both_retreat_to_where_their_marches_began(met):
    met.do("decide Blue retreat\ndecide Red retreat\nnext 2")
    assert (met.army("Blue")["at"], met.army("Red")["at"], met.meetings) == ("West", "East", [])


def test_reinforcements_join_a_standoff(met):
    met.do("group Relief Cygnar at=Inn\nadd Quill Relief kind=warcaster spd=6\nmarch Relief East")
    met.do("decide Blue wait\ndecide Red wait\nnext")
    (meeting,) = met.show()["meetings"]
    assert sorted(side["armies"] for side in meeting["sides"]) == [["Blue", "Relief"], ["Red"]]
    assert (meeting["stage"], met.army("Relief")["at"], met.army("Red")["at"]) == ("deciding", "Mid", "Mid")


def test_a_third_faction_waits_for_the_battle_to_end(met):
    met.do("group Green Cryx at=Mid\nadd Lich Green kind=warcaster\nmeet Green Red")
    met.do("decide Blue fight\ndecide Red fight")
    with pytest.raises(Refused, match="Red must first finish"):
        met.do("decide Green fight")
    met.do("result Red won\ndecide Green fight\ndecide Red fight")
    assert met.meetings == [("Mid", "battle")]


def test_after_talks_they_may_pass(met):
    met.do("decide Blue talk\ndecide Red talk\nterms Blue pass\nnext 2")
    assert (met.army("Blue")["at"], met.army("Red")["at"], met.meetings) == ("East", "West", [])


def test_talks_may_fail_or_end_in_a_truce(met):
    met.do("decide Blue talk\ndecide Red talk\nterms Blue failed")
    assert met.meetings == [("Mid", "deciding")]
    met.do("decide Blue talk\ndecide Red talk\nterms Red truce days=3")
    assert (met.meetings, met.show()["truces"][0]["until"]) == ([], 5)


def test_pursuit_needs_a_higher_base_spd(met):
    met.do("spell Red Haste spd=2\ndecide Blue retreat\ndecide Red fight")
    with pytest.raises(Forbidden, match="6 against 6"):
        met.do("pursue Red")
    met.do("pursue Red with=Lancers")
    assert met.meetings == [("Mid", "battle")]
    assert met.unit("Lancers")["army"] == "Red pursuit"


def test_an_enemy_let_go_gets_away(met):
    met.do("decide Blue retreat\ndecide Red fight\nletgo Red\nnext")
    assert (met.army("Blue")["at"], met.army("Red")["at"]) == ("Inn", "Mid")


def test_a_rearguard_fights_while_the_rest_get_away(met):
    met.do("decide Blue retreat\ndecide Red fight\nrearguard Blue Guards")
    assert sorted(side["armies"] for side in met.show()["meetings"][0]["sides"]) == [
        ["Blue rearguard"],
        ["Red"],
    ]
    met.do("loss Guards destroyed\nresult Red won\nnext")
    assert (met.army("Blue")["at"], met.unit("Guards")["army"], met.meetings) == ("Inn", "Blue", [])
    assert met.army("Red")["at"] == "Mid"


def test_the_loser_falls_back_and_gives_up_the_artifact(battle):
    battle.do("artifact Red force\nloss Pikes models=4\nresult Red lost")
    assert (battle.army("Red")["to"], battle.army("Blue")["to"]) == ("East", None)
    assert battle.army("Blue")["artifact"]
    khador = battle.show()["factions"][1]
    assert (khador["lost"], khador["points_lost"]) == (1, 6)


def test_a_side_that_withdraws_from_the_table_may_be_pursued(battle):
    battle.do("artifact Red force\nresult Blue won withdrew")
    assert (battle.meetings, battle.army("Red")["artifact"]) == ([("Mid", "pursuit")], True)


def test_a_draw_leaves_them_facing_each_other(battle):
    battle.do("result Blue drew\nnext")
    assert battle.meetings == [("Mid", "deciding")]


def test_goals_come_with_the_faction_and_are_ticked_off(land):
    land.do("group Green Cryx at=Mouth")
    assert "ALL ITS GOALS" in land.do("goal Cryx 1")["text"]
    land.do('goal Cryx text="Sink the fleet"')
    assert [goal["done"] for goal in land.show()["factions"][2]["goals"]] == [True, False]


def test_a_pursuit_that_cannot_succeed_is_not_the_first_step(met):
    # Red's slowest is SPD 6, and without its SPD 7 scout Blue has nothing faster.
    met.do("decide Blue fight\ndecide Red retreat")
    assert met.do("pending")["steps"][:2] == ["pursue Blue", "letgo Blue"]
    met.do("set Scout spd=6")
    assert met.do("pending")["steps"][:2] == ["letgo Blue", "pursue Blue"]


def test_a_slow_army_is_told_which_units_could_pursue(met):
    met.do("decide Blue fight\ndecide Red retreat")
    with pytest.raises(Forbidden, match=r"6 against 6\. Fast enough .*: Scout\.$"):
        met.do("pursue Blue")
