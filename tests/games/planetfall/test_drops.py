from collections import Counter
from itertools import combinations, product
from math import dist

import icepool
import pytest

from ryf_tui.engine.errors import Forbidden
from tests.harness import Table


def game(script="", value=1, at="36,24", squadron="base=2"):
    opening = f"marker Pad faction=dindrenzi kind=drop at={at} value={value}\n"
    return Table(f"{opening}add Z faction=dindrenzi reserve {squadron}\n{script}", "planetfall")


def test_the_relthoza_example():
    table = Table(
        """
        marker Pad faction=relthoza kind=drop at=36,24 value=3
        add Carrier faction=relthoza reserve assault
        add Swarm faction=relthoza type=infantry models=3 aboard=Carrier
        add Foe faction=terran at=5,5
        start first=relthoza
        """,
        "planetfall",
    )
    result = table.do("drop Carrier Pad side=s dice=2,3,3,4")
    assert (result["direction"], result["distance"], result["at"]) == ("SW", 10, [27.34, 29])
    table.do("disembark Swarm\ndeclare Swarm fire")
    assert (table.show()["active"], table.unit("Swarm")["status"]) == ("Swarm", "table")
    assert table.show()["markers"][0]["value"] == 3


def test_the_dindrenzi_example():
    # D stands on the 6" point to the north-west. Z must clear 2 + 2 + 1" beyond it.
    table = game(
        "add D faction=terran type=leviathan base=4 cqb=7 at=30.8,21\n"
        "add Tanks faction=terran models=3 cqb=2 at=22,12\nstart first=dindrenzi",
        value=2,
        squadron="type=leviathan base=4 cqb=9",
    )
    result = table.do("drop Z Pad side=ne dice=5,2,4")
    assert (result["direction"], result["distance"], result["slid"]) == ("NW", 6, 5.1)
    assert table.do("cqb Z Tanks")["enemy_cqb"] == 3 * 2 + 7
    assert table.do("cqb Z D")["enemy_cqb"] == 7
    assert table.do("next round\ncqb Z Tanks")["enemy_cqb"] == 6


def test_only_a_zeroed_marker_rerolls_and_the_second_die_stands():
    assert game().do("drop Z Pad avoid=n,s dice=1,4,3")["at"] == [36, 27]
    assert game().do("drop Z Pad avoid=s dice=1,4")["at"] == [36, 20]
    assert game().do("drop Z Pad reroll dice=2,1,4")["at"] == [36, 20]
    with pytest.raises(Forbidden, match="Only a zeroed"):
        game(value=2).do("drop Z Pad reroll")


def test_a_turned_marker():
    assert game("set Pad angle=90").do("drop Z Pad dice=1,5")["at"] == [41, 24]


def test_a_base_that_overhangs_is_lost_with_its_passengers():
    assert game(at="36,5").do("drop Z Pad dice=1,4")["success"]
    table = game("add Riders faction=dindrenzi aboard=Z", at="36,5")
    assert not table.do("drop Z Pad dice=1,5")["success"]
    assert [unit["status"] for unit in table.show()["units"]] == ["lost", "lost"]


@pytest.mark.parametrize(
    ("obstacle", "y"),
    [
        ("add Friend faction=dindrenzi base=2 at=36,20", 18),
        ("add Foe faction=terran base=2 at=36,20", 16.9),
        ("ground Cliff at=30,15 to=40,21", 14),
        ("ground Lake at=36,20 radius=3", 16),
        ("ground Lake at=36,20 radius=3 open=vehicle", 20),
    ],
)
def test_sliding(obstacle, y):
    assert game(obstacle).do("drop Z Pad dice=1,4")["at"] == [36, y]


def test_a_slide_can_leave_the_table():
    assert not game("ground Sea at=30,0 to=40,21").do("drop Z Pad dice=1,4")["success"]


def test_it_goes_on_until_the_whole_squadron_fits():
    # The gorge is one base wide and its line astern holds two more, so five must wait for its mouth.
    table = game(
        "house coherency=1\nground W at=20,10 to=35,23\nground E at=37,10 to=50,23",
        squadron="base=2 models=5",
    )
    result = table.do("drop Z Pad dice=1,6")
    spots = [model["at"] for model in table.unit("Z")["models"]]
    assert result["slid"] > 6
    assert all(dist(a, b) >= 2 for a, b in combinations(spots, 2))
    assert all(dist(spot, spots[0]) <= 3.01 for spot in spots)
    assert all(x == 36 or y <= 9.5 for x, y in spots)


def test_overflight_counts_from_the_marker_only_as_a_house_rule():
    foe = "add Foe faction=terran base=1 cqb=3 at=36,22\n"
    for rule, extra in (("slide", 0), ("whole", 3)):
        table = game(f"{foe}house overflight={rule}\ndrop Z Pad dice=1,6")
        assert table.unit("Z")["overflown_cqb"] == extra


@pytest.mark.parametrize(
    "line", ["move Z 10,10", "declare Z focused", "declare Z overwatch", "disembark Riders"]
)
def test_what_a_landed_squadron_may_not_do(line):
    table = game("add Riders faction=dindrenzi aboard=Z\nstart\ndrop Z Pad\ndeclare Z fire")
    with pytest.raises(Forbidden, match="just landed"):
        table.do(line)
    table.do(f"next round\n{line}")


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ("set Z skydrop=no\ndrop Z Pad", "lacks the Sky Drop"),
        ("marker Gun faction=terran kind=artillery at=9,9\ndrop Z Gun", "artillery only"),
        ("strike Pad", "drop only"),
        ("marker Theirs faction=terran kind=drop at=9,9\ndrop Z Theirs", "belongs to Terran"),
        ("start\nplace Z 9,9", "only by Sky Drop"),
        ("drop Z Pad\ndrop Z Pad", "not in reserve"),
    ],
)
def test_refusals(script, reason):
    with pytest.raises(Forbidden, match=reason):
        game(script)


def test_the_chance_of_leaving_the_table():
    # A 2" base 10" from the north edge is lost past 9" north, and past 18" on the two sides next to it.
    distance = 4 @ icepool.d6
    expected = (
        float(
            distance.probability(">", 9) + 2 * distance.probability(">", 18) + distance.probability(">", 37)
        )
        / 6
    )
    odds = game(value=4, at="36,10").do("odds drop Z Pad")
    assert odds["off_table"] == pytest.approx(expected)
    assert odds["chance"] == pytest.approx(1 - expected)


def test_a_reroll_lowers_the_risk():
    table = game(at="36,4")
    assert table.do("odds drop Z Pad")["off_table"] == pytest.approx(1 / 6 * 1 / 2)
    assert table.do("odds drop Z Pad avoid=n")["off_table"] == pytest.approx(1 / 36 * 1 / 2)


def test_the_odds_are_those_of_every_throw_played_out():
    table = game(
        "add Foe faction=terran models=4 at=12,4\nground Bog at=0,14 to=20,17",
        value=2,
        at="10,9",
        squadron="models=3",
    )
    ends = Counter()
    for faces in product("123456", repeat=3):
        fields = table.rules.apply(table.state, f"drop Z Pad dice={','.join(faces)}").fields
        ends["off_table" if not fields["success"] else "slides" if fields["slid"] else "clean"] += 1
    odds = table.do("odds drop Z Pad")
    assert len(ends) == 3
    assert (odds["off_table"], odds["slides"]) == pytest.approx(
        (ends["off_table"] / 216, ends["slides"] / 216)
    )
