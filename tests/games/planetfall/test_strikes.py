import icepool
import pytest

from ryf_tui.engine.errors import Forbidden, Refused
from tests.harness import Table

# The template will fall on 40.06,20.5, which is 7" north-east of the marker.
EXAMPLE = """
house template=5
marker Gun faction=sorylian kind=artillery at=34,24 value=3
add Caller faction=sorylian ad=2 at=10,40
add Numbers faction=dindrenzi models=4 dr=6,5 at=46,19
place Numbers 42,19 model=2 force
place Numbers 40,20 model=3 force
place Numbers 38,19 model=4 force
add Letters faction=dindrenzi models=2 dr=6 at=40,23.5
place Letters 40,26 model=2
start first=sorylian
"""
STRIKE = "strike Gun by=Caller dice=2,1,2,4,1,2,3,4,5,6,6,6,1,1"


def game(script=""):
    return Table(EXAMPLE + script, "planetfall")


def alive(table, name):
    return {model["number"]: model["damage"] for model in table.unit(name)["models"]}


def test_the_sorylian_example():
    table = game()
    result = table.do(STRIKE)
    assert result["distance"] == 7
    assert result["attacks"] == [
        {"squadron": "Numbers", "ad": 15, "models": [3, 2, 4]},
        {"squadron": "Letters", "ad": 20, "models": [1]},
    ]
    assert all(rule in result["text"] for rule in ("Barrage", "Scatter", "rear", "DR -2"))
    table.do("resolve Numbers hits=99\nresolve Letters hits=99")
    assert (alive(table, "Numbers"), alive(table, "Letters")) == ({1: 0}, {2: 0})
    with pytest.raises(Forbidden, match="spent"):
        table.do("next round\nstrike Gun by=Caller")


@pytest.mark.parametrize(
    ("how", "left"),
    [
        ("hits=3", {1: 0, 2: 0, 3: 0, 4: 0}),
        ("hits=4", {1: 0, 2: 0, 3: 1, 4: 0}),
        ("hits=11", {1: 0, 2: 1, 4: 0}),
        ("hits=11 saved=1", {1: 0, 2: 0, 4: 0}),
        ("lost=2", {1: 0, 4: 0}),
        ("dice=6,6,4,5,4,1,1,1,1,1,1,1,1,1,1,1,3", {1: 0, 2: 0, 4: 0}),
    ],
)
def test_the_nearest_model_suffers_first_at_two_less_dr(how, left):
    assert alive(game(f"{STRIKE}\nresolve Numbers {how}"), "Numbers") == left


def test_infantry_keep_their_dr():
    table = game(f"set Letters type=infantry\n{STRIKE}\nresolve Letters hits=5")
    assert alive(table, "Letters") == {1: 0, 2: 0}
    assert table.unit("Letters")["disorder"] == "steady"


def test_losses_flag_a_disorder_check_and_unresolved_attacks_hold_the_turn():
    table = game(f"{STRIKE}\nresolve lost=1")
    assert table.unit("Numbers")["disorder"] == "due"
    with pytest.raises(Forbidden, match="Letters is still"):
        table.do("next")
    with pytest.raises(Refused, match="under the template"):
        table.do("resolve lost=2")
    table.do("resolve lost=0\ndisorder Numbers disordered\nnext")
    assert table.unit("Numbers")["disorder"] == "disordered"


def test_friends_are_hit_too():
    result = game("place Caller 34,21").do("strike Gun by=Caller dice=1,1,1,1")
    assert [attack["squadron"] for attack in result["attacks"]] == ["Caller"]
    assert "FRIENDLY" in result["text"]


def test_x_is_asked_for_once_and_remembered():
    table = Table("marker Gun faction=terran kind=artillery at=9,9", "planetfall")
    with pytest.raises(Refused, match="no X"):
        table.do("strike Gun")
    table.do("strike Gun x=4")
    assert table.show()["armies"][0]["x"] == 4


def test_the_odds_of_a_strike():
    # A 2" base 7" north is touched by a 4" template from 4" to 10". The south edge is 8" away.
    table = Table(
        "marker Gun faction=sorylian kind=artillery at=36,40 value=2\nadd Foe faction=terran base=2 at=36,33",
        "planetfall",
    )
    odds = table.do("odds strike Gun")
    assert (odds["chance"], odds["friendly"], odds["off_table"]) == pytest.approx((30 / 216, 0, 10 / 216))


def test_the_odds_of_a_kill():
    die = icepool.Die([0, 0, 0, 1, 1, 2 + icepool.Again], again_depth=5)
    assert game(STRIKE).do("odds resolve Numbers")["chance"] == pytest.approx(
        float((15 @ die).probability(">=", 7))
    )


def test_other_fire_wounds_repairs_and_destroys():
    table = game("damage Numbers model=1,2 points=1\ndamage Numbers model=2 points=-1\ndamage Numbers")
    assert alive(table, "Numbers") == {1: 1, 2: 0, 3: 0}
    table.do("damage Letters model=1,2")
    assert table.unit("Letters")["status"] == "destroyed"


def test_a_strike_with_nobody_left_to_call_it_says_so():
    with pytest.raises(Forbidden, match="Fill in by="):
        game().do("strike Gun")
    with pytest.raises(Forbidden, match="Sorylian has no unused designator in range of Gun"):
        game("designate Gun by=Caller dice=1,1").do("strike Gun")
