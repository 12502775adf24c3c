"""Armies on one way meet when their true positions do, checked against exact sums in continuous time."""

import random
from fractions import Fraction
from math import ceil

import pytest

from tests.games.warmachine.conftest import Campaign

ARMIES = """
group G Cygnar at={g}
add C G kind=warcaster spd={g_spd}
group K Khador at={k}
add D K kind=warcaster spd={k_spd}
"""


def campaign(land, orders, g="A", k="B", g_spd=8, k_spd=8):
    armies = ARMIES.format(g=g, k=k, g_spd=g_spd, k_spd=k_spd)
    return Campaign(land.replace(" / ", "\n") + armies + orders.replace(" / ", "\n"), system="warmachine")


def day_of_meeting(game):
    while not game.state.meetings and any(army.route for army in game.state.armies):
        game.do("next 99")
    return game.state.round if game.state.meetings else None


def test_two_marches_of_35_miles_meet_on_a_road_of_60_on_the_first_day():
    land = "map columns=10 rows=10 miles=20 / place A at=A1 / place B at=D1 / road A B"
    game = campaign(land, "march G B / march K A / next 9")
    assert (game.state.round, len(game.meetings)) == (1, 1)
    assert game.army("G")["square"] == game.army("K")["square"]


@pytest.mark.parametrize(
    ("land", "g_spd", "k_spd", "miles"),
    [
        ("map miles=20 / place A at=A1 / place B at=D1", 8, 8, (30, 30)),
        # 45 and 30 miles a day close 60 miles in 0.8 of a day.
        ("map miles=20 / place A at=A1 / place B at=D1", 10, 7, (36, 24)),
        # 35 and 15 close the one step of 40 in 0.8 of a day, so K never leaves its square.
        ("map miles=40 / place A at=A1 / place B at=B1", 8, 4, (28, 12)),
    ],
)
def test_a_meeting_between_squares_logs_the_miles_that_each_marched(land, g_spd, k_spd, miles):
    game = campaign(f"{land} / road A B", "march G B / march K A", g_spd=g_spd, k_spd=k_spd)
    text = game.do("next")["text"]
    assert f"G: {miles[0]} miles to the meeting" in text and f"K: {miles[1]} miles to the meeting" in text


def test_diagonals_that_cross_unfinished_log_no_more_than_a_days_march():
    """Each step is 57 miles, and direct at SPD 8 a day gives 30."""
    text = campaign("map miles=40", "march G B2 / march K A2", g="A1", k="B1").do("next")["text"]
    assert "G: 30 miles to the meeting" in text and "K: 30 miles to the meeting" in text


def test_those_who_let_each_other_pass_do_not_meet_again():
    land = "map miles=20 / place A at=A1 / place B at=D1 / road A B"
    game = campaign(land, "march G B / march K A / next / decide G talk / decide K talk / terms G pass")
    assert day_of_meeting(game) is None


@pytest.mark.parametrize("seed", range(24))
def test_head_on_they_meet_when_their_miles_add_up_to_the_way(seed):
    chance = random.Random(seed)
    squares, scale = chance.randint(1, 8), chance.choice([2, 5, 20, 50])
    end = "ABCDEFGHI"[squares] + str(chance.randint(1, squares + 1))
    miles, g_spd, k_spd = chance.randint(10, 200), chance.randint(3, 9), chance.randint(3, 9)
    land = f"map miles={scale} / place A at=A1 / place B at={end} / "
    if seed % 4:
        land, by, delay, closing = land + f"road A B miles={miles}", "road", 0, 5 * (g_spd + k_spd - 2)
    else:
        land, by, delay, closing = land + f"river A B miles={miles}", "river", 1, 35 + 15
    game = campaign(land, f"march G B by={by} / march K A by={by}", g_spd=g_spd, k_spd=k_spd)
    assert day_of_meeting(game) == delay + ceil(Fraction(miles, closing))


@pytest.mark.parametrize("seed", range(24))
def test_a_follower_meets_its_enemy_only_on_making_up_the_lead(seed):
    chance = random.Random(seed)
    scale, lead = chance.choice([5, 20, 50]), chance.randint(1, 3)
    g_spd = chance.randint(5, 10)
    k_spd = g_spd - chance.randint(-1, 3)
    land = f"map miles={scale} / place A at=A1 / place B at=J1 / road A B"
    game = campaign(land, "march G B / march K B", k="ABCD"[lead] + "1", g_spd=g_spd, k_spd=k_spd)
    # At the latest they meet where the road ends.
    time = Fraction(9 * scale, 5 * (g_spd - 1))
    if g_spd > k_spd:
        time = min(time, Fraction(lead * scale, 5 * (g_spd - k_spd)))
    assert day_of_meeting(game) == ceil(time)


@pytest.mark.parametrize(("g_spd", "k_spd", "day"), [(8, 8, 1), (14, 8, 1), (8, 14, 1), (5, 5, 2)])
def test_diagonals_cross_at_their_middles(g_spd, k_spd, day):
    """Each step is 57 miles, and direct at SPD 5, 8 and 14 a day gives 15, 30 and 60."""
    game = campaign("map miles=40", "march G C3 / march K A2", g="A1", k="B1", g_spd=g_spd, k_spd=k_spd)
    assert day_of_meeting(game) == day


def test_one_that_means_to_turn_back_at_the_far_end_still_meets_head_on():
    land = "map miles=50 / place A at=A1 / place B at=B1 / road A B"
    assert day_of_meeting(campaign(land, "march G A via=B / march K A")) == 1
