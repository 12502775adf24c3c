import icepool
import pytest

from ryf_tui.engine.errors import Forbidden, Refused
from tests.games.warstorm.battles import EXAMPLE, OPEN_GROUND, battle, formation, steps


def test_the_texts_example_needs_no_tables_and_shows_all_ten_steps():
    table = battle(EXAMPLE, "start")
    result = table.do("fire Kompanie Belgians dice=1,3")
    assert [result[key] for key in ("distance", "power", "column", "total", "result", "defence", "hits")] == [
        4, 6, 6, 4, 4, 4, 1,
    ]  # fmt: skip
    assert steps(table, "Belgians") == [1]
    lines = result["text"].splitlines()
    assert [line[:3] for line in lines[:10]] == [f"{number:>2}." for number in range(1, 11)]
    assert "seen up to 5 (3 + 2 for height)" in lines[1]
    assert "practice" not in result["text"]


@pytest.mark.parametrize(
    ("setup", "reason"),
    [("set Belgians steps=1\nadd Others hex=K9", "eliminated"), ("house step_check", "step")],
)
def test_the_examples_morale_check_on_either_reading(setup, reason):
    result = battle(EXAMPLE, setup).do("fire Shultz G3 dice=1,3")
    assert result["morale"] == [{"formation": "Chasseurs", "reason": reason}]


@pytest.mark.parametrize(
    ("level", "limit", "seen"), [(2, 5, True), (1, 4, True), (0, 3, False), (-2, 3, False)]
)
def test_height_adds_to_the_spotting_distance(level, limit, seen):
    result = battle(EXAMPLE, f"hex C3 level={level}").do('spot "Zug 1" Belgians')
    assert (result["distance"], result["limit"], result["success"]) == (4, limit, seen)


def test_without_the_height_the_example_cannot_fire():
    table = battle(EXAMPLE, "hex C3 level=0")
    with pytest.raises(Forbidden, match="cannot spot G3: 4 hexes away, seen up to 3"):
        table.do("fire Kompanie G3 dice=1,3")
    assert table.do("fire Kompanie G3 spotted dice=1,3")["hits"] == 1


def test_the_example_with_no_map():
    table = battle(EXAMPLE, "set German,Belgian hex=no")
    with pytest.raises(Refused, match="not on the map"):
        table.do("fire Kompanie Belgians")
    assert table.do("fire Kompanie Belgians dist=4 terrain=woods height=2 dice=1,3")["hits"] == 1
    assert table.do("fire Kompanie Belgians dist=3 dice=1,3")["defence"] == 4


@pytest.mark.parametrize("firers", ["power=3,3", "long=6,6", "power=3 long=3,3", "power=4 long=5"])
def test_the_look_up_sums_halves_before_rounding(firers):
    result = battle().do(f"volley {firers} terrain=woods dice=1,3")
    assert (result["power"], result["hits"]) == (6, 1)


@pytest.mark.parametrize(("power", "column"), [(5, 4), (6, 6), (7, 6), (15, 12), (99, 24), (0, None)])
def test_a_power_with_no_column_takes_the_one_to_its_left(power, column):
    assert battle("tables practice").do(f"volley power={power} terrain=clear")["column"] == column


@pytest.mark.parametrize(
    ("options", "total", "result", "hits"),
    [
        ("dice=3,4", 7, 7, 1),
        ("dice=3,4 mod=1", 8, 8, 2),
        ("dice=3,4 with=flank,smoke mod=-3", 3, 3, 0),
        ("dice=6,6 mod=5", 17, 12, 3),
        ("dice=1,1 mod=-5", -3, 2, 0),
        ("dice=3,3 type=at", 6, 6, 2),
    ],
)
def test_modifiers_move_the_roll_and_defence_divides(options, total, result, hits):
    got = battle("tables practice").do(f"volley power=6 terrain=bosque {options}")
    assert (got["total"], got["result"], got["hits"]) == (total, result, hits)


@pytest.mark.parametrize(("dist", "power"), [(3, 3), (4, 1), (6, 1)])
def test_long_range_runs_to_twice_the_normal(dist, power):
    assert battle(OPEN_GROUND).do(f"fire rifles1 A3 dist={dist}")["power"] == power


def test_past_twice_the_range_is_forbidden():
    with pytest.raises(Forbidden, match="reaches 6 at most"):
        battle(OPEN_GROUND).do("fire rifles1 A3 dist=7")


MIXED = """
add Gun ap=24/5 at=24/5 art=24/5 formation=Alpha hex=A1
add Men formation=Zulu steps=1 hex=B2
add Mortar kind=weapon steps=1 hex=B2
add Lorry kind=transport steps=1 hex=B2
add Car kind=afv steps=1 hex=B2
add Tank kind=afv armour=3 steps=1 hex=B2
add MG count=2 ap=12/4 mg formation=Alpha hex=A1
"""


@pytest.mark.parametrize(
    ("order", "lost"),
    [
        ("Gun B2 type=ap", {"Men", "Mortar", "Lorry"}),
        ("Gun B2 type=at", {"Car", "Tank"}),
        ("Gun B2 type=art", {"Men", "Mortar", "Lorry", "Car", "Tank"}),
        ("Gun Tank", {"Car", "Tank"}),
        ("mg1 B2 type=at", {"Car"}),
        ("mg1,Gun Car", {"Car"}),
    ],
)
def test_which_fire_affects_which_target(order, lost):
    assert set(battle(OPEN_GROUND, MIXED).do(f"fire {order} dice=6,6")["eliminated"]) == lost


def test_a_machine_gun_on_armour_0_is_at_fire_with_at_defence():
    table = battle(OPEN_GROUND, MIXED, "hex B3 woods", "move Car B3")
    result = table.do("fire mg1 Car type=ap dice=1,1")
    assert (result["type"], result["defence"], result["hits"]) == ("at", 3, 1)


def test_armour_stops_machine_guns_and_rifles():
    table = battle(OPEN_GROUND, MIXED, "move Tank B3")
    with pytest.raises(Forbidden, match="only if its armour is 0"):
        table.do("fire mg1 Tank type=at")
    with pytest.raises(Forbidden, match="AP fire affects nobody"):
        table.do("fire rifles1 Tank")
    with pytest.raises(Refused, match="no AT power"):
        table.do("fire rifles1 Tank type=at force")
    assert table.do("fire Alpha Tank")["firers"] == ["Gun"]


def test_only_artillery_fires_without_a_line_of_sight():
    table = battle(OPEN_GROUND, MIXED, "block A1 B2")
    with pytest.raises(Forbidden, match="no line of sight"):
        table.do("fire Gun B2 type=at")
    assert table.do("fire Gun B2 type=art dice=1,1")["hits"] == 4
    assert table.do("block B2 A1 open\nfire Gun B2 type=at dice=1,1")["hits"] == 4


@pytest.mark.parametrize(
    "change", ["hurt Captain", "set rifles2 command=no", "set Captain radius=1\nmove rifles2 C2"]
)
def test_a_fire_team_must_be_under_command(change):
    table = battle(OPEN_GROUND, change)
    with pytest.raises(Forbidden, match="not under command"):
        table.do("fire rifles1,rifles2 A3")
    assert table.do("fire Alpha A3 dice=1,1")["firers"] == ["Rifles 1"]
    assert table.do("fire rifles2 A3 dice=1,1")["power"] == 3


def test_coordinated_formations_fire_as_one_until_the_round_ends():
    table = battle(OPEN_GROUND, "add Support ap=2/3 formation=Bravo side=Blue hex=B1", "start")
    with pytest.raises(Forbidden, match="not coordinated"):
        table.do("fire rifles1,Support A3")
    assert table.do("coordinate Alpha Bravo\nfire Alpha A3 dice=1,1")["power"] == 8
    table.do("next\nnext")
    assert (table.show()["round"], formation(table, "Alpha")["coordinated"]) == (2, [])


def test_a_unit_fires_once_a_round_and_not_on_its_own_side():
    table = battle(OPEN_GROUND, "start", "fire Alpha A3 dice=1,1")
    with pytest.raises(Forbidden, match="already fired"):
        table.do("fire rifles1 A3")
    with pytest.raises(Forbidden, match="own side"):
        table.do("next round\nfire rifles1 rifles2")
    assert table.do("fire rifles1 A3")["power"] == 3


def test_power_falls_with_each_step_lost():
    table = battle(OPEN_GROUND, "set rifles1 steps=3 ap=6/3,4/2", "hurt rifles1")
    assert table.unit("Rifles 1")["fire"] == {"ap": {"power": 4, "range": 2}}
    table.do("hurt rifles1")
    assert table.unit("Rifles 1")["fire"] == {"ap": {"power": 4, "range": 2}}


def test_odds_agree_with_icepool():
    table = battle(OPEN_GROUND, "hex A3 woods", "set Foe1,Foe2,Foe3 steps=1", "set rifles1 ap=5/3")
    before = table.state
    result = table.do("odds fire Alpha A3 mod=-2")
    hits = (2 @ icepool.d6).map(lambda roll: 8 * max(2, roll - 2) // 6 // 4)
    assert result["hit_chances"] == pytest.approx({str(n): float(hits.probability(n)) for n in hits})
    assert result["chance"] == result["eliminate"] == pytest.approx(float(1 - hits.probability(0)))
    assert table.state is before


def test_volley_odds_by_hand():
    # Column 6 gives the roll itself, and only 2 and 3 fall short of the woods' 4.
    assert battle("tables practice").do("odds volley power=6 terrain=woods")["chance"] == pytest.approx(
        33 / 36
    )
