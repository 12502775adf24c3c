from collections import Counter

import pytest
from icepool import d

from ryf_tui import systems
from ryf_tui.engine import chances
from ryf_tui.engine.chances import spread
from ryf_tui.engine.dice import Roller, parse_dice
from ryf_tui.engine.errors import Refused
from tests.harness import Table


def test_notation():
    assert Roller(0, 0, [4, 5, 3]).roll(parse_dice("2D6 - d4 + 10")).total == 16


@pytest.mark.parametrize(
    ("text", "faces", "shown"),
    [
        ("d%", [73], "1d100 (73) = 73"),
        ("3d10kh1", [4, 9, 2], "3d10kh1 ([4] 9 [2]) = 9"),
        ("3D10KL1", [4, 9, 2], "3d10kl1 ([4] [9] 2) = 2"),
        ("4d6dl1 + 1", [3, 1, 6, 1], "4d6kh3+1 (3 1 6 [1]) = 11"),
        ("2d20k", [7, 15], "2d20kh1 ([7] 15) = 15"),
        ("(1d4)*2", [3], "1d4*2 (3) = 6"),
        ("10 \u2212 2 \u00d7 (1d4 - 1)", [3], "-1d4*2+12 (3) = 6"),
        ("2d6x10", [2, 3], "2d6*10 (2 3) = 50"),
        ("4*2d6", [2, 3], "2d6*4 (2 3) = 20"),
        ("4x2d6", [1, 2, 3, 4, 5, 6, 1, 1], "4x2d6 (1 2 3 4 5 6 1 1) = 3 + 7 + 11 + 2 = 23"),
        ("2x1d6+3", [1, 2], "2x(1d6+3) (1 2) = 4 + 5 = 9"),
        ("2x3", [], "6"),
    ],
)
def test_dice_as_people_write_them(text, faces, shown):
    assert str(Roller(0, 0, faces).roll(parse_dice(text))) == shown
    assert parse_dice(str(parse_dice(text))) == parse_dice(text)


def test_a_die_explodes_before_the_best_is_kept():
    rolled = Roller(0, 0, [5, 6, 1, 6, 2]).roll(parse_dice("3d6kh1"), explode=True)
    assert str(rolled) == "3d6kh1 ([5] [6!] [1] 6! 2) = 8"


def test_dice_added_to_dice_keep_their_shape():
    assert str(parse_dice("2x(1d6+1)").plus(parse_dice("2d8kh1+1d6+5"), 2)) == "4d6+2d8kh1+2d8kh1+12"


@pytest.mark.parametrize(
    ("cause", "texts"),
    [
        (
            "not a number or dice",
            ["", "d", "2d", "2d6+", "2 6", "2 d6", "(1d4", "2(1d4)", "3x(2d6)+1", "1d6/2"],
        ),
        ("at least one die, of", ["0d6", "1d1", "0x2d6"]),
        ("1000 dice", ["1001d6", "600d6+600d8", "501x2d6"]),
        ("no more than it throws", ["2d6kh3", "2d6kh0", "2d6dl2"]),
        ("only by a number", ["1d6*1d6"]),
        ("comes first", ["1+4x2d6"]),
        ("more than 1000000", ["1d6*999999", "9x(1d6+999999)"]),
        ("20 deep", ["(" * 900 + "1" + ")" * 900]),
        ("2000 characters", [" " * 40_000 + "d"]),
    ],
)
def test_bad_notation_is_refused(cause, texts):
    for text in texts:
        with pytest.raises(Refused, match=cause):
            parse_dice(text)


@pytest.mark.parametrize("system", systems.names())
def test_every_game_rolls_dice_with_spaces(system):
    table = Table(system=system)
    assert table.do("roll 2D6 + 3 dice=2,3")["total"] == 8
    assert table.do("roll ( 1d4 +1 ) * 2 secret dice=3")["total"] == 8
    assert table.do("roll d% dice=00")["total"] == 100
    assert table.do("roll 2 x 2d6 dice=1, 2, 3, 4")["totals"] == [3, 7]


@pytest.mark.parametrize(("system", "setting"), [("ryf1942", "unarmed"), ("comandos", "initiative")])
def test_other_commands_take_them_too(system, setting):
    table = Table("add D6", system)
    full = table.unit("D6")["hp"]
    table.do(f"hurt D6 1d4 + 2 dice=3\nheal D6 2d4kl1 + 1 dice=3,1\nhouse {setting}=1D8 + 1")
    assert table.unit("D6")["hp"] == full - 5 + 2
    assert getattr(table.state.house, setting) == "1d8+1"


def test_one_die_of_three_with_spaces(table):
    assert table.do("roll 1o3d10 + 4 dice=2,5,9")["total"] == 9


def test_a_form_takes_dice_with_spaces(screen):
    screen.press("R").type("2D6 + 3").fill(Real="2,3").press("enter")
    assert "2d6+3 (2 3) = 8" in screen.text


@pytest.mark.parametrize(
    "line", ["hurt Guard 1 -2", "hurt Guard 2 +1d6", "hurt Guard 2 d6", "move Guard D6 -2"]
)
def test_words_that_may_be_a_name_are_not_made_into_dice(table, line):
    with pytest.raises(Refused, match="does not take"):
        table.do(f"add Guard count=2\n{line}")


def test_the_stream_is_fair_and_resumes_from_its_position():
    roller = Roller(5, 0)
    faces = [roller.die(10) for _die in range(10_000)]
    # Chi-squared with nine degrees of freedom passes 27.9 once in a thousand times.
    assert sum((count - 1000) ** 2 / 1000 for count in Counter(faces).values()) < 27.9
    assert Roller(5, 9_990).several(10, 10) == tuple(faces[-10:])


@pytest.mark.parametrize(
    ("count", "sides", "bonus", "cap"), [(10, 10, 0, 120), (2, 6, 3, 30), (1, 4, -2, 9), (3, 6, 20, 10)]
)
@pytest.mark.parametrize("explode", [False, True])
def test_a_spread_agrees_with_icepool(count, sides, bonus, cap, explode):
    die = d(sides).explode(depth=14) if explode else d(sides)
    exact = (count @ die + bonus).clip(0, cap)
    spread = chances.spread(parse_dice(f"{count}d{sides}{bonus:+}"), cap, explode=explode)
    assert list(spread) == pytest.approx(
        [float(exact.probability(total)) for total in range(cap + 1)], abs=1e-8
    )


@pytest.mark.parametrize(
    ("text", "exact"),
    [
        ("3d10kh1", lambda die: die(10).highest(3, 1)),
        ("3d10kl1-2", lambda die: die(10).lowest(3, 1) - 2),
        ("4d6kh3", lambda die: die(6).highest(4, 3)),
        ("(1d4+1)*2+3d4kl2*3", lambda die: (die(4) + 1) * 2 + die(4).lowest(3, 2) * 3),
        ("3x(2d6kh1+1)", lambda die: 3 @ (die(6).highest(2, 1) + 1)),
    ],
)
@pytest.mark.parametrize("explode", [False, True])
@pytest.mark.parametrize("cap", [7, 30])
def test_a_spread_of_kept_multiplied_and_repeated_dice_agrees_with_icepool(text, exact, explode, cap):
    totals = exact(lambda sides: d(sides).explode(depth=8).clip(0, 40) if explode else d(sides)).clip(0, cap)
    assert list(chances.spread(parse_dice(text), cap, explode=explode)) == pytest.approx(
        [float(totals.probability(total)) for total in range(cap + 1)], abs=1e-9
    )


def test_odds_that_would_take_too_long_are_refused():
    with pytest.raises(Refused, match="too large"):
        chances.spread(parse_dice("900d100kh400"), 1000)


def test_the_odds_of_keeping_hundreds_of_dice_are_refused_and_not_ground_out():
    with pytest.raises(Refused, match="too large to work out"):
        spread(parse_dice("900d2kh170"), 40)
