import pytest
from icepool import d6


def hero(table):
    return table.unit("Ash")["hero"]


@pytest.mark.parametrize(("roll", "wounded"), [(2, True), (3, True), (4, True), (5, False), (6, False)])
def test_a_fallen_hero_survives(battle, roll, wounded):
    battle.do(f"loss Ash fell dice={roll}")
    assert (hero(battle)["wounded"], hero(battle)["injuries"], battle.unit("Ash")["models"]) == (
        wounded,
        [],
        1,
    )


@pytest.mark.parametrize(("roll", "stat"), list(enumerate(["SPD", "MAT", "RAT", "CMD", "STR", "DEF"], 1)))
def test_serious_injuries(battle, roll, stat):
    battle.do(f"loss Ash fell dice=1,{roll}")
    assert (hero(battle)["wounded"], hero(battle)["modifiers"]) == (True, {stat: -1})
    assert battle.army("Blue")["spd"] == 6 - (stat == "SPD")


def test_a_wounded_hero_falls_at_half_wounds(battle):
    battle.do("set Ash wounded")
    assert "falls" not in battle.do("loss Ash damage=7")["text"]
    assert "falls" in battle.do("loss Ash damage=1")["text"]
    battle.do("result Red won")
    assert battle.show()["factions"][1]["casters_felled"] == 1


def test_wounded_on_day_one_and_treated_fights_on_day_three(land):
    land.do("next\nloss Ash fell dice=3\ninfirmary Ash\nnext dice=2")
    assert (land.show()["round"], hero(land)["infirmary"]) == (2, True)
    land.do("army Red at=West\nmeet Blue Red\ndecide Blue fight")
    assert "Ash is in the infirmary and cannot fight" in land.do("decide Red fight")["text"]
    assert "Ash" not in land.do("result Blue drew")["text"]
    land.do("next")
    assert (land.show()["round"], hero(land)["infirmary"], hero(land)["wounded"]) == (3, False, False)


def test_rest_alone_does_not_cure_half_wounds(land):
    land.do("loss Ash fell dice=3\nnext 3")
    assert hero(land)["wounded"]


@pytest.mark.parametrize(
    ("roll", "wounded", "injuries"),
    [
        (1, True, ["MAT", "DEF"]),
        (2, False, ["MAT", "DEF"]),
        (3, False, ["MAT", "DEF"]),
        (4, False, ["MAT"]),
        (5, False, ["MAT"]),
    ],
)
def test_the_infirmary(land, roll, wounded, injuries):
    land.do(f"set Ash wounded injuries=mat,def\ninfirmary Ash injury=def\nnext dice={roll}")
    assert (hero(land)["wounded"], hero(land)["injuries"]) == (wounded, injuries)


@pytest.mark.parametrize(("roll", "stat"), list(enumerate(["STR", "ARM", "MAT", "STR", "DEF", "RAT"], 1)))
def test_a_prosthesis_costs_a_day_more(land, roll, stat):
    land.do(f"set Ash wounded injuries=cmd\ninfirmary Ash\nnext dice=6,{roll}\nnext")
    assert (hero(land)["modifiers"], hero(land)["wounded"], hero(land)["infirmary"]) == (
        {stat: 1},
        False,
        True,
    )
    land.do("next")
    assert not hero(land)["infirmary"]


def test_a_second_six_is_rolled_again(land):
    land.do("set Ash wounded prosthesis=eye\ninfirmary Ash\nnext dice=6,6,1")
    assert (hero(land)["wounded"], hero(land)["prosthesis"]) == (True, "Bionic eye")


def test_a_long_stay_rolls_daily_and_ends_with_the_cure(land):
    land.do("set Ash wounded\ninfirmary Ash days=5")
    assert land.do("next 3 dice=1,2,4")["unused_dice"] == [4]
    assert (hero(land)["wounded"], hero(land)["infirmary"]) == (False, False)


@pytest.mark.parametrize(("outcome", "least"), [("won", 2), ("drew", 3), ("lost", 4)])
def test_experience_needs_four_with_the_bonus(battle, outcome, least):
    before = battle.state
    battle.do(f"result Blue {outcome} dice={least - 1}")
    assert hero(battle)["modifiers"] == {}
    battle.state = before
    assert battle.do(f"odds result Blue {outcome}")["chance"] == pytest.approx(
        float((d6 >= least).probability(True))
    )
    battle.do(f"result Blue {outcome} dice={least},6")
    assert hero(battle)["modifiers"] == {"DMG": 1}


@pytest.mark.parametrize(
    ("house", "stats"),
    [("no", ["MAT", "MAT", "RAT", "RAT", "CMD", "DMG"]), ("yes", ["CMD", "CMD", "RAT", "RAT", "MAT", "DMG"])],
)
def test_the_experience_table(battle, house, stats):
    battle.do(f"house cmd_first={house}")
    before = battle.state
    for roll, stat in enumerate(stats, 1):
        battle.state = before
        battle.do(f"result Blue won dice=6,{roll}")
        assert hero(battle)["modifiers"] == {stat: 1}


def test_odds_of_falling_and_of_treatment(land):
    assert land.do("odds loss Ash fell")["chance"] == pytest.approx(1 / 3)
    odds = land.do("odds infirmary Ash")
    assert (odds["chance"], odds["cure"], odds["prosthesis"]) == pytest.approx((5 / 6, 1 / 2, 1 / 6))
    odds, die = land.do("set Ash prosthesis=arm\nodds infirmary Ash"), d6.reroll([6], depth="inf")
    assert odds["chance"] == pytest.approx(float((die >= 2).probability(True)))
    assert odds["cure"] == pytest.approx(float((die >= 4).probability(True)))


def test_a_wounded_hero_who_falls_and_is_only_stunned_has_full_wounds(battle):
    battle.do("set Ash wounded\nloss Ash fell dice=5")
    assert not hero(battle)["wounded"]
