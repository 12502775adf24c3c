import icepool
import pytest

from ryf_tui.engine.errors import Forbidden, Refused
from tests.harness import Table, ryf

LISTS = """
add Odin faction=terran at=10,40 nexus=1 support=1 models=2
add Spire faction=sorylian at=10,8 nexus=1 support=1
"""
SPOTTERS = """
marker Pad faction=terran kind=drop at=30,20
marker Gun faction=terran kind=artillery at=30,30
add Eyes faction=terran models=2 ad=2 range=12 base=2 at=20,20 facing=90
add Ears faction=terran ad=1 at=60,40
start
"""


def game(script=""):
    return Table(script, "planetfall")


@pytest.mark.parametrize(
    ("faction", "drop", "artillery"),
    [
        ("aquan", 4, 6),
        ("sorylian", 6, 4),
        ("terran", 5, 5),
        ("relthoza", 4, 6),
        ("dindrenzi", 4, 6),
        ("directorate", 6, 4),
    ],
)
def test_starting_dice(faction, drop, artillery):
    table = game()
    assert table.do(f"marker A faction={faction} kind=artillery")["value"] == artillery
    assert table.do(f"marker D faction={faction} kind=drop")["value"] == drop


@pytest.mark.parametrize("at", ["", "at=20,20"])
def test_the_look_ups_need_no_squadrons(at):
    script = f"marker Alpha faction=terran kind=drop {at}\ndesignate Alpha ad=2 dice=6,4,3\ndesignate Alpha ad=2 dice=5,4"
    ran = ryf("run", "a.toml", "--system", "planetfall", "--json", stdin=script)
    assert [line["value"] for line in ran.json] == [5, 2, 1]


def test_a_faction_with_no_die_in_the_text_asks_for_it():
    table = game()
    with pytest.raises(Refused, match="no starting die"):
        table.do("marker A faction=hawker kind=artillery")
    assert table.do("army Hawker artillery=3\nmarker A faction=hawker kind=artillery")["value"] == 3


def test_markers_of_any_side_keep_four_inches_apart():
    table = game("marker A faction=terran kind=drop at=20,20\nmarker B faction=aquan kind=drop at=24,20")
    with pytest.raises(Forbidden, match=r'A is 3\.9" away'):
        table.do("marker C faction=aquan kind=artillery at=20,23.9")
    with pytest.raises(Forbidden, match="apart"):
        table.do("place B 23,20")
    assert "Forced" in table.do("marker C faction=aquan kind=artillery at=20,23.9 force")["text"]


def test_the_order_of_placing_and_the_limits():
    table = game(LISTS)

    def refused(line, reason):
        with pytest.raises(Forbidden, match=reason):
            table.do(line)

    refused("marker T1 faction=terran kind=drop", "Roll initiative")
    assert table.do("initiative dice=3,3,4,2,6,5,1,1")["first"] == "Terran"
    refused("marker S1 faction=sorylian kind=drop", "for Terran")
    table.do("marker T1 faction=terran kind=drop")
    refused("marker T2 faction=terran kind=drop", "for Sorylian")
    refused("marker SA faction=sorylian kind=artillery", "Drop markers come first")
    table.do("marker S1 faction=sorylian kind=drop\nmarker T2 faction=terran kind=drop")
    refused("marker T3 faction=terran kind=drop", "Sky Drop Nexus 2")
    refused("marker SA faction=sorylian kind=artillery", "Roll initiative")
    table.do("initiative first=sorylian\nmarker SA faction=sorylian kind=artillery")
    refused("marker SB faction=sorylian kind=artillery", "Artillery Support 1")
    refused("start", "Terran must place")
    assert "Terran passes" in table.do("next")["text"]
    table.do("next")
    refused("marker TA faction=terran kind=artillery", "before the battle")


def test_forces_deploy_before_markers():
    with pytest.raises(Forbidden, match="Forces deploy"):
        game("add Odin faction=terran nexus=1\nmarker A faction=terran kind=drop")


def test_a_restricted_nexus_gives_a_restricted_marker():
    table = game("add Hub faction=terran at=5,5 nexus=1 only=infantry\nadd Tank faction=terran reserve")
    with pytest.raises(Forbidden, match="are for: infantry"):
        table.do("marker A faction=terran kind=drop only=any")
    table.do("marker A faction=terran kind=drop at=30,20")
    with pytest.raises(Forbidden, match="infantry only"):
        table.do("drop Tank A")


def test_two_armies_of_one_faction():
    table = game("army Red faction=terran\narmy Blue faction=terran drop=3")
    assert table.do("marker A faction=blue kind=drop")["value"] == 3
    with pytest.raises(Refused, match="Red, Blue"):
        table.do("marker B faction=terran kind=drop")


@pytest.mark.parametrize(
    ("faces", "hits"), [("3", 0), ("4", 1), ("5", 1), ("6,1", 2), ("6,6,5", 5), ("6,6,6,2", 6)]
)
def test_sixes_are_two_hits_and_another_die(faces, hits):
    result = game("marker A faction=sorylian kind=drop").do(f"designate A ad=1 dice={faces}")
    assert (result["hits"], result["value"]) == (hits, max(1, 6 - hits))


@pytest.mark.parametrize(("ad", "value"), [(1, 2), (2, 5), (4, 6), (3, 3)])
def test_designator_odds_agree_with_icepool(ad, value):
    die = icepool.Die([0, 0, 0, 1, 1, 2 + icepool.Again], again_depth=6)
    odds = game(f"marker A faction=terran kind=drop value={value}").do(f"odds designate A ad={ad}")
    assert odds["zeroed"] == pytest.approx(float((ad @ die).probability(">=", value - 1)))
    assert odds["chance"] == pytest.approx(1 - 0.5**ad)


def test_designators_pool_or_part_but_never_split():
    assert "4 AD" in game(SPOTTERS).do("designate Pad by=Eyes")["text"]
    table = game(SPOTTERS)
    with pytest.raises(Forbidden, match="cannot be split"):
        table.do("designate Pad by=Eyes ad=3")
    assert "2 AD" in table.do("designate Pad by=Eyes count=1")["text"]
    assert "2 AD" in table.do("designate Pad by=Eyes")["text"]
    with pytest.raises(Forbidden, match="used every designator"):
        table.do("designate Pad by=Eyes")


def test_range_is_from_the_edge_of_each_base():
    table = game(SPOTTERS + "place Pad 33,20")
    assert "2 AD" in table.do("odds designate Pad by=Eyes")["text"]
    with pytest.raises(Forbidden, match=r'12\.1" from Eyes'):
        table.do("place Pad 33.1,20\ndesignate Pad by=Eyes")


def test_the_erratum():
    table = game(SPOTTERS + "designate Gun by=Ears")
    with pytest.raises(Forbidden, match="never both"):
        table.do("strike Gun by=Ears x=3")
    table.do("next round\nstrike Gun by=Ears x=3 dice=1,1,1,1,1,1")
    with pytest.raises(Forbidden, match="never both"):
        table.do("designate Pad by=Ears")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("marker A faction=terran kind=drop", "is taken"),
        ("marker B faction=terran kind=drop at=80,3", "off the table"),
        ("marker B faction=terran kind=drop at=here", "Expected a point"),
        ("marker B faction=orks kind=drop", "No faction"),
        ("designate A", "by="),
        ("designate A ad=1 dice=7", "cannot show"),
        ("designate A ad=1000 count=1000", "at most"),
        ("strike A", "not on the table yet"),
        ("add Big faction=terran models=12 base=12", "do not fit"),
        ("ground Hill at=3,3", "radius"),
        ("set A cqb=3", "no cqb"),
    ],
)
def test_bad_input(line, reason):
    with pytest.raises(Refused, match=reason):
        game("marker A faction=terran kind=drop").do(line)


def test_a_batch_answers_to_its_name_where_several_may_be_named():
    table = game(
        "\n".join(f'marker "{name}" faction=terran kind=drop' for name in ("Drop 1", "Drop 2", "Pad"))
    )
    table.do("set Drop value=2")
    assert [marker["value"] for marker in table.show()["markers"]] == [2, 2, 5]
    table.do("remove drop,pad")
    assert table.show()["markers"] == []
