import pytest

from ryf_tui.engine.errors import Forbidden


@pytest.fixture
def cut(land):
    """Blue is at Ford, and Red sits on its road at Mid."""
    land.do("army Blue at=Ford\narmy Red at=Mid")
    return land


def test_an_enemy_on_the_road_cuts_the_line(cut):
    assert not cut.army("Blue")["supplied"]
    cut.do("road Inn Ford via=K9")
    assert cut.army("Blue")["supplied"]


def test_a_truce_opens_the_road_while_it_lasts(cut):
    cut.do("truce Cygnar Khador days=2\nnext 2")
    assert cut.army("Blue")["days_cut_off"] == 0
    cut.do("next")
    assert cut.army("Blue")["days_cut_off"] == 1


def test_an_army_off_the_road_has_no_line(land):
    land.do("army Blue at=B6")
    assert not land.army("Blue")["supplied"]


def test_stores_last_seven_days(cut):
    cut.do("next 7")
    assert not cut.army("Blue")["out_of_supplies"]
    assert "Blue is OUT OF SUPPLIES on day 8" in cut.do("next")["text"]
    cut.do("army Red at=East\nnext")
    assert cut.army("Blue")["days_cut_off"] == 0


def test_wounds_heal_after_a_whole_day_in_a_settlement(land):
    land.do("loss Guards,Ash damage=3\nmarch Blue Inn\nnext")
    assert land.unit("Guards")["damage"] == 3
    land.do("next")
    assert land.unit("Guards")["damage"] == land.unit("Ash")["damage"] == 0


@pytest.mark.parametrize(
    ("setting", "damage"),
    [
        ("halt Blue", 0),
        ("army Blue at=Inn", 9),
        ("march Blue Mid", 9),
        ("set Scout mechanic\nmarch Blue Mid", 0),
    ],
)
def test_jacks_need_a_workshop_or_mechanics(land, setting, damage):
    land.do(f"loss Ironside damage=9\n{setting}\nnext")
    assert land.unit("Ironside")["damage"] == damage


def test_five_points_a_day_are_saved_up_for_a_jack(land):
    land.do("loss Ironside destroyed\nnext")
    with pytest.raises(Forbidden, match="5 of the 8 needed"):
        land.do("replace Ironside")
    land.do("next 3")
    assert land.army("Blue")["replacements"] == 8
    land.do("replace Blue")
    assert (land.army("Blue")["points"], land.army("Blue")["replacements"]) == (20, 0)


def test_a_model_costs_its_share_of_the_unit(land):
    land.do("loss Pikes models=5\nnext\nreplace Pikes")
    assert (land.unit("Pikes")["models"], land.army("Red")["replacements"]) == (4, 0.5)


def test_thirds_of_a_point_add_up(land):
    land.do("set Pikes points=10\nloss Pikes models=3\nnext" + "\nreplace Pikes models=1" * 3)
    assert land.unit("Pikes")["models"] == 6


def test_a_group_and_its_detachment_share_the_five_points(land):
    land.do("loss Pikes,Lancers models=4\ndetach Lancers name=Vanguard\nnext")
    assert land.army("Red")["replacements"] + land.army("Vanguard")["replacements"] == 5


def test_cut_off_replacements_gather_at_the_nearest_supplied_settlement(cut):
    cut.do("loss Guards models=8\nnext 3")
    assert cut.show()["depots"] == [{"group": "Blue", "at": "Inn", "points": 8}]
    assert cut.army("Blue")["replacements"] == 0
    cut.do("army Blue at=E5\nmarch Blue Inn\nnext")
    assert (cut.army("Blue")["replacements"], cut.show()["depots"]) == (8, [])


def test_a_razed_village_shelters_nobody(land):
    land.do("army Blue at=Inn\nraze Blue\nloss Guards models=2 damage=1\nnext")
    assert (land.army("Blue")["replacements"], land.unit("Guards")["damage"]) == (0, 1)


def test_one_replacement_point_is_not_called_points(land):
    land.do("loss Guards models=1")
    with pytest.raises(Forbidden, match="0 of the 1 needed"):
        land.do("replace Blue")
    assert "replacement points: +1, now 1" in land.do("next")["text"]
    assert "Points spent 1, left 0" in land.do("replace Blue")["text"]
